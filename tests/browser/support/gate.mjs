// Holds a judging at a known test for as long as a story needs, so that nothing races a clock.

import { readdirSync, readFileSync } from "node:fs";

import { eventually } from "./daemon.mjs";

/** Solves `sum`, but answers the last test only after `release`. */
export const HELD = `import signal, sys, time
a, b = map(int, input().split())
if a < 0:
    signal.signal(signal.SIGUSR1, lambda *_: sys.exit(print(a + b)))
    time.sleep(600)
print(a + b)
`;

const CATCHES_SIGUSR1 = 1n << 9n;

function statusOf(pid) {
  try {
    const lines = readFileSync(`/proc/${pid}/status`, "utf8").split("\n");
    return Object.fromEntries(lines.map((line) => line.split(":\t")));
  } catch {
    return {}; // It has just ended.
  }
}

function findHeld(daemon) {
  const all = readdirSync("/proc").filter(Number).map(statusOf);
  const below = (pid) =>
    all.filter((each) => each.PPid === pid).flatMap((each) => [each, ...below(each.Pid)]);
  return below(`${daemon.pid}`).find(
    (each) => each.Name.startsWith("python") && BigInt(`0x${each.SigCgt}`) & CATCHES_SIGUSR1,
  );
}

/** Waits until this daemon's worker is held, and gives the function that releases it. */
export async function held(daemon) {
  const { Pid } = await eventually(() => findHeld(daemon));
  return () => process.kill(Number(Pid), "SIGUSR1");
}

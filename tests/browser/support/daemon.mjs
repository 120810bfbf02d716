// A real daemon on a free port of loopback, and its API, to set a scene quickly.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const PASSWORD = "correct horse";

const PROGRAM =
  process.env.GAVEL_PROGRAM ?? fileURLToPath(new URL("../../../build/bin/gavel", import.meta.url));
// Without a precompiled header to build, the one worker is free from the start.
const SETTINGS = `bundled_problems: false
workers: 1
languages: {cpp: {precompile: }, cpp17: {precompile: }, java: {support: {files: []}}}
`;

/** How long anything is waited for. Less makes a failing test end sooner. */
export const PATIENCE_MS = Number(process.env.GAVEL_PATIENCE_MS ?? 30_000);

/** Gives the first answer of `ask` that is true. */
export async function eventually(ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`never true: ${ask}`);
}

export class Daemon {
  #home = mkdtempSync(join(tmpdir(), "gavel-browser-"));
  #tokens = new Map();
  #process;
  #ended;

  async start() {
    const settings = join(this.#home, "settings.yaml");
    writeFileSync(settings, SETTINGS);
    const data = join(this.#home, "data");
    const options = ["--data", data, "--config", settings, "--listen", "127.0.0.1:0"];
    this.#process = spawn(PROGRAM, ["serve", ...options], { env: { ...process.env, TZ: "UTC" } });
    this.#ended = once(this.#process, "close");
    this.pid = this.#process.pid;
    let log = "";
    this.#process.stderr.on("data", (text) => (log += text));
    const greeting = once(createInterface(this.#process.stdout), "line");
    const [line] = await Promise.race([greeting, this.#ended]);
    this.url = `${line}`.match(/http:\/\/[\d.:]+/)?.[0] ?? assert.fail(`no daemon: ${log}`);
    this.#tokens.set("administrator", this.read("admin-token"));
  }

  async stop() {
    this.#process?.kill();
    await this.#ended;
    rmSync(this.#home, { recursive: true, force: true });
  }

  /** A file of the data folder. */
  read(name) {
    return readFileSync(join(this.#home, "data", name), "utf8").trim();
  }

  /** As in `call("s001", "GET /me")`. */
  async call(user, route, body) {
    if (!this.#tokens.has(user)) {
      const { token } = await this.call("administrator", `POST /users/${user}/tokens`, {
        label: "tests",
      });
      this.#tokens.set(user, token);
    }
    const [method, path] = route.split(" ");
    const reply = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.#tokens.get(user)}` },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await reply.text();
    assert.ok(reply.ok, `${route}: ${text}`);
    return JSON.parse(text);
  }

  /** Replaces a first password with PASSWORD. */
  async settle(user, first) {
    await this.call(user, "PUT /me/password", { old_password: first, password: PASSWORD });
  }

  async addUser(name, role, fullName = "") {
    const made = await this.call("administrator", "POST /users", {
      name,
      role,
      full_name: fullName,
    });
    await this.settle(name, made.password);
  }

  async submit(user, problem, source, language = "python") {
    return (await this.call(user, "POST /submissions", { problem, source, language })).id;
  }

  async judged(id) {
    await eventually(
      async () => (await this.call("administrator", `GET /submissions/${id}`)).verdict,
    );
  }
}

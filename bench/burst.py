#!/usr/bin/env python3
"""Times a burst of submissions with explanations on and off, in alternating rounds."""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from daemon import Daemon, Json, Program

REFERENCE = Path(__file__).resolve().parent.parent / "reference"
COMMENTS = {".cpp": "//", ".py": "#"}
BURST = 40


@dataclass(frozen=True)
class Timing:
    last_verdict_s: float
    mean_wait_s: float


def reference_programs(*outcomes: str) -> list[Program]:
    return [Program(path.parent.parent.name, path.name, path.read_text(encoding="utf-8"))
            for path in sorted(REFERENCE.glob("*/*/*"))
            if path.parent.name in outcomes and path.suffix in COMMENTS]


def marked(programs: list[Program], mark: str) -> list[Program]:
    """A comment makes each source new to the daemon, so that no build is cached."""
    return [replace(each, source=f"{each.source}{COMMENTS[Path(each.filename).suffix]} "
                                 f"{mark} {number}\n") for number, each in enumerate(programs)]


def mixed_burst(right: list[Program], wrong: list[Program]) -> list[Program]:
    chance = random.Random(1)
    burst: list[Program] = []
    for programs in right, wrong:
        shuffled = chance.sample(programs, len(programs))
        burst += itertools.islice(itertools.cycle(shuffled), BURST // 2)
    chance.shuffle(burst)
    return burst


def logged_at(event: Json) -> float:
    return datetime.fromisoformat(event["time"]).timestamp()


class Classroom:
    """A daemon that runs only during its own rounds, so that it never slows the other."""

    def __init__(self, gavel: Path, folder: Path, explains: bool, problems: list[str]) -> None:
        self.explains = explains
        self.name = "on" if explains else "off"
        self.daemon = Daemon(gavel, folder / self.name, {"explanations": explains})
        self.timings: list[Timing] = []
        with self.daemon.running():
            self.daemon.add_course()
            self.daemon.add_assignment(problems)
            self.tokens = self.daemon.enrol(range(BURST))

    def judge(self, programs: list[Program]) -> list[int]:
        ids = [self.daemon.submit(token, each) for token, each in zip(self.tokens, programs)]
        self.daemon.wait_for(lambda: len(self.events_of("judged", ids)) == len(ids))
        return ids

    def events_of(self, name: str, ids: list[int]) -> list[Json]:
        return [event for event in self.daemon.events(name) if event["submission"] in ids]

    def backlog(self, ids: list[int]) -> int:
        replies = (self.daemon.call("GET", f"/submissions/{each}/explanation") for each in ids)
        return sum(len(reply["explanation"].get("pending", [])) for reply in replies)

    def play(self, failures: list[Program], burst: list[Program], pause_s: float) -> None:
        with self.daemon.running():
            self.daemon.wait_for(lambda: self.daemon.events("warm"))
            # Both daemons judge these, so that both have warm caches; one has to explain them.
            failed = self.judge(failures)
            if waiting := self.backlog(failed):
                self.daemon.wait_for(lambda: self.backlog(failed) < waiting)
            time.sleep(pause_s)  # so that the burst meets an explanation at any stage
            backlog = self.backlog(failed)
            if bool(backlog) != self.explains:
                raise RuntimeError(f"{backlog} explanations wait, with explanations {self.name}")
            ids = self.judge(burst)

        # The log's times do not depend on how often it is read.
        sent = [logged_at(event) for event in self.events_of("submitted", ids)]
        verdicts = self.events_of("judged", ids)
        judged = [logged_at(event) for event in verdicts]
        timing = Timing(max(judged) - min(sent), statistics.mean(judged) - statistics.mean(sent))
        self.timings.append(timing)
        accepted = sum(event["verdict"] == "AC" for event in verdicts)
        print(f"| {len(self.timings)} | {self.name} | {backlog} | {accepted} of {len(ids)} "
              f"| {timing.last_verdict_s:.2f} | {timing.mean_wait_s:.2f} |", flush=True)


def print_medians(name: str, off: list[float], on: list[float]) -> None:
    without, with_them = statistics.median(off), statistics.median(on)
    print(f"| {name} | {without:.2f} | {with_them:.2f} | {with_them / without:.2f}x |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel", type=Path, help="the program, such as build/bin/gavel")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="for each setting (5)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")

    # No slow programs: the fixed wait for a time limit would flatter the ratio.
    wrong = reference_programs("wrong_answer", "run_time_error")
    burst = mixed_burst(reference_programs("accepted"), wrong)
    problems = sorted({each.problem for each in burst + wrong})
    with tempfile.TemporaryDirectory() as folder:
        off, on = (Classroom(arguments.gavel, Path(folder), explains, problems)
                   for explains in (False, True))
        print("| Round | Explanations | Backlog | Accepted | Last verdict, s | Mean wait, s |")
        print("|---|---|---|---|---|---|", flush=True)
        for number in range(arguments.rounds):
            for classroom in (on, off) if number % 2 else (off, on):
                classroom.play(marked(wrong, f"backlog {number}"), marked(burst, f"burst {number}"),
                               random.Random(number).random())

    print("\n| Median | Off, s | On, s | Ratio |\n|---|---|---|---|")
    print_medians("Last verdict", *([each.last_verdict_s for each in room.timings]
                                    for room in (off, on)))
    print_medians("Mean wait", *([each.mean_wait_s for each in room.timings] for room in (off, on)))


if __name__ == "__main__":
    main()

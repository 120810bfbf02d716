#!/usr/bin/env python3
"""Shows whether disguised copies rank above independent solutions, and times large classes."""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from pathlib import Path

from daemon import Daemon, Program

PROGRAMS = Path(__file__).resolve().parent / "programs/alike"
TIMED_PROBLEM = "eightpuzzle"  # it has the longest programs
LONGEST_PASSAGE = 8
REQUESTS = 3


def programs_for(problem: str) -> list[Program]:
    return [Program(problem, path.name, path.read_text(encoding="utf-8"))
            for path in sorted((PROGRAMS / problem).iterdir())]


def rank_copies(daemon: Daemon, assignment: int, programs: list[Program],
                tokens: list[str]) -> None:
    # NAME.EXT and NAME.copy.EXT have one author.
    authors = {daemon.submit(token, program): program.filename.split(".")[0]
               for token, program in zip(tokens, programs)}

    # The ranking leaves weak pairs out, so each pair is asked for its score.
    copied: list[int] = []
    unrelated: list[int] = []
    for one, other in itertools.combinations(authors, 2):
        percent = daemon.call("GET", f"/submissions/{one}/similarity?other={other}")["percent"]
        (copied if authors[one] == authors[other] else unrelated).append(percent)

    ranking = daemon.call("GET", f"/assignments/{assignment}/similarity")["problems"][0]["pairs"]
    on_top = sum(authors[pair["one"]["id"]] == authors[pair["other"]["id"]]
                 and pair["percent"] > max(unrelated) for pair in ranking)
    print(f"| {programs[0].problem} | {min(copied)}% | {max(unrelated)}% "
          f"| {on_top} of {len(copied)} |", flush=True)


def recombined(programs: list[Program], seed: int) -> Program:
    """Passages of several programs, to the length of one. It need not compile."""
    chance = random.Random(seed)
    model = chance.choice(programs)
    lines: list[str] = []
    while len(lines) < model.source.count("\n"):
        donor = chance.choice(programs).source.splitlines(keepends=True)
        start = chance.randrange(len(donor))
        lines += donor[start:start + chance.randint(1, LONGEST_PASSAGE)]
    return Program(model.problem, model.filename, "".join(lines))


def time_ranking(daemon: Daemon, assignment: int) -> None:
    seconds = []
    for _ in range(REQUESTS):
        start = time.perf_counter()
        ranking = daemon.call("GET", f"/assignments/{assignment}/similarity")["problems"][0]
        seconds.append(time.perf_counter() - start)
    print(f"| {ranking['submission_count']:,} | {ranking['pair_count']:,} "
          f"| {statistics.median(seconds):.2f} | {max(seconds):.2f} |", flush=True)


def measure(daemon: Daemon, class_sizes: list[int]) -> None:
    programs = {path.name: programs_for(path.name) for path in sorted(PROGRAMS.iterdir())
                if path.is_dir()}
    daemon.add_course()
    assignments = {problem: daemon.add_assignment([problem]) for problem in programs}
    tokens = daemon.enrol(range(max(map(len, programs.values()))))

    print("| Problem | Lowest copy | Highest unrelated pair | Copies above all unrelated |")
    print("|---|---|---|---|")
    for problem, assignment in assignments.items():
        rank_copies(daemon, assignment, programs[problem], tokens)

    print("\n| Submissions | Pairs listed | Median, s | Slowest, s |\n|---|---|---|---|")
    for size in sorted(class_sizes):
        newcomers = range(len(tokens), size)
        tokens += daemon.enrol(newcomers)
        for number in newcomers:
            daemon.submit(tokens[number], recombined(programs[TIMED_PROBLEM], number))
        time_ranking(daemon, assignments[TIMED_PROBLEM])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel", type=Path, help="the program, such as build/bin/gavel")
    parser.add_argument("--students", type=int, nargs="*", default=[1000, 10000], metavar="N",
                        help="the sizes of class to time (1000 10000)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # A student's latest submission is compared even if it has no verdict.
        daemon = Daemon(arguments.gavel, Path(folder), {"workers": 0})
        with daemon.running():
            measure(daemon, arguments.students)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Measures `gavel judge --explain` on the programs in bench/programs."""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
Json = dict[str, Any]


def programs(kind: str) -> list[Path]:
    return sorted((BENCH / "programs" / kind).glob("*/*"))


def package_of(source: Path) -> Path:
    return BENCH.parent / "testdata" / source.parent.name


def note(source: Path, key: str) -> str:
    """The value of an opening comment such as `// label: small`."""
    found = re.search(rf"^(?://|#) {key}: (.*)$", source.read_text(), re.MULTILINE)
    if not found:
        raise SystemExit(f"{source} has no `{key}` comment")
    return found[1]


def second_solution(package: Path) -> Path:
    """An accepted solution other than the one that writes the package's answers."""
    recipe = (package / "generators/generators.yaml").read_text()
    others = [path for path in (package / "submissions/accepted").iterdir()
              if f"/accepted/{path.name}" not in recipe]
    return min(others, key=lambda path: (path.suffix == ".java", path.name))


class Gavel:
    """Runs the binary, and through it every program, with a cache that starts empty."""

    def __init__(self, binary: Path, scratch: Path) -> None:
        self.binary = binary.resolve()
        self.scratch = scratch

    def run(self, *words: str | Path) -> Json:
        done = subprocess.run([self.binary, *words, "--json"], capture_output=True, text=True,
                              env={**os.environ, "XDG_CACHE_HOME": str(self.scratch / "cache")})
        if not done.stdout:
            raise SystemExit(f"gavel {' '.join(map(str, words))}: {done.stderr}")
        report: Json = json.loads(done.stdout)
        return report

    def judge(self, source: Path, *flags: str) -> tuple[Json, float]:
        start = time.monotonic()
        report = self.run("judge", package_of(source), source, *flags)
        return report, time.monotonic() - start

    @cache
    def secret_inputs(self, package: Path) -> set[bytes]:
        archive = self.scratch / f"{package.name}.zip"
        self.run("problem", "export", package, archive)
        with zipfile.ZipFile(archive) as files:
            return {b" ".join(files.read(name).split()) for name in files.namelist()
                    if "/data/secret/" in name and name.endswith(".in")}

    def one_test_package(self, package: Path, text: str) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.scratch)) / package.name
        shutil.copytree(package, folder, ignore=shutil.ignore_patterns(
            "data", "generators", "submissions", "gavel.yaml"))
        settings = folder / "problem.yaml"
        settings.write_text(settings.read_text().replace("type: scoring\n", ""))
        solution = second_solution(package)
        (folder / "submissions/accepted").mkdir(parents=True)
        shutil.copy(solution, folder / "submissions/accepted")
        (folder / "generators").mkdir()
        (folder / "generators/generators.yaml").write_text(json.dumps({
            "solution": f"/submissions/accepted/{solution.name}",
            "data": {"secret": {"data": {"only": {"in": text}}}}}))
        return folder

    def objection(self, source: Path, text: str, expected: str | None = None) -> str:
        """Why `text` is no fair counterexample to `source`, or "" if it is one."""
        if b" ".join(text.encode().split()) in self.secret_inputs(package_of(source)):
            return "it is a secret test"
        folder = self.one_test_package(package_of(source), text)
        # The package has no time factors, and speed is not in question here.
        limit = ("--time-limit", "20")
        verified = self.run("problem", "verify", folder, *limit)
        if not verified.get("problems", [{}])[0].get("ok"):
            return f"it does not verify: {verified}"
        verdict = self.run("judge", folder, source, *limit)["verdict"]
        if verdict not in ("WA", "RE"):
            return f"the program gets {verdict} on it"
        # A long answer is shown cut short, and no checker would accept that.
        if expected is not None and not expected.endswith("..."):
            echo = folder.parent / "expected.py"
            echo.write_text(f"print({expected!r}, end='')\n")
            if self.run("judge", folder, echo, *limit)["verdict"] != "AC":
                return "the expected output that is shown is not accepted"
        return ""


def complain(word: str, source: Path, why: str, report: Json) -> None:
    said = {kind: {key: str(value)[:300] for key, value in part.items() if "times" not in key}
            if isinstance(part, dict) else part
            for kind, part in report.get("explanation", {}).items()}
    print(f"{word} {source.parent.name}/{source.name}: {why}; {report['verdict']}, {said}",
          flush=True)


def share(what: str, count: int, total: int) -> None:
    print(f"{what}: {count} of {total} ({count / max(total, 1):.0%})", flush=True)


def measure_wrong(gavel: Gavel) -> None:
    extra: list[float] = []
    found = shown = false = 0
    for source in programs("wrong"):
        gavel.judge(source)  # Warms the compile cache and generates the tests.
        _, plain = gavel.judge(source)
        report, explained = gavel.judge(source, "--explain")
        example = report.get("explanation", {}).get("counterexample", {})
        label = note(source, "label")
        if label == "small":
            extra.append(explained - plain)
        if "input" not in example:
            complain("MISS" if label == "small" else "none", source, label, report)
            continue
        shown += 1
        if why := gavel.objection(source, example["input"], example["expected"]):
            false += 1
            complain("FALSE", source, why, report)
        elif label == "small":
            found += 1
    share("Small programs with a counterexample", found, len(extra))
    print(f"Extra time on those labelled small: median {statistics.median(extra):.2f} s, longest "
          f"{max(extra):.2f} s, including the sanitizer run beside the search")
    share("Counterexamples that are false or secret", false, shown)


def measure_crashing(gavel: Gavel) -> None:
    sources = programs("crashing")
    right = 0
    for source in sources:
        marked = [number for number, line in enumerate(source.read_text().splitlines(), 1)
                  if line.endswith("breaks here")]
        report, _ = gavel.judge(source, "--explain")
        if report.get("explanation", {}).get("crash", {}).get("line") in marked:
            right += 1
        else:
            complain("MISS", source, f"breaks on line {' or '.join(map(str, marked))}", report)
    share("Right lines", right, len(sources))


def growth_class(growth: Json) -> str:
    if growth.get("shape") == "exponential":
        return "exponential"
    if growth.get("shape") != "polynomial" or growth["exponent"] > 2.5:
        return "other"
    return "linear" if growth["exponent"] < 1.5 else "quadratic"


def measure_timed(gavel: Gavel) -> None:
    sources = programs("timed")
    right = 0
    for source in sources:
        label = note(source, "label")
        report, _ = gavel.judge(source, "--explain")
        if growth_class(report.get("explanation", {}).get("growth", {})) == label:
            right += 1
        else:
            complain("MISS", source, label, report)
    share("Right classes", right, len(sources))


def main() -> None:
    measures = {"wrong": measure_wrong, "crashing": measure_crashing, "timed": measure_timed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gavel", type=Path, help="the gavel binary")
    parser.add_argument("--only", choices=list(measures), help="measure one kind of program")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        gavel = Gavel(arguments.gavel, Path(scratch))
        for kind in [arguments.only] if arguments.only else measures:
            measures[kind](gavel)


if __name__ == "__main__":
    main()

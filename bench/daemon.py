"""A daemon on loopback and its API, for the benchmarks."""

import http.client
import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

Json = dict[str, Any]
Found = TypeVar("Found")

PATIENCE_S = 600
POLL_S = 0.1


@dataclass(frozen=True)
class Program:
    problem: str
    filename: str
    source: str


class Daemon:
    """Keeps its settings, data and log in `folder`, so it can be run more than once."""

    def __init__(self, gavel: Path, folder: Path, settings: Json) -> None:
        self.gavel = gavel.resolve()
        self.folder = folder
        self.address = ""
        self.admin = ""
        self.process: subprocess.Popen[bytes] | None = None
        folder.mkdir(exist_ok=True)
        (folder / "gavel.yaml").write_text(json.dumps(settings))  # JSON is YAML too

    @contextmanager
    def running(self) -> Iterator[None]:
        command: list[str | Path] = [
            self.gavel, "serve", "--listen", "127.0.0.1:0",
            "--data", self.folder / "data", "--config", self.folder / "gavel.yaml"]
        with (self.folder / "log").open("wb") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log)
        try:
            self.address = urlsplit(self.wait_for(lambda: self.events("ready"))[0]["url"]).netloc
            self.admin = (self.folder / "data/admin-token").read_text().strip()
            yield
        finally:
            self.process.terminate()
            self.process.wait()

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def events(self, name: str) -> list[Json]:
        lines = self.log().split("\n")[:-1]  # the last may be half written
        entries = (json.loads(line) for line in lines if line.startswith("{"))
        return [entry for entry in entries if entry["event"] == name]

    def wait_for(self, look: Callable[[], Found]) -> Found:
        deadline = time.monotonic() + PATIENCE_S
        while not (found := look()):
            if self.process is None or self.process.poll() is not None:
                raise RuntimeError(f"the daemon has ended:\n{self.log()[-2000:]}")
            if time.monotonic() > deadline:
                raise RuntimeError(f"gave up after {PATIENCE_S} s:\n{self.log()[-2000:]}")
            time.sleep(POLL_S)
        return found

    def call(self, method: str, path: str, body: Json | bytes | None = None,
             token: str = "") -> Json:
        """Calls as the admin, unless given a token."""
        connection = http.client.HTTPConnection(self.address, timeout=PATIENCE_S)
        try:
            connection.request(method, "/api/v1" + path,
                               json.dumps(body).encode() if isinstance(body, dict) else body,
                               {"Authorization": f"Bearer {token or self.admin}"})
            response = connection.getresponse()
            reply: Json = json.load(response)
        finally:
            connection.close()
        if response.status >= 400:
            raise RuntimeError(f"{method} {path}: {response.status} {reply}")
        return reply

    def add_course(self) -> None:
        self.call("POST", "/courses", {"id": "bench", "title": "Benchmark", "time_zone": "UTC"})

    def add_assignment(self, problems: list[str]) -> int:
        return int(self.call("POST", "/courses/bench/assignments", {
            "title": ", ".join(problems), "opens_at": "2000-01-01T00:00",
            "due_at": "2999-01-01T00:00",
            "problems": [{"problem": each, "max_points": 100} for each in problems]})["id"])

    def enrol(self, numbers: range) -> list[str]:
        """Returns a token for each new student."""
        names = [f"s{number:05}" for number in numbers]
        roster = "Student ID,Name\n" + "".join(f"{name},Student {name}\n" for name in names)
        self.call("POST", "/courses/bench/roster", roster.encode())
        return [self.call("POST", f"/users/{name}/tokens", {"label": "bench"})["token"]
                for name in names]

    def submit(self, token: str, program: Program) -> int:
        return int(self.call("POST", "/submissions", vars(program), token)["id"])

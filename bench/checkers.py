"""Programs in memory, and the verdicts that rebend and a peer give them."""

import json
import os
import shlex
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

NO_VERDICT = {"overflow", "timeout"}
FAILING_VERDICTS = {"rejected", "open", "unsafe"}
PEER_ANSWERS = {"verified", *FAILING_VERDICTS, *NO_VERDICT}
USAGE_ERROR = 2
# Enough to build rebend. Its budgets should end any run long before.
REBEND_SECONDS = 300

# An entry of rebend's JSON report.
Entry = dict[str, Any]


class CheckerError(Exception):
    """A checker could not be used."""


@dataclass(frozen=True)
class Program:
    """An entry and all that it imports, as pairs of a relative path and a text."""

    entry: str
    files: tuple[tuple[str, str], ...]

    @property
    def size(self) -> int:
        return sum(len(text) for _, text in self.files)

    def with_file(self, path: str, text: str) -> "Program":
        return Program(self.entry, tuple((name, text if name == path else old) for name, old in self.files))

    def write(self, folder: Path) -> Path:
        for path, text in self.files:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
        return folder / self.entry


@contextmanager
def on_disk(programs: Sequence[Program]) -> Iterator[list[Path]]:
    with TemporaryDirectory(prefix="rebend-mutants-") as folder:
        yield [program.write(Path(folder, str(k))) for k, program in enumerate(programs)]


def run(command: Sequence[str | Path], seconds: float, stdin: str = "") -> subprocess.CompletedProcess[str] | None:
    """None if the time ran out. A checker may be a script, so its children are ended with it."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          encoding="utf-8", errors="replace", start_new_session=True) as process:
        try:
            output, errors = process.communicate(stdin, seconds)
            return subprocess.CompletedProcess(command, process.returncode, output, errors)
        except subprocess.TimeoutExpired:
            return None
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)


def errors(entry: Entry) -> list[dict[str, Any]]:
    return [diagnostic for diagnostic in entry["diagnostics"] if diagnostic["severity"] == "error"]


@dataclass(frozen=True)
class Rebend:
    command: Sequence[str]
    max_steps: int | None

    def with_default_budget(self) -> "Rebend":
        return Rebend(self.command, None)

    def report(self, arguments: Sequence[str], files: Sequence[Path]) -> list[Entry]:
        """An entry for each file. Its verdict is `crashed` if rebend failed on it, or hung."""
        if not files:
            return []
        budget = ["--max-steps", str(self.max_steps)] if self.max_steps else []
        done = run([*self.command, *arguments, "--format", "json", *budget, *files], REBEND_SECONDS)
        try:
            entries: list[Entry] = json.loads(done.stdout if done else "")["entries"]
        except json.JSONDecodeError:
            if done and done.returncode in (0, USAGE_ERROR):
                raise CheckerError(f"{shlex.join(self.command)} wrote no report\n{done.stderr}") from None
            if len(files) == 1:
                return [{"verdict": "crashed", "diagnostics": [], "definitions": []}]
            half = len(files) // 2
            return self.report(arguments, files[:half]) + self.report(arguments, files[half:])
        for entry in entries:
            if any(error["code"] == "internal-error" for error in errors(entry)):
                entry["verdict"] = "crashed"
        return entries

    def check(self, programs: Sequence[Program]) -> list[Entry]:
        with on_disk(programs) as files:
            return self.report(["check"], files)

    def replay(self, programs: Sequence[Program], instances: int) -> list[Entry]:
        with on_disk(programs) as files:
            return self.report(["replay", "--instances", str(instances)], files)


@dataclass(frozen=True)
class Peer:
    command: Sequence[str]
    is_batch: bool
    seconds: float

    def check(self, programs: Sequence[Program]) -> list[str]:
        with on_disk(programs) as files:
            return self.check_batch(files) if self.is_batch and files else [self.check_file(file) for file in files]

    def check_file(self, file: Path) -> str:
        """An exit code does not tell rejected from open and unsafe, so all three are `failed`."""
        done = run([*self.command, file], self.seconds)
        return {0: "verified", 1: "failed"}.get(done.returncode, "overflow") if done else "timeout"

    def check_batch(self, files: Sequence[Path]) -> list[str]:
        done = run(self.command, self.seconds * (len(files) + 1), "".join(f"{file}\n" for file in files))
        if not done:
            raise CheckerError(f"{shlex.join(self.command)} took too long; it needs a time limit of its own")
        answers = {path: verdict for path, _, verdict in (line.rpartition("\t") for line in done.stdout.splitlines())}
        for file in files:
            if answers.get(str(file)) not in PEER_ANSWERS:
                raise CheckerError(f"{shlex.join(self.command)} gave no verdict for {file}\n{done.stderr}")
        return [answers[str(file)] for file in files]

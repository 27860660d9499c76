#!/usr/bin/env python3
"""Times rebend, and optionally a peer checker, as cold processes, and prints a Markdown table of medians.

The checkers take turns, so that a change in the machine's load falls on both. Every run must exit 0.
Memory is the peak resident size of the largest among the process and its children.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile

import workloads

BENCH = Path(__file__).resolve().parent
WORKLOADS = [make.__name__ for make in workloads.BLOCKS]
SCALED_WORKLOADS = ["defs", "proofs", "compute"]
GROWTH = 10
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10
SHOWN_OUTPUT_BYTES = 4000

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A reason why there is nothing honest to report."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


@dataclass(frozen=True)
class Cache:
    """The folder that rebend is given, and the contents that it must have when a run starts."""

    folder: Path
    filled: Path

    def restore(self) -> None:
        shutil.rmtree(self.folder)
        shutil.copytree(self.filled, self.folder)


@dataclass(frozen=True)
class Trial:
    """One checker on one input."""

    command: Command
    cache: Cache | None = None

    def run(self) -> Cost:
        if self.cache:
            self.cache.restore()
        return measure(self.command)


@dataclass(frozen=True)
class Input:
    name: str
    entry: Path
    cache: Cache | None = None

    def by_rebend(self, rebend: Command) -> Trial:
        options: Command = ["--cache", self.cache.folder] if self.cache else []
        return Trial([*rebend, "check", *options, self.entry], self.cache)

    def by_peer(self, peer: Command) -> Trial:
        return Trial([*peer, self.entry])


@dataclass(frozen=True)
class Edit:
    """A replacement in one file of a tree. The entry and the file are relative to the tree."""

    name: str
    tree: str
    entry: str
    file: str
    old: str
    new: str

    def prepare(self, rebend: Command, scratch: Path) -> Input:
        """Copies the tree, fills a cache by checking the copy, and only then edits the copy."""
        copy = shutil.copytree(self.tree, scratch / "tree").resolve()
        entry, file = (copy / self.entry).resolve(), (copy / self.file).resolve()
        if not (entry.is_relative_to(copy) and file.is_relative_to(copy)):
            raise BenchmarkError(f"{self.name}: ENTRY and FILE must be relative to TREE, and inside it")
        text = file.read_text(encoding="utf-8")
        if text.count(self.old) != 1 or self.old == self.new:
            raise BenchmarkError(f"{self.name}: OLD must differ from NEW, and occur exactly once in {self.file}")
        cache = Cache(scratch / "cache", scratch / "filled")
        cache.folder.mkdir()
        edited = Input(self.name, entry, cache)
        measure(edited.by_rebend(rebend).command)
        shutil.copytree(cache.folder, cache.filled)
        if not any(cache.filled.iterdir()):
            raise BenchmarkError(f"{self.name}: rebend wrote nothing to its cache")
        file.write_text(text.replace(self.old, self.new), encoding="utf-8")
        return edited


def measure(command: Command) -> Cost:
    with TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            output.seek(0)
            printed = output.read(SHOWN_OUTPUT_BYTES).decode(errors="replace")
            raise BenchmarkError(f"{shlex.join(map(str, command))} exited with {process.returncode}\n{printed}")
    return Cost(seconds, usage.ru_maxrss / MAXRSS_PER_MIB)


def alternate(trials: Sequence[Trial], runs: int) -> list[Cost]:
    """Each trial's median cost."""
    rounds = [[trial.run() for trial in trials] for _ in range(runs)]
    return [Cost(median(c.seconds for c in costs), median(c.mebibytes for c in costs)) for costs in zip(*rounds)]


def generate(names: Sequence[str], scale: float, folder: Path) -> list[Input]:
    # In another process, as a child's peak memory starts from that of this one.
    if names:
        measure([sys.executable, BENCH / "workloads.py", "--scale", str(scale), folder, *names])
    return [Input(name, folder / f"{name}.bend") for name in names]


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |", flush=True)


def print_header(*labels: str) -> None:
    """Columns for one cost, or for two and the ratio of the first to the second."""
    times, memories = [f"{label} (s)" for label in labels], [f"{label} (MiB)" for label in labels]
    if len(labels) == 2:
        times.append("time ratio")
        memories.append("memory ratio")
    print_row("input", *times, *memories)
    print_row("---", *["---:"] * (len(times) + len(memories)))


def print_costs(name: str, costs: Sequence[Cost]) -> None:
    times, memories = [f"{cost.seconds:.3f}" for cost in costs], [f"{cost.mebibytes:.0f}" for cost in costs]
    if len(costs) == 2:
        times.append(f"{costs[0].seconds / costs[1].seconds:.2f}")
        memories.append(f"{costs[0].mebibytes / costs[1].mebibytes:.2f}")
    print_row(name, *times, *memories)


def compare(args: argparse.Namespace, scratch: Path) -> None:
    inputs = list(args.entry)
    inputs += [Edit(*fields).prepare(args.rebend, scratch / f"edit{k}") for k, fields in enumerate(args.edit)]
    inputs += generate([name for name in args.only or WORKLOADS if name != "none"], args.scale, scratch / "workloads")
    print_header(*(["rebend", "peer"] if args.peer else ["rebend"]))
    for item in inputs:
        trials = [item.by_rebend(args.rebend), *([item.by_peer(args.peer)] if args.peer else [])]
        print_costs(item.name, alternate(trials, args.runs))


def scaling(args: argparse.Namespace, scratch: Path) -> None:
    names = args.only or SCALED_WORKLOADS
    large = generate(names, args.scale * GROWTH, scratch / "large")
    small = generate(names, args.scale, scratch / "small")
    print_header(f"scale {args.scale * GROWTH:g}", f"scale {args.scale:g}")
    for name, *sizes in zip(names, large, small, strict=True):
        print_costs(name, alternate([size.by_rebend(args.rebend) for size in sizes], args.runs))


def named_entry(text: str) -> Input:
    name, _, file = text.partition("=")
    if not name or not Path(file).is_file():
        raise argparse.ArgumentTypeError(f"expected NAME=FILE with a file that exists, not {text}")
    return Input(name, Path(file))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rebend", metavar="COMMAND", type=shlex.split, default=[str(BENCH.parent / "rebend")],
        help="run as COMMAND check FILE (default: this checkout's launcher)")
    add("--peer", metavar="COMMAND", type=shlex.split, help="a checker to compare with, run as COMMAND FILE")
    add("--runs", metavar="N", type=int, default=5, help="timed runs of each checker on each input (default: 5)")
    add("--scale", metavar="X", type=float, default=1.0, help="multiplies the workloads' size (default: 1)")
    add("--only", metavar="NAME", action="append", choices=[*WORKLOADS, "none"],
        help="a workload to time, out of %(choices)s; repeatable (default: all)")
    add("--entry", metavar="NAME=FILE", action="append", type=named_entry, default=[],
        help="a further input; repeatable")
    add("--edit", metavar=("NAME", "TREE", "ENTRY", "FILE", "OLD", "NEW"), nargs=6, action="append", default=[],
        help="time ENTRY in a copy of the folder TREE, with a --cache that was filled before OLD became NEW in FILE; "
        "ENTRY and FILE are relative to TREE; repeatable")
    add("--scaling", action="store_true",
        help=f"instead, compare rebend with itself at {GROWTH} times the scale, on {', '.join(SCALED_WORKLOADS)}")
    args = parser.parse_args()
    if args.runs < 1 or not 0 < args.scale < float("inf"):
        parser.error("--runs and --scale must be positive")
    if args.scaling and (args.peer or args.entry or args.edit or "none" in (args.only or [])):
        parser.error("--scaling times only rebend, and only on workloads")
    return args


def main() -> None:
    args = arguments()
    try:
        with TemporaryDirectory(prefix="rebend-bench-") as folder:
            scratch = Path(folder)
            # The first run may build rebend and its AOT cache.
            generate(["tiny"], 1, scratch / "warm-up")[0].by_rebend(args.rebend).run()
            (scaling if args.scaling else compare)(args, scratch)
    except (BenchmarkError, OSError, UnicodeDecodeError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

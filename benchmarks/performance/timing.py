"""What a command costs, start-up included.

Each run is a new process in a new, empty folder. The sides of a comparison take turns, so that a change in the
machine's load falls on all of them, and each figure is the median of the repeats.

CPU time and memory come from `wait4`, and cover the process and every descendant that was waited for. Memory is the
peak resident size of the largest of them. Linux starts that count at the size of the process that measures, so a
measurement does its heavy work in commands, never here.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

Command: TypeAlias = Sequence[object]

RELEASE = "29f268d"
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float
    output: str
    """What it wrote to stdout, for a command that times a part of itself."""


@dataclass(frozen=True)
class Bench:
    """What a measurement is given."""

    folder: Path
    """For its specs and archives."""
    scale: float
    repeats: int
    revision: str = RELEASE
    """The earlier commit, for the measurements that have one beside them."""

    def scaled(self, count: int) -> int:
        return max(round(count * self.scale), 1)

    def runs(self, *commands: Command, may_break_gate: bool = False) -> list[tuple[Cost, ...]]:
        """For each command, the cost of every repeat."""
        rounds = [
            [cost_of(command, may_break_gate=may_break_gate) for command in commands] for _ in range(self.repeats)
        ]
        return list(zip(*rounds, strict=True))

    def compare(self, *commands: Command, may_break_gate: bool = False) -> list[Cost]:
        """For each command, its median cost."""
        return [_median(costs) for costs in self.runs(*commands, may_break_gate=may_break_gate)]


def opcert(*arguments: object) -> Command:
    return [sys.executable, "-m", "opcert", *arguments]


def script(name: str, *arguments: object) -> Command:
    """A file of `scripts/`. Each stands alone, so that it pays for no import but its own."""
    return [sys.executable, Path(__file__).with_name("scripts") / f"{name}.py", *arguments]


def cost_of(command: Command, *, may_break_gate: bool = False) -> Cost:
    words = list(map(str, command))
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        started = time.perf_counter()
        process = subprocess.Popen(words, cwd=folder, stdout=out, stderr=err)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        output = out.read().decode()
        if process.returncode and not (may_break_gate and "The gate does not hold" in output):
            raise RuntimeError(f"{' '.join(words)} ended with {process.returncode}:\n{output}{err.read().decode()}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 1e6, output)


def _median(costs: Sequence[Cost]) -> Cost:
    cpu, wall, megabytes = map(statistics.median, zip(*((c.cpu, c.wall, c.megabytes) for c in costs), strict=True))
    return Cost(cpu, wall, megabytes, costs[-1].output)

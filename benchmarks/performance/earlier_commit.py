"""This checkout beside an earlier commit, in CPU time. One interpreter runs both, each with its own source on the path.

Each side is compiled to bytecode first, as an installation is.
"""

import io
import os
import subprocess
import sys
import tarfile
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from opcert import OpcertError, generate

from .rows import Row
from .timing import Bench, Command, cost_of, opcert

HERE = Path(__file__).parents[2]


@dataclass(frozen=True)
class _Checkout:
    root: Path

    @property
    def packages(self) -> list[Path]:
        project = tomllib.loads((self.root / "pyproject.toml").read_text())
        return [self.root / one for one in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]

    def opcert(self, *arguments: object) -> Command:
        return ["env", f"PYTHONPATH={os.pathsep.join(str(one.parent) for one in self.packages)}", *opcert(*arguments)]

    def specs(self, bench: Bench) -> list[Path]:
        """All of them or, at a smaller scale, the first few."""
        specs = sorted((self.root / "specs").rglob("*.yaml"))
        return specs[: bench.scaled(len(specs))]


def generating(bench: Bench) -> Iterator[Row]:
    """The earlier commit's specs, with both. Those that are now refused for a blunt case are left out."""
    sides = _sides(bench)
    every = sides[1].specs(bench)
    specs = [spec for spec in every if _generates(spec, bench.folder / "tried")]
    ours, theirs = bench.compare(*(side.opcert("generate", *specs) for side in sides))
    title = f"generate {len(specs)} of the {len(every)} specs of {bench.revision}"
    yield Row(title, "CPU s", ours.cpu, theirs.cpu, at_most=0.5)


def whole_suite(bench: Bench) -> Iterator[Row]:
    """Each generates its own suite and runs it on onnxruntime, with the outputs of `make run`."""

    def run(side: _Checkout) -> Command:
        some = [word for spec in side.specs(bench) for word in ("-k", spec.stem)] if bench.scale < 1 else []
        outputs = "--json", "results.json", "--html", "results.html"
        baseline = side.root / "baselines" / "onnxruntime.yaml"
        return side.opcert("run", "--backend", "onnxruntime", "--baseline", baseline, *outputs, *some)

    ours, theirs = bench.compare(*map(run, _sides(bench)), may_break_gate=True)
    title = f"generate and run the suite / {bench.revision} its own"
    yield Row(title, "CPU s", ours.cpu, theirs.cpu, at_most=2.5)


def one_operator(bench: Bench) -> Iterator[Row]:
    """From an empty folder. `add` is in the most specs, and any graph may gain a `logical_not` by its variation.

    The earlier commit is given conv2d alone, since it generates the same for any operator.
    """
    here, earlier = _sides(bench)
    some = [word for spec in earlier.specs(bench) for word in ("-k", spec.stem)] if bench.scale < 1 else []
    run, ops = ("run", "--backend", "onnxruntime", "--sample", 1), ("conv2d", "add", "logical_not")
    commands = [here.opcert(*run, "--op", op) for op in ops], earlier.opcert(*run, *(some or ["--op", ops[0]]))
    *costs, theirs = bench.compare(*commands[0], commands[1], may_break_gate=True)
    for op, ours in zip(ops, costs, strict=True):
        yield Row(f"--op {op} --sample 1, from nothing / {bench.revision}", "CPU s", ours.cpu, theirs.cpu, at_most=0.1)


def _generates(spec: Path, out: Path) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            generate(spec, out)
    except OpcertError:
        return False
    return True


def _sides(bench: Bench) -> tuple[_Checkout, _Checkout]:
    files = subprocess.run(["git", "archive", bench.revision], cwd=HERE, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(files)) as archive:
        archive.extractall(bench.folder / "earlier", filter="data")
    sides = _Checkout(HERE), _Checkout(bench.folder / "earlier")
    cost_of([sys.executable, "-m", "compileall", "-q", *sides[0].packages, *sides[1].packages])
    return sides

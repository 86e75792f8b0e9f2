"""Install releases that shipped known bugs, and show the standard case that exposes each."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path

import opcert
from opcert.generating import find_archives
from opcert_core.paths import PathName
from opcert_runner.reports.terminal import table
from opcert_runner.selection import Selection

CHECKOUT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Release:
    backend: str
    """Also the name of its extra."""
    requirement: str
    companions: tuple[str, ...] = ()
    """Other requirements, for what the release does not pin itself."""


@dataclass(frozen=True)
class Bug:
    release: Release
    what: str
    case: str
    """An id or a glob that starts with its suite. Every case that it matches must fail."""
    symptom: str
    """A regular expression for the failure's detail, so that a failure for another reason does not count."""
    options: tuple[str, ...] = ()
    fixed_in: Release | None = None
    without_vnni: bool = False
    """It needs AVX2 without VNNI, and the case must pass with VNNI."""


ORT_1_17 = Release("onnxruntime", "onnxruntime==1.17.0", ("onnx==1.16.0", "numpy==1.26.4"))
ORT_1_23 = Release("onnxruntime", "onnxruntime==1.23.2")
ORT_1_32 = Release("onnxruntime", "onnxruntime==1.32.0")
LITERT_1_2 = Release("litert", "ai-edge-litert==1.2.0")
LITERT_2_4 = Release("litert", "ai-edge-litert==2.4.1")

BUGS = (
    Bug(
        ORT_1_32,
        "int64 sums go through float64",
        "reduce_values/known_answers/name=sum_beyond_float64",
        "got 9007199254740992, expected 9007199254740993",
    ),
    *(
        Bug(
            release,
            "int64 powers go through float64",
            "pow/known_answers/name=beyond_float64",
            "got 4052555153018976256, expected 4052555153018976267",
        )
        for release in (ORT_1_17, ORT_1_23, ORT_1_32)
    ),
    Bug(
        ORT_1_32,
        "pairs of uint8 x int8 products saturate at 16 bits",
        "conv_quantized/mixed_signs/channels=2,name=greatest,op=conv2d",
        "got 190, expected 244",
        without_vnni=True,
    ),
    Bug(
        ORT_1_23,
        "layer_norm's variance cancels when the mean is large",
        "layer_norm/mean_far_above_spread/dtype=float32,length=4,op=layer_norm,start=40000",
        "got nan, expected -1.34",
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_23,
        "avg_pool2d counts the overhang of ceil_mode as padding",
        "pooling/known_answers/name=overhang_uncounted",
        r"1 of 3 .* got 2\.0, expected 3\.0",
        options=("opset=18",),
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_23,
        "a reflection as long as the axis reads outside the tensor",
        "pad/known_answers/name=reflect_oversize",
        r"1 of 4 .* at \[0\]",
    ),
    Bug(
        ORT_1_32,
        "a cast from float64 to float16 rounds twice",
        "cast/known_answers/name=rounds_once",
        r"got 1\.0, expected 1\.00097",
    ),
    Bug(
        LITERT_1_2,
        "SAME conv2d gives only its bias if the stride skips the last pixels",
        "conv2d/remainders/padding=SAME,size=8,stride=4,width=3",
        "18 of 18 elements",
        options=("kernels=xnnpack",),
        fixed_in=LITERT_2_4,
    ),
    *(
        Bug(
            LITERT_2_4,
            "add clamps infinity to the largest float",
            "arithmetic_floats/special_values/dtype=float32,name=infinities,op=add",
            r"got 3\.4028235e\+38, expected inf",
            options=(f"kernels={kernels}",),
        )
        for kernels in ("reference", "optimized")
    ),
    Bug(
        LITERT_2_4,
        "sqrt is half too large near the largest float",
        "unary_values/largest/dtype=float32,op=sqrt",
        r"got 2\.7\d*e\+19, expected 1\.8\d*e\+19",
        options=("kernels=xnnpack",),
    ),
    Bug(
        LITERT_2_4,
        "rsqrt of 0 is NaN",
        "unary_values/special_values/dtype=float32,op=rsqrt,value=0.0",
        "got nan, expected inf",
        options=("kernels=xnnpack",),
    ),
)


class Status(StrEnum):
    EXPOSED = "exposed"
    MISSED = "NOT EXPOSED"
    SKIPPED = "could not be shown"


@dataclass(frozen=True)
class Judged:
    id: str
    verdict: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict}: {self.detail}".removesuffix(": ")


@dataclass(frozen=True)
class Finding:
    status: Status
    notes: tuple[str, ...]


def call(*command: PathName, allowed: Sequence[int] = (0,)) -> None:
    # The caller's PYTHONPATH could bring in another release than the one that was installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    if done.returncode not in allowed:
        raise opcert.OpcertError(f"{' '.join(map(str, command))} exited with status {done.returncode}\n{done.stderr}")


def environment(release: Release, home: Path) -> Path:
    """The Python of a virtual environment in `home` that has the release and this checkout. It is made if need be."""
    folder = home.resolve() / release.requirement.replace("==", "-")
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    wanted = [release.requirement, *release.companions, "--editable", f"{CHECKOUT}[{release.backend}]"]
    if not (stamp.exists() and stamp.read_text().splitlines() == wanted):
        print(f"installing {release.requirement} in {folder}", file=sys.stderr)
        call(sys.executable, "-m", "venv", "--clear", "--without-pip", folder)
        call(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *wanted)
        stamp.write_text("\n".join(wanted))
    return python


def run(python: Sequence[PathName], *arguments: PathName) -> list[Judged]:
    """The cases of an `opcert run` that another Python makes."""
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(scratch, "results.json")
        call(*python, "-m", "opcert", "run", *arguments, "--jobs", "1", "--json", results, allowed=(0, 1))
        if not results.exists():
            raise opcert.OpcertError(f"opcert does not start in {python[-1]}; delete that environment")
        cases = json.loads(results.read_text())["cases"]
    return [Judged(case["id"], case["verdict"], case["detail"].replace("\n", "; ")) for case in cases]


def processor_flags() -> set[str]:
    cpuinfo = Path("/proc/cpuinfo")
    return set(cpuinfo.read_text().split()) if cpuinfo.exists() else set()


def examine(bug: Bug, archives: Sequence[Path], home: Path) -> Finding:
    """Run the bug's case where it should fail, and where it should pass."""
    flags = processor_flags()
    emulated = bug.without_vnni and not flags.isdisjoint({"avx_vnni", "avx512_vnni"})
    if bug.without_vnni and "avx2" not in flags:
        return Finding(Status.SKIPPED, ("it needs a processor with AVX2",))
    if emulated and not shutil.which("valgrind"):
        return Finding(Status.SKIPPED, ("this processor has VNNI; install valgrind, which hides it",))

    suite = bug.case.partition("/")[0]
    archive = next((path for path in archives if path.stem == suite), None)
    if archive is None:
        raise opcert.OpcertError(f"{suite}.zip is not among the archives")
    if not any(fnmatchcase(case.id, bug.case) for case in opcert.load(archive)):
        return Finding(Status.MISSED, ("there is no such case",))
    arguments = [str(archive), "--backend", bug.release.backend, "-k", bug.case, *(f"-o{o}" for o in bug.options)]

    python = environment(bug.release, home)
    if emulated:
        cases = run(["valgrind", "--quiet", "--tool=none", python], *arguments, "--in-process")
        return conclude(bug, cases, "with VNNI", run([python], *arguments))
    cases = run([python], *arguments)
    if bug.fixed_in is None:
        return conclude(bug, cases)
    return conclude(bug, cases, f"on {bug.fixed_in.requirement}", run([environment(bug.fixed_in, home)], *arguments))


def conclude(bug: Bug, cases: Sequence[Judged], where: str = "", controls: Sequence[Judged] = ()) -> Finding:
    """`controls` are the same cases, run `where` the bug is absent."""
    others = [case for case in cases if case.verdict == "pass" or not re.search(bug.symptom, case.detail)]
    broken = [case for case in controls if case.verdict != "pass"]
    notes = [str((others or cases)[0])]
    if others:
        notes.append(f"wanted a failure like: {bug.symptom}")
    if controls:
        notes.append(f"{where}: {broken[0] if broken else 'pass'}")
    return Finding(Status.MISSED if others or broken else Status.EXPOSED, tuple(notes))


def lines(findings: Iterable[tuple[Bug, Finding]]) -> Iterator[str]:
    rows = [["release", "result", "bug, case and detail"]]
    for bug, finding in findings:
        rows.append([bug.release.requirement, finding.status, bug.what])
        rows.append([" ".join(bug.options), "", f"  {bug.case}"])
        rows += [["", "", f"  {note}"] for note in finding.notes]
    return table(rows, text_columns=3)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", nargs="*", metavar="ARCHIVE", help="by default, the standard suite's")
    parser.add_argument("--out", type=Path, default=Path("out"), help="where environments and archives are kept")
    args = parser.parse_args(argv)
    try:
        selection = Selection(ids=tuple(bug.case for bug in BUGS))
        archives = find_archives(args.archives or None, args.out, selection, progress=True)
        findings = [(bug, examine(bug, archives, args.out / "environments")) for bug in BUGS]
    except opcert.OpcertError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    statuses = [finding.status for _, finding in findings]
    print(*lines(findings), "", f"{statuses.count(Status.EXPOSED)} of {len(statuses)} exposed", sep="\n")
    return int(Status.MISSED in statuses)


if __name__ == "__main__":
    sys.exit(main())

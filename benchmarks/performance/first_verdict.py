"""The time to the verdict on one addition, beside ONNX's backend test runner with its one test of addition selected.

Both are whole commands, on onnxruntime. opcert finds the case in the standard suite: once with the archives in place,
and once in an empty folder, where it first generates that case.
"""

from collections.abc import Iterator

from .rows import Row
from .timing import Bench, opcert, script
from .workloads import standard_suite

CASE = "arithmetic_floats/known_answers/name=add"


def measure(bench: Bench) -> Iterator[Row]:
    standard_suite(bench)
    run = opcert("run", "--backend", "onnxruntime", "-k", CASE)
    commands = [*run, "--out", bench.folder], run, script("onnx_runner", "test_add_cpu")
    warm, cold, peer = bench.compare(*commands)
    yield Row("first verdict / ONNX's runner", "s", warm.wall, peer.wall, at_most=0.2)
    yield Row("first verdict, with no archive yet / ONNX's runner", "s", cold.wall, peer.wall, at_most=0.2)

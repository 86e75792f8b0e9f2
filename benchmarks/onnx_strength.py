"""Score ONNX's node tests and the standard suite against one catalogue, on the operators that both cover.

python benchmarks/onnx_strength.py [ARCHIVE...]
"""

import sys
from collections import defaultdict
from collections.abc import Collection

import numpy as np
import onnx

import opcert
from onnx_nodes import MappedCase, mapped_cases
from opcert_core.dtypes import Array
from opcert_runner.reports.terminal import table
from opcert_strength.catalogue import Mutant, catalogue
from opcert_strength.fault import faults_of
from opcert_strength.trial import Trial, right_outputs


def passes(case: MappedCase, outputs: list[Array]) -> bool:
    """As ONNX's runner compares: at the case's own tolerance, integers too."""
    return all(
        got.shape == want.shape
        and np.allclose(got.astype(float), want.astype(float), case.rtol, case.atol, equal_nan=True)
        for got, want in zip(outputs, case.expected, strict=True)
        if want is not None
    )


def caught_by_onnx(cases: Collection[MappedCase], mutants: Collection[Mutant]) -> set[Mutant]:
    planted: dict[tuple[str, str], list[Mutant]] = defaultdict(list)
    for mutant in mutants:
        planted[mutant.op, mutant.dtype].append(mutant)
    caught = set()
    for case in cases:
        call = case.call
        trial = Trial(call, right_outputs(call), case.constants)
        if not passes(case, trial.right):
            raise SystemExit(f"{case.name} fails a correct kernel, so it cannot be scored")
        quantized = bool(call.quants) or any(output.quant for output in call.outputs)
        for mutant in planted[call.operator.name, ("q" if quantized else "") + call.dtype.name]:
            outputs = faults_of(call.operator)[mutant.fault].outputs(trial)
            if outputs is not None and not passes(case, outputs):
                caught.add(mutant)
    return caught


def caught_by_opcert(archives: list[str]) -> set[Mutant]:
    operators = opcert.strength(archives or None, honest=False)["operators"]
    faults = ((op, name, pair) for op, operator in operators.items() for name, pair in operator["faults"].items())
    return {Mutant(op, name, dtype) for op, name, pair in faults for dtype in pair["caught_by"]}


def figures(mutants: Collection[Mutant], caught: set[Mutant]) -> list[str]:
    pairs: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for mutant in mutants:
        pairs[mutant.op, mutant.fault].append(mutant in caught)
    counts = [list(map(any, pairs.values())), list(map(all, pairs.values())), [one in caught for one in mutants]]
    return [f"{sum(hits):,} of {len(hits):,} ({np.mean(hits):.0%})" for hits in counts]


def main() -> None:
    cases = mapped_cases()
    ops = {case.call.operator.name for case in cases}
    mutants = catalogue(ops)
    rows = [
        [f"{len(ops)} operators", "pairs, in some dtype", "pairs, in every dtype", "kernels"],
        [f"onnx {onnx.__version__}, {len(cases)} node tests", *figures(mutants, caught_by_onnx(cases, mutants))],
        ["opcert", *figures(mutants, caught_by_opcert(sys.argv[1:]))],
    ]
    print("\n".join(table(rows)))


if __name__ == "__main__":
    main()

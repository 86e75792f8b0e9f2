"""One case as lines of text."""

import textwrap
from collections.abc import Iterator

import numpy as np

from opcert_core import strict_json
from opcert_core.case import Case
from opcert_core.dtypes import BFLOAT16, Array
from opcert_core.node import Node, TensorSpec


def case_text(case: Case) -> Iterator[str]:
    yield case.id
    yield f"tags: {', '.join(case.tags)}"
    yield from _work(case)
    if case.control is not None:
        yield from ("", f"must be rejected: {case.violation}", "", "control, which must pass:")
        yield from (textwrap.indent(line, "  ") for line in _work(case.control))


def node_line(node: Node) -> str:
    operands = ", ".join(f"{name}: {_type(spec)}" for name, spec in node.inputs.items())
    return f"{node.op}({operands}) -> {', '.join(map(_type, node.outputs))}"


def _work(case: Case) -> Iterator[str]:
    node = case.node
    yield f"{node.op}({', '.join(f'{name}={strict_json.dumps(value)}' for name, value in node.attrs.items())})"
    yield from (f"  {name}: {_spec(spec)}" for name, spec in node.inputs.items())
    yield from (f"  output {number}: {_spec(spec)}" for number, spec in enumerate(node.outputs))
    for number, run in enumerate(case.runs, 1):
        yield from ("", f"run {number} of {len(case.runs)}")
        yield from (_tensor(name, array) for name, array in run.inputs.items())
        for output, interval in enumerate(run.intervals):
            yield _tensor(f"output {output}" + (", exact" if interval.lo is None else ""), interval.expected)
            bounds = {"lo": interval.lo, "hi": interval.hi, "nan_ok": interval.nan_ok}
            yield from (_tensor(f"output {output}, {name}", a) for name, a in bounds.items() if a is not None)


def _type(spec: TensorSpec) -> str:
    sizes = ", ".join("?" if size is None else str(size) for size in spec.shape or ())
    return f"{spec.dtype} {'of any shape' if spec.shape is None else f'[{sizes}]'}"


def _spec(spec: TensorSpec) -> str:
    words = [_type(spec)]
    if spec.value is not None:
        words.append("constant")
    if spec.quant is not None:
        scale, zero_point = spec.quant.arrays(1 + (spec.quant.axis or 0))
        words.append(f"scale {_values(scale.astype(np.float32))}, zero point {_values(zero_point)}")
        words += [] if spec.quant.axis is None else [f"along axis {spec.quant.axis}"]
    return ", ".join(words)


def _tensor(label: str, array: Array) -> str:
    return f"  {label} {list(array.shape)}:\n{textwrap.indent(_values(array), '    ')}"


def _values(array: Array) -> str:
    """Axes of size 1 are dropped, since they would put each element on a line of its own."""
    shown = np.squeeze(array.astype(np.float32) if array.dtype == BFLOAT16 else array)
    text = np.array2string(shown, max_line_width=116, threshold=200, edgeitems=2, floatmode="unique")
    return "\n".join(filter(None, text.splitlines()))

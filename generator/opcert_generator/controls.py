"""Find the control of an invalid case: the nearest valid one with the same operator, dtypes, `const` and `hide`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from typing import Any

import numpy as np

from opcert_core.dtypes import is_float
from opcert_core.places import Problem
from opcert_generator.computation import Computation
from opcert_generator.declaration import Declaration, OperandForm
from opcert_generator.dimensions import sizes_by_run
from opcert_reference.call import Bound
from opcert_reference.constraints import Invalid, Undefined
from opcert_reference.registry import Operator

USUAL_SHAPE = (2, 3)


def find_control(
    declaration: Declaration, operator: Operator, prepare: Callable[[Declaration], Computation]
) -> tuple[Computation, list[tuple[Bound, ...]]]:
    """Borrow as few operands and attributes from the operator's example as will make the case valid."""
    last: Exception | None = None
    for candidate in _repairs(declaration, operator):
        try:
            computation = prepare(candidate)
            return computation, computation.bounds()
        except (Invalid, Undefined, Problem) as error:
            last = error
    if isinstance(last, Problem):
        raise last
    raise Problem(f"no valid control with these operands and dtypes was found: {last}", "reject")


def _repairs(declaration: Declaration, operator: Operator) -> Iterator[Declaration]:
    operands = declaration.operands
    attrs = {name: operator.example.get(name) for name, value in declaration.attrs.items() if value is not None}
    attrs |= {
        one.name: operator.example[one.name] for one in operator.signature.attributes if one.name in operator.example
    }
    borrowed = {
        name: _borrowed(form, operator.example.get(operator.signature.operand(name).name, USUAL_SHAPE))
        for name, form in operands.items()
    }
    sizes = sizes_by_run(declaration)[0]
    names = [*attrs, *reversed(operands)]
    for count in range(1, len(names) + 1):
        for chosen in combinations(names, count):
            inputs = operands | {name: borrowed[name] for name in chosen if name in operands}
            used = {
                size or "null" for form in inputs.values() for size in form.shape or () if not isinstance(size, int)
            }
            changes = {
                "inputs": inputs,
                "attrs": declaration.attrs | {name: attrs[name] for name in chosen if name in attrs},
                "sizes": [{name: size for name, size in sizes.items() if name in used}],
                "runs": 1,
            }
            yield declaration.model_copy(update=changes)


def _borrowed(form: OperandForm, example: Any) -> OperandForm:
    shape = list(example if isinstance(example, tuple) else np.shape(example))
    changes: dict[str, Any] = {"shape": shape, "value": None, "real": None, "data": None}
    if not isinstance(example, tuple):
        changes["value"] = example
    elif form.quant is None and (is_float(form.dtype) or form.dtype.kind in "iu"):
        changes["data"] = {"source": "small_int", "low": 1, "high": 3}
    if form.dynamic:
        changes["hide"] = form.hide or "dims"
    if form.quant is not None and form.quant.axis is not None:
        with suppress(IndexError):
            count = shape[form.quant.axis]
            lists = {key: getattr(form.quant, key) for key in ("scale", "zero_point")}
            resized = {key: np.resize(value, count).tolist() for key, value in lists.items() if isinstance(value, list)}
            changes["quant"] = form.quant.model_copy(update=resized)
    return form.model_copy(update=changes)

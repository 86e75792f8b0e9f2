"""Find the control of an invalid case: the nearest valid one with the same operator, dtypes, `const` and `hide`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, combinations, islice
from typing import Any

import numpy as np

from opcert_core.dtypes import is_bool
from opcert_core.places import Problem
from opcert_generator.cases.computation import Computation
from opcert_generator.data.dimensions import UNNAMED, sizes_by_run
from opcert_generator.language.declaration import Declaration, OperandForm
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.record import Bound, Operator
from opcert_reference.own.blame import BrokenOperator

USUAL_SHAPE = (2, 3)
MOST_REPAIRS = 512
"""After this many, everything is borrowed."""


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
    if isinstance(last, Problem | BrokenOperator):
        raise last
    raise Problem(f"no valid control with these operands and dtypes was found: {last}", "reject")


def _repairs(declaration: Declaration, operator: Operator) -> Iterator[Declaration]:
    operands, example = declaration.operands, operator.example
    attrs = {name: example.get(name) for name, value in declaration.attrs.items() if value is not None}
    attrs |= {one.name: example[one.name] for one in operator.signature.attributes if one.name in example}
    sizes = sizes_by_run(declaration)[0]
    borrowed = {
        name: _borrowed(name, form, example.get(operator.signature.operand(name).name, USUAL_SHAPE), sizes)
        for name, form in operands.items()
    }
    names = (*attrs, *reversed(operands))
    few = chain.from_iterable(combinations(names, count) for count in range(1, len(names)))
    for chosen in chain(islice(few, MOST_REPAIRS), [names]):
        inputs = operands | {name: borrowed[name] for name in chosen if name in operands}
        used = {size or UNNAMED for form in inputs.values() for size in form.shape or () if not isinstance(size, int)}
        changes = {
            "inputs": inputs,
            "attrs": declaration.attrs | {name: attrs[name] for name in chosen if name in attrs},
            "sizes": [{name: size for name, size in sizes.items() if name in used}],
            "runs": 1,
        }
        yield declaration.model_copy(update=changes)


def _borrowed(name: str, form: OperandForm, example: Any, sizes: dict[str, int]) -> OperandForm:
    """The same dimensions stay dynamic, under new names that are added to `sizes`."""
    shape = list(example if isinstance(example, tuple) else np.shape(example))
    changes: dict[str, Any] = {"shape": list(shape), "value": None, "real": None, "data": None}
    for axis, (declared, size) in enumerate(zip(form.shape or (), shape, strict=False)):
        if not isinstance(declared, int):
            changes["shape"][axis] = f"{name} {axis}"
            sizes[f"{name} {axis}"] = size
    if not isinstance(example, tuple):
        changes["value"] = example
    elif form.quant is None and not is_bool(form.dtype):
        changes["data"] = {"source": "small_int", "low": 1, "high": 3}
    if form.quant is not None and form.quant.axis is not None:
        with suppress(IndexError):
            count = shape[form.quant.axis]
            lists = {key: getattr(form.quant, key) for key in ("scale", "zero_point")}
            resized = {key: np.resize(value, count).tolist() for key, value in lists.items() if isinstance(value, list)}
            changes["quant"] = form.quant.model_copy(update=resized)
    return form.model_copy(update=changes)

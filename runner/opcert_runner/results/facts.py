"""What can be said of a case: its dtype, tags and grid, its attributes and parameters, and the sizes of its tensors."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from opcert_core import strict_json
from opcert_runner.results.outline import Shape, Step, Tensor
from opcert_runner.results.verdicts import CaseResult

LONGEST_VALUE = 40
MOST_OPERANDS = 8
_FROM_THE_END = ("last", "second-last", "third-last")
_FROM_THE_START = 4


class Kind(StrEnum):
    DTYPE = "dtype"
    TAG = "tag"
    GRID = "grid"
    NODE = "node"
    ATTRIBUTE = "attribute"
    PARAMETER = "parameter"
    ROW = "row"
    TENSOR = "tensor"


class Subject(NamedTuple):
    """Either something that a case has, such as "the tag empty", or a number of it, such as "the rank of x"."""

    kind: Kind
    words: str
    name: str = ""
    """Of the attribute or parameter."""


Fact = tuple[Subject, float | None]
"""None for a subject that is no number. A list, or a case of several runs, gives one subject several numbers."""


def facts_of(case: CaseResult, *, of_tensors: bool = True) -> Iterator[Fact]:
    """The plainest come first, and win a tie."""
    operands, results = (case.operands, case.results) if of_tensors else ({}, ())
    yield from _of_node(case.dtype, case.attrs, operands, results)
    yield from ((tag_of(tag), None) for tag in case.tags)
    yield grid_of(case), None
    if case.is_graph:
        yield from ((Subject(Kind.NODE, f"a node of {op}"), None) for op in case.ops)
    for name, value in case.params.items():
        if name == "name" and isinstance(value, str):
            yield Subject(Kind.ROW, f"the row name {value}"), None
        elif name not in case.attrs and (name != "dtype" or value != case.dtype):
            yield from _of_value(Kind.PARAMETER, name, value)


def tag_of(tag: str) -> Subject:
    return Subject(Kind.TAG, f"the tag {tag}")


def grid_of(case: CaseResult) -> Subject:
    return Subject(Kind.GRID, f"the grid {case.grid}")


def facts_of_step(step: Step, values: Mapping[str, Tensor]) -> Iterator[Fact]:
    """Those that a node of a graph has in common with a case of its operator. `values` are the graph's, by name."""
    operands = {operand: values[source] for operand, source in step.sources.items() if source in values}
    dtype = next((tensor.dtype for tensor in operands.values()), "")
    return _of_node(dtype, step.attrs, operands, list(step.results.values()))


def _of_node(
    dtype: str, attrs: Mapping[str, Any], operands: Mapping[str, Tensor], results: Sequence[Tensor]
) -> Iterator[Fact]:
    yield Subject(Kind.DTYPE, f"dtype {dtype}"), None
    for name, value in attrs.items():
        yield from _of_value(Kind.ATTRIBUTE, name, value)
    named = dict(islice(operands.items(), MOST_OPERANDS))
    for number, (name, tensor) in enumerate(named.items()):
        yield from _of_tensor(name, tensor)
        for shape in tensor.shapes:
            yield from _by_attributes(name, shape, attrs, is_first=number == 0)
    if len(named) > 1:
        first, second, *_ = named
        same = "the same shape" if named[first].shapes == named[second].shapes else "different shapes"
        yield _tensor_subject(f"{first} and {second} of {same}"), None
    for result in results[:1]:
        yield from _of_tensor("the result", result)


def _of_value(kind: Kind, name: str, value: Any) -> list[Fact]:
    return _of_json(kind, name, strict_json.dumps(value))


@lru_cache(maxsize=4096)
def _of_json(kind: Kind, name: str, text: str) -> list[Fact]:
    return list(_about(kind, name, json.loads(text)))


def _about(kind: Kind, name: str, value: Any) -> Iterator[Fact]:
    spelled = value if isinstance(value, str) and value else json.dumps(value)
    if len(spelled) <= LONGEST_VALUE:
        yield Subject(kind, f"{name} = {spelled}", name), None
    if _is_number(value):
        yield Subject(kind, name, name), value
    elif isinstance(value, list) and value and all(map(_is_number, value)):
        yield from ((Subject(kind, f"an entry of {name}", name), entry) for entry in value)
        if any(entry != value[0] for entry in value):
            yield Subject(kind, f"unequal entries in {name}", name), None
        yield Subject(kind, f"the length of {name}", name), len(value)
        yield Subject(kind, f"the last entry of {name}", name), value[-1]


def _is_number(value: Any) -> bool:
    """Of those that float64 holds exactly."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= 2**53


@lru_cache(maxsize=4096)
def _of_tensor(name: str, tensor: Tensor) -> list[Fact]:
    had = [f"the operand {name}", f"{name} of dtype {tensor.dtype}"]
    had += [f"{name} constant" if tensor.constant else f"{name} not constant"]
    had += [f"{name} quantized {tensor.quantized.replace('_', ' ')}"] if tensor.quantized else []
    facts: list[Fact] = [(_tensor_subject(words), None) for words in had]
    for shape in tensor.shapes:
        sizes = {f"the rank of {name}": len(shape)} | _last_axes(name, shape)
        sizes[f"the number of elements of {name}"] = math.prod(shape)
        sizes |= {f"axis {axis} of {name}": size for axis, size in enumerate(shape[:_FROM_THE_START])}
        if shape:
            sizes[f"the number of rows of {name}"] = math.prod(shape[:-1])
        facts += [(_tensor_subject(words), size) for words, size in sizes.items()]
    return facts


@lru_cache(maxsize=4096)
def _tensor_subject(words: str) -> Subject:
    return Subject(Kind.TENSOR, words)


def _last_axes(name: str, shape: Shape) -> dict[str, int]:
    return {f"the {which} axis of {name}": size for which, size in zip(_FROM_THE_END, reversed(shape), strict=False)}


def _by_attributes(name: str, shape: Shape, attrs: Mapping[str, Any], *, is_first: bool) -> Iterator[Fact]:
    """The sizes that a kernel loops over, where attributes say in which axes they lie."""
    sizes: dict[str, int] = {}
    if (swap := f"transpose_{name}") in attrs:
        sizes |= _last_axes(f"{name} (after any {swap})", shape[-2:][:: -1 if attrs[swap] else 1])
    for key in ("axis", "axes") if is_first else ():
        axes = attrs.get(key, "absent")
        axes = range(len(shape)) if axes is None else axes if isinstance(axes, list) else [axes]
        if all(isinstance(axis, int) and -len(shape) <= axis < len(shape) for axis in axes):
            sizes[f"the length of {name} along its {key}"] = math.prod(shape[axis] for axis in axes)
    return ((_tensor_subject(words), size) for words, size in sizes.items())

"""The traits by which a likely cause is told, and their words."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from opcert_core.case import Heading
from opcert_runner.gate.baseline import value_key
from opcert_runner.traits import Trait

LIMITS = (1, 0, 2, 4, 8, 16, 32, 64, 128, 256, 1024, 4096, 65536)
VECTOR_WIDTHS = (2, 4, 8, 16)
LONGEST_VALUE = 40


@dataclass(frozen=True)
class Condition:
    """The key of a trait that many values meet. Its words have `{}` for the name of the attribute or parameter."""

    words: str


STATED = Condition("{}")


@dataclass(frozen=True)
class _Value:
    """Known by its text, so that a list can be a key of a cache."""

    text: str
    value: Any = field(compare=False)


def clues_of(case: Heading) -> list[Trait]:
    """The most telling first. Of two that cover the same cases, a value claims less than a condition does."""
    values: list[Trait] = []
    conditions: list[Trait] = []
    own = {name: value for name, value in case.params.items() if name not in case.attrs}
    named: dict[Literal["attrs", "params"], Any] = {"attrs": case.attrs, "params": own}
    for kind, mapping in named.items():
        for name, value in mapping.items():
            if name != "dtype" or value != case.dtype:
                exact, met = _value_clues(kind, name, _Value(repr(value), value))
                values += exact
                conditions += met
    values.sort(key=lambda trait: not is_row_name(trait))
    tags = [Trait("tag", tag) for tag in case.tags]
    return [Trait("dtype", case.dtype), *tags, *values, *conditions, Trait("id", case.grid)]


def stated(name: str) -> Trait:
    """Had by the cases that give this parameter any value."""
    return Trait("params", name, STATED)


def is_row_name(trait: Trait) -> bool:
    return (trait.kind, trait.name) == ("params", "name") and not isinstance(trait.key, Condition)


def predicate(traits: Sequence[Trait], *, plural: bool) -> str:
    """What cases with these traits do: "have dtype int8 and strides > 1"."""
    had = [_words(trait) for trait in traits if trait.kind != "id"]
    parts = [f"{'have' if plural else 'has'} {listed(had)}"] if had else []
    parts += [f"{'are' if plural else 'is'} in the grid {trait.name}" for trait in traits if trait.kind == "id"]
    return " and ".join(parts)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _words(trait: Trait) -> str:
    if trait.kind == "dtype":
        return f"dtype {trait.name}"
    if trait.kind == "tag":
        return f"the tag {trait.name}"
    if is_row_name(trait):
        return f"the row name {_spelled(trait.value)}"
    if isinstance(trait.key, Condition):
        return trait.key.words.format(trait.name)
    return f"{trait.name} = {_spelled(trait.value)}"


def _spelled(value: Any) -> str:
    return value if isinstance(value, str) and value else json.dumps(value)


@lru_cache(maxsize=4096)
def _value_clues(kind: Literal["attrs", "params"], name: str, given: _Value) -> tuple[list[Trait], list[Trait]]:
    value = given.value
    exact = [Trait(kind, name, value_key(value), value)] if len(given.text) <= LONGEST_VALUE else []
    return exact, [Trait(kind, name, Condition(words)) for words in _conditions(value)]


def _conditions(value: Any) -> Iterator[str]:
    if _is_number(value):
        yield from (f"{{}} {words}" for words in (*_bounds([value]), *_remainders(value)))
    elif isinstance(value, list) and value and all(map(_is_number, value)):
        yield from (f"an entry of {{}} {words}" for words in _bounds(value))
        if any(item != value[0] for item in value[1:]):
            yield "unequal entries in {}"
        yield f"{{}} of length {len(value)}"
        yield from (f"the last entry of {{}} {words}" for words in _remainders(value[-1]))


def _bounds(numbers: Sequence[float]) -> Iterator[str]:
    if any(number < 0 for number in numbers):
        yield "< 0"
    yield from (f"> {limit}" for limit in LIMITS if any(number > limit for number in numbers))


def _remainders(number: float) -> Iterator[str]:
    if isinstance(number, int):
        yield from (f"not a multiple of {width}" for width in VECTOR_WIDTHS if number % width)
        yield from (f"a multiple of {width}" for width in VECTOR_WIDTHS if not number % width)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)

"""The traits by which a likely cause is told, and their words."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Literal

from opcert_core.case import Heading
from opcert_runner.traits import Trait

LIMITS = (1, 0, 2, 4, 8, 16, 32, 64, 128, 256, 1024, 4096, 65536)
VECTOR_WIDTHS = (2, 4, 8, 16)
LONGEST_VALUE = 40


Source = Literal["attrs", "params"]


class Clue(Trait):
    """A trait whose `key` is its words. `Clues` makes each only once, so it is compared by identity, which is fast."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


class Clues:
    def __init__(self) -> None:
        self._clue = cache(lambda kind, name, form: Clue(kind, name, form.format(name)))
        self._by_value: dict[tuple[Source, str, str], tuple[list[Clue], list[Clue]]] = {}

    def of(self, case: Heading) -> list[Trait]:
        """The most telling first. Of two that cover the same cases, a value claims less than a condition does."""
        values: list[Clue] = []
        conditions: list[Clue] = []
        own = {name: value for name, value in case.params.items() if name not in case.attrs}
        sources: dict[Source, Mapping[str, Any]] = {"attrs": case.attrs, "params": own}
        for source, named in sources.items():
            for name, value in named.items():
                if name != "dtype" or value != case.dtype:
                    exact, met = self._of_value(source, name, value)
                    values += exact
                    conditions += met
        return [
            self._clue("dtype", case.dtype, "dtype {}"),
            *(self._clue("tag", tag, "the tag {}") for tag in case.tags),
            *sorted(values, key=lambda clue: not is_row_name(clue)),
            *conditions,
            self._clue("id", case.grid, "the grid {}"),
        ]

    def stated(self, name: str) -> Trait:
        """Had by the cases that give this parameter any value."""
        return self._clue("params", name, "{}")

    def _of_value(self, source: Source, name: str, value: Any) -> tuple[list[Clue], list[Clue]]:
        key = (source, name, repr(value))
        if key not in self._by_value:
            spelled = value if isinstance(value, str) and value else json.dumps(value)
            row = is_row_name(Trait(source, name, value=value))
            words = f"the row name {spelled}" if row else f"{name} = {spelled}"
            exact = [Clue(source, name, words, value)] if len(spelled) <= LONGEST_VALUE else []
            self._by_value[key] = exact, [self._clue(source, name, form) for form in _conditions(value)]
        return self._by_value[key]


def is_row_name(trait: Trait) -> bool:
    return (trait.kind, trait.name) == ("params", "name") and isinstance(trait.value, str)


def predicate(traits: Sequence[Trait], *, plural: bool) -> str:
    """What cases with these traits do: "have dtype int8 and strides > 1"."""
    had = [trait.key for trait in traits if trait.kind != "id"]
    parts = [f"{'have' if plural else 'has'} {listed(had)}"] if had else []
    parts += [f"{'are' if plural else 'is'} in {trait.key}" for trait in traits if trait.kind == "id"]
    return " and ".join(parts)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _conditions(value: Any) -> Iterator[str]:
    """Each has `{}` for the name of the attribute or parameter."""
    if _is_number(value):
        yield from (f"{{}} {words}" for words in (*_bounds([value]), *_remainders(value)))
    elif isinstance(value, list) and value and all(map(_is_number, value)):
        yield from (f"an entry of {{}} {words}" for words in _bounds(value))
        if any(item != value[0] for item in value[1:]):
            yield "unequal entries in {}"
        yield f"{{}} of length {len(value)}"
        yield from (f"the last entry of {{}} {words}" for words in _remainders(value[-1]))


def _bounds(numbers: Sequence[float]) -> list[str]:
    most = max((number for number in numbers if number > 0), default=0)
    return ["< 0"] * any(number < 0 for number in numbers) + [f"> {limit}" for limit in LIMITS if most > limit]


def _remainders(number: float) -> Iterator[str]:
    if isinstance(number, int):
        yield from (f"not a multiple of {width}" for width in VECTOR_WIDTHS if number % width)
        yield from (f"a multiple of {width}" for width in VECTOR_WIDTHS if not number % width)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)

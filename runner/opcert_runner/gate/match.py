"""Which cases a baseline entry speaks of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Generic, TypeVar

from opcert_core import strict_json
from opcert_core.case import Heading
from opcert_runner.selection import Globs, may_match_suite, stems_of

T = TypeVar("T")
Key = tuple[Any, ...]


@dataclass(frozen=True)
class Match:
    """A case must meet every field that is given."""

    op: tuple[str, ...] = ()
    """Any of these; likewise `dtype` and `id`."""
    without_op: tuple[str, ...] = ()
    dtype: tuple[str, ...] = ()
    tag: tuple[str, ...] = ()
    """All of these."""
    without_tag: tuple[str, ...] = ()
    params: Mapping[str, Any] = field(default_factory=dict)
    attrs: Mapping[str, Any] = field(default_factory=dict)
    id: tuple[str, ...] = ()
    without_id: tuple[str, ...] = ()

    def covers(self, case: Heading) -> bool:
        return (
            (not self.op or case.op in self.op)
            and case.op not in self.without_op
            and (not self.dtype or case.dtype in self.dtype)
            and all(tag in case.tags for tag in self.tag)
            and not any(tag in case.tags for tag in self.without_tag)
            and _holds(case.params, self.params)
            and _holds(case.attrs, self.attrs)
            and (not self.id or self._ids.has(case))
            and not (self.without_id and self._excluded.has(case))
        )

    def names(self, case: Heading) -> bool:
        """Whether `id` spells out this case's whole id."""
        return case.id in self._ids.by_stem

    def may_reach(self, suite: str) -> bool:
        return not self.id or any(may_match_suite(suite, glob) for glob in self.id)

    def confined_to(self, suites: Iterable[str]) -> bool:
        """Whether `id` rules out every other suite."""
        return bool(self.id) and {stem.partition("/")[0] for stem in self._ids.by_stem} <= set(suites)

    def written(self) -> dict[str, Any]:
        """As in the file, where a list of one is its item."""
        given = {one.name: value for one in fields(self) if (value := getattr(self, one.name))}
        return {key: compact(value) if isinstance(value, tuple) else dict(value) for key, value in given.items()}

    def keys(self) -> list[Key]:
        """Every case that it covers has one of these among its keys in a `MatchIndex`, and few others do."""
        if self.id:
            return [("id", stem) for stem in self._ids.by_stem]
        if self.params or self.attrs:
            kind, values = ("params", self.params) if self.params else ("attrs", self.attrs)
            name = min(values)
            return [(kind, name, value_key(values[name]))]
        return [("op", op) for op in set(self.op)] or [("id", "")]

    @cached_property
    def _ids(self) -> Globs:
        return Globs(self.id)

    @cached_property
    def _excluded(self) -> Globs:
        return Globs(self.without_id)


class MatchIndex(Generic[T]):
    """Finds the items whose match covers a case, without trying them all."""

    def __init__(self, items: Iterable[tuple[Match, T]]) -> None:
        self._items = list(items)
        self._numbers: dict[Key, list[int]] = defaultdict(list)
        for number, (match, _) in enumerate(self._items):
            for key in match.keys():  # noqa: SIM118
                self._numbers[key].append(number)
        self._names = {key[:2] for key in self._numbers if key[0] in ("params", "attrs")}

    def covering(self, case: Heading) -> list[T]:
        """In the order in which they were given."""
        numbers = {number for key in self._keys(case) for number in self._numbers.get(key, ())} if self._items else ()
        return [item for match, item in map(self._items.__getitem__, sorted(numbers)) if match.covers(case)]

    def _keys(self, case: Heading) -> Iterator[Key]:
        yield "op", case.op
        yield from (("id", stem) for stem in stems_of(case.id))
        for kind, name in self._names:
            if name in (values := getattr(case, kind)):
                yield kind, name, value_key(values[name])


def compact(values: tuple[Any, ...]) -> Any:
    return values[0] if len(values) == 1 else list(values)


def value_key(value: Any) -> Any:
    """A hashable stand-in for a parameter's value, under which NaN equals NaN and true does not equal 1."""
    if isinstance(value, list):
        return tuple(map(value_key, value))
    return strict_json.canonical(value) if isinstance(value, bool | dict) or value != value else value


def _holds(values: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
    return all(name in values and value_key(values[name]) == value_key(value) for name, value in wanted.items())

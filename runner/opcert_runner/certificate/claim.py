"""What is claimed of a backend. A certificate stores its claims as they are here, so their meaning must not change."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, TypeVar

from opcert_core import strict_json
from opcert_core.case import Heading
from opcert_core.tags import Tag
from opcert_runner.selection import id_matches

H = TypeVar("H", bound=Heading)

TAGS = tuple(tag.value for tag in Tag)
_ONLY_BY_NAME = frozenset(tag.value for tag in (Tag.ESTIMATED, Tag.EXTENSION, Tag.GRAPH))
"""A case with one of these tags is claimed only by an item that names that tag."""


class Kind(StrEnum):
    DEFAULT = "default"
    LEVEL = "level"
    FILE = "file"


class When(StrEnum):
    """What the backend must do for a case to be claimed."""

    ALWAYS = "always"
    SUPPORTED = "supported"
    """Accept any case of the same operator and dtype that is quantized, or not, as this one is."""
    ACCEPTED = "accepted"
    """Accept this very case."""


@dataclass(frozen=True)
class Item:
    """The cases that meet every field. An empty `op` or `dtype` stands for all.

    `op` names a graph by its suite, or by every operator in it.
    """

    op: tuple[str, ...] = ()
    dtype: tuple[str, ...] = ()
    tag: tuple[str, ...] = (Tag.CORE.value,)
    only_tags: bool = False
    """Leave out a case that also has a tag which `tag` does not name."""
    attrs: Mapping[str, Any] = field(default_factory=dict)
    """A limit says nothing of an operator that lacks the attribute."""
    params: Mapping[str, Any] = field(default_factory=dict)
    """Likewise, for what is no attribute, such as the type that `dequantize` gives."""
    when: When = When.ALWAYS

    def names(self, op: str, ops: Iterable[str], dtype: str) -> bool:
        is_named = not self.op or op in self.op or all(one in self.op for one in ops)
        return is_named and (not self.dtype or dtype in self.dtype)

    def covers(self, case: Heading) -> bool:
        """`case` must be `without_labels`."""
        others = [tag for tag in case.tags if tag not in self.tag]
        if Tag.ESTIMATED in self.tag and Tag.ESTIMATED in case.tags:  # only a graph is estimated
            others = [tag for tag in others if tag != Tag.GRAPH]
        return (
            self.names(case.op, case.ops, case.dtype)
            and len(others) < len(case.tags)
            and not (others if self.only_tags else _ONLY_BY_NAME.intersection(others))
            and _within(self.attrs, case.attrs)
            and _within(self.params, case.params)
        )


@dataclass(frozen=True)
class Waiver:
    id: tuple[str, ...]
    reason: str

    def covers(self, case: Heading) -> bool:
        return any(id_matches(case.id, glob) for glob in self.id)


@dataclass(frozen=True)
class Claim:
    kind: Kind
    claims: tuple[Item, ...]
    waivers: tuple[Waiver, ...] = ()
    name: str = ""
    """Of a level."""


DEFAULT_CLAIM = Claim(
    Kind.DEFAULT,
    (
        Item(tag=(Tag.CORE, Tag.QUANTIZED), only_tags=True, attrs={"requantize": "any"}, when=When.SUPPORTED),
        Item(tag=(Tag.QUANTIZED, Tag.DYNAMIC, Tag.EMPTY, Tag.GRAPH), only_tags=True, when=When.ACCEPTED),
    ),
)
"""Runtimes differ with good reason on every other tag, so one that is added later stays out unless it is put here."""


def default_claim_knowing(tags: Container[str]) -> Claim:
    """As an opcert that knew only these tags would state it."""
    items = (replace(item, tag=tuple(tag for tag in item.tag if tag in tags)) for item in DEFAULT_CLAIM.claims)
    return replace(DEFAULT_CLAIM, claims=tuple(items))


def admits(limit: Any, value: Any) -> bool:
    """A limit is one value, a list of values, or `{not: LIMIT}`. Non-finite numbers in it are spelled out."""
    if negated(limit):
        return not admits(limit["not"], value)
    value = strict_json.spell(value)
    return bool(limit == value) or (isinstance(limit, list) and value in limit)


def negated(limit: Any) -> bool:
    return isinstance(limit, dict) and limit.keys() == {"not"}


def _within(limits: Mapping[str, Any], values: Mapping[str, Any]) -> bool:
    return all(admits(limit, values[name]) for name, limit in limits.items() if name in values)


def without_labels(cases: Iterable[H], tags: Iterable[str] = TAGS) -> tuple[H, ...]:
    """The cases with no other tags than `tags`: a spec's own labels mean nothing to a claim."""
    known = frozenset(tags)
    return tuple(
        case if known.issuperset(case.tags) else replace(case, tags=tuple(tag for tag in case.tags if tag in known))
        for case in cases
    )

"""A baseline: the non-passes that are already known."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from opcert_core import strict_json
from opcert_core.case import Heading
from opcert_runner.selection import id_matches, may_match_suite
from opcert_runner.verdicts import CaseResult, Verdict


@dataclass(frozen=True)
class Match:
    """A case must meet every field that is given."""

    op: tuple[str, ...] = ()
    """Any of these; likewise `dtype` and `id`."""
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
            and (not self.dtype or case.dtype in self.dtype)
            and all(tag in case.tags for tag in self.tag)
            and not any(tag in case.tags for tag in self.without_tag)
            and _holds(case.params, self.params)
            and _holds(case.attrs, self.attrs)
            and (not self.id or any(id_matches(case.id, glob) for glob in self.id))
            and not any(id_matches(case.id, glob) for glob in self.without_id)
        )

    def may_reach(self, suite: str) -> bool:
        return not self.id or any(may_match_suite(suite, glob) for glob in self.id)

    def written(self) -> dict[str, Any]:
        """As in the file, where a list of one is its item."""
        given = {key: value for key, value in vars(self).items() if value}
        return {key: compact(value) if isinstance(value, tuple) else dict(value) for key, value in given.items()}


@dataclass(frozen=True, eq=False)
class Entry:
    match: Match
    verdicts: tuple[Verdict, ...]
    reason: str = ""
    count: int | None = None
    varies: bool = False
    """It depends on the machine, so it is never stale."""
    source: str = ""
    """Its file and line."""

    @property
    def is_counted(self) -> bool:
        return self.count is not None and not self.varies


@dataclass(frozen=True, eq=False)
class Baseline:
    suites: Mapping[str, str] = field(default_factory=dict)
    """The fingerprint of each suite when its entries were written."""
    entries: tuple[Entry, ...] = ()
    preamble: str = ""
    """The comment with which the file begins."""

    def matching(self, case: Heading) -> list[Entry]:
        """A count was taken in the suites that the baseline lists, so its entry says nothing of any other."""
        stranger = self.suites and case.suite not in self.suites
        key = (case.op, case.dtype)
        if key not in self._candidates:
            self._candidates[key] = [
                entry
                for entry in self.entries
                if case.op in (entry.match.op or key) and case.dtype in (entry.match.dtype or key)
            ]
        return [one for one in self._candidates[key] if one.match.covers(case) and not (stranger and one.is_counted)]

    def entry_for(self, result: CaseResult) -> Entry | None:
        """The first entry that lists this case with this verdict."""
        return next((entry for entry in self.matching(result) if result.verdict in entry.verdicts), None)

    @cached_property
    def _candidates(self) -> dict[tuple[str, str], list[Entry]]:
        return {}


def compact(values: tuple[Any, ...]) -> Any:
    return values[0] if len(values) == 1 else list(values)


def value_key(value: Any) -> Any:
    """A hashable stand-in for a parameter's value, under which NaN equals NaN and true does not equal 1."""
    if isinstance(value, list):
        return tuple(map(value_key, value))
    return strict_json.canonical(value) if isinstance(value, bool | dict) or value != value else value


def _holds(values: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
    return all(name in values and value_key(values[name]) == value_key(value) for name, value in wanted.items())

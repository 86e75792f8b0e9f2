"""Which cases of the archives a command works on."""

import hashlib
import heapq
import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Self, TypeAlias

from opcert_core.archive.reader import Archive
from opcert_core.case import Heading
from opcert_core.dtypes import NAMES, parse_dtype
from opcert_core.errors import OpcertError, unknown
from opcert_core.tags import Tag

Names: TypeAlias = str | Iterable[str]
Positions: TypeAlias = set[int] | range


class MatchesNothing(OpcertError):
    """A selection, or a name in it."""


def as_names(names: Names) -> tuple[str, ...]:
    given = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)
    for name in given:
        if not isinstance(name, str):
            raise OpcertError(f"expected a name in quotes, got {name!r}")
    return given


def id_matches(case_id: str, glob: str) -> bool:
    """A glob matches a whole id, or the suite or grid with which the id begins."""
    if any(special in glob for special in "*?["):
        return fnmatchcase(case_id, glob) or fnmatchcase(case_id, f"{glob.removesuffix('/')}/*")
    return case_id == glob or case_id.startswith(f"{glob.removesuffix('/')}/")


def may_match_suite(suite: str, glob: str) -> bool:
    """Whether it can match a case of this suite, or of this `<suite>/<grid>`."""
    literal = re.split(r"[*?\[]", glob)[0]
    return literal.startswith(f"{suite}/") or (
        id_matches(suite, glob) if literal == glob else suite.startswith(literal)
    )


class Globs:
    """Globs on ids, filed under the case, grid or suite that each spells out, or else under the empty stem."""

    def __init__(self, globs: Iterable[str]) -> None:
        self.by_stem: dict[str, list[str]] = defaultdict(list)
        for glob in globs:
            literal = re.split(r"[*?\[]", glob)[0]
            stem = glob if literal == glob else literal.rpartition("/")[0]
            self.by_stem[stem.removesuffix("/") if stem.count("/") < 2 else stem].append(glob)

    def has(self, case: Heading) -> bool:
        return any(self.matching(case.id))

    def matching(self, case_id: str) -> Iterator[str]:
        return (glob for stem in stems_of(case_id) for glob in self.by_stem.get(stem, ()) if id_matches(case_id, glob))


def stems_of(case_id: str) -> tuple[str, ...]:
    grid = case_id.rpartition("/")[0]
    return case_id, f"{grid}/", grid, case_id.partition("/")[0], ""


@dataclass(frozen=True)
class Selection:
    """A case must meet every field that is given, by any one of its values."""

    ids: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    skip_tags: tuple[str, ...] = ()
    sample: int | None = None
    shard: tuple[int, int] | None = None
    dtypes: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        ids: Names,
        ops: Names,
        dtypes: Names,
        tags: Names,
        skip_tags: Names,
        sample: int | None,
        shard: tuple[int, int] | None,
    ) -> Self:
        """From the arguments of a public function, where one name may stand alone."""
        return cls(as_names(ids), as_names(ops), as_names(tags), as_names(skip_tags), sample, shard, as_names(dtypes))

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "dtypes", tuple(NAMES[parse_dtype(name)] for name in self.dtypes))
        except ValueError as error:
            raise OpcertError(f"the selection matches nothing: {error}") from None
        if self.sample is not None and self.sample < 1:
            raise OpcertError(f"a sample has at least 1 case, not {self.sample}")
        if self.shard is not None and not 1 <= self.shard[0] <= self.shard[1]:
            raise OpcertError(f"a shard I/N needs 1 <= I <= N, not {self.shard[0]}/{self.shard[1]}")

    @property
    def is_everything(self) -> bool:
        return self == Selection()

    @property
    def has_filter(self) -> bool:
        """Whether more than its shard leaves cases out."""
        return not replace(self, shard=None).is_everything

    def may_take_from(self, suite: str) -> bool:
        return not self.ids or any(may_match_suite(suite, glob) for glob in self.ids)

    def takes(self, case: Heading) -> bool:
        """Whether the case meets the filters other than `ids`."""
        return (
            (not self.ops or case.op in self.ops or any(op in self.ops for op in case.ops))
            and (not self.dtypes or case.dtype in self.dtypes)
            and (not self.tags or any(tag in case.tags for tag in self.tags))
            and not any(tag in case.tags for tag in self.skip_tags)
        )


@dataclass(frozen=True)
class Found:
    """What the filters and the sample take of one suite, before any shard is dealt."""

    positions: Sequence[int] = ()
    tags: frozenset[str] = frozenset()
    """Those that were seen, on any case."""
    globs: frozenset[str] = frozenset()
    """Those that match an id."""


def select(archives: Sequence[Archive], selection: Selection) -> dict[Archive, Positions]:
    check_suites(selection, [archive.manifest.suite for archive in archives])
    found = [found_in(archive, selection) for archive in archives]
    check_found(found, selection, {op for archive in archives for op in archive.manifest.ops})
    return dict(zip(archives, dealt(found, selection), strict=True))


def check_suites(selection: Selection, suites: Collection[str]) -> None:
    """Refuse an id that begins with the name of none of these."""
    for glob in selection.ids:
        if not any(may_match_suite(suite, glob) for suite in suites):
            slip = unknown("suite", glob.partition("/")[0], sorted(suites))
            advice = "-k takes the ids that `opcert list` shows. To select an operator, use --op."
            raise MatchesNothing(f"-k {glob} matches nothing: {slip}\n  {advice}")


def check_found(found: Sequence[Found], selection: Selection, ops: Collection[str]) -> None:
    """Refuse a selection with a slip in it. `ops` are the names that `--op` may have."""
    if selection.is_everything:
        return
    tags = set(map(str, Tag)).union(*(one.tags for one in found))
    for kind, names, known in (("operator", selection.ops, ops), ("tag", selection.tags + selection.skip_tags, tags)):
        for name in names:
            if name not in known:
                raise MatchesNothing(f"the selection matches nothing: {unknown(kind, name, sorted(known))}")
    if not any(one.positions for one in found):
        raise MatchesNothing("the selection matches nothing; `opcert list` shows the cases")
    if idle := set(selection.ids).difference(*(one.globs for one in found)):
        raise MatchesNothing(f"-k {min(idle)} matches nothing; `opcert list` shows the cases")


def dealt(found: Iterable[Found], selection: Selection) -> Iterator[Positions]:
    """The shard's positions in each suite. They must come in the order of their names."""
    shard, start = selection.shard, 0
    for one in found:
        if shard is None:
            yield one.positions if isinstance(one.positions, range) else set(one.positions)
        else:
            numbered = enumerate(one.positions, start)
            yield {position for number, position in numbered if number == dealt_position(shard, number // shard[1])}
            start += len(one.positions)


def dealt_position(shard: tuple[int, int], turn: int) -> int:
    """Which of the selected cases a shard gets in a round of dealing.

    Each round starts at another shard, so that no shard follows one axis of a grid.
    """
    index, count = shard
    return turn * count + (index + zlib.crc32(b"%d" % turn)) % count


def found_in(archive: Archive, selection: Selection) -> Found:
    manifest = archive.manifest
    if not selection.has_filter:
        return Found(range(manifest.count))
    if not selection.may_take_from(manifest.suite) or (selection.ops and set(selection.ops).isdisjoint(manifest.ops)):
        return Found()
    globs = Globs(selection.ids)
    tags: set[str] = set()
    matched: set[str] = set()
    grids: dict[str, list[tuple[bytes, int]]] = defaultdict(list)
    for position, entry in enumerate(archive.entries()):
        case = entry.heading
        tags.update(case.tags)
        matching = set(globs.matching(case.id))
        matched |= matching
        if (matching or not selection.ids) and selection.takes(case):
            grids[case.grid].append((sample_rank(case.id), position))
    samples = (heapq.nsmallest(selection.sample or len(cases), cases) for cases in grids.values())
    return Found(sorted(position for sample in samples for _, position in sample), frozenset(tags), frozenset(matched))


def sample_rank(case_id: str) -> bytes:
    """A sample has the cases of a grid that rank lowest."""
    return hashlib.sha256(case_id.encode()).digest()[:8]

"""Read the baseline YAML, as docs/gate.md describes it. Format 1 is format 2 without names and records."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from opcert_core.deviation import Deviation
from opcert_core.dtypes import NAMES
from opcert_core.errors import unknown
from opcert_core.forms import DTypeName, Form, OneOrMore, form_of
from opcert_core.places import Place
from opcert_core.yaml_reader import Document, read_yaml
from opcert_runner.gate.baseline import Baseline, Entry, Pins, Reach, Record
from opcert_runner.gate.match import Match
from opcert_runner.results.verdicts import Verdict

FORMAT = 2
WHOLESALE = "all"

_PIN = re.compile(r"([\w-]{8})(?::([^:]+):([^:]+))?")
_TAIL_OF_ID = re.compile(r"[^/*?\[]*=[^/]*")


def _non_pass(name: object) -> Verdict:
    known = [verdict.value for verdict in Verdict if verdict is not Verdict.PASS]
    if str(name).lower() not in known:
        raise ValueError(unknown("verdict", name, known))
    return Verdict(str(name).lower())


def _pins(text: object) -> Pins | None:
    if text == WHOLESALE:
        return None
    pins: dict[str, Deviation | None] = {}
    for word in str(text).split():
        if not (pin := _PIN.fullmatch(word)):
            raise ValueError(f"{word!r} is not what opcert wrote; delete this suite's record and update the baseline")
        pins[pin[1]] = Deviation(float(pin[2]), float(pin[3])) if pin[2] else None
    return pins


class _MatchForm(Form):
    op: OneOrMore[str] = []
    without_op: OneOrMore[str] = []
    dtype: OneOrMore[DTypeName] = []
    tag: OneOrMore[str] = []
    without_tag: OneOrMore[str] = []
    params: dict[str, Any] = {}
    attrs: dict[str, Any] = {}
    id: OneOrMore[str] = []
    without_id: OneOrMore[str] = []


class _EntryForm(Form):
    match: _MatchForm
    verdict: OneOrMore[Annotated[Verdict, PlainValidator(_non_pass)]]
    reason: str | int | float = ""
    name: str | None = None
    unseen: Annotated[Reach, Field(strict=False)] | None = None
    count: int | None = None
    varies: bool = False
    worst: Annotated[float, Field(ge=0)] | None = None


class _RecordForm(Form):
    fingerprint: str
    profile: str | None = None
    cases: dict[str, Annotated[Pins | None, PlainValidator(_pins)]] = {}
    seen: str | None = None
    inherited: bool = False
    absent: bool = False


class _BaselineForm(Form):
    format: int
    entries: list[_EntryForm] = []
    suites: dict[str, str | _RecordForm] = {}
    declined_suites: dict[str, _RecordForm] = {}


def read_baseline(path: Path) -> Baseline:
    return parse_baseline(read_yaml(path))


def parse_baseline(document: Document) -> Baseline:
    form = form_of(document, _BaselineForm, "baseline", version=FORMAT)
    entries = tuple(_entry(entry, index, document) for index, entry in enumerate(form.entries))
    named: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if entry.name is not None and named.setdefault(entry.name, index) != index:
            cause = f"entries[{named[entry.name]}] has this name too; an entry that you write needs none"
            raise document.place.at("entries", index, "name").error(cause)
    suites = {name: _record(record, declined=True) for name, record in form.declined_suites.items()}
    suites |= {name: _record(record, declined=False) for name, record in form.suites.items()}
    return Baseline(suites, entries)


def _record(form: str | _RecordForm, *, declined: bool) -> Record:
    if isinstance(form, str):
        return Record(form, seen=frozenset(), inherited=True)
    seen = None if form.seen is None else frozenset(form.seen.split())
    return Record(form.fingerprint, form.profile, form.cases, seen, form.inherited, form.absent, declined)


def _entry(form: _EntryForm, index: int, document: Document) -> Entry:
    place = document.place.at("entries", index)
    for key, value in document.value["entries"][index]["match"].items():
        if value in (None, [], {}) and not key.startswith("without_"):
            raise place.at("match", key).error("with no value, this would match every case; give one or delete the key")
    fields = dict(form.match) | {
        "dtype": [NAMES[dtype] for dtype in form.match.dtype],
        "id": _whole_ids(form.match.id, place.at("match", "id")),
        "without_id": _whole_ids(form.match.without_id, place.at("match", "without_id")),
    }
    if not form.verdict:
        raise place.at("verdict").error("name at least one verdict")
    match: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()}
    return Entry(
        Match(**match),
        tuple(form.verdict),
        str(form.reason),
        form.name,
        form.unseen,
        form.count,
        form.varies,
        form.worst,
        str(place),
    )


def _whole_ids(items: list[str], place: Place) -> list[str]:
    """In a list in brackets, YAML splits an unquoted id at its commas. No id begins with a parameter, so undo that."""
    ids: list[str] = []
    for item in items:
        if not _TAIL_OF_ID.fullmatch(item):
            ids.append(item)
        elif ids:
            ids[-1] += f",{item}"
        else:
            raise place.error(f"{item!r} can match no case, since an id begins with its suite; try '*{item}*'")
    return ids

"""Format 1 of the baseline YAML, as docs/gate.md describes it."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from pydantic import PlainValidator

from opcert_core.atomic import write_text
from opcert_core.dtypes import NAMES
from opcert_core.errors import unknown
from opcert_core.forms import DTypeName, Form, OneOrMore, read_form
from opcert_core.places import Place
from opcert_core.yaml_writer import OneLine, dump_yaml
from opcert_runner.gate.baseline import Baseline, Entry, Match, compact
from opcert_runner.verdicts import Verdict

FORMAT = 1


def _non_pass(name: object) -> Verdict:
    known = [verdict.value for verdict in Verdict if verdict is not Verdict.PASS]
    if str(name).lower() not in known:
        raise ValueError(unknown("verdict", name, known))
    return Verdict(str(name).lower())


class _MatchForm(Form):
    op: OneOrMore[str] = []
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
    count: int | None = None
    varies: bool = False


class _BaselineForm(Form):
    format: int
    suites: dict[str, str] = {}
    entries: list[_EntryForm] = []


def read_baseline(path: Path) -> Baseline:
    form, document = read_form(path, _BaselineForm, "baseline", version=FORMAT)
    entries = tuple(_entry(entry, document.place.at("entries", index)) for index, entry in enumerate(form.entries))
    preamble = "".join(takewhile(lambda line: line.startswith("#"), document.text.splitlines(keepends=True)))
    return Baseline(form.suites, entries, preamble)


def write_baseline(path: Path, baseline: Baseline) -> None:
    document = {
        "format": FORMAT,
        "suites": dict(sorted(baseline.suites.items())),
        "entries": [_written(entry) for entry in baseline.entries],
    }
    text = dump_yaml(document)
    write_text(path, [baseline.preamble.rstrip("\n"), "\n" * bool(baseline.preamble), text])


def _entry(form: _EntryForm, place: Place) -> Entry:
    fields = dict(form.match) | {"dtype": [NAMES[dtype] for dtype in form.match.dtype]}
    for key in (key for key in sorted(form.match.model_fields_set) if fields[key] == []):
        raise place.at("match", key).error("an empty list here would match every case; leave the key out")
    match: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()}
    return Entry(Match(**match), tuple(form.verdict), str(form.reason), form.count, form.varies, str(place))


def _written(entry: Entry) -> dict[str, Any]:
    match = entry.match.written()
    fields = {
        "match": OneLine(match) if len(str(match)) < 130 else match,
        "verdict": compact(tuple(verdict.value for verdict in entry.verdicts)),
        "count": entry.count,
        "varies": entry.varies or None,
        "reason": entry.reason,
    }
    return {key: value for key, value in fields.items() if value is not None}

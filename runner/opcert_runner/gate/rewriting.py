"""Make an update's changes in a baseline's text, and leave the rest as a person wrote it."""

import copy
import io
import sys
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError, YAMLWarning
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from opcert_core import strict_json
from opcert_core.errors import OpcertError
from opcert_core.yaml_reader import parse_scalar, parse_yaml
from opcert_runner.gate.baseline import Entry, Pins, Record
from opcert_runner.gate.baseline_file import FORMAT, WHOLESALE, parse_baseline
from opcert_runner.gate.match import compact
from opcert_runner.gate.update import Update

LONGEST_MATCH = 110
RECORD_NOTE = "opcert's record of each entry's cases: --update-baseline writes it"


def rewritten(text: str, file: str, update: Update) -> str:
    """The text is read back before it may replace the old one, since YAML has more forms than any editor knows."""
    wanted = [entry for entry in (*update.kept, *update.added) if entry is not None]
    with suppress(YAMLError, OpcertError, ValueError), warnings.catch_warnings(action="ignore", category=YAMLWarning):
        edited = _edited(text, update)
        baseline = parse_baseline(parse_yaml(edited, file))
        if (
            list(map(_meaning, baseline.entries)) == list(map(_meaning, wanted))
            and baseline.suites.keys() == update.suites.keys()
        ):
            return edited
    raise OpcertError(
        f"{file}: an update cannot keep this layout, so it is left as it was; avoid aliases, and quote odd values"
    )


def _meaning(entry: Entry) -> object:
    return strict_json.canonical(entry.match.written()), entry.verdicts, entry.name, entry.unseen, entry.varies


def _edited(text: str, update: Update) -> str:
    yaml = _yaml(text)
    document = yaml.load(text) or yaml.load(f"{text}\nformat: {FORMAT}\n".lstrip("\n"))
    document.fa.set_block_style()
    document["format"] = FORMAT
    if not document.get("entries"):
        document["entries"] = CommentedSeq()
    entries = document["entries"]
    removed = [index for index, entry in enumerate(update.kept) if entry is None]
    for index, entry in enumerate(update.kept):
        if entry is None:
            entries[index] = copy.deepcopy(entries[index])  # so that an anchor in it moves on to its first alias
        elif entry.name is not None:
            _enrol(entries[index], entry)
    entries.extend(map(_entry, update.added))
    _set_style(entries)
    _write_records(document, update.suites)

    output = io.StringIO()
    yaml.dump(document, output)
    return _without_entries(output.getvalue(), removed) if removed else output.getvalue()


def _set_style(collection: CommentedMap | CommentedSeq) -> None:
    """An item a line. An empty collection has no such form."""
    if collection:
        collection.fa.set_block_style()
    else:
        collection.fa.set_flow_style()


def _yaml(text: str) -> YAML:
    """It keeps the indentation of the first list item, and folds no line."""
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = sys.maxsize
    item = next((line for line in text.split("\n") if line.lstrip(" ").startswith("- ")), "-")
    yaml.indent(mapping=2, sequence=item.index("-") + 2, offset=item.index("-"))
    return yaml


def _enrol(written: CommentedMap, entry: Entry) -> None:
    """New keys go first, since the comments below an entry hang on its last key."""
    if "name" not in written:
        written.insert(0, "name", _plain(entry.name))
    if entry.unseen and "unseen" not in written:
        written.insert(1, "unseen", entry.unseen.value)
    if not entry.unseen:
        _remove_key(written, "unseen")
    _remove_key(written, "count")


def _remove_key(written: CommentedMap, key: str) -> None:
    """Its comment moves to the name, or else it would be lost."""
    if key not in dict(written.non_merged_items()):
        return
    keys = list(written)
    comment = written.ca.items.pop(key, [None] * 4)[2]
    del written[key]
    if comment is not None:
        above = keys[max(keys.index(key) - 1, 0)]
        holder = above if isinstance(written.get(above), str) else "name"
        slots = written.ca.items.setdefault(holder, [None] * 4)
        if slots[2] is None:
            slots[2] = comment
        else:
            slots[2].value += comment.value.removeprefix("\n")


def _without_entries(text: str, removed: list[int]) -> str:
    """Done on the lines, since ruamel.yaml would take the comments around an entry along with it."""
    document = YAML().load(text)
    starts = [document["entries"].lc.item(index)[0] for index in range(len(document["entries"]))]
    lines = text.split("\n")
    following = (document.lc.key(key)[0] for key in document)
    starts.append(min((line for line in following if line > starts[-1]), default=len(lines) - 1))
    gone = {number for index in removed for number in range(starts[index], starts[index + 1])}
    return "\n".join(line for number, line in enumerate(lines) if number not in gone or line.lstrip()[:1] in ("#", ""))


def _entry(entry: Entry) -> CommentedMap:
    match = _plain(entry.match.written())
    if len(str(entry.match.written())) > LONGEST_MATCH:
        match.fa.set_block_style()
        if isinstance(match.get("id"), list):
            match["id"].fa.set_block_style()
    verdict = compact(tuple(verdict.value for verdict in entry.verdicts))
    return CommentedMap(name=_plain(entry.name), match=match, verdict=verdict, reason=_plain(entry.reason))


def _write_records(document: CommentedMap, records: Mapping[str, Record]) -> None:
    """A line for each suite, so that changes to two suites merge. Those with nothing to review share one line."""
    if not isinstance(document.get("suites"), CommentedMap):
        document["suites"] = CommentedMap()
    suites = document["suites"]
    declined = {name: record for name, record in records.items() if record.declined and name not in suites.ca.items}
    for name in [name for name in suites if str(name) in declined or not isinstance(name, str)]:
        del suites[name]
    for position, name in enumerate(name for name in records if name not in declined):
        if name in suites:
            suites[name] = _record(records[name])
        else:
            suites.insert(position, _plain(name), _record(records[name]))
    _set_style(suites)
    if suites and "suites" not in document.ca.items:
        document.yaml_add_eol_comment(RECORD_NOTE, "suites", column=0)
    if declined or "declined_suites" in document:
        document["declined_suites"] = _plain({name: _record(record) for name, record in declined.items()})


def _record(record: Record) -> Any:
    if record.inherited and not record.seen and not record.absent:
        return _plain(record.fingerprint)
    fields = {
        "fingerprint": record.fingerprint,
        "profile": record.profile,
        "absent": record.absent or None,
        "inherited": record.inherited or None,
        "cases": {name: _pins(pins) for name, pins in record.cases.items()} or None,
        "seen": None if record.seen is None else " ".join(sorted(record.seen)),
    }
    return _plain({key: value for key, value in fields.items() if value is not None})


def _pins(pins: Pins | None) -> str:
    if pins is None:
        return WHOLESALE
    words = (f"{key}:{known.worst:.2g}:{known.total:.2g}" if known else key for key, known in sorted(pins.items()))
    quoted: str = DoubleQuotedScalarString(" ".join(words))
    return quoted


def _plain(value: Any) -> Any:
    """On one line, with quotes around any text that our reader would take for something else."""
    if isinstance(value, str):
        is_safe = parse_scalar(value) == value and value.isprintable() and "?" not in value  # in braces, ? ends text
        return value if is_safe else DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        collection: Any = CommentedMap({_plain(key): _plain(item) for key, item in value.items()})
    elif isinstance(value, list):
        collection = CommentedSeq(map(_plain, value))
    else:
        return value
    collection.fa.set_flow_style()
    return collection

"""Read YAML as a person means it (the scalars of YAML 1.2), keeping the line of every value."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from opcert_core.errors import OpcertError
from opcert_core.limits import in_force
from opcert_core.paths import read_text
from opcert_core.places import Keys, Place

_PLAIN = "tag:opcert,plain"
_TAG_OF: dict[type, str] = {
    yaml.ScalarNode: "tag:yaml.org,2002:str",
    yaml.SequenceNode: "tag:yaml.org,2002:seq",
    yaml.MappingNode: "tag:yaml.org,2002:map",
}
_TAGS = {_PLAIN, *_TAG_OF.values()}
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]+(_[0-9]{3})*")
_RADIX = re.compile(r"[-+]?(0x[0-9a-f]+|0o[0-7]+)")
_FLOAT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?")
_NONFINITE = re.compile(r"[-+]?\.?(inf|infinity|nan)")
_QUOTE_IT = 'an expression needs quotes: write "{{ ... }}"'
_KEEP_WHOLE = "quote text that holds one, write a list in [ ] and a decimal with a point"
_REFERENCE = re.compile(r"[ \t]+(#[0-9]+).*")
_LETTERS_IN_A_VALUE = 64


@dataclass(frozen=True)
class Document:
    text: str
    value: Any
    place: Place


def read_yaml(path: Path) -> Document:
    if path.is_file() and (cause := in_force().excess("text", path.stat().st_size)):
        raise OpcertError(f"{path}: {cause}")
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Document:
    """Keys are always text. A duplicate key is an error, and merge keys (`<<`) are honoured."""
    builder = _Builder(text, file)
    try:
        root = _composed(text)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise OpcertError(f"{file}:{line}: YAML does not allow the character U+{error.character:04X}") from error
    except _Refusal as error:
        raise OpcertError(f"{file}:{error}") from None
    return Document(text, None if root is None else builder.build(root, ()), builder.root)


@lru_cache(maxsize=4096)
def parse_scalar(text: str) -> Any:
    """`1e-5` is a number, `010` is ten, `nan` is NaN, and `y` and `no` are text."""
    word = text.lower()
    if word in _WORDS:
        return _WORDS[word]
    if _INTEGER.fullmatch(word) and len(word) < 400:
        return int(word)
    if _RADIX.fullmatch(word) and len(word) < 400:
        return int(word, 0)
    if _FLOAT.fullmatch(word):
        return float(word)
    if _NONFINITE.fullmatch(word):
        return float("nan" if "nan" in word else word.replace(".", ""))
    return text


class _Refusal(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"{line + 1}: {cause}")


def _composed(text: str) -> yaml.Node | None:
    """libyaml is several times quicker. PyYAML's own parser has the last word: it also takes `{a:[1]}` and `{a:}`."""
    try:
        return _Composer(yaml.parse(text, getattr(yaml, "CBaseLoader", _Parser))).get_single_node()
    except (yaml.YAMLError, UnicodeEncodeError):
        return _Composer(yaml.parse(text, _Parser)).get_single_node()


class _Parser(yaml.BaseLoader):
    def fetch_double(self) -> None:
        try:
            super().fetch_double()
        except (ValueError, OverflowError):
            raise _Refusal(self.line, "\\U is followed by the code of no character") from None


class _Composer(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """Marks plain scalars, so that they can be told from quoted ones, and counts what aliases will expand to."""

    def __init__(self, events: Iterator[Any]) -> None:
        yaml.composer.Composer.__init__(self)
        yaml.resolver.BaseResolver.__init__(self)
        self._events, self._next = events, next(events)
        self._limits = in_force()
        self._depth = self._deepest = self._count = 0
        self._anchored: dict[str, tuple[int, int]] = {}
        self._unused: dict[str, int] = {}

    def check_event(self, *kinds: type) -> bool:
        return isinstance(self._next, kinds)

    def peek_event(self) -> Any:
        return self._next

    def get_event(self) -> Any:
        event, self._next = self._next, next(self._events, None)
        return event

    def resolve(self, kind: type, value: object, implicit: Any) -> str:
        return _PLAIN if kind is yaml.ScalarNode and implicit[0] else _TAG_OF[kind]

    def compose_document(self) -> yaml.Node | None:
        root = super().compose_document()
        if self._unused:
            anchor, line = next(iter(self._unused.items()))
            raise _Refusal(line, f"YAML drops &{anchor} as an anchor, which nothing uses; remove it, or quote the text")
        return root

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        event, before, deepest = self._next, self._count, self._deepest
        line, is_alias = event.start_mark.line, isinstance(event, yaml.AliasEvent)
        self._watch_prefixes(event)
        is_key = isinstance(parent, yaml.MappingNode) and index is None
        count, height = (not is_key) + len(getattr(event, "value", "")) // _LETTERS_IN_A_VALUE, 0
        if is_alias and event.anchor in self.anchors:
            if event.anchor not in self._anchored:
                raise _Refusal(line, "an alias holds itself")
            count, height = self._anchored[event.anchor]
        self._count, self._deepest = before + max(count, is_alias), self._depth + height
        excess = self._limits.excess
        if cause := excess("depth", self._deepest, or_more=True) or excess("values", self._count, or_more=True):
            raise _Refusal(line, cause)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if event.anchor and not is_alias:
            self._anchored[event.anchor] = self._count - before, self._deepest - self._depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _watch_prefixes(self, event: yaml.NodeEvent) -> None:
        """YAML takes a leading `!` or `&word` off a value, and says nothing."""
        tag, line = getattr(event, "tag", None), event.start_mark.line  # type: ignore[union-attr]
        if tag and tag.startswith("!"):
            raise _Refusal(line, f"YAML tags such as {tag} are not supported; write `not` to negate, or quote the text")
        if isinstance(event, yaml.AliasEvent):
            self._unused.pop(event.anchor or "", None)
        elif isinstance(event, yaml.ScalarEvent) and event.anchor and not event.style and len(event.value.split()) != 1:
            self._unused[event.anchor] = line


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._text = text
        self._lines: dict[Keys, int] = {(): 1}
        self.root = Place(file, self._lines)

    def build(self, node: yaml.Node, keys: Keys) -> Any:
        if node.tag not in _TAGS:
            raise self.root.at(*keys).error(f"YAML tags such as {node.tag} are not supported")
        if isinstance(node, yaml.ScalarNode):
            return self._plain(node, keys) if node.tag == _PLAIN else node.value
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                if item.start_mark.line != node.start_mark.line or index == 0:
                    self._lines[*keys, index] = item.start_mark.line + 1
            return [self.build(item, (*keys, index)) for index, item in enumerate(node.value)]
        entries = self._entries(node, keys)
        self._lines |= {(*keys, name): key.start_mark.line + 1 for name, (key, _) in entries.items()}
        return {name: self.build(value, (*keys, name)) for name, (_, value) in entries.items()}

    def _plain(self, node: yaml.ScalarNode, keys: Keys) -> Any:
        value = parse_scalar(node.value)
        if isinstance(value, str | None) and (lost := _REFERENCE.match(self._text, node.end_mark.index)):
            if keys[-1:] == ("reason",):  # prose, in which that is a ticket's number
                return f"{node.value}{lost[0]}".strip()
            cause = f"YAML reads {lost[1]} and what follows as a comment; quote the text to keep it"
            warnings.warn(str(self.root.at(*keys).error(cause)), stacklevel=1)
        return value

    def _entries(self, node: yaml.Node, keys: Keys) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        if not isinstance(node, yaml.MappingNode):
            raise self.root.at(*keys).error("a merge key (<<) takes a mapping or a list of mappings")
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        previous = None
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.root.at(*keys).error(_QUOTE_IT if isinstance(key, yaml.MappingNode) else "a key is text")
            if previous and previous.tag == _PLAIN and node.flow_style and self._is_bare(key, value):
                self._lines[keys] = key.start_mark.line + 1
                raise self.root.at(*keys).error(f"a comma cuts {key.value!r} off {previous.value!r}; {_KEEP_WHOLE}")
            previous = value
            if key.value == "<<" and key.tag == _PLAIN:
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    merged = self._entries(source, keys) | merged
            elif key.value in own:
                self._lines[*keys, key.value] = key.start_mark.line + 1
                first = own[key.value][0].start_mark.line + 1
                raise self.root.at(*keys, key.value).error(f"duplicate key; it is also on line {first}")
            else:
                own[key.value] = key, value
        return merged | own

    def _is_bare(self, key: yaml.Node, value: yaml.Node) -> bool:
        """Whether no colon follows the key."""
        return value.value == "" and ":" not in self._text[key.end_mark.index : value.end_mark.index]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> OpcertError:
    line = error.problem_mark.line if error.problem_mark else 0
    source = "".join(text.split("\n")[line : line + 1])
    if "'\\t'" in str(error.problem):
        cause = "YAML does not allow a tab here; use spaces"
    elif pasted := re.search(r"^[^#\n]*[:-]\xa0|^ *\xa0", text, re.MULTILINE):
        line, cause = text.count("\n", 0, pasted.end()), "a no-break space (U+00A0) stands where YAML needs a plain one"
    elif re.search(r"""(^|[^"'\s])\s*\{\{""", source):
        cause = _QUOTE_IT
    else:
        began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        cause = f"invalid YAML: {error.problem}{began}"
    return OpcertError(f"{file}:{line + 1}: {cause}")

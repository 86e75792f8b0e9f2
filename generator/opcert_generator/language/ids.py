"""Case ids: readable, stable, and distinct for distinct parameter values."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from opcert_core import strict_json
from opcert_generator.language.points import Point
from opcert_generator.language.spec import Grid
from opcert_generator.language.templates import Scope

LONGEST = 32

_NUMBER = r"-?(?:\d+(?:\.\d+)?(?:e[-+]\d+)?|inf|nan)|true|false|null"
_ITEM = rf"(?:{_NUMBER}|[A-Z]+)"
_LIST = rf"{_ITEM}(?:x|(?:x{_ITEM})+)"
_TAKEN = re.compile(rf"{_NUMBER}|empty|{_LIST}(?:_{_LIST})*")
_WORD = re.compile(r"[A-Za-z0-9_.+-]+")
_DIMENSION = re.compile(r"[A-Z]+")


def case_id(grid: str, params: Mapping[str, Any]) -> str:
    return f"{grid}/{','.join(f'{name}={spell_value(params[name])}' for name in sorted(params))}"


def spell_value(value: Any) -> str:
    """`2x3` for a list, `1x` for a list of one, `1x2_3x4` for a list of lists, and else a sketch and a hash."""
    text = _lossless(value)
    if text is not None and len(text) <= LONGEST:
        return text
    canonical = strict_json.canonical(value)
    sketch = text or "_".join(_WORD.findall(re.sub(r"\\u[0-9a-f]{4}", " ", canonical.decode())))
    return f"{sketch[: LONGEST - 9]}-{hashlib.sha256(canonical).hexdigest()[:8]}".lstrip("-")


def _lossless(value: Any) -> str | None:
    if isinstance(value, str):
        return value if _WORD.fullmatch(value) and not _TAKEN.fullmatch(value) else None
    if not isinstance(value, list):
        return _item(value)
    if len(value) > 1 and all(isinstance(row, list) for row in value):
        return _joined("_", [_flat(row) for row in value])
    return _flat(value) if value else "empty"


def _flat(values: list[Any]) -> str | None:
    return _joined("x", [_item(value) for value in values] + ([""] if len(values) == 1 else [])) if values else None


def _joined(separator: str, parts: list[str | None]) -> str | None:
    return None if None in parts else separator.join(map(str, parts))


def _item(value: Any) -> str | None:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return value if _DIMENSION.fullmatch(value) else None
    return repr(value) if isinstance(value, int | float) else None


BRIEF = 64
"""A named row's value is reported with the case if it prints in this many characters."""


@dataclass(frozen=True)
class Identity:
    id: str
    params: dict[str, Any]


def identify(grid: Grid, point: Point, scope: Scope) -> Identity:
    shown: dict[str, Any] = {}
    unshown: dict[str, Any] = {}
    for axis, index in zip(grid.axes, point, strict=True):
        written = {name: scope.lookup(name, axis.place) for name in axis.options[index]}
        values = {name: grid.spellings(name, v) if isinstance(v, str) else v for name, v in written.items()}
        if axis.is_rows and "name" in values:
            shown["name"] = values.pop("name")
            unshown = {name: value for name, value in values.items() if len(repr(value)) <= BRIEF}
        else:
            shown |= values
    return Identity(case_id(grid.name, shown), dict(sorted((shown | unshown).items())))

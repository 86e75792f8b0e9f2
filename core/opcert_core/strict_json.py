"""JSON that any parser reads: non-finite numbers are the strings "NaN", "Infinity" and "-Infinity"."""

import json
import math
from collections.abc import Mapping
from typing import Any

_NONFINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
_COMPACT = json.JSONEncoder(allow_nan=False, check_circular=False, separators=(",", ":"))
_SORTED = json.JSONEncoder(allow_nan=False, check_circular=False, separators=(",", ":"), sort_keys=True)


def dumps(value: Any) -> str:
    """Compact ASCII JSON, with keys in their given order."""
    return _encoded(_COMPACT, value)


def canonical(value: Any) -> bytes:
    """The one encoding of `value` that is hashed: compact ASCII JSON with sorted keys."""
    return _encoded(_SORTED, value).encode()


def _encoded(encoder: json.JSONEncoder, value: Any) -> str:
    try:
        return encoder.encode(value)
    except ValueError:
        return encoder.encode(spell(value))


def spell(value: Any) -> Any:
    """Replace non-finite numbers by their names, at any depth."""
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return [spell(item) for item in value]
    if isinstance(value, Mapping):
        return {key: spell(item) for key, item in value.items()}
    return value


def unspell(value: Any) -> Any:
    """Undo `spell`."""
    if isinstance(value, str):
        return _NONFINITE.get(value, value)
    if isinstance(value, list):
        return [unspell(item) for item in value]
    if isinstance(value, dict):
        return {key: unspell(item) for key, item in value.items()}
    return value

"""The manifest: what an archive is, and the hash of everything in it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self, get_origin

import numpy as np

from opcert_core import strict_json
from opcert_core.original import Model

FORMAT = 2
"""The newest. It adds graphs, models and narrow types, and an archive without any is written as format 1."""
MANIFEST = "manifest.json"
CASES = "cases.jsonl"


@dataclass(frozen=True)
class Manifest:
    format: int
    suite: str
    seed: int
    profile: str
    accuracy: int
    """It rises whenever a rule that the suite uses is revised."""
    count: int
    ops: list[str]
    """The `op` and the `ops` of every case."""
    fingerprint: str
    digest: str
    spec: str
    members: dict[str, str]
    """The SHA-256 of every other member."""
    model: Model | None = None
    """That which was imported, in place of a spec."""
    files: dict[str, str] = field(default_factory=dict)
    """The SHA-256 of each data file that the spec read, by its path from the spec's folder."""

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        """Anyone can compute a digest, so one that matches says nothing of the types."""
        stored = {"files": {}, **stored}
        plain = [one for one in fields(cls) if one.name != "model"]
        for one in plain:
            value = stored[one.name]
            items = value if isinstance(value, list) else ()
            if type(value) is not (get_origin(one.type) or one.type) or {*map(type, items)} - {str}:
                raise TypeError(f"{one.name} has the wrong type")
        model = _model_of(stored["model"]) if "model" in stored else None
        return cls(**{one.name: stored[one.name] for one in plain}, model=model)


def _model_of(stored: Any) -> Model:
    from pydantic import TypeAdapter

    return TypeAdapter(Model).validate_python(stored)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(stored: Mapping[str, Any]) -> str:
    return sha256(strict_json.canonical({key: value for key, value in stored.items() if key != "digest"}))


def recipe_of(stamp: bytes, seed: int, profile: str, spec: str) -> str:
    """Equal for archives that one generator makes of one spec's text. It is known before any case is built."""
    return sha256(stamp + strict_json.canonical([seed, profile, spec]))[:16]


def fingerprint_of(profile: str, accuracy: int, case_hashes: bytearray) -> str:
    """`case_hashes` holds the SHA-256 of each case, end to end and in any order."""
    return sha256(strict_json.canonical([profile, accuracy]) + np.sort(np.frombuffer(case_hashes, "S32")).tobytes())

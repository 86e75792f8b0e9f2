"""The runtime's own files, which an issuer may name as what a certificate is about."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from opcert_core.errors import OpcertError


@dataclass(frozen=True)
class Subject:
    name: str
    sha256: str


def hash_files(paths: Sequence[Path]) -> tuple[Subject, ...]:
    """A file goes by its last name, which tells nothing of the issuer's machine, unless another shares that."""
    counts = Counter(path.name for path in paths)
    return tuple(Subject(path.name if counts[path.name] == 1 else path.as_posix(), _sha256(path)) for path in paths)


def _sha256(path: Path) -> str:
    if path.exists() and not path.is_file():
        raise OpcertError(f"{path}: a subject must be a file, such as a wheel or a shared library")
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise OpcertError(f"{path}: cannot read: {error.strerror}") from error

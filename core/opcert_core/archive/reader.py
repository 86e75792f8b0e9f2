"""Read an archive lazily, checking each member against the digest before it is trusted."""

from __future__ import annotations

import hashlib
import io
import json
import lzma
import math
import zipfile
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from opcert_core.archive.blocks import stored_dtype
from opcert_core.archive.manifest import CASES, FORMAT, MANIFEST, Manifest, digest_of, sha256
from opcert_core.archive.records import Record, decode_case, decode_heading
from opcert_core.case import Case, Heading
from opcert_core.dtypes import BY_NAME, Array
from opcert_core.errors import OpcertError

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)
_CONTENT_FAULTS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, MemoryError)


@dataclass(frozen=True)
class Entry:
    """A case whose tensors have not been read."""

    heading: Heading
    archive: Archive
    record: Record

    def load(self) -> Case:
        with self.archive.refusing(f"case {self.heading.id} is malformed"):
            return decode_case(self.heading, self.record, self.archive.tensor)


class Archive:
    """An open archive. It keeps its file open, so that replacing the file does not disturb a run."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._file = path.open("rb")
        except OSError as error:
            raise OpcertError(f"{path}: cannot read: {error.strerror}") from error
        try:
            with self.refusing("not a zip file, or truncated"):
                self._zip = zipfile.ZipFile(self._file)
            self._folder = self._find_folder()
            with self.refusing(f"{MANIFEST} is unreadable"):
                self.manifest = self._read_manifest()
        except BaseException:
            self._file.close()
            raise
        self._member = lru_cache(maxsize=16)(self._read_member)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()

    @property
    def stamp(self) -> bytes:
        return self._zip.comment

    def entries(self, only: Container[int] | None = None) -> Iterator[Entry]:
        """Every case in order, or `only` those at some positions."""
        self._verify(CASES)
        count = 0
        with self.refusing(f"{CASES} is malformed"), self._zip.open(self._folder + CASES) as member:
            for line in io.BufferedReader(member):  # type: ignore[type-var]
                if only is None or count in only:
                    record = json.loads(line)
                    yield Entry(decode_heading(record), self, record)
                count += 1
        self._member.cache_clear()
        if count != self.manifest.count:
            raise self._refusal(f"holds {count} cases, but its manifest says {self.manifest.count}")

    def verify(self) -> None:
        """Check every member now, not when it is first read."""
        for name in self.manifest.members:
            self._verify(name)

    def tensor(self, reference: Record) -> Array:
        """A read-only view of a stored tensor."""
        member, dtype = self._member(reference["member"]), BY_NAME[reference["dtype"]]
        if member.dtype != stored_dtype(dtype):
            raise ValueError(f"{reference['member']} does not hold {dtype}")
        start, shape = reference["offset"], reference["shape"]
        return member[start : start + math.prod(shape)].view(dtype).reshape(shape)

    @contextmanager
    def refusing(self, cause: str) -> Iterator[None]:
        """Turn whatever damaged content raises into a refusal that names this archive."""
        try:
            yield
        except (*_ZIP_FAULTS, *_CONTENT_FAULTS) as error:
            raise self._refusal(f"{cause} ({error})") from error

    def _refusal(self, cause: str) -> OpcertError:
        return OpcertError(f"{self.path}: {cause}")

    def _find_folder(self) -> str:
        """Zipping an unzipped archive again often puts everything in one folder."""
        found = [name for name in self._zip.namelist() if name.rpartition("/")[2] == MANIFEST]
        if len(found) != 1:
            raise self._refusal(f"not an opcert archive: it has {'more than one' if found else 'no'} {MANIFEST}")
        return found[0].removesuffix(MANIFEST)

    def _read_manifest(self) -> Manifest:
        stored = json.loads(self._zip.read(self._folder + MANIFEST))
        version = stored.get("format") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise self._refusal(f"archive format {version} is newer than this opcert reads ({FORMAT}); upgrade opcert")
        if version != FORMAT or "digest" not in stored:
            raise self._refusal(f"not an opcert archive: its {MANIFEST} is another program's")
        if stored["digest"] != digest_of(stored):
            raise self._refusal(f"altered or damaged: {MANIFEST} does not match its digest")
        manifest = Manifest(**{field.name: stored[field.name] for field in fields(Manifest)})
        present = set(self._zip.namelist())
        for name in (CASES, *manifest.members):
            if self._folder + name not in present:
                raise self._refusal(f"altered or damaged: {name} is missing")
        return manifest

    def _verify(self, name: str) -> None:
        with self.refusing(f"altered or damaged: cannot read {name}"), self._zip.open(self._folder + name) as member:
            self._compare(name, hashlib.file_digest(member, "sha256").hexdigest())  # type: ignore[call-overload]

    def _compare(self, name: str, digest: str) -> None:
        if digest != self.manifest.members.get(name):
            raise self._refusal(f"altered or damaged: {name} does not match the digest")

    def _read_member(self, name: str) -> Array:
        with self.refusing(f"altered or damaged: cannot read {name}"):
            data = self._zip.read(self._folder + name)
            self._compare(name, sha256(data))
            array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False).reshape(-1)
        array.flags.writeable = False
        return array

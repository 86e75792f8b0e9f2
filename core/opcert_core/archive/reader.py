"""Read an archive lazily, checking each member against the digest before it is trusted."""

from __future__ import annotations

import hashlib
import io
import json
import lzma
import math
import re
import struct
import tokenize
import zipfile
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
from deflate import DeflateError

from opcert_core.archive.blocks import stored_dtype
from opcert_core.archive.manifest import CASES, FORMAT, MANIFEST, Manifest, digest_of, sha256
from opcert_core.archive.members import open_member, read_unchecked
from opcert_core.archive.records import Record, decode_case, decode_heading, decode_work
from opcert_core.case import Case, Heading
from opcert_core.dtypes import BY_NAME, Array
from opcert_core.errors import OpcertError
from opcert_core.graph import Work
from opcert_core.limits import in_force

_INFLATING_FAULTS = (zlib.error, DeflateError, lzma.LZMAError)
_ZIP_FAULTS = (*_INFLATING_FAULTS, zipfile.BadZipFile, struct.error, EOFError, OSError, RuntimeError)
_CONTENT_FAULTS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, MemoryError)
_HEADER_FAULTS = (SyntaxError, tokenize.TokenError)
_USUAL_HEADER = re.compile(
    rb"(?s)\x93NUMPY\x01\x00(..)\{'descr': '([<|][biuf][1248])', 'fortran_order': False, 'shape': \((\d+),\), \} *\n"
)
"""As the writer gives it. NumPy would hand each to Python's parser."""


@dataclass(frozen=True)
class Entry:
    """A case whose tensors have not been read."""

    heading: Heading
    archive: Archive
    record: Record

    def work(self) -> Work:
        """Its node or graph, less the values of constants."""
        with self.archive.refusing(f"case {self.heading.id} is malformed"):
            return decode_work(self.record, lambda reference: None)

    def load(self) -> Case:
        total = 0
        fetched: dict[tuple[object, ...], Array] = {}
        counted: set[tuple[object, ...]] = set()

        def afford(reference: Record) -> None:
            nonlocal total
            counted.add(_key(reference))
            total += math.prod(reference["shape"]) * BY_NAME[reference["dtype"]].itemsize
            if total > self.archive.limits.bytes:
                self.archive.afford(f"case {self.heading.id}", "bytes", total, or_more=True)

        def fetch(reference: Record) -> Array:
            """All uses of a tensor share one array, in a worker too."""
            key = _key(reference)
            if key not in fetched:
                if key not in counted:
                    afford(reference)
                fetched[key] = self.archive.tensor(reference)
            return fetched[key]

        with self.archive.refusing(f"case {self.heading.id} is malformed"):
            if "graph" in self.record:
                self.archive.afford(f"case {self.heading.id}", "nodes", len(self.record["graph"]["nodes"]))
            # A short line can name one large tensor many times, and each use in a run is copied or compared.
            for run in (*self.record["runs"], *self.record.get("control", {}).get("runs", ())):
                for reference in (*run["inputs"].values(), *(output["expected"] for output in run["outputs"])):
                    afford(reference)
            return decode_case(self.heading, self.record, fetch)


def _key(reference: Record) -> tuple[object, ...]:
    return reference["member"], reference["offset"], reference["dtype"], *reference["shape"]


class Archive:
    """An open archive. It keeps its file open, so that replacing the file does not disturb a run."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.limits = in_force()
        try:
            self._file = path.open("rb")
        except OSError as error:
            raise OpcertError(f"{path}: cannot read: {error.strerror}") from error
        try:
            with self.refusing("not a zip file, or truncated"):
                self.afford("its list of members", "text", _directory_size(self._file))
                self._zip = zipfile.ZipFile(self._file)
            self._infos = self._find_members()
            self.unpacked = sum(info.file_size for info in self._infos.values())
            self.afford("its members", "unpacked", self.unpacked)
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
        with self.refusing(f"{CASES} is malformed"), open_member(self._zip, self._infos[CASES]) as member:
            longest = int(min(self.limits.text, self._infos[CASES].file_size))
            for line in iter(partial(io.BufferedReader(member).readline, longest + 1), b""):  # type: ignore[type-var]
                if len(line) > longest:
                    self.afford(f"line {count + 1} of {CASES}", "text", len(line), or_more=True)
                if only is None or count in only:
                    record = json.loads(line)
                    yield Entry(_checked(decode_heading(record)), self, record)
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
        if min((start, *shape)) < 0:
            raise ValueError("a tensor has a negative size or offset")
        return member[start : start + math.prod(shape)].view(dtype).reshape(shape)

    @contextmanager
    def refusing(self, cause: str) -> Iterator[None]:
        """Turn whatever damaged content raises into a refusal that names this archive."""
        try:
            yield
        except (*_ZIP_FAULTS, *_CONTENT_FAULTS, *_HEADER_FAULTS) as error:
            detail = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
            raise self._refusal(f"{cause} ({detail})") from error

    def afford(self, what: str, limit: str, amount: int, *, or_more: bool = False) -> None:
        if cause := self.limits.excess(limit, amount, or_more=or_more):
            raise self._refusal(f"{what}: {cause}")

    def _refusal(self, cause: str) -> OpcertError:
        return OpcertError(f"{self.path}: {cause}")

    def _find_members(self) -> dict[str, zipfile.ZipInfo]:
        """Zipping an archive again often puts everything in one folder. Windows PowerShell writes `\\` for `/`."""
        infos = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        found = [name for name in infos if name.rpartition("/")[2] == MANIFEST]
        if len(found) != 1:
            raise self._refusal(f"not an opcert archive: it has {'more than one' if found else 'no'} {MANIFEST}")
        folder = found[0].removesuffix(MANIFEST)
        return {name.removeprefix(folder): info for name, info in infos.items() if name.startswith(folder)}

    def _read_manifest(self) -> Manifest:
        info = self._infos[MANIFEST]
        self.afford(MANIFEST, "text", info.file_size)
        with open_member(self._zip, info) as member:
            stored = json.loads(member.read(info.file_size))  # with no size, zipfile inflates all before it cuts
        version = stored.get("format") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise self._refusal(f"archive format {version} is newer than this opcert reads ({FORMAT}); upgrade opcert")
        if version not in range(1, FORMAT + 1) or "digest" not in stored:
            raise self._refusal(f"not an opcert archive: its {MANIFEST} is another program's")
        if stored["digest"] != digest_of(stored):
            raise self._refusal(f"altered or damaged: {MANIFEST} does not match its digest")
        manifest = Manifest.of(stored)
        for name in (CASES, *manifest.members):
            if name not in self._infos:
                raise self._refusal(f"altered or damaged: {name} is missing")
        if not 0 < manifest.count <= self._infos[CASES].file_size:
            raise self._refusal(f"its manifest says that it holds {manifest.count} cases")
        return manifest

    def _verify(self, name: str) -> None:
        with (
            self.refusing(f"altered or damaged: cannot read {name}"),
            open_member(self._zip, self._infos[name]) as member,
        ):
            self._compare(name, hashlib.file_digest(member, "sha256").hexdigest())  # type: ignore[call-overload]

    def _compare(self, name: str, digest: str) -> None:
        if digest != self.manifest.members.get(name):
            raise self._refusal(f"altered or damaged: {name} does not match the digest")

    def _read_member(self, name: str) -> Array:
        with self.refusing(f"altered or damaged: cannot read {name}"):
            self.afford(name, "bytes", self._infos[name].file_size)
            data = read_unchecked(self._zip, self._infos[name])
            self._compare(name, sha256(data))
            return _flat_array(data)


def _directory_size(file: BinaryIO) -> int:
    """`ZipFile` makes an object of every entry at once, and has no public way to ask for their extent first."""
    end = zipfile._EndRecData(file)  # type: ignore[attr-defined]
    return int(end[zipfile._ECD_SIZE]) if end else 0  # type: ignore[attr-defined]


def _flat_array(data: bytes) -> Array:
    """A read-only view of a `.npy` file. Nothing is allocated on its header's word, and nothing unpickled."""
    if (usual := _USUAL_HEADER.match(data)) and usual.end() == 10 + int.from_bytes(usual[1], "little"):
        return np.frombuffer(data, usual[2].decode(), offset=usual.end()).reshape(int(usual[3]))
    file, npy = io.BytesIO(data), np.lib.format
    read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read_header(file)
    return np.frombuffer(data, dtype, offset=file.tell()).reshape(math.prod(shape))


def _checked(heading: Heading) -> Heading:
    texts = (heading.id, heading.op, heading.dtype, *heading.tags, *heading.ops)
    if {*map(type, texts)} != {str} or not type(heading.params) is type(heading.attrs) is dict:
        raise TypeError("id, op, dtype and tags must be text, and params and attrs objects")
    return heading

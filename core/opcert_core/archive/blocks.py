"""Encode a few cases into lines and `.npy` members. Blocks are made in parallel, then written in order."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import deflate
import numpy as np

from opcert_core import strict_json
from opcert_core.archive.manifest import sha256
from opcert_core.archive.records import Record, case_hash, encode_case
from opcert_core.case import Case
from opcert_core.dtypes import BFLOAT16, NAMES, Array, DType, is_narrow, storage
from opcert_core.graph import Graph, Work

SHARED_BELOW = 32 * 1024
"""Tensors of fewer bytes share a member, since opening a zip costs memory for every member."""
SAMPLE = 2**17
"""Bytes. It must be several times the 32 KiB over which deflate can see that data repeats."""


@dataclass(frozen=True)
class Member:
    """A file of the zip, compressed by the process that made it."""

    digest: str
    size: int
    crc: int
    data: bytes
    is_deflated: bool

    @classmethod
    def of(cls, content: bytes) -> "Member":
        is_deflated = not _is_noise(content)
        data = _deflated(content) if is_deflated else content
        return cls(sha256(content), len(content), deflate.crc32(content), data, is_deflated)

    @property
    def name(self) -> str:
        return f"t/{self.digest[:20]}.npy"


@dataclass(frozen=True)
class Block:
    lines: bytes
    members: list[Member]
    case_hashes: list[bytes]
    ops: frozenset[str]
    format: int = 1
    """The oldest that can hold its cases."""


def pack(cases: Iterable[Case]) -> Iterator[Block]:
    """Each large tensor comes at once, in a block of its own, so that no case is kept. The last block has the rest."""
    tensors = _Tensors()
    records, hashes = [], []
    ops: set[str] = set()
    version = 1
    for case in cases:
        records.append(encode_case(case, tensors.store))
        hashes.append(case_hash(case))
        ops.update(case.ops, [case.op])
        version = max(version, _oldest_format(case), _oldest_format(case.control or case))
        del case
        yield from (Block(b"", [member], [], frozenset()) for member in tensors.seal_large())
    members = tensors.seal_shared()
    lines = "".join(f"{strict_json.dumps(record)}\n" for record in records).encode()
    yield Block(lines, members, hashes, frozenset(ops), version)


def _oldest_format(case: Case) -> int:
    return 2 if case.graph or _has_narrow_type(case.work) else 1


def _has_narrow_type(work: Work) -> bool:
    if any(is_narrow(spec.dtype) for spec in (*work.inputs.values(), *work.outputs)):
        return True
    if isinstance(work, Graph):
        return any(map(_has_narrow_type, work.nodes))
    return work.stored_decomposition is not None and _has_narrow_type(work.stored_decomposition)


def stored_dtype(dtype: DType) -> DType:
    """`.npy` has neither bfloat16 nor the narrow types, so their bits are stored."""
    return storage(dtype) if dtype == BFLOAT16 or is_narrow(dtype) else dtype


@dataclass
class _Pool:
    """The tensors of one member, end to end."""

    data: bytearray = field(default_factory=bytearray)
    references: list[Record] = field(default_factory=list)


class _Tensors:
    def __init__(self) -> None:
        self._pools: dict[DType, _Pool] = defaultdict(_Pool)
        self._seen: dict[tuple[DType, tuple[int, ...], bytes], Record] = {}
        self._large: dict[int, tuple[Array, Record]] = {}
        self._sealed: set[str] = set()

    def store(self, array: Array) -> Record:
        """The reference that comes back names its member only once that is sealed."""
        reference = {"member": "", "offset": 0, "dtype": NAMES[array.dtype], "shape": array.shape}
        if array.nbytes >= SHARED_BELOW:
            return self._large.setdefault(id(array), (array, reference))[1]
        data = array.tobytes()
        key = (array.dtype, array.shape, data)
        if key not in self._seen:
            pool = self._pools[array.dtype]
            self._seen[key] = reference | {"offset": len(pool.data) // array.itemsize}
            pool.references.append(self._seen[key])
            pool.data += data
        return self._seen[key]

    def seal_large(self) -> Iterator[Member]:
        while self._large:
            array, reference = self._large.pop(next(iter(self._large)))
            member = _sealed(array.ravel(), [reference])
            if member.digest not in self._sealed:
                self._sealed.add(member.digest)
                yield member

    def seal_shared(self) -> list[Member]:
        return [_sealed(np.frombuffer(pool.data, dtype), pool.references) for dtype, pool in self._pools.items()]


def _sealed(flat: Array, references: list[Record]) -> Member:
    file = io.BytesIO()
    np.save(file, flat.view(stored_dtype(flat.dtype)), allow_pickle=False)
    member = Member.of(file.getvalue())
    name = member.name
    for reference in references:
        reference["member"] = name
    return member


def _deflated(content: bytes) -> bytes:
    """libdeflate takes a third of zlib's time."""
    return bytes(deflate.deflate_compress(content, 1))


def _is_noise(content: bytes) -> bool:
    """Random floats and a model's weights hardly shrink, and are the slowest to deflate and to inflate."""
    middle = len(content) // 2
    return len(content) > 4 * SAMPLE and len(_deflated(content[middle : middle + SAMPLE])) > 0.8 * SAMPLE

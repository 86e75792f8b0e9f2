"""Encode a few cases into lines and `.npy` members. Blocks are made in parallel, then written in order."""

import io
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from opcert_core import strict_json
from opcert_core.archive.manifest import sha256
from opcert_core.archive.records import Record, case_hash, encode_case
from opcert_core.case import Case
from opcert_core.dtypes import BFLOAT16, NAMES, Array, DType

SHARED_BELOW = 32 * 1024
"""Tensors of fewer bytes share a member, since opening a zip costs memory for every member."""


@dataclass(frozen=True)
class Member:
    digest: str
    data: bytes

    @property
    def name(self) -> str:
        return f"t/{self.digest[:20]}.npy"


@dataclass(frozen=True)
class Block:
    lines: bytes
    members: list[Member]
    case_hashes: list[bytes]
    ops: frozenset[str]


def pack(cases: Iterable[Case]) -> Block:
    tensors = _Tensors()
    records, hashes = [], []
    for case in cases:
        records.append(encode_case(case, tensors.store))
        hashes.append(case_hash(case))
    members = tensors.seal()
    lines = "".join(f"{strict_json.dumps(record)}\n" for record in records).encode()
    return Block(lines, members, hashes, frozenset(record["node"]["op"] for record in records))


def stored_dtype(dtype: DType) -> DType:
    """`.npy` has no bfloat16, so its bits are stored."""
    return np.dtype(np.uint16) if dtype == BFLOAT16 else dtype


@dataclass
class _Pool:
    """The tensors of one member, end to end."""

    data: bytearray = field(default_factory=bytearray)
    references: list[Record] = field(default_factory=list)


class _Tensors:
    def __init__(self) -> None:
        self._pools: dict[tuple[DType, int], _Pool] = defaultdict(_Pool)
        self._seen: dict[tuple[DType, tuple[int, ...], bytes], Record] = {}

    def store(self, array: Array) -> Record:
        """The reference that comes back names its member only once `seal` has hashed it."""
        data = array.tobytes()
        key = (array.dtype, array.shape, data)
        if key not in self._seen:
            pool = self._pools[array.dtype, -1 if len(data) < SHARED_BELOW else len(self._seen)]
            offset = len(pool.data) // array.itemsize
            self._seen[key] = {"member": "", "offset": offset, "dtype": NAMES[array.dtype], "shape": array.shape}
            pool.references.append(self._seen[key])
            pool.data += data
        return self._seen[key]

    def seal(self) -> list[Member]:
        members = []
        for (dtype, _), pool in self._pools.items():
            file = io.BytesIO()
            np.save(file, np.frombuffer(pool.data, stored_dtype(dtype)), allow_pickle=False)
            data = file.getvalue()
            members.append(Member(sha256(data), data))
            for reference in pool.references:
                reference["member"] = members[-1].name
        return members

"""Open a zip's member so that it never inflates beyond what is asked of it, or beyond its stated size."""

import bz2
import copy
import io
import lzma
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

_LEAST_DICTIONARY = 4096


@contextmanager
def open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, *, checked: bool = True) -> Iterator[IO[bytes]]:
    """`zipfile` gives bzip2 and LZMA no bound on their output, so it is asked only for their packed bytes.

    Without `checked`, the member's CRC is ignored. That is for those which the manifest has a hash of.
    """
    raw = copy.copy(info)
    if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        if not checked:
            del raw.CRC
        with archive.open(raw) as member:
            yield member
        return
    if info.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        raise NotImplementedError(f"compression method {info.compress_type} is not supported")
    raw.compress_type, raw.file_size = zipfile.ZIP_STORED, info.compress_size
    del raw.CRC  # it is of the inflated bytes, which the digest covers
    with archive.open(raw) as packed:
        inflating = bz2.BZ2File(packed) if info.compress_type == zipfile.ZIP_BZIP2 else _lzma(packed, info.file_size)
        with io.BufferedReader(_Head(inflating, info.file_size)) as head:
            yield head


def _lzma(packed: IO[bytes], size: int) -> lzma.LZMAFile:
    properties, dictionary = struct.unpack("<4xBI", packed.read(9))
    options = {"lc": properties % 9, "lp": properties // 9 % 5, "pb": properties // 45}
    options["dict_size"] = max(min(dictionary, size), _LEAST_DICTIONARY)
    return lzma.LZMAFile(packed, format=lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, **options}])


class _Head(io.RawIOBase):
    """The first `size` bytes of a stream."""

    def __init__(self, stream: io.BufferedIOBase, size: int) -> None:
        self._stream, self._left = stream, size

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(min(len(buffer), self._left))
        buffer[: len(data)] = data
        self._left -= len(data)
        return len(data)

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

import deflate

_LEAST_DICTIONARY = 4096


@contextmanager
def open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    """`zipfile` gives bzip2 and LZMA no bound on their output, so it is asked only for their packed bytes."""
    if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with archive.open(info) as member:
            yield member
        return
    if info.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        raise NotImplementedError(f"compression method {info.compress_type} is not supported")
    with _open_packed(archive, info) as packed:
        inflating = bz2.BZ2File(packed) if info.compress_type == zipfile.ZIP_BZIP2 else _lzma(packed, info.file_size)
        with io.BufferedReader(_Head(inflating, info.file_size)) as head:
            yield head


def read_unchecked(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """The quick way to read a member whose hash will be compared: its CRC is ignored, and libdeflate inflates it."""
    is_deflated = info.compress_type == zipfile.ZIP_DEFLATED
    if info.compress_type == zipfile.ZIP_STORED or (is_deflated and info.compress_size < info.file_size):
        with _open_packed(archive, info) as packed:
            data = packed.read(min(info.compress_size, info.file_size))
        return bytes(deflate.deflate_decompress(data, info.file_size)) if is_deflated else data
    with open_member(archive, info) as member:
        return member.read(info.file_size)


def _open_packed(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    raw = copy.copy(info)
    raw.compress_type, raw.file_size = zipfile.ZIP_STORED, info.compress_size
    del raw.CRC  # it is of the inflated bytes, which the digest covers
    return archive.open(raw)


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

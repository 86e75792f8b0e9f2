"""Write an archive: the same bytes for the same content, and whole or not at all."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

from opcert_core.archive.blocks import Block, Member
from opcert_core.archive.manifest import CASES, MANIFEST, digest_of, fingerprint_of
from opcert_core.atomic import replacing
from opcert_core.original import Model


@dataclass(frozen=True)
class Origin:
    """What an archive is made from."""

    suite: str
    seed: int
    profile: str
    accuracy: Callable[[], int]
    """Called once every case is known, since it depends on the rules that they use."""
    spec: str
    model: Callable[[], Model] | None = None
    """Likewise called last."""
    files: Callable[[], dict[str, str]] = dict
    """Likewise."""


def write_archive(path: Path, origin: Origin, blocks: Iterable[Block], stamp: Callable[[], bytes]) -> bytearray:
    """Returns the cases' hashes. `stamp` is called last, and gives the zip's comment, which is not content."""
    members: dict[str, str] = {}
    case_hashes, count, version = bytearray(), 0, 1
    ops: set[str] = set()
    with (
        replacing(path, unless_same=True) as file,
        zipfile.ZipFile(file, "w") as archive,
        tempfile.TemporaryFile() as lines,
    ):
        for block in blocks:
            lines.write(block.lines)
            case_hashes += b"".join(block.case_hashes)
            count += len(block.case_hashes)
            ops |= block.ops
            version = max(version, block.format)
            for member in block.members:
                if member.name not in members:
                    members[member.name] = member.digest
                    _write_member(archive, file, member)

        entry = _entry(CASES)
        entry.file_size = lines.tell()
        lines.seek(0)
        members[CASES] = hashlib.file_digest(lines, "sha256").hexdigest()
        lines.seek(0)
        with archive.open(entry, "w") as target:
            shutil.copyfileobj(lines, target)

        accuracy = origin.accuracy()
        fingerprint = fingerprint_of(origin.profile, accuracy, case_hashes)
        fields: dict[str, Any] = {"format": version, "suite": origin.suite, "seed": origin.seed}
        fields |= {"profile": origin.profile, "accuracy": accuracy, "count": count, "ops": sorted(ops)}
        fields |= {"fingerprint": fingerprint, "digest": "", "spec": origin.spec, "members": members}
        fields |= {"files": files} if (files := origin.files()) else {}
        fields |= {"model": asdict(origin.model())} if origin.model else {}
        archive.writestr(_entry(MANIFEST), json.dumps(fields | {"digest": digest_of(fields)}, indent=1) + "\n")
        archive.comment = stamp()
    return case_hashes


def _write_member(archive: zipfile.ZipFile, file: IO[bytes], member: Member) -> None:
    """`zipfile` takes no bytes that are deflated already. So it stores them, and their entry is then put right."""
    entry = _entry(member.name)
    entry.compress_type = zipfile.ZIP_STORED
    is_large = max(member.size, len(member.data)) > zipfile.ZIP64_LIMIT
    with archive.open(entry, "w", force_zip64=is_large) as target:
        target.write(member.data)
    if member.is_deflated:
        entry.compress_type, entry.file_size, entry.CRC = zipfile.ZIP_DEFLATED, member.size, member.crc
        end = file.tell()
        file.seek(entry.header_offset)
        file.write(entry.FileHeader(is_large))
        file.seek(end)


def _entry(name: str) -> zipfile.ZipInfo:
    """A zip entry that records neither the time nor the platform."""
    entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.create_system = 3
    entry.external_attr = 0o100644 << 16
    return entry

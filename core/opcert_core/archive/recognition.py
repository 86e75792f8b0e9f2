"""Tell an archive, even a damaged one, from somebody else's file of the same name."""

import re
import zipfile
from pathlib import Path

from opcert_core.archive.manifest import CASES, MANIFEST

_TENSOR = r"t[/\\][0-9a-f]{20}\.npy"
_LITTER = r"\.DS_Store|\._.*|"
_OURS = re.compile(rf"(.*[/\\])?({_TENSOR}|{re.escape(CASES)}|{re.escape(MANIFEST)}|{_LITTER})")
_FIRST_MEMBER = re.compile(rb"PK\x03\x04.{26}" + _TENSOR.encode(), re.DOTALL)


def holds_only_an_archive(path: Path) -> bool:
    """An empty file does too, since it holds nothing else."""
    try:
        with path.open("rb") as file:
            head = file.read(64)
            try:
                names = zipfile.ZipFile(file).namelist()
            except (zipfile.BadZipFile, ValueError, NotImplementedError):
                return not head or bool(_FIRST_MEMBER.match(head))
    except OSError:
        return False
    return all(map(_OURS.fullmatch, names)) and any(re.search(_TENSOR, name) for name in names)

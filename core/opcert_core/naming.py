"""The parts of a case id that come from names in and of a spec file."""

import re
import unicodedata
from pathlib import Path

_NEEDS_QUOTING = re.compile(r"[^A-Za-z0-9_.+\-\x80-\ud7ff\ue000-\U0010ffff]|\s")


def id_part(name: str) -> str:
    """Letters of any script stay. What a shell or a glob treats specially, or is not UTF-8 in a name, becomes `_`."""
    return _NEEDS_QUOTING.sub("_", unicodedata.normalize("NFC", name))


def suite_name(spec: Path) -> str:
    return id_part(spec.stem)

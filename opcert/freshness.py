"""Tell whether an archive is what its spec would give now."""

import hashlib
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from opcert_core.archive.manifest import Manifest
from opcert_core.archive.reader import Archive
from opcert_core.errors import OpcertError
from opcert_core.naming import suite_name
from opcert_core.paths import file_below, hash_of, read_text
from opcert_core.places import Problem
from opcert_reference.own.choice import is_own


@cache
def generator_stamp() -> bytes:
    """Changes with any code that shapes an archive. A version number would miss the edits in a checkout."""
    hashed = hashlib.sha256()
    for package in ("opcert_core", "opcert_reference", "opcert_generator"):
        spec = find_spec(package)
        assert spec and spec.origin
        for source in sorted(Path(spec.origin).parent.rglob("*.py")):
            hashed.update(source.read_bytes())
    return f"opcert {hashed.hexdigest()[:16]}".encode()


def manifest_at(path: Path) -> Manifest | None:
    with suppress(OpcertError), Archive(path) as archive:
        return archive.manifest
    return None


def is_made_from(manifest: Manifest, spec: Path) -> bool:
    """Whether the spec's text, and every data file that it reads, are what they were."""
    try:
        files = ((hash_of(file_below(spec.parent, name)), hashed) for name, hashed in manifest.files.items())
        return manifest.spec == read_text(spec) and all(now == then for now, then in files)
    except (Problem, OSError):
        return False


def is_fresh(spec: Path, path: Path, seed: int, profile: str, *, verify: bool, stamp: bytes = b"") -> bool:
    """False if the archive at `path` is missing, stale or, with `verify`, damaged anywhere.

    A user's operator may depend on any file, so only generating its archive again can tell that it has not changed.
    """
    try:
        with Archive(path) as archive:
            manifest = archive.manifest
            wanted = (stamp or generator_stamp(), suite_name(spec), seed, profile)
            if (archive.stamp, manifest.suite, manifest.seed, manifest.profile) != wanted:
                return False
            if any(map(is_own, manifest.ops)) or not is_made_from(manifest, spec):
                return False
            if verify:
                archive.verify()
    except OpcertError:
        return False
    return True

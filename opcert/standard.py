"""Where the standard suite and the bundled backends' baselines are."""

from pathlib import Path

from opcert_core.paths import find_files

SPEC_SUFFIXES = (".yaml", ".yml")

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package. A checkout has them beside it, and reads them there.
_HOME = _PACKAGE if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent


def standard_specs() -> list[Path]:
    return find_files(_HOME / "specs", SPEC_SUFFIXES)


def shipped_baselines(backend: str) -> list[Path]:
    return sorted(path for path in (_HOME / "baselines").glob("*.yaml") if path.stem.partition("-")[0] == backend)

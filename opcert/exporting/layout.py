"""What a harness's layout must say of itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from opcert_core.case import Case
from opcert_core.graph import Work

Files: TypeAlias = Mapping[str, bytes]
"""Contents by relative path, with `/` between folders."""
Lower: TypeAlias = Callable[[Work], bytes]


@dataclass(frozen=True)
class Layout:
    backend: str
    """The entry point whose `export` and `export_graph` make the models."""
    prefix: str
    """With which the name of each case must begin."""
    case_files: Callable[[Case, str, Lower], Files]
    """The files of a valid case under a name. Raises `Unsupported` for what the harness cannot carry."""
    listing: Callable[[Sequence[str]], Files]
    """The files through which the harness finds the cases with these names."""
    includes_runtime: bool
    """Whether the harness is built on the backend's runtime, and so lacks every kernel that it lacks."""

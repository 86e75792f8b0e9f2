"""A plugin, packed for a machine that does not see this one's files."""

import ast
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import cloudpickle

from opcert_core.backend import Backend
from opcert_core.errors import OpcertError
from opcert_runner.plugins import Plugin


@dataclass(frozen=True)
class Parcel(Plugin):
    """Its `source` is only the name. The rest is opened in the isolated process, since that may import a runtime."""

    pickled: bytes = b""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Of a `path/file.py:Class`, by their paths from its folder."""
    folder: Path | None = None
    """Where `files` were written."""

    @classmethod
    def of(cls, plugin: Plugin) -> Self:
        where, _, name = plugin.name.rpartition(":")
        inner, files = plugin, {}
        if where.endswith(".py") and isinstance(plugin.source, str):
            inner, files = replace(plugin, source=f"{Path(where).name}:{name}"), _with_neighbours(Path(where))
        try:
            return cls(plugin.name, pickled=cloudpickle.dumps(inner), files=files)
        except Exception as error:
            advice = "name it as path/file.py:Class or package.module:Class"
            raise OpcertError(f"cannot send the backend {plugin.name} to a cluster ({error}); {advice}") from error

    def unpacked(self, folder: Path) -> Self:
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return replace(self, files={}, folder=folder if self.files else None)

    def _construct(self) -> Backend:
        plugin: Plugin = pickle.loads(self.pickled)
        if self.folder is not None:
            plugin = replace(plugin, source=str(self.folder / plugin.name))
        return plugin._construct()


def _with_neighbours(path: Path) -> dict[str, bytes]:
    """A Python file, and the modules and packages beside it that it imports, directly or not."""
    if not path.is_file():
        raise OpcertError(f"cannot load the backend: there is no file {path}")
    folder, files = path.resolve().parent, {path.name: path.read_bytes()}
    unread = list(files.values())
    while unread:
        for module in _imports(unread.pop()):
            is_package = (folder / module / "__init__.py").is_file()
            for found in folder.glob(f"{module}/**/*.py" if is_package else f"{module}.py"):
                if (name := found.relative_to(folder).as_posix()) not in files:
                    files[name] = found.read_bytes()
                    unread.append(files[name])
    return files


def _imports(source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # reported by the worker that imports it, if any does
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]

"""Import a user's modules from their source, and leave no trace of them in this process.

Python itself would reuse a module that is already imported, and the .pyc file of a source that was edited without a
change of size or time.
"""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from importlib import invalidate_caches
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

_TURN = threading.RLock()


class _FromSource(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class Imports:
    """The modules of one folder. They are in `sys.modules` only while this is `active`."""

    def __init__(self, folder: Path) -> None:
        invalidate_caches()
        self._folder = folder
        self._holds = cache(self._is_in_folder)
        self._names = set(filter(self.is_local, list(sys.modules)))
        self._modules: dict[str, ModuleType] = {}

    def is_local(self, name: str) -> bool:
        return self._holds(name.partition(".")[0])

    @contextmanager
    def active(self) -> Iterator[None]:
        with _TURN, redirect_stdout(sys.stderr):  # what they print must not end up in a schema or a spec
            hidden = self._take_out()
            sys.modules.update(self._modules)
            sys.meta_path.insert(0, self)
            sys.path.append(str(self._folder))  # for what is there but is not local
            try:
                yield
            finally:
                with suppress(ValueError):
                    sys.path.remove(str(self._folder))
                sys.meta_path.remove(self)
                self._modules = self._take_out()
                sys.modules.update(hidden)

    def execute(self, name: str, file: Path) -> ModuleType:
        """Run a file of the folder as a module. One called onnx.py can still import onnx."""
        name = name if self.is_local(name) else f"opcert_operators_{name}"
        spec = spec_from_file_location(name, file, loader=_FromSource(name, str(file)))
        assert spec and spec.loader
        self._names.add(name)
        with self.active():
            module = sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(module)
        return module

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """Python calls this for each import."""
        if not self.is_local(name):
            return None
        spec = PathFinder.find_spec(name, path or [str(self._folder)])
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _FromSource(name, spec.loader.path)
        self._names.add(name)
        return spec

    def _is_in_folder(self, name: str) -> bool:
        """What is installed keeps its name, and compiled code cannot be loaded twice."""
        spec = PathFinder.find_spec(name, [str(self._folder)])
        if spec is None or name in sys.stdlib_module_names or name in ("opcert", "__main__") or _is_compiled(spec):
            return False
        rival = PathFinder.find_spec(name)
        if rival is None or rival.origin is None:
            return True
        return spec.origin is not None and not is_installed(rival.origin)

    def _take_out(self) -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in self._names if name in sys.modules}


def is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def _is_compiled(spec: ModuleSpec) -> bool:
    folders = spec.submodule_search_locations
    files = (file for folder in folders for file in Path(folder).rglob("*")) if folders else [spec.origin]
    return any(str(file).endswith(tuple(EXTENSION_SUFFIXES)) for file in files)

"""Say where in a user's code something went wrong."""

import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from opcert_core.errors import OpcertError
from opcert_reference.definition.constraints import Undefined
from opcert_reference.own.imports import is_installed

_LIBRARIES = {"opcert", "opcert_core", "opcert_reference", *sys.stdlib_module_names}


class BrokenOperator(OpcertError, Undefined):
    """A user's function gave no usable result. A search that only tries arguments moves on, as from any `Undefined`."""


def place_of(function: Callable[..., Any]) -> str:
    """The file and line on which its definition starts."""
    code = inspect.unwrap(function).__code__
    return f"{shown(code.co_filename)}:{code.co_firstlineno}"


def place_raised(error: BaseException, home: str) -> str | None:
    """The innermost line of the user's: in the package of the module `home`, or in a file that is no library's."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno and not error.filename.startswith("<"):
        return f"{shown(error.filename)}:{error.lineno}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file, package = frame.f_code.co_filename, _package(frame.f_globals.get("__name__"))
        is_library = package in _LIBRARIES or is_installed(file) or not Path(file).is_file()
        if package == _package(home) or not is_library:
            return f"{shown(file)}:{line}"
    return None


def cause_of(error: BaseException) -> str:
    if isinstance(error, OpcertError):
        return str(error)
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _package(module: object) -> str:
    return str(module).partition(".")[0]


def shown(file: str | Path) -> Path:
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path

"""From the modules that a user has named or installed to their operators."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from opcert_core.errors import OpcertError
from opcert_core.naming import id_part
from opcert_reference.definition.record import Operator, defined_in, record_of
from opcert_reference.own.adoption import adopt
from opcert_reference.own.blame import cause_of, place_of, place_raised, shown
from opcert_reference.own.choice import Choice
from opcert_reference.own.imports import Imports

GROUP = "opcert.operators"

_LOADING = ContextVar("loading", default=False)


@dataclass(frozen=True)
class Own:
    operators: Mapping[str, Operator]
    failures: Mapping[str, str]
    """Why an installed module did not load. Nobody asked for it, so that stops only what needs its operators."""


@lru_cache(maxsize=8)
def load(choice: Choice) -> Own:
    if _LOADING.get():
        raise OpcertError('a module of operators must not run opcert as it loads; use `if __name__ == "__main__":`')
    operators: dict[str, Operator] = {}
    failures = {}
    token = _LOADING.set(True)
    try:
        for source in choice.sources:
            _add(operators, _from_source(source))
        for name in sorted({point.module for point in entry_points(group=GROUP)}):
            try:
                installed = _from_module(name, None)
            except OpcertError as error:
                failures[name] = str(error)
            else:
                _add(operators, installed)
    finally:
        _LOADING.reset(token)
    return Own(dict(sorted(operators.items(), key=lambda item: item[1].family)), failures)


def _add(operators: dict[str, Operator], more: list[Operator]) -> None:
    """A module may be named twice, or be both named and installed."""
    earlier = dict(operators)
    for operator in more:
        twin, place = operators.setdefault(operator.name, operator), place_of(operator.function)
        if twin is not operator and (operator.name not in earlier or place_of(twin.function) != place):
            raise OpcertError(f"{place}: {operator.name} is already defined at {place_of(twin.function)}; rename one")


def _from_source(source: str) -> list[Operator]:
    path = Path(source)
    if (path / "__init__.py").is_file():
        path /= "__init__.py"
    if path.suffix.lower() == ".py" and path.is_file():
        return _from_file(path.parent.resolve() / path.name)
    if path.suffix.lower() != ".py" and not path.is_file() and all(map(str.isidentifier, source.split("."))):
        return _from_module(source, Path.cwd())
    raise OpcertError(f"{source}: " + ("not a Python file or package" if path.exists() else "no such file"))


def _from_file(file: Path) -> list[Operator]:
    home = file.parent if file.name == "__init__.py" else file.with_suffix("")
    imports = Imports(home.parent)
    try:
        module = imports.execute(home.name, file)
    except (Exception, SystemExit) as error:
        raise _failure(error, home.name, shown(file)) from error
    return _adopted(module, id_part(home.name), imports)


def _from_module(name: str, otherwise: Path | None) -> list[Operator]:
    """One that Python cannot find is looked for in the folder `otherwise`."""
    imports = Imports(_folder_of(name.partition(".")[0]) or otherwise or Path(sys.prefix))
    try:
        with imports.active():
            module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        raise _failure(error, name, name) from error
    return _adopted(module, name, imports)


def _folder_of(top: str) -> Path | None:
    """The folder from which Python would import a top-level name."""
    spec = importlib.util.find_spec(top) if top != "__main__" else None
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).resolve().parents[0 if spec.submodule_search_locations is None else 1]


def _failure(error: BaseException, module: str, what: object) -> OpcertError:
    cause = cause_of(error)
    if isinstance(error, ImportError) and "relative import" in cause:
        cause += "; name a module of a package as package.module"
    return OpcertError(f"{place_raised(error, module) or what}: cannot load the operators: {cause}")


def _adopted(module: ModuleType, prefix: str, imports: Imports) -> list[Operator]:
    operators = [adopt(record, prefix, imports) for record in {id(one): one for one in _records(module)}.values()]
    if not operators:
        if not (file := module.__dict__.get("__file__")):
            raise OpcertError(f"{prefix}: this folder has no __init__.py; name the Python files in it")
        raise OpcertError(f"{shown(file)}: it defines no operator; put @opcert.operator(...) above a function")
    return operators


def _records(module: ModuleType) -> Iterator[Operator]:
    """Those that it defines, and those that it imports by name from another of the user's modules."""
    yield from defined_in(vars(module))
    for record in filter(None, map(record_of, vars(module).values())):
        if not inspect.unwrap(record.function).__module__.startswith("opcert_reference."):
            yield record

"""Find a backend's class, and construct it with the user's options."""

import importlib
import importlib.util
import inspect
import json
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, get_type_hints

from opcert_core import strict_json
from opcert_core.backend import Backend
from opcert_core.errors import OpcertError, unknown
from opcert_runner.judging import backend_traceback
from opcert_runner.workers.forks import ForksEndHere

GROUP = "opcert.backends"
LOADING_SECONDS = 120.0
"""Importing a runtime may take this long, however short the time-out for a case."""


@dataclass(frozen=True)
class Plugin:
    """A backend as the user named it. Nothing is imported until `start`, which a worker calls."""

    source: str | type[Backend] | Backend
    options: Mapping[str, Any] = field(default_factory=dict)
    """Text is converted to the type that the constructor asks for."""

    @property
    def name(self) -> str:
        if isinstance(self.source, str):
            return self.source
        cls = self.source if isinstance(self.source, type) else type(self.source)
        return f"{cls.__module__}:{cls.__qualname__}"

    def check_name(self) -> None:
        """Catch a misspelt name before any work is done."""
        if ":" not in self.name and self.name not in installed():
            if self.name.endswith(".py"):
                raise OpcertError(f"name the backend's class too, as in {self.name}:Mine")
            forms = "Name your own as package.module:Class or path/file.py:Class."
            raise OpcertError(f"{unknown('backend', self.name, installed())}\n  {forms}")

    def start(self) -> tuple[Backend, dict[str, Any]]:
        """The backend, and its description."""
        self.check_name()
        try:
            with ForksEndHere():
                backend = self._construct()
                description = strict_json.spell(json.loads(json.dumps(backend.describe(), default=str)))
            if not isinstance(description, dict):
                raise OpcertError("describe() must return a dict")
        except OpcertError as error:
            raise OpcertError(f"cannot load the backend {self.name}: {error}") from error
        except (Exception, SystemExit) as error:
            cause = "".join(traceback.format_exception_only(error)).strip()
            advice = (isinstance(error, ImportError) and self._extra()) or backend_traceback(error)
            raise OpcertError(f"cannot load the backend {self.name}: {cause}\n{advice}".rstrip()) from error
        return backend, description

    def _construct(self) -> Backend:
        found = _find(self.source) if isinstance(self.source, str) else self.source
        cls = found if isinstance(found, type) else type(found)
        if not issubclass(cls, Backend):
            raise OpcertError("it is not a subclass of opcert.Backend")
        if all(getattr(cls, name) is getattr(Backend, name) for name in ("run", "compile", "compile_many")):
            advice = ", which may return self.compile_graph(opcert.Graph.of(node))"
            takes_graphs = cls.compile_graph is not Backend.compile_graph
            raise OpcertError(f"it must override run() or compile(){advice if takes_graphs else ''}")
        if not isinstance(found, Backend):
            return cls(**_arguments(cls, self.options))
        if self.options:
            raise OpcertError("options are for a class to be constructed with, but this is an instance")
        return found

    def _extra(self) -> str:
        """By convention, a package's extra has the name of the backend that needs it."""
        point = installed().get(self.name)
        if point and point.dist and self.name in (point.dist.metadata.get_all("Provides-Extra") or ()):
            return f"  Install the extra {point.dist.name}[{self.name}]; in a checkout: pip install '.[{self.name}]'"
        return ""


def installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in sorted(entry_points(group=GROUP), key=lambda point: point.name)}


def _find(source: str) -> Any:
    where, colon, name = source.rpartition(":")
    if not colon:
        return installed()[source].load()
    if where.endswith(".py"):
        module = _import_file(Path(where))
    else:
        sys.path.append(str(Path.cwd()))
        module = importlib.import_module(where)
    if not hasattr(module, name):
        classes = (key for key, value in vars(module).items() if isinstance(value, type))
        raise OpcertError(unknown("class", name, classes))
    return getattr(module, name)


def _import_file(path: Path) -> Any:
    # Under a name of its own, so that a plugin called onnx.py can still import onnx.
    spec = importlib.util.spec_from_file_location(f"opcert_plugin_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise OpcertError(f"there is no file {path}")
    sys.path.append(str(path.resolve().parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _arguments(cls: type[Backend], options: Mapping[str, Any]) -> dict[str, Any]:
    parameters = inspect.signature(cls).parameters.values()
    named = {one.name: one for one in parameters if one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL)}
    if not any(one.kind is one.VAR_KEYWORD for one in parameters):
        for key in sorted(options):
            if key not in named:
                raise OpcertError(unknown("option", key, named) + ("" if named else "; it takes none"))
    for key, one in named.items():
        if one.default is one.empty and key not in options:
            raise OpcertError(f"it needs -o {key}=VALUE")
    return {key: _convert(cls, key, value, named.get(key)) for key, value in options.items()}


def _convert(cls: type[Backend], key: str, value: Any, parameter: inspect.Parameter | None) -> Any:
    if not isinstance(value, str):
        return value
    if parameter is None or parameter.annotation is parameter.empty:
        from opcert_core.yaml_reader import parse_scalar

        return value if parameter and isinstance(parameter.default, str) else parse_scalar(value)

    from pydantic import TypeAdapter, ValidationError

    adapter = TypeAdapter(get_type_hints(cls.__init__)[key])
    try:
        with suppress(ValidationError):
            return adapter.validate_strings(value)
        return adapter.validate_json(value) if value.startswith(("[", "{")) else adapter.validate_strings(value)
    except ValidationError as error:
        raise OpcertError(f"-o {key}={value}: {error.errors()[0]['msg']}") from error

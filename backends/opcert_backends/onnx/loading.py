"""Finding an ONNX backend by name. This source also goes into scripts that run without opcert."""

import importlib.util
import pkgutil
import sys
from pathlib import Path
from typing import Any


def module_name(name: str) -> str:
    """A file gets a name of its own, so that one called onnx.py can still import onnx."""
    file = name.rpartition(":")[0] if ".py:" in name else name
    return f"onnx_backend_{Path(file).stem}" if file.endswith(".py") else name.partition(":")[0]


def load_backend(name: str) -> Any:
    """`package.module` or `path/file.py`, either with an optional `:Class`."""
    file, _, attribute = name.rpartition(":") if ".py:" in name else (name, "", "")
    if not file.endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return pkgutil.resolve_name(name if ":" in name else f"{name}:")
    spec = importlib.util.spec_from_file_location(module_name(name), file)
    assert spec is not None and spec.loader is not None
    sys.path.append(str(Path(file).resolve().parent))
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
    return pkgutil.resolve_name(f"{spec.name}:{attribute}")

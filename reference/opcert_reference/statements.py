"""The constraints that an operator states, read from its source so that they are written once."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from typing import Any


def stated(function: Callable[..., Any], check: Callable[..., None]) -> list[str]:
    """The messages of the calls to `check` (`require` or `assume`) in `function` and the functions that it names."""
    return list(dict.fromkeys(_messages(function, check, set())))


def _messages(function: Callable[..., Any], check: Callable[..., None], seen: set[object]) -> Iterator[str]:
    seen.add(function)
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    body = definition.body if isinstance(definition, ast.FunctionDef) else []
    nodes = [node for statement in body for node in ast.walk(statement) if isinstance(node, ast.Call | ast.Name)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        name = node.func if isinstance(node, ast.Call) else node
        named = function.__globals__.get(name.id) if isinstance(name, ast.Name) else None
        if isinstance(node, ast.Call) and named is check:
            yield ast.literal_eval(node.args[1])
        elif inspect.isfunction(named) and named not in seen and named.__module__.startswith("opcert_reference."):
            yield from _messages(named, check, seen)

"""How an operator states which arguments it takes."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from typing import Any


class Invalid(Exception):
    """The arguments break a constraint, so every backend must reject them."""


class Undefined(Exception):
    """The arguments have no agreed result, so no case may use them."""


def require(condition: object, constraint: str) -> None:
    """`constraint` must be a string literal: the operator's documentation is read from the source."""
    if not condition:
        raise Invalid(constraint)


def assume(condition: object, assumption: str) -> None:
    """Like `require`, for arguments that a backend need not reject."""
    if not condition:
        raise Undefined(assumption)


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

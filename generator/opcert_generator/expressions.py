"""The sandbox in which a spec's `{{ }}` expressions run."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from opcert_core.dtypes import float_format, integer_range, is_float, parse_dtype

MAX_ITEMS = 1_000_000
MAX_BITS = 4096

_FILTERS = "abs first float int join last length list max min reject reverse round select sort string sum unique"
_METHODS = frozenset({"count", "endswith", "get", "index", "lower", "startswith", "upper"})


class ExpressionError(Exception):
    """The expression is malformed, or cannot be evaluated."""


class Synonym(str):
    """Text in its usual spelling, which also equals the spelling that the spec used."""

    written: str

    def __new__(cls, usual: str, written: str) -> Self:
        synonym = super().__new__(cls, usual)
        synonym.written = written
        return synonym

    def __eq__(self, other: object) -> bool:
        return other in (str(self), self.written)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def _affordable(items: float) -> None:
    if items > MAX_ITEMS:
        raise ExpressionError(f"it would make a list of more than {MAX_ITEMS:,} items")


def _weight(value: Any) -> int:
    """How many items a value holds, at any depth."""
    if isinstance(value, list | tuple | dict):
        return 1 + sum(map(_weight, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) else 1


def _range(*bounds: int) -> list[int]:
    _affordable(len(range(*bounds)))
    return list(range(*bounds))


def _cycle(values: Sequence[Any], count: int) -> list[Any]:
    return [values[index % len(values)] for index in _range(count)]


def _limits(name: str) -> dict[str, Any]:
    dtype = parse_dtype(name)
    if not is_float(dtype):
        least, greatest = integer_range(dtype)
        return {"min": least, "max": greatest, "bits": dtype.itemsize * 8, "float": False}
    form = float_format(dtype)
    return {"min": -form.max, "bits": dtype.itemsize * 8, "float": True} | form._asdict()


GLOBALS: Mapping[str, Any] = {
    "abs": abs,
    "cycle": _cycle,
    "len": len,
    "limits": _limits,
    "max": max,
    "min": min,
    "prod": math.prod,
    "range": _range,
    "sqrt": math.sqrt,
    "inf": math.inf,
    "nan": math.nan,
    "null": None,
}


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%", "+"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr in _METHODS

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            raise ExpressionError("% does not format text here; join text with ~")
        if isinstance(left, int) and isinstance(right, int):
            bits = math.log2(abs(left) or 1) * right if operator == "**" else left.bit_length() + right.bit_length()
            if bits > MAX_BITS:
                raise ExpressionError(f"it would make a number of more than {MAX_BITS} bits")
        elif operator == "*" and isinstance(left, int) != isinstance(right, int):
            count, repeated = (left, right) if isinstance(left, int) else (right, left)
            _affordable(count * _weight(repeated) if isinstance(repeated, Sequence) else 0)
        elif operator == "+":
            _affordable(_weight(left) + _weight(right))
        return super().call_binop(context, operator, left, right)


_SANDBOX = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False)
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _FILTERS.split()}
_SANDBOX.globals = dict(GLOBALS)


@lru_cache(maxsize=4096)
def _compile(source: str) -> Callable[..., Any]:
    return _SANDBOX.compile_expression(source, undefined_to_none=False)


@lru_cache(maxsize=4096)
def names_in(source: str) -> frozenset[str]:
    """Every name that an expression mentions, which also checks its syntax."""
    try:
        _compile(source)
        return frozenset(node.name for node in _SANDBOX.parse(f"{{{{ {source} }}}}").find_all(nodes.Name))
    except (jinja2.TemplateSyntaxError, RecursionError, SyntaxError) as error:
        raise ExpressionError(str(error)) from error


def evaluate(source: str, values: Mapping[str, Any]) -> Any:
    try:
        return _plain(_compile(source)(values))
    except (jinja2.TemplateError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise ExpressionError(str(error)) from error


def _plain(value: Any) -> Any:
    """The value in YAML's types."""
    if isinstance(value, str):
        return str(value)
    if value is None or isinstance(value, bool | int | float):
        return value
    if isinstance(value, jinja2.Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, dict):
        return {"null" if key is None else str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | Iterator):
        return [_plain(item) for item in value]
    raise ExpressionError(f"it gives a {type(value).__name__}, not a number, text, list or mapping")

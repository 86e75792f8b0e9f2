"""The sandbox in which a spec's `{{ }}` expressions run."""

import math
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

import jinja2
from jinja2 import nodes, tests
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from opcert_core.dtypes import bit_width, finite_range, float_format, is_float, parse_dtype
from opcert_core.limits import in_force
from opcert_generator.language.costs import (
    ExpressionError,
    open_account,
    pay,
    pay_for,
    pay_for_operator,
    paying,
    spent,
)

__all__ = ["GLOBALS", "ExpressionError", "Synonym", "evaluate", "names_in"]

_FREE_FILTERS = "abs first last length"
_PAID_FILTERS = "float int join list max min reject reverse round select sort string sum unique"
_REMAINDER_TESTS: list[Callable[..., bool]] = [tests.test_divisibleby, tests.test_even, tests.test_odd]
_METHODS = frozenset({"count", "endswith", "get", "index", "lower", "startswith", "upper"})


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


def _range(*bounds: int) -> list[int]:
    pay_for([max(bounds, key=abs, default=0)], len(range(*bounds)))
    return list(range(*bounds))


def _cycle(values: Sequence[Any], count: int) -> list[Any]:
    pay(count)
    return (list(values) * (count // len(values) + 1))[:count] if count > 0 else []


def _product(values: Iterable[Any], *, start: Any = 1) -> Any:
    for value in values:
        pay_for_operator("*", start, value)
        start = start * value
    return start


def _keyed(*values: Any, key: Any = None, default: Any = None) -> None:
    """A key such as `list.count` goes through its list once for each item."""
    if isinstance(owner := getattr(key, "__self__", None), Sequence):
        pay_for(owner, len(values) if values[1:] else len(values[0]))


def _limits(name: str) -> dict[str, Any]:
    dtype = parse_dtype(name)
    least, greatest = finite_range(dtype)
    limits = {"min": least, "max": greatest, "bits": bit_width(dtype), "float": is_float(dtype)}
    return limits | float_format(dtype)._asdict() if is_float(dtype) else limits


GLOBALS: Mapping[str, Any] = {
    "abs": abs,
    "cycle": _cycle,
    "len": len,
    "limits": _limits,
    "max": paying(max, _keyed),
    "min": paying(min, _keyed),
    "prod": paying(_product),
    "range": _range,
    "sqrt": math.sqrt,
    "inf": math.inf,
    "nan": math.nan,
    "null": None,
}


def _per_item(values: Any, *args: Any, **kwargs: Any) -> None:
    """A separator, or what a test compares with, is used once for each item."""
    pay_for([*args, *kwargs.values()], len(values))


def _sum_of_lists(values: Any, attribute: Any = None, start: Any = 0) -> None:
    if isinstance(start, Sequence):
        pay_for((values, start), len(values))


def _remainder(value: Any, num: Any = 2) -> None:
    pay_for_operator("%", value, num)


def _power_of_ten(value: Any, precision: Any = 0, method: Any = None) -> None:
    pay_for_operator("**", 10, abs(precision))


_SURCHARGES: Mapping[str, Callable[..., None]] = {
    **dict.fromkeys(["join", "max", "min", "reject", "select", "sort", "unique"], _per_item),
    "round": _power_of_ten,
    "sum": _sum_of_lists,
}


class _Metered(NodeTransformer):
    """The sandbox has no hook for `~` and slices, so they are made to go through filters, which pay."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return self._filter(nodes.List(node.nodes), "join")

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        return self._filter(node, "a slice") if isinstance(node.arg, nodes.Slice) else self.generic_visit(node)

    def _filter(self, node: nodes.Node, name: str) -> nodes.Node:
        return nodes.Filter(self.generic_visit(node), name, [], [], None, None, lineno=1)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%", "+"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr in _METHODS

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        pay_for_operator(operator, left, right)
        return self.binop_table[operator](left, right)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(owner := getattr(function, "__self__", None), Sequence):
            pay_for(owner)
        return super().call(context, function, *args, **kwargs)

    def _generate(self, source: nodes.Template, *args: Any, **kwargs: Any) -> str:
        return super()._generate(_Metered().visit(source).set_environment(self), *args, **kwargs)


_SANDBOX = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False)
_SANDBOX.filters = {
    **{name: _SANDBOX.filters[name] for name in _FREE_FILTERS.split()},
    **{name: paying(_SANDBOX.filters[name], _SURCHARGES.get(name)) for name in _PAID_FILTERS.split()},
    "a slice": paying(lambda value: value),
}
_SANDBOX.tests |= {test.__name__.removeprefix("test_"): paying(test, _remainder) for test in _REMAINDER_TESTS}


class _Contexts(threading.local):
    def __init__(self) -> None:
        self.context = Context(_SANDBOX, dict(GLOBALS), None, {})


_CONTEXTS = _Contexts()
_RESULT = "_result"


@lru_cache(maxsize=4096)
def _compile(source: str) -> tuple[Callable[[Mapping[str, Any]], Any], frozenset[str]]:
    """As `Environment.compile_expression`, but with one context for all evaluations, as making one is slow."""
    parser = Parser(_SANDBOX, source, state="variable")
    expression = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail("chunk after expression")
    body = nodes.Template([nodes.Assign(nodes.Name(_RESULT, "store"), expression, lineno=1)], lineno=1)
    names = frozenset(node.name for node in body.find_all(nodes.Name) if node.ctx == "load")
    render = _SANDBOX.from_string(body).root_render_func

    def compiled(values: Mapping[str, Any]) -> Any:
        context = _CONTEXTS.context
        variables = context.vars = dict(values)
        next(render(context), None)
        return variables[_RESULT]

    return compiled, names


def names_in(source: str) -> frozenset[str]:
    """Every name that an expression mentions, which also checks its syntax."""
    try:
        return _compile(source)[1]
    except (jinja2.TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        raise ExpressionError(str(error)) from error


_RECENT: dict[tuple[Any, ...], tuple[Any, object]] = {}


def evaluate(source: str, values: Mapping[str, Any]) -> Any:
    """Neighbouring points share most values, as the very same objects, so cheap results are kept by their identity."""
    key = (source, id(limits := in_force()), *values, *map(id, values.values()))
    if known := _RECENT.get(key):
        return known[0]
    result = _evaluate(source, values)
    if len(_RECENT) > 4000:
        _RECENT.clear()
    if spent() < 1000:
        _RECENT[key] = result, (limits, *values.values())  # while these live, nothing else has their ids
    return result


def _evaluate(source: str, values: Mapping[str, Any]) -> Any:
    try:
        open_account()
        value = _compile(source)[0](values)
        if value is None or isinstance(value, int | float):
            return value
        pay_for(value)
        return _plain(value)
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
    if isinstance(value, list | tuple):
        return [item if type(item) in (int, float) else _plain(item) for item in value]
    raise ExpressionError(f"it gives a {type(value).__name__}, not a number, text, list or mapping")

"""What an expression pays for its work. It pays first, so one that cannot is stopped before memory is spent."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import wraps
from typing import Any

from opcert_core.limits import in_force

MAX_BITS = 4096
"""Far beyond any dtype. Arithmetic on numbers of this length still takes a moment."""

_COLLECTIONS = (list, tuple, dict)
_SPENT: ContextVar[int] = ContextVar("spent")


class ExpressionError(Exception):
    """The expression is malformed, or cannot be evaluated."""


def open_account() -> None:
    _SPENT.set(0)


def spent() -> int:
    return _SPENT.get()


def pay(steps: int) -> None:
    total = _SPENT.get() + max(steps, 0)
    if total > in_force().cost:
        raise ExpressionError(in_force().excess("cost", total, or_more=True))
    _SPENT.set(total)


def pay_for(value: Any, times: int = 1) -> None:
    """A step for each item, letter and machine word in `value`. A list that occurs twice counts twice."""
    limits, times = in_force(), max(times, 1)
    room = limits.cost - spent()
    level, depth, steps = [value], 0, 0
    while level and steps * times <= room:
        if depth > limits.depth:
            raise ExpressionError(limits.excess("depth", depth, or_more=True))
        inner: list[Any] = []
        for item in level:
            if isinstance(item, int):
                steps += item.bit_length() // 64
            elif isinstance(item, str):
                steps += len(item)
            elif isinstance(item, _COLLECTIONS):
                items = [*item, *item.values()] if isinstance(item, dict) else item
                steps += len(items)
                if steps * times > room:
                    break
                inner += () if _is_flat(items) else items
        level, depth = inner, depth + 1
    pay(steps * times)


def _is_flat(items: Any) -> bool:
    """Whether it is a long list of numbers that fit a word, which need no look one by one."""
    return len(items) > 16 and set(map(type, items)) <= {int, float} and max(map(abs, items)) < 2**63


def pay_for_operator(operator: str, left: Any, right: Any) -> None:
    if isinstance(left, int) and isinstance(right, int):
        bits = math.log2(abs(left) or 1) * right if operator == "**" else left.bit_length() + right.bit_length()
        if bits > MAX_BITS:
            raise ExpressionError(f"it would make a number of more than {MAX_BITS} bits")
    elif operator == "%" and isinstance(left, str):
        raise ExpressionError("% does not format text here; join text with ~")
    elif operator == "*" and isinstance(left, int) != isinstance(right, int):
        count, repeated = (left, right) if isinstance(left, int) else (right, left)
        pay_for(repeated, count)
    elif operator == "+" and isinstance(left, Sequence):
        pay_for((left, right))


def paying(function: Callable[..., Any], surcharge: Callable[..., None] | None = None) -> Callable[..., Any]:
    """`function` at the price of its arguments, and whatever `surcharge` pays when it is given them too."""
    start = hasattr(function, "jinja_pass_arg")  # Jinja then puts an argument of its own first

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        pay_for([*args[start:], *kwargs.values()])
        if surcharge:
            surcharge(*args[start:], **kwargs)
        result = function(*args, **kwargs)
        return list(result) if isinstance(result, Iterator) else result  # an iterator's items could not be counted

    return call

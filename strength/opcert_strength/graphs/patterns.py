"""Patterns of terms, written as Python expressions: `(inner := x + c) * sigmoid(x)`.

A name stands for any term, and for the same one wherever it recurs. A number stands for a constant of that value. A
call matches a node's first operands, and may name a group of operators. `a | b` is either pattern. The operands of a
commutative operator match in both orders, and `product(a, b, c)` matches three factors however they are grouped.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from opcert_reference.definition.registry import standard_operators
from opcert_strength.graphs.terms import Term

Names: TypeAlias = Mapping[str, Term]

_UNARY = "relu sigmoid tanh silu softplus hard_swish hard_sigmoid elu leaky_relu gelu clamp abs neg exp log sqrt erf"
GROUPS = {
    "UNARY": _UNARY,
    "BINARY": "add sub mul div maximum minimum",
    "ADD": "add sub",
    "MUL": "mul div",
    "COMPARE": "less less_equal greater greater_equal equal not_equal",
    "LIMIT": "relu clamp maximum minimum",
    "RESHAPE": "reshape squeeze expand_dims",
    "REDUCE": "reduce_sum reduce_mean reduce_max reduce_min reduce_prod",
    "SEARCH": "argmax argmin",
    "SOFTMAX": "softmax log_softmax",
    "NORM": "layer_norm rms_norm",
    "CONV": "conv2d depthwise_conv2d",
    "LAYER": "conv2d depthwise_conv2d conv3d transpose_conv2d fully_connected matmul",
}
_INFIX = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div", ast.Pow: "pow", ast.MatMult: "matmul"}
_COMMUTATIVE = frozenset({"add", "mul", "maximum", "minimum", "squared_difference", "equal", "not_equal"})


@dataclass(frozen=True)
class Pattern:
    name: str = ""
    ops: frozenset[str] = frozenset()
    parts: tuple["Pattern", ...] = ()
    """With `ops` the operands, and otherwise alternatives."""
    number: float | None = None

    @property
    def roots(self) -> frozenset[str]:
        """The operators at which it can match."""
        return self.ops or frozenset(op for part in self.parts for op in part.roots)

    def matches(self, term: Term, names: Names) -> Iterator[Names]:
        if self.name:
            if names.get(self.name, term) is not term:
                return
            names = {**names, self.name: term}
        if self.ops:
            if term.op in self.ops and len(args := term.args) >= len(self.parts):
                yield from _all(self.parts, args, names)
                if term.op in _COMMUTATIVE and self.parts and args[0] is not args[1]:
                    yield from _all(self.parts, args[::-1], names)
        elif self.parts:
            for part in self.parts:
                yield from part.matches(term, names)
        elif self.number is None or (term.is_constant and term.value.size == 1 and term.value.item() == self.number):
            yield names


def _all(parts: Sequence[Pattern], terms: Sequence[Term], names: Names) -> Iterator[Names]:
    if not parts:
        yield names
        return
    for more in parts[0].matches(terms[0], names):
        yield from _all(parts[1:], terms[1:], more)


def parse(text: str) -> Pattern:
    return _pattern(ast.parse(f"({text})", mode="eval").body)


def _pattern(node: ast.expr) -> Pattern:
    match node:
        case ast.Name(name):
            return Pattern(name)
        case ast.NamedExpr(ast.Name(name), value):
            return Pattern(name, parts=(_pattern(value),))
        case ast.BinOp(left, ast.BitOr(), right):
            return Pattern(parts=(_pattern(left), _pattern(right)))
        case ast.BinOp(left, sign, right):
            return _node(_INFIX[type(sign)], _pattern(left), _pattern(right))
        case ast.Call(ast.Name("product"), args):
            a, b, c = map(_pattern, args)
            orders = (a, b, c), (a, c, b), (b, c, a)
            return Pattern(parts=tuple(_node("mul", _node("mul", x, y), z) for x, y, z in orders))
        case ast.Call(ast.Name(op), args):
            return _node(op, *map(_pattern, args))
    return Pattern(number=ast.literal_eval(node))


def _node(op: str, *parts: Pattern) -> Pattern:
    ops = frozenset(GROUPS.get(op, op).split())
    assert ops <= standard_operators().keys(), op
    return Pattern(ops=ops, parts=parts)

"""Work that is done once, or ahead of time, and buffers that are used again."""

from collections.abc import Iterator

import numpy as np

from opcert_core.dtypes import is_float, is_integer
from opcert_reference.numerics.rounding import half_away
from opcert_strength.graphs.rewrite import Match, need, rewrite
from opcert_strength.graphs.terms import Declined, Term


def _siblings(m: Match) -> Iterator[Term]:
    """Earlier nodes of the same operator, with operands of the same names."""
    kind = m.root.op, list(m.root.operands), m.root.index
    return (one for one in m.before if (one.op, list(one.operands), one.index) == kind)


def _is_alike(one: Term, other: Term) -> bool:
    return one is other or (
        one.is_constant and other.is_constant and (one.dtype, one.shape) == (other.dtype, other.shape)
    )


@rewrite(
    "UNARY() | BINARY() | REDUCE() | SOFTMAX() | NORM() | transpose() | slice() | pad() | cast() | quantize()",
    equal_attributes="two nodes on one input that differ in an attribute alone",
    equal_constants="two nodes on one input that differ in a constant alone",
    operand_order="`x - y` beside `y - x`",
    equal_parameters="one input that is quantized in two ways",
)
def duplicate_shared(m: Match) -> Term:
    """A node that repeats an earlier one is dropped."""
    args = m.root.args
    for other in _siblings(m):
        is_ordered = all(map(_is_alike, other.args, args))
        if not (is_ordered or other.args == args[::-1]) or (other.dtype, other.shape) != (m.root.dtype, m.root.shape):
            continue
        pairs = zip(other.args, args, strict=True)
        holds = {
            "equal_attributes": other.attrs == m.root.attrs,
            "equal_constants": not is_ordered or all(a.value.tobytes() == b.value.tobytes() for a, b in pairs),
            "operand_order": is_ordered,
            "equal_parameters": other.quant == m.root.quant,
        }
        if all(one or guard == m.left_out for guard, one in holds.items()):
            for guard, one in holds.items():
                m.guard(guard, one)
            return other
    raise Declined


@rewrite(
    "LAYER(x, w)",
    same_input="two layers of one shape on different inputs",
    equal_attributes="two layers on one input that differ in their padding, activation or flags",
    own_bias="two layers on one input, of which the second alone has a bias",
)
def sibling_layers_merged(m: Match, x: Term, w: Term) -> Term:
    """Two layers on one input become one wider layer, whose result is split."""
    need(is_float(x.dtype) and w.is_constant and m.root.op in ("conv2d", "fully_connected", "matmul"))
    others = [one for one in m.before if one.op == m.root.op and one.args[1].is_constant]
    others = [one for one in others if (one.args[0].shape, one.args[1].shape) == (x.shape, w.shape)]
    need(others and others[-1].attrs.get("groups", 1) == 1 and others[-1].args[1].dtype == w.dtype)
    first = others[-1]
    m.guard("same_input", first.args[0] is x)
    m.guard("equal_attributes", first.attrs == m.root.attrs)
    axis = -2 if m.root.op == "fully_connected" or first.attrs.get("transpose_y") else -1
    more, count = {}, first.shape[-1]
    if "bias" in first.operands or ("bias" in m.root.operands and m.heeds("own_bias")):
        own, other = (w.literal(one.operands.get("bias", np.zeros(count))) for one in (m.root, first))
        more = {"bias": other.then("concat", own, axis=0)}
    wide = first.but(first.args[0], first.args[1].then("concat", w, axis=axis), **more)
    return wide.then("gather", w.literal(np.arange(count, 2 * count), np.dtype(np.int64)), axis=-1)


@rewrite(
    "div(x) | floor_mod(x) | cast(x) | round(x) | gather(x) | REDUCE(x) | transpose(x) | SOFTMAX(x) | matmul(x)",
    quotient_truncated="an integer division of constants, with a negative quotient",
    sign_of_divisor="a `floor_mod` of constants of both signs",
    cast_truncates="a cast of constant fractions to an integer type",
    ties_to_even="a `round` of constant halves",
    axis_read="a gather or a softmax of constants along another axis than the default one",
    keepdims_read="a reduction of a constant, with `keepdims`",
    flags_read="a product of square constants, with a flag set",
    elements_moved="a transpose of a constant",
)
def constants_folded(m: Match, x: Term) -> Term:
    """A node whose operands are all constant is computed ahead of time, by other code than its kernel."""
    node = m.root
    need(node.is_constant and not node.quant)
    match node.op:
        case "div" if is_integer(x.dtype) and not m.heeds("quotient_truncated"):
            node = x.then("floor_div", node.args[1])
        case "floor_mod" if not m.heeds("sign_of_divisor"):
            node = x.then("trunc_mod", node.args[1])
        case "cast" if is_float(x.dtype) and is_integer(node.dtype) and not m.heeds("cast_truncates"):
            node = node.but(x.then("round"))
        case "round" if not m.heeds("ties_to_even"):
            node = x.literal(half_away(x.value.astype(np.float64)))
        case "gather" | "softmax" | "log_softmax" if not m.heeds("axis_read"):
            node = node.but(axis=0 if node.op == "gather" else -1)
        case "matmul" if not m.heeds("flags_read"):
            node = node.but(transpose_x=False, transpose_y=False)
        case "transpose" if not m.heeds("elements_moved"):
            node = x.reshaped(node.shape)
        case _ if "keepdims" in node.attrs and not m.heeds("keepdims_read"):
            node = node.but(keepdims=False)
    return node.literal(node.value)


@rewrite(
    "UNARY(x) | BINARY(x)",
    no_later_reader="a value that a later node reads too",
    no_output="an inner value that is returned",
    no_input="an input that is returned",
    no_view="a reshape of a value that a later node reads too",
    no_constant="a constant first operand of the result's shape, and a second run",
)
def computed_in_place(m: Match, x: Term) -> Term:
    """An elementwise operator writes its result over its first operand."""
    need((x.shape, x.dtype) == (m.root.shape, m.root.dtype) and x is m.root.args[0])
    if x.is_constant:
        return m.root if m.heeds("no_constant") else m.root.but(m.earlier(m.root).value)
    if not m.heeds("no_later_reader") and x.op:
        m.overwritten[x] = m.root
    if not m.heeds("no_output" if x.op else "no_input"):
        m.overwritten_outputs[x] = m.root
    if x.op in ("reshape", "squeeze", "expand_dims") and not m.heeds("no_view"):
        m.overwritten[x.args[0]] = m.overwritten_outputs[x.args[0]] = m.root.reshaped(x.args[0].shape)
    return m.root

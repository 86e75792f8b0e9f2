"""Shortcuts for a form of the operands that are taken when they should not be, or are wrong themselves."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from opcert_reference.definition.record import Operator
from opcert_strength.fault import Fault, Kind, Outputs, fault, for_each_operator
from opcert_strength.probes import broadcast, constant, of_rank, several_batches, with_operand
from opcert_strength.trial import Trial


@fault(
    Kind.FAST_PATH,
    needs="a first axis above 1, with other data in each entry",
    probes=several_batches,
    every_dtype=True,
)
def first_batch_reused(t: Trial) -> Outputs:
    """Never advances its input along the first axis."""
    return t.distort(lambda x: np.broadcast_to(x[:1], x.shape), t.names[0]) if t.x.ndim > 1 else None


@fault(Kind.FAST_PATH, needs="one element on the left, against a larger operand", probes=broadcast((), (40,)))
def scalar_on_the_left_swaps_operands(t: Trial) -> Outputs:
    """Has a kernel for a scalar on the right, and calls it for one on the left too."""
    left, right = t.names[:2]
    swapped = {left: t.inputs[right], right: t.inputs[left]}
    return t.compute(swapped) if t.inputs[left].size == 1 < t.inputs[right].size else None


def _tiled(position: int, t: Trial) -> Outputs:
    name = t.names[position]
    return t.compute({name: np.resize(t.inputs[name], t.y.shape)}) if 1 < t.inputs[name].size < t.y.size else None


for _position, _side, _shapes in ((0, "first", ((24, 1), (24, 7))), (-1, "last", ((24, 7), (24, 1)))):
    fault(
        Kind.FAST_PATH,
        name=f"{_side}_operand_tiled_not_broadcast",
        needs=f"a {_side} operand that is broadcast along an inner axis",
        story=f"Indexes its {_side} operand modulo its size, which is right only for leading axes.",
        probes=broadcast(*_shapes),
        every_dtype=True,
    )(partial(_tiled, _position))


@fault(
    Kind.FAST_PATH,
    needs="operands of equal size but other shapes, such as a row and a column",
    probes=broadcast((19, 1), (1, 19)),
)
def equal_sizes_taken_for_equal_shapes(t: Trial) -> Outputs:
    """Skips broadcasting when the operands have the same number of elements."""
    left, right = (t.inputs[name] for name in t.names[:2])
    if not left.size == right.size < t.y.size:
        return None
    return np.resize(t.compute({t.names[1]: right.reshape(left.shape)})[0], t.y.shape)


@fault(Kind.FAST_PATH, needs="an input of rank 5 or more, with both of its first axes above 1", probes=of_rank(5))
def only_four_axes_have_strides(t: Trial) -> Outputs:
    """Keeps four strides, so that every axis before them reads its first entry."""
    return t.distort(lambda x: np.broadcast_to(x[(slice(1),) * (x.ndim - 4)], x.shape), t.names[0])


@fault(Kind.FAST_PATH, needs="a constant last operand that holds distinct values", probes=constant(-1))
def constant_operand_taken_for_a_splat(t: Trial) -> Outputs:
    """The compiler folds a constant operand to its first element."""
    name = t.names[-1]
    return t.distort(lambda x: np.broadcast_to(x.ravel()[0], x.shape), name) if name in t.constants else None


def _ignoring(name: str, t: Trial) -> Outputs:
    return t.compute({name: None}) if name in t.inputs else None


def _assuming(name: str, t: Trial) -> Outputs:
    return None if name in t.inputs else t.y + np.ones((), t.y.dtype)


@for_each_operator
def _ignored_operands(operator: Operator) -> Iterator[Fault]:
    for name in (operand.name for operand in operator.signature.operands if operand.optional):
        story, needs = f"Never reads the optional `{name}`.", f"a case with `{name}`"
        kernel = partial(_ignoring, name)
        yield Fault(
            f"ignores_operand_{name}", Kind.FAST_PATH, story, needs, kernel, probes=with_operand(name), every_dtype=True
        )


fault(
    Kind.FAST_PATH,
    name="absent_bias_is_not_zero",
    needs="a case without `bias`",
    story="Adds a stand-in for an absent bias, and fills it with ones as it would an absent scale.",
)(partial(_assuming, "bias"))

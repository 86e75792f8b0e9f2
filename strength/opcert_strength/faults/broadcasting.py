"""An elementwise kernel has a loop for each way in which its operands broadcast, and each can be wrong by itself."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import numpy as np

from opcert_core.dtypes import Array
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.probes import broadcast, constant
from opcert_strength.trial import Trial


def operands(t: Trial) -> tuple[Array, Array]:
    """`x` and `y` at the shape of the output."""
    return np.broadcast_to(t.inputs["x"], t.y.shape), np.broadcast_to(t.inputs["y"], t.y.shape)


def constant_scalar(t: Trial) -> Array | None:
    """`y`, if it is one value that the compiler knows."""
    return t.inputs["y"].reshape(()) if "y" in t.constants and t.inputs["y"].size == 1 else None


def _swapped(t: Trial) -> list[Array]:
    left, right = t.names[:2]
    return t.compute({left: t.inputs[right], right: t.inputs[left]})


def _at_output_rank(t: Trial, name: str) -> Array:
    array = t.inputs[name]
    return array.reshape((1,) * (t.y.ndim - array.ndim) + array.shape)


def _misreading(t: Trial, name: str, change: Callable[[Array], Array]) -> list[Array]:
    return t.compute({name: change(np.broadcast_to(t.inputs[name], t.y.shape))})


@fault(
    Kind.FAST_PATH,
    needs="a first operand of several elements that is broadcast against a larger one",
    probes=broadcast((9,), (5, 9)),
)
def smaller_operand_moved_to_the_right(t: Trial) -> Outputs:
    """Broadcasts only its second operand, and swaps the two to get there."""
    return _swapped(t) if 1 < t.x.size < t.inputs[t.names[1]].size else None


@fault(Kind.FAST_PATH, needs="a constant first operand beside a run-time one", probes=constant(0))
def constant_moved_to_the_right(t: Trial) -> Outputs:
    """The compiler puts constants on the right, as it may for an operator that commutes."""
    return _swapped(t) if t.constants == {t.names[0]} else None


@fault(
    Kind.FAST_PATH,
    needs="an operand of lower rank that would also fit the leading axes",
    probes=broadcast((19, 19), (19,)),
)
def shapes_aligned_on_the_left(t: Trial) -> Outputs:
    """Matches an operand of lower rank with the leading axes, if it fits there."""
    leading = {
        name: x.reshape(x.shape + (1,) * (t.y.ndim - x.ndim))
        for name, x in t.inputs.items()
        if 0 < x.ndim < t.y.ndim and x.shape == t.y.shape[: x.ndim]
    }
    return t.compute(leading) if leading else None


@fault(
    Kind.FAST_PATH,
    needs="an operand that is broadcast along a middle axis only",
    probes=broadcast((5, 4, 7), (5, 1, 7)),
)
def middle_broadcast_taken_for_a_leading_one(t: Trial) -> Outputs:
    """Sees that the first and last axes match, and repeats the whole operand in place of each of its rows."""
    for name, x in t.inputs.items():
        if x.ndim == t.y.ndim and x.size < t.y.size and min(x.shape[0], x.shape[-1]) > 1:
            return t.compute({name: np.resize(x, t.y.shape)})
    return None


@fault(
    Kind.FAST_PATH,
    needs="operands that take turns to be broadcast, over four axes or more",
    probes=broadcast((7, 1, 5, 1), (1, 4, 1, 3)),
)
def only_three_broadcast_loops(t: Trial) -> Outputs:
    """Merges neighbouring axes that broadcast alike into three loops, and never advances along a fourth."""
    patterns = zip(*(np.equal(_at_output_rank(t, name).shape, 1) for name in t.inputs), strict=True)
    axes = [(axis, pattern) for axis, pattern in enumerate(patterns) if not all(pattern)]
    loops = [next(group)[0] for _, group in groupby(axes, key=lambda one: one[1])]
    return np.broadcast_to(t.y[(slice(1),) * loops[-3]], t.y.shape) if len(loops) > 3 else None


@fault(Kind.CORNER, needs="an operand of one element whose rank is the greatest", probes=broadcast((6,), (1, 1)))
def single_element_adds_no_rank(t: Trial) -> Outputs:
    """Takes any operand of one element for a scalar, and the output's shape from the others."""
    return t.y.reshape(np.broadcast_shapes(*(x.shape for x in t.inputs.values() if x.size != 1)))


@fault(Kind.CORNER, needs="an axis of 0 against an axis of 1", probes=broadcast((0, 6), (1, 6)))
def broadcast_takes_the_greater_size(t: Trial) -> Outputs:
    """Sizes each output axis by the larger operand, so that 0 against 1 gives 1."""
    shape = np.max([_at_output_rank(t, name).shape for name in t.inputs], axis=0)
    return None if t.y.size else np.zeros(shape, t.y.dtype)


def _scalar_tail(position: int, t: Trial) -> Outputs:
    is_scalar = t.inputs[t.names[position]].size == 1
    return zeroed(t.y, past_last_block(t.y.ravel(), 16).reshape(t.y.shape)) if is_scalar else None


for _position, _name, _side, _shapes in ((0, "x", "first", ((), (47,))), (1, "y", "second", ((47,), ()))):
    fault(
        Kind.TAIL,
        name=f"loop_for_scalar_{_name}_has_no_tail",
        needs=f"a scalar {_side} operand against more than 16 elements, and no multiple of 16",
        story=f"The loop for a scalar {_side} operand writes whole vectors of 16 only.",
        probes=broadcast(*_shapes),
    )(partial(_scalar_tail, _position))


@fault(
    Kind.TAIL,
    needs="a row above 16 and no multiple of it, broadcast over several rows",
    probes=broadcast((9, 31), (31,)),
)
def broadcast_row_restarts_in_the_tail(t: Trial) -> Outputs:
    """After the vectors of 16, the tail reads a broadcast row from its start again."""
    width, name = t.y.shape[-1], t.names[1]
    if not 16 < width == t.inputs[name].shape[-1] == t.inputs[name].size < t.y.size:
        return None
    return t.distort(lambda y: y[..., np.arange(width) % (width - width % 16)], name)


@fault(
    Kind.SIZE,
    needs="an output of more than 4096 elements, with a broadcast operand that is no scalar",
    probes=broadcast((121, 37), (37,)),
)
def threads_restart_the_broadcast_operand(t: Trial) -> Outputs:
    """Above 4096 elements a second thread starts in the middle, but at the start of a broadcast operand."""
    name = min(t.inputs, key=lambda name: t.inputs[name].size)
    if t.y.size <= 4096 or not 1 < t.inputs[name].size < t.y.size:
        return None
    return _misreading(t, name, lambda x: np.resize(x.ravel()[: (x.size + 1) // 2], x.shape))


@fault(
    Kind.STATE,
    needs="a dynamic axis that is broadcast in one run and not in the next",
    probes=broadcast((20, 6), (20, 6), before=(1, 6)),
)
def broadcast_strides_cached(t: Trial) -> Outputs:
    """Keeps the zero stride of an axis that was broadcast in the run before."""
    if t.previous is None:
        return None
    stuck = {}
    for name, x in t.inputs.items():
        before = t.previous.inputs[name].shape
        wider = t.previous.y.shape[t.previous.y.ndim - len(before) :]
        index = tuple(slice(1 if size < full else None) for size, full in zip(before, wider, strict=True))
        stuck[name] = np.broadcast_to(x[index], x.shape)
    return t.compute(stuck)

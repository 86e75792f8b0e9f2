"""Comparisons, boolean operators and `select`."""

import numpy as np

from opcert_core.dtypes import Array, bit_width, integer_range, storage
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.broadcasting import constant_scalar, operands
from opcert_strength.faults.tails import past_last_block
from opcert_strength.trial import Trial


def in_blocks(array: Array, block: int) -> tuple[Array, Array]:
    """A copy of `array`, and a view of the copy's whole blocks, one in each row."""
    copy = np.array(array, order="C")
    return copy, copy.reshape(-1)[: copy.size // block * block].reshape(-1, block)


def _condition(t: Trial) -> Array:
    return np.broadcast_to(t.inputs["condition"], t.y.shape)


@fault(Kind.CORNER, needs="equal operands")
def tie_compared_wrongly(t: Trial) -> Outputs:
    """Confuses the strict comparison with the one that admits a tie."""
    return t.y ^ np.equal(*operands(t))


@fault(Kind.TAIL, needs="equal operands after the last whole vector of 8")
def tie_compared_wrongly_in_tail(t: Trial) -> Outputs:
    """The scalar tail confuses the strict comparison with the one that admits a tie."""
    return t.y ^ (np.equal(*operands(t)) & past_last_block(t.y, 8))


@fault(Kind.FAST_PATH, needs="a scalar on the left that equals an element on the right")
def mirrored_comparison_negated(t: Trial) -> Outputs:
    """Moves a scalar to the right, and turns `<` into `>=` where it should become `>`."""
    return t.y ^ np.equal(*operands(t)) if t.x.size == 1 < t.y.size else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN in either operand")
def unordered_comparison_inverted(t: Trial) -> Outputs:
    """Negates the opposite comparison, or uses the ordered predicate where the unordered one is meant."""
    x, y = operands(t)
    return t.y ^ (np.isnan(x) | np.isnan(y))


@fault(Kind.TAIL, needs="a NaN inside a whole vector of 16")
def unordered_comparison_inverted_in_vector_body(t: Trial) -> Outputs:
    """The vector instruction has the wrong predicate for NaN. The scalar tail is right."""
    x, y = operands(t)
    return t.y ^ ((np.isnan(x) | np.isnan(y)) & (np.arange(t.y.size).reshape(t.y.shape) < t.y.size // 16 * 16))


@fault(Kind.FAST_PATH, needs="a constant scalar at an end of the integer type")
def constant_bound_stepped_past_the_end(t: Trial) -> Outputs:
    """The compiler rewrites `x >= c` as `x > c - 1`, and its like, and the new constant wraps around."""
    least, greatest = integer_range(t.x.dtype)
    end = least if t.call.operator.name in ("greater_equal", "less") else greatest
    return ~t.y if constant_scalar(t) == end else None


@fault(Kind.TAIL, needs="32 or more results that vary")
def mask_packed_within_lanes(t: Trial) -> Outputs:
    """Narrows four vectors of masks to bytes with instructions that work on each 128-bit half, and never reorders."""
    result, blocks = in_blocks(t.y, 32)
    blocks[:] = blocks.reshape(-1, 4, 2, 4).swapaxes(1, 2).reshape(-1, 32)
    return result


@fault(Kind.CORNER, needs="both operands true, or a bit set in both")
def inclusive_and_exclusive_or_confused(t: Trial) -> Outputs:
    """Gives the other `or` where both operands are set."""
    x, y = operands(t)
    return t.y ^ (x & y)


@fault(Kind.CORNER, needs="both operands false")
def conjunction_by_equality(t: Trial) -> Outputs:
    """Tests whether its operands agree."""
    return np.equal(*operands(t))


def _short_circuit(t: Trial, value: bool) -> Outputs:
    scalar = t.inputs["y"].size == 1 < t.y.size and t.inputs["y"].item() == value
    return t.distort(np.logical_not, "y") if scalar else None


@fault(Kind.FAST_PATH, needs="a scalar true against a larger operand")
def scalar_true_takes_the_other_shortcut(t: Trial) -> Outputs:
    """Copies, fills or negates for a scalar operand, and does for true what it should for false."""
    return _short_circuit(t, True)


@fault(Kind.FAST_PATH, needs="a scalar false against a larger operand")
def scalar_false_takes_the_other_shortcut(t: Trial) -> Outputs:
    """Copies, fills or negates for a scalar operand, and does for false what it should for true."""
    return _short_circuit(t, False)


@fault(Kind.FAST_PATH, needs="8 or more booleans that vary")
def word_of_booleans_taken_for_one(t: Trial) -> Outputs:
    """Loads 8 booleans as a word, and applies the logical operator to it where the bitwise one is meant."""
    words = {}
    for name, x in t.inputs.items():
        words[name], blocks = in_blocks(np.broadcast_to(x, t.y.shape), 8)
        blocks[:] = blocks.any(axis=1, keepdims=True)
    return t.compute(words)


@fault(Kind.FAST_PATH, needs="a run of 16 false values whose result is true")
def block_of_false_skipped(t: Trial) -> Outputs:
    """Leaves the output at false for a block of 16 in which the first operand is all false."""
    result, blocks = in_blocks(t.y, 16)
    blocks[~in_blocks(np.broadcast_to(t.x, t.y.shape), 16)[1].any(axis=1)] = False
    return result


@fault(Kind.CORNER, needs="a true input")
def negation_flips_every_bit(t: Trial) -> Outputs:
    """Complements the byte, so that 1 becomes 254, which is still true."""
    return np.ones_like(t.y)


@fault(Kind.SPECIAL_VALUE, needs="NaN or infinity in the operand that is not chosen")
def branches_blended_by_products(t: Trial) -> Outputs:
    """Computes c * x + (1 - c) * y."""
    (x, y), condition = operands(t), _condition(t)
    return np.asarray(condition.astype(x.dtype) * x + (~condition).astype(x.dtype) * y)


@fault(Kind.CANCELLATION, needs="branches of different magnitudes that use every bit")
def branches_blended_by_their_difference(t: Trial) -> Outputs:
    """Computes y + c * (x - y)."""
    x, y = operands(t)
    return np.where(_condition(t) & np.isfinite(x - y), y + (x - y), t.y)


@fault(Kind.INTEGER, needs="branches that differ in their high halves")
def mask_covers_the_low_half(t: Trial) -> Outputs:
    """Widens the condition to half of the element's bits, so that the high half always comes from `y`."""
    word = storage(t.y.dtype)
    low = word.type(2 ** (bit_width(t.y.dtype) // 2) - 1)
    return np.asarray(np.array(t.y).view(word) & low | np.array(operands(t)[1]).view(word) & ~low).view(t.y.dtype)


@fault(Kind.FAST_PATH, needs="a condition that is broadcast along an inner axis")
def condition_tiled_not_broadcast(t: Trial) -> Outputs:
    """Indexes the condition modulo its size."""
    return t.compute({"condition": np.resize(t.inputs["condition"], t.y.shape)})


@fault(Kind.FAST_PATH, needs="a scalar condition whose chosen branch is the smaller")
def scalar_condition_forwards_a_branch(t: Trial) -> Outputs:
    """Returns the chosen operand as it is, without broadcasting it."""
    return t.inputs["x" if t.inputs["condition"].item() else "y"] if t.inputs["condition"].size == 1 else None


@fault(Kind.FAST_PATH, needs="a constant condition that holds both values")
def constant_condition_taken_for_a_splat(t: Trial) -> Outputs:
    """The compiler folds a constant condition to its first element."""
    return t.distort(lambda c: np.full_like(c, c.ravel()[0]), "condition") if "condition" in t.constants else None


@fault(Kind.FAST_PATH, needs="16 or more conditions that are all true")
def full_mask_selects_nothing(t: Trial) -> Outputs:
    """Has a shortcut for a block of 16 true conditions, and copies the wrong branch in it."""
    condition, blocks = in_blocks(_condition(t), 16)
    blocks[blocks.all(axis=1)] = False
    return t.compute({"condition": condition})


@fault(Kind.STATE, needs="several runs of one compiled node, with a new condition of the same shape")
def condition_cached(t: Trial) -> Outputs:
    """Expands the condition to a mask in the first run, and keeps it."""
    if t.previous is None or t.previous.inputs["condition"].shape != t.inputs["condition"].shape:
        return None
    return t.compute({"condition": t.previous.inputs["condition"]})


@fault(Kind.INTEGER, needs="16 or more unsigned bytes against a scalar on the right")
def splat_misses_the_sign_flip(t: Trial) -> Outputs:
    """Flips the top bits so as to use a signed vector comparison, but not that of a scalar on the right."""
    if t.inputs["y"].size != 1 or t.x.size < 16:
        return None
    body = np.arange(t.y.size).reshape(t.y.shape) < t.y.size // 16 * 16
    return np.where(body, t.compute({"y": t.inputs["y"] ^ np.uint8(128)})[0], t.y)


def _read_with_strides_of(operand: Array, other: Array) -> Array:
    return np.asarray(operand.ravel()[np.arange(other.size).reshape(other.shape) % operand.size])


@fault(Kind.FAST_PATH, needs="two branches that are both broadcast, in different ways, and neither a scalar")
def branches_share_their_broadcast_strides(t: Trial) -> Outputs:
    """Where both branches are broadcast it computes one offset, from the strides of x, and reads both at it."""
    x, y = t.inputs["x"], t.inputs["y"]
    if x.shape == y.shape or not all(1 < branch.size < t.y.size for branch in (x, y)):
        return None
    return t.compute({"y": np.broadcast_to(_read_with_strides_of(y, x), t.y.shape)})

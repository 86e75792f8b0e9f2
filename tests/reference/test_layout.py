"""Each layout operator against a statement, element by element, of where its output comes from."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import call_of, interval_of
from opcert_reference.definition.constraints import Undefined
from opcert_reference.definition.evaluation import evaluate

shapes = st.lists(st.integers(1, 4), min_size=1, max_size=3)


def numbered(shape):
    return np.arange(1, math.prod(shape) + 1).reshape(shape)


def result(op, x, **attrs):
    return interval_of(op, {"x": x}, **attrs).expected


def assert_elements(got, shape, element):
    assert got.shape == tuple(shape)
    assert got.ravel().tolist() == [element(*place) for place in np.ndindex(*shape)]


@given(shapes, st.data())
def test_transpose_takes_each_axis_from_perm(shape, data):
    perm, x = data.draw(st.permutations(range(len(shape)))), numbered(shape)
    got = result("transpose", x, perm=[axis - len(shape) * (axis % 2) for axis in perm])
    assert_elements(got, [shape[axis] for axis in perm], lambda *at: x[tuple(at[i] for i in np.argsort(perm))])


@given(st.lists(st.integers(0, 3), min_size=1, max_size=4))
def test_split_cuts_in_order_and_concat_undoes_it(sizes):
    x = numbered([2, sum(sizes)])
    parts = [bound.interval.expected for bound in evaluate(call_of("split", {"x": x}, sizes=sizes, axis=-1))]
    for number, part in enumerate(parts):
        assert part.tolist() == [row[sum(sizes[:number]) :][: sizes[number]] for row in x.tolist()]
    joined = interval_of("concat", {f"x{number}": part for number, part in enumerate(parts)}, axis=1)
    assert joined.expected.tolist() == x.tolist()


@given(st.integers(-9, 9) | st.just(2**63 - 1), st.integers(-9, 9) | st.just(-(2**63)), st.integers(-3, 3).filter(bool))
def test_slice_is_that_of_a_list(start, end, step):
    x = numbered([6, 2])
    assert result("slice", x, starts=[start], ends=[end], steps=[step]).tolist() == x.tolist()[start:end:step]


def walk(place, length, mode):
    """Bounce or wrap a place back into its axis, one wall at a time."""
    while not 0 <= place < length:
        below = place < 0
        place = {
            "edge": 0 if below else length - 1,
            "wrap": place + length if below else place - length,
            "reflect": 0 if length == 1 else -place if below else 2 * (length - 1) - place,
            "symmetric": -place - 1 if below else 2 * length - 1 - place,
        }[mode]
    return place


@pytest.mark.parametrize("mode", ["edge", "reflect", "symmetric", "wrap"])
@given(st.integers(1, 4), st.integers(1, 4), st.lists(st.integers(0, 9), min_size=4, max_size=4))
def test_pad_continues_its_pattern_at_any_length(mode, rows, columns, amounts):
    top, bottom, left, right = amounts
    x = numbered([rows, columns])
    got = result("pad", x, pads=[[top, bottom], [left, right]], mode=mode)
    shape = [top + rows + bottom, left + columns + right]
    assert_elements(got, shape, lambda i, j: x[walk(i - top, rows, mode), walk(j - left, columns, mode)])


@pytest.mark.parametrize(("dtype", "value"), [("int64", -(2**53) - 1), ("uint64", 2**64 - 1), ("float64", 0.1)])
def test_a_pad_value_keeps_every_bit(dtype, value):
    assert result("pad", np.ones(1, dtype), pads=[[1, 2]], value=value).tolist() == [value, 1, value, value]


@given(shapes, st.data())
def test_tile_broadcast_and_reverse(shape, data):
    x = numbered(shape)
    repeats = [data.draw(st.integers(0, 3)) for _ in shape]
    tiled = result("tile", x, repeats=repeats)
    assert_elements(tiled, np.multiply(shape, repeats), lambda *at: x[tuple(np.mod(at, shape))])

    target = [2] + [size if size > 1 else count for size, count in zip(shape, repeats, strict=True)]
    assert_elements(result("broadcast_to", x, shape=target), target, lambda _, *at: x[tuple(np.mod(at, shape))])

    flipped = [count > 1 for count in repeats]
    got = result("reverse", x, axes=np.flatnonzero(flipped).tolist())
    assert_elements(got, shape, lambda *at: x[tuple(np.where(flipped, -1 - np.array(at), at))])


@given(st.integers(1, 3), st.integers(1, 3))
def test_blocks_follow_their_channel_formulas(b, depth):
    x = numbered([2, 2, 3, depth * b * b])
    shape = [2, 2 * b, 3 * b, depth]
    dcr, crd = (result("depth_to_space", x, block=b, mode=mode) for mode in ("DCR", "CRD"))
    assert_elements(dcr, shape, lambda n, i, j, c: x[n, i // b, j // b, (i % b * b + j % b) * depth + c])
    assert_elements(crd, shape, lambda n, i, j, c: x[n, i // b, j // b, (c * b + i % b) * b + j % b])
    assert result("space_to_depth", dcr, block=b).tolist() == x.tolist()


@pytest.mark.parametrize(
    ("op", "attrs", "shape"),
    [
        ("reshape", {"shape": [2, -1]}, (2, 3)),
        ("squeeze", {"axes": [-2]}, (1, 3, 2)),
        ("squeeze", {"axes": []}, (1, 3, 1, 2)),
        ("expand_dims", {"axis": -2}, (1, 3, 1, 1, 2)),
        ("expand_dims", {"axis": 4}, (1, 3, 1, 2, 1)),
    ],
)
def test_a_new_shape_keeps_the_order(op, attrs, shape):
    got = result(op, numbered([1, 3, 1, 2]), **attrs)
    assert (got.shape, got.ravel().tolist()) == (shape, [1, 2, 3, 4, 5, 6])


@pytest.mark.parametrize(
    ("op", "attrs"),
    [
        ("reshape", {"shape": [0, -1]}),
        ("split", {"sizes": [-1, 1], "axis": 1}),
        ("pad", {"pads": [[0, 0], [-1, 0]]}),
        ("pad", {"pads": [[0, 0], [1, 0]], "value": 0.5}),
        ("tile", {"repeats": [2]}),
        ("broadcast_to", {"shape": [2, 1]}),
        ("squeeze", {"axes": [0, 0]}),
    ],
)
def test_what_frameworks_disagree_on_is_undefined(op, attrs):
    with pytest.raises(Undefined):
        result(op, numbered([1, 3]), **attrs)


@pytest.mark.parametrize(("mode", "longest"), [("reflect", 2), ("symmetric", 3), ("wrap", 3)])
def test_a_pad_that_goes_round_its_axis_again_is_a_convention(mode, longest):
    pads = [[[0, 0], [1, longest]], [[0, 0], [1, longest + 1]], [[longest, 0], [0, 0]]]
    tags = [evaluate(call_of("pad", {"x": np.ones((2, 3))}, pads=one, mode=mode))[0].tags for one in pads]
    assert tags == [set(), {"convention"}, {"convention"}]

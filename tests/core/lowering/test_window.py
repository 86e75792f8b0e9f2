"""Resolved pads, against the counts of windows that the operators' page states."""

import math
from itertools import product

import numpy as np
import pytest

import opcert
from opcert import Window

GEOMETRIES = list(product(range(1, 8), range(1, 4), range(1, 5), range(1, 3)))


def count(size, pads, span, stride):
    return (size + sum(pads) - span) // stride + 1


def test_same_is_the_least_padding_for_a_window_at_each_stride_with_the_odd_pixel_last():
    for size, taps, stride, dilation in GEOMETRIES:
        span, wanted = (taps - 1) * dilation + 1, math.ceil(size / stride)
        least = next(total for total in range(9) if count(size, [total], span, stride) == wanted)
        assert Window([taps], [stride], "SAME", [dilation]).pads([size]) == [(least // 2, math.ceil(least / 2))]


def test_ceil_mode_rounds_up_but_starts_no_window_after_the_image():
    for (size, taps, stride, dilation), before, after in product(GEOMETRIES, range(3), range(3)):
        window = Window([taps], [stride], [[before, after]], [dilation])
        [span], [pads] = window.spans, window.pads(ceil_mode=True)
        if size + before + after >= span:
            starts = [n * stride for n in range(math.ceil((size + before + after - span) / stride) + 1)]
            assert (pads[0], count(size, pads, span, stride)) == (before, sum(s < before + size for s in starts))


def test_a_transposed_same_multiplies_the_size_by_the_stride():
    for size, taps, stride, dilation in GEOMETRIES:
        [(before, after)], [extra] = Window([taps], [stride], "SAME", [dilation]).transposed_pads([0])
        assert (size - 1) * stride + (taps - 1) * dilation + 1 - before - after + extra == size * stride
        assert after - before in (0, 1) and min(before, extra) >= 0 and 0 in (after, extra)


def test_stated_padding_needs_no_size_and_is_not_checked():
    assert Window([3, None], [2, 2]).pads() == [(0, 0), (0, 0)]
    assert Window([3], [0], [[-1, 2]]).pads() == [(-1, 2)]
    assert Window([3], [2], [[1, 2]]).transposed_pads([1]) == ([(1, 2)], [1])


def test_same_needs_a_size_only_under_a_stride():
    assert Window([4, 3, 3], [1, 2, 0], "SAME").pads([None, 4, None]) == [(1, 2), (0, 1), (1, 1)]
    for window, image in (Window([3], [2], "SAME"), [None]), (Window([None], [1], "SAME"), [4]):
        with pytest.raises(opcert.Unsupported, match="unknown"):
            window.pads(image)


def test_a_size_may_be_a_value_of_the_runtime():
    [(before, after)] = Window([2], [3], "SAME").pads([np.array([4, 5, 6])], maximum=np.maximum)
    assert (before.tolist(), after.tolist()) == ([0, 0, 0], [1, 0, 0])

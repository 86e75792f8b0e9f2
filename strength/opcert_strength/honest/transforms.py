"""Fast convolutions of `x` [N, *pixels, G, C] by `filter` [*window, C, G, U], with no padding and unit strides.

Every step is in the type of `x`. The result is [N, *outputs, G, U].
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.numerics.windows import windows


@cache
def toom_cook(points: tuple[float, ...], taps: int) -> tuple[Array, Array, Array]:
    """The matrices that transform the data, the filter and the result, by interpolation at `points` and infinity."""
    if taps == 1:
        return np.eye(1), np.eye(1), np.eye(1)
    size = len(points) + 1
    others = [np.delete(points, index) for index in range(len(points))]
    to_data = np.array([*(np.append(np.poly(roots)[::-1], 0) for roots in others), np.poly(points)[::-1]])
    scales = np.array([*(np.prod(point - roots) for point, roots in zip(points, others, strict=True)), 1])

    def powers(count: int) -> Array:
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    return to_data, powers(taps) / scales[:, None], powers(size - taps + 1).T


def winograd(points: Sequence[float], x: Array, filter: Array) -> Array:
    """With tiles of one pixel more than there are `points`, along each axis that has several taps."""
    window, rank = filter.shape[:-3], filter.ndim - 3
    to_data, to_filter, to_result = zip(*(toom_cook(tuple(points), taps) for taps in window), strict=True)
    steps = [len(matrix) for matrix in to_result]
    flat = x.reshape(*x.shape[:-2], -1)
    tiles = windows(flat, list(map(len, to_data)), steps, [1] * rank, [(0, step - 1) for step in steps])
    counts = tiles.shape[: rank + 1]
    data = _transformed(to_data, np.moveaxis(tiles, range(-rank, 0), range(rank)))
    data = data.reshape(*data.shape[:rank], math.prod(counts), *x.shape[-2:])
    sums = _transformed(to_result, _over_channels(data, _transformed(to_filter, filter)))
    sums = np.moveaxis(sums.reshape(*steps, *counts, *sums.shape[-2:]), range(rank), range(2, 2 * rank + 1, 2))
    sums = sums.reshape(len(x), *np.multiply(counts[1:], steps), *sums.shape[-2:])
    return sums[:, *(slice(size - taps + 1) for size, taps in zip(x.shape[1:], window, strict=False))]


def fourier(x: Array, filter: Array) -> Array:
    """The whole image at once, padded to powers of two."""
    window, axes = filter.shape[:-3], range(filter.ndim - 3)
    pixels = x.shape[1:-2]
    lengths = [1 << (size - 1).bit_length() for size in pixels]
    data, taps = (np.fft.rfftn(one, lengths, axes) for one in (np.moveaxis(x, 0, -3), filter))
    sums = np.moveaxis(np.fft.irfftn(_over_channels(data, taps.conj()), lengths, axes), -3, 0)
    return sums[:, *(slice(size - taps + 1) for size, taps in zip(pixels, window, strict=True))]


def _transformed(matrices: Sequence[Array], x: Array) -> Array:
    """Apply one matrix along each leading axis."""
    for axis, matrix in enumerate(matrices):
        x = np.moveaxis(np.tensordot(matrix.astype(x.dtype), x, (1, axis)), 0, axis)
    return x


def _over_channels(data: Array, taps: Array) -> Array:
    """[..., T, G, C] times [..., C, G, U], in one running sum, which errs more than a library's blocks."""
    sums = np.zeros((*data.shape[:-1], taps.shape[-1]), data.dtype)
    for channel in range(data.shape[-1]):
        sums += data[..., channel, None] * taps[..., None, channel, :, :]
    return sums

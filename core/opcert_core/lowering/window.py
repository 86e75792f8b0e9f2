"""The padding of convolutions and pooling, as a number of pixels before and after each spatial axis."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any, TypeAlias

from opcert_core.backend import Unsupported

Size: TypeAlias = Any
"""An int, or a runtime's integer scalar that has Python's `+`, `-`, `*`, `//` and `%`."""
Pads: TypeAlias = list[tuple[Size, Size]]
Maximum: TypeAlias = Callable[[Size, int], Size]


@dataclass(frozen=True)
class Window:
    """A sliding window, with an entry for each spatial axis. `size` is a pool's `window`, or the extent of a filter.

    Invalid attributes, such as a stride of 0 or a negative pad, raise nothing here: the runtime is to refuse them.
    If a size is the runtime's own value, pass the runtime's function for the greater of two as `maximum`.
    """

    size: Sequence[Size]
    strides: Sequence[int]
    padding: str | Sequence[Sequence[int]] = "VALID"
    dilations: Sequence[int] | None = None

    @property
    def spans(self) -> list[Size]:
        """How many pixels the window covers, with the gaps of its dilation."""
        return [reach + 1 for reach in self._reaches()]

    def pads(self, image: Iterable[Size | None] = (), *, ceil_mode: bool = False, maximum: Maximum = max) -> Pads:
        """The padding under which a VALID window gives the same result. `image` has the sizes of the spatial axes.

        Only SAME with a stride above 1 needs a size, and raises `Unsupported` if it is None. With `ceil_mode`, the end
        of each axis gets as much as lets the last window overhang, and no window start after the image.
        """
        if self.padding == "SAME":
            axes = zip(self._reaches(), self.strides, chain(image, repeat(None)), strict=False)
            return _halves([maximum(reach - _left_over(size, stride), 0) for reach, stride, size in axes])
        pads = self._stated()
        if not ceil_mode:
            return pads
        return [
            (before, after if after < 0 else min(after + stride, span) - 1)
            for (before, after), stride, span in zip(pads, self.strides, self.spans, strict=True)
        ]

    def transposed_pads(self, output_padding: Sequence[int], *, maximum: Maximum = max) -> tuple[Pads, list[Size]]:
        """For a transposed convolution: the pixels to crop from each end of the full result, and to add at its end."""
        if self.padding != "SAME":
            return self._stated(), list(output_padding)
        overlaps = [span - stride for span, stride in zip(self.spans, self.strides, strict=True)]
        return _halves([maximum(overlap, 0) for overlap in overlaps]), [maximum(0 - overlap, 0) for overlap in overlaps]

    def _reaches(self) -> Iterator[Size]:
        """How far the window extends beyond its first pixel."""
        for size, dilation in zip(self.size, self.dilations or [1] * len(self.size), strict=True):
            if size is None:
                raise Unsupported("the padding depends on a size of the filter that is unknown")
            yield (size - 1) * dilation

    def _stated(self) -> Pads:
        if self.padding == "VALID":
            return [(0, 0)] * len(self.strides)
        if isinstance(self.padding, str):
            raise Unsupported(f"no padding is called {self.padding}")
        return [(before, after) for before, after in self.padding]


def _left_over(size: Size | None, stride: int) -> Size:
    """How many pixels follow the first one of the last window, under SAME."""
    if stride <= 1:
        return 0
    if size is None:
        raise Unsupported("SAME padding with a stride depends on a size of the image that is unknown")
    return (size - 1) % stride


def _halves(totals: Sequence[Size]) -> Pads:
    """The odd pixel goes to the end."""
    befores = [total // 2 for total in totals]
    return [(before, total - before) for total, before in zip(totals, befores, strict=True)]

"""Resizing of images."""

from typing import Annotated, Literal, TypeAlias

from opcert_core.dtypes import ALL, FLOATS, Array
from opcert_reference.accuracy.resize import bilinear, nearest_pixel
from opcert_reference.parameters import ANY_CASE, Pair
from opcert_reference.registry import IMAGE, operator
from opcert_reference.sampling import image_coordinates, interpolate

Mapping: TypeAlias = Annotated[Literal["half_pixel", "align_corners", "asymmetric"], ANY_CASE]
Rounding: TypeAlias = Annotated[Literal["half_down", "half_up", "floor"], ANY_CASE]

_EXAMPLE = {"x": (1, 2, 3, 2), "size": [4, 6]}


@operator(ALL, accuracy=nearest_pixel, example=_EXAMPLE, axis_names=IMAGE)
def resize_nearest(
    x: Array, *, size: Pair, coordinates: Mapping = "half_pixel", rounding: Rounding = "half_down"
) -> Array:
    """Resize `x` [N, H, W, C] to `size` [rows, columns], by copying pixels.

    `coordinates` places each output pixel as for `resize_bilinear`. That coordinate is rounded to the nearest pixel,
    with ties as `half_down` or `half_up` say, or down for `floor`, and is then clamped to the image.
    """
    rows, columns = image_coordinates(x, size, coordinates)
    return x.take(rows.nearest(rounding), 1).take(columns.nearest(rounding), 2)


@operator(FLOATS, accuracy=bilinear, example=_EXAMPLE, axis_names=IMAGE)
def resize_bilinear(x: Array, *, size: Pair, coordinates: Mapping = "half_pixel") -> Array:
    """Resize `x` [N, H, W, C] to `size` [rows, columns], by interpolating four pixels, without antialiasing.

    Along an axis that goes from n pixels to m, output pixel `i` lies at `(i + 0.5) * n / m - 0.5` for `half_pixel`, at
    `i * (n - 1) / (m - 1)` for `align_corners` (at 0 if m is 1), and at `i * n / m` for `asymmetric`. The coordinate is
    clamped to [0, n - 1].
    """
    rows, columns = image_coordinates(x, size, coordinates)
    return interpolate(interpolate(x, rows.real, 1), columns.real, 2)

"""The limits of a fused activation."""

import numpy as np
import pytest

import opcert


@pytest.mark.parametrize(
    ("activation", "real", "stored"),
    [
        ("none", (None, None), (-128, 127)),
        ("relu", (0, None), (-120, 127)),
        ("relu6", (0, 6), (-120, 127)),
        ("relu_n1_to_1", (-1, 1), (-128, -56)),
    ],
)
def test_limits_are_real_values_or_stored_integers_that_saturate(activation, real, stored):
    plain = opcert.TensorSpec(np.dtype("float32"), None)
    quantized = opcert.TensorSpec(np.dtype("int8"), None, opcert.Quant(1 / 64, -120))
    assert opcert.activation_limits(activation) == opcert.activation_limits(activation, plain) == real
    assert opcert.activation_limits(activation, quantized) == stored


def test_what_has_no_pair_of_limits_is_unsupported():
    with pytest.raises(opcert.Unsupported, match="gelu"):
        opcert.activation_limits("gelu")
    with pytest.raises(opcert.Unsupported, match="per channel"):
        opcert.activation_limits("relu", opcert.TensorSpec(np.dtype("int8"), None, opcert.Quant((1.0,), (0,), 0)))

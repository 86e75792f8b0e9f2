"""What sums of products may do under each allowance, and under `wide_accumulator`."""

import numpy as np
import pytest

from opcert_core.dtypes import BFLOAT16
from opcert_core.profile import Allowance
from opcert_reference.definition.evaluation import evaluate
from products import call_of, interval_of, variants_of

EVERYTHING = "+".join(Allowance)
OPERANDS = {"matmul": [(40, 4), (4, 40)], "conv2d": [(1, 9, 9, 1), (1, 2, 1, 16)]}


def drawn(shapes, dtype=np.float32, low=-1):
    rng = np.random.default_rng(0)
    return [rng.uniform(low, 1, shape).astype(dtype) for shape in shapes]


def admitting(op, operands, variant, **options):
    """The allowances under each of which, alone, the variant passes."""
    output = variants_of(op, *operands, profile=EVERYTHING, **options)[variant]
    profiles = ["standard", *Allowance]
    return {one for one in profiles if interval_of(op, *operands, profile=one, **options).accepts(output).all()}


@pytest.mark.parametrize("op", OPERANDS)
@pytest.mark.parametrize(
    ("variant", "allowances"),
    [
        ("tf32_rounded", {"tf32", "bf16_products"}),  # 8 bits are fewer than 11
        ("tf32_truncated", {"tf32", "bf16_products"}),
        ("bf16_products_rounded", {"bf16_products"}),
        ("bf16_products_truncated", {"bf16_products"}),
    ],
)
def test_cut_factors_pass_only_where_as_many_bits_may_go(op, variant, allowances):
    assert admitting(op, drawn(OPERANDS[op]), variant) == allowances


def test_a_short_accumulator_passes_only_under_its_allowance():
    operands = [x.astype(np.float32) for x in drawn([(8, 256), (256, 8)], BFLOAT16, low=0.5)]
    assert admitting("matmul", operands, "fp8_accumulator_aligned") == {"fp8_accumulator"}


def test_truncating_a_wide_sum_passes_only_under_truncation():
    operands = drawn([(40, 2), (2, 40)], BFLOAT16)
    assert admitting("matmul", operands, "truncation_throughout", tags=["wide_accumulator"]) == {"truncation"}


def test_an_estimated_reciprocal_passes_only_under_fast_math():
    assert admitting("reduce_mean", drawn([(9, 7)]), "fast_math_reciprocal", axes=[1]) == {"fast_math"}


@pytest.mark.parametrize("op", OPERANDS)
def test_every_kernel_passes_under_all_allowances_together(op):
    operands = drawn(OPERANDS[op])
    interval = interval_of(op, *operands, profile=EVERYTHING)
    assert all(interval.accepts(output).all() for output in variants_of(op, *operands, profile=EVERYTHING).values())


def test_tf32_allows_each_factor_only_the_bits_that_it_has_beyond_eleven():
    def ends(value):
        interval = interval_of("matmul", np.float32([[value]]), np.float32([[3]]), profile="tf32")
        return [round(end.item(), 2) for end in interval.ends]

    assert ends(2047) == [6141, 6141]
    assert ends(2049) == [3 * 2048, 3 * 2050]


@pytest.mark.parametrize("profile", ["tf32", "relaxed"])
def test_tf32_still_refuses_a_gain_of_one_percent_in_a_real_layer(profile):
    interval = interval_of("conv2d", *drawn([(1, 8, 8, 64), (3, 3, 64, 16)]), profile=profile)
    assert not interval.accepts(interval.expected * np.float32(1.01)).all()


def test_a_wide_sum_may_be_rounded_before_its_bias_is_added():
    # 257 rounds to 256 in bfloat16, which the bias then cancels.
    operands = [np.array(x, BFLOAT16) for x in ([[256, 1]], [[1, 1]], [-256])]
    ends = {
        tag: interval_of("fully_connected", *operands, tags=[tag]).ends for tag in ("wide_accumulator", "rounded_once")
    }
    assert [end.item() for end in ends["wide_accumulator"]] == [0, 1]
    assert [end.item() for end in ends["rounded_once"]] == [1, 1]


@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16], ids=str)
def test_a_separate_bias_does_not_let_a_narrow_accumulator_pass(dtype):
    operands = drawn([(9, 16), (19, 16), (19,)], dtype)
    interval, outputs = (
        interval_of("fully_connected", *operands, tags=["wide_accumulator"]),
        variants_of("fully_connected", *operands),
    )
    assert interval.accepts(outputs["bias_apart"]).all()
    assert not any(interval.accepts(outputs[name]).all() for name in ("forward", "pairwise", "lanes"))


def test_strassen_passes_on_values_of_one_size():
    operands = drawn([(130, 129), (129, 131)])
    assert interval_of("matmul", *operands).accepts(variants_of("matmul", *operands)["strassen"]).all()


@pytest.mark.parametrize(
    ("values", "is_convention"),
    [
        ([3, 5], False),
        ([1, 1, 2], False),
        ([-1, -1, -2], False),
        ([1, 2], True),
        ([1, 2, 2], True),
        ([-1, -2, -2], True),
    ],
)
def test_an_integer_mean_is_a_convention_where_rounding_would_change_it(values, is_convention):
    (bound,) = evaluate(call_of("reduce_mean", np.int32(values)))
    assert bound.tags == ({"convention"} if is_convention else set())

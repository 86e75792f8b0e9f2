"""What the steps of softmax, the norms and attention may cost: by default, and under each allowance."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import call_of, interval_of
from opcert_core.dtypes import BFLOAT16
from opcert_core.profile import Allowance
from opcert_reference.accuracy.working_precision import roundings
from opcert_strength.honest.summation import ORDERS
from opcert_strength.variant import all_variants, outputs_of

UNIT = -np.log1p(-(2.0**-8))


def test_zeros_and_faint_terms_cost_next_to_nothing():
    assert roundings(np.array([0.5, 0, 0.25, 0, 0.25]), UNIT) == 2
    assert 1 < roundings(np.array([0.5, 0.5, *[1e-12] * 9999]), UNIT) < 1.01


@given(st.lists(st.tuples(st.floats(-22, 0), st.integers(1, 300)), min_size=1, max_size=6))
def test_no_order_of_summation_errs_by_more_than_its_roundings(runs):
    terms = np.concatenate([np.full(count, 2.0**power) for power, count in runs]).astype(BFLOAT16)
    total = terms.astype(np.float64).sum()
    (count,) = roundings(terms.astype(np.float64) / total, UNIT)
    for order in ORDERS.values():
        assert abs(np.log(float(order(terms, BFLOAT16)) / total)) <= count * UNIT + 1e-12


def operands(op):
    random = np.random.default_rng(0)
    if op == "attention":
        shapes = {"query": (1, 2, 40, 2), "key": (1, 2, 2, 2), "value": (1, 2, 2, 40)}
    else:
        shapes = {"x": (40, 6)} | ({"mean": 6, "variance": 6} if op == "batch_norm" else {})
    return {name: random.uniform(0.25, 2, shape).astype(np.float32) for name, shape in shapes.items()}


SHORTCUTS = [
    *((op, "fast_math_estimates", set()) for op in ("softmax", "log_softmax")),
    *((op, "fast_math_estimate", set()) for op in ("layer_norm", "rms_norm", "group_norm", "batch_norm")),
    ("attention", "bf16_products_rounded", {Allowance.FAST_MATH}),
    ("attention", "tf32_truncated", {Allowance.BF16_PRODUCTS, Allowance.FAST_MATH}),
    ("attention", "fp8_accumulator_truncated", {Allowance.TF32, Allowance.BF16_PRODUCTS, Allowance.FAST_MATH}),
    ("attention", "fast_math_estimates", {Allowance.TF32, Allowance.BF16_PRODUCTS, Allowance.FP8_ACCUMULATOR}),
]


@pytest.mark.parametrize(("op", "name", "coarser"), SHORTCUTS)
def test_a_shortcut_needs_its_own_allowance_or_a_coarser_one(op, name, coarser):
    (own,), inputs = filter(name.startswith, Allowance), operands(op)
    (output,) = outputs_of(all_variants()[op][name], call_of(op, inputs, profile=own))
    passing = {one for one in ["standard", *Allowance] if interval_of(op, inputs, profile=one).accepts(output).all()}
    assert passing - coarser == {own}


def test_a_truncating_sum_needs_its_own_allowance():
    # Each small term is just under one step of the sum, so truncation loses all of them.
    x = np.float32([[0] + [np.log(0.99 * 2.0**-23)] * 2000])
    output = np.exp(x)
    passing = {
        one for one in ["standard", *Allowance] if interval_of("softmax", {"x": x}, profile=one).accepts(output).all()
    }
    assert passing - {Allowance.FAST_MATH} == {Allowance.TRUNCATION}

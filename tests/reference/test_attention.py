import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import blamed_variants, call_of, exact, interval_of, normal
from opcert_core.dtypes import FLOATS
from opcert_reference.constraints import Undefined

SEEDS = st.integers(0, 2**32 - 1)


def draw(seed, dtype, queries, keys, depth, mask=None, reach=1):
    random = np.random.default_rng(seed)
    shapes = {"query": (1, 4, queries, depth), "key": (1, 2, keys, depth), "value": (1, 2, keys, 2)}
    inputs = {name: normal(random.uniform(-reach, reach, shape), dtype) for name, shape in shapes.items()}
    if mask:
        added = random.uniform(-2, 2, (4, queries, keys))
        inputs["mask"] = (added > 0) | (np.arange(keys) == 0) if mask == "bool" else normal(added, dtype)
    return inputs


def by_loops(inputs, scale, causal):
    query, key, value = (exact(inputs[name][0]) for name in ("query", "key", "value"))
    mask = inputs.get("mask", np.ones((*query.shape[:2], key.shape[1]), bool))
    result = np.empty((1, *query.shape[:2], value.shape[2]))
    for head, row in np.ndindex(query.shape[:2]):
        total, mixed = 0, 0
        for column in range(min(row + 1, key.shape[1]) if causal else key.shape[1]):
            score = query[head, row].dot(key[head // 2, column]) * (scale or 1 / mpmath.sqrt(query.shape[2]))
            entry = float(mask[head, row, column])
            weight = mpmath.exp(score) * entry if mask.dtype == bool else mpmath.exp(score + entry)
            total, mixed = total + weight, mixed + value[head // 2, column] * weight
        result[0, head, row] = mixed / total
    return result


@given(
    SEEDS,
    st.sampled_from(FLOATS),
    st.tuples(st.integers(1, 3), st.integers(1, 4), st.integers(1, 3)),
    st.sampled_from([None, "bool", "added"]),
    st.sampled_from([None, 0.375]),
    st.booleans(),
)
@mpmath.workprec(200)
def test_the_true_result_is_expected(seed, dtype, sizes, mask, scale, causal):
    inputs = draw(seed, dtype, *sizes, mask)
    interval, want = interval_of("attention", inputs, scale=scale, causal=causal), by_loops(inputs, scale, causal)
    assert interval.accepts(normal(want, dtype)).all()
    if dtype == np.float64:
        np.testing.assert_allclose(interval.expected, want, rtol=0, atol=1e-14)


@given(
    SEEDS,
    st.sampled_from(FLOATS),
    st.tuples(st.integers(1, 9), st.integers(1, 24), st.integers(1, 16)),
    st.sampled_from([None, "bool", "added"]),
    st.sampled_from([0.01, 1, 6]),
    st.sampled_from([(), ["extreme"], ["wide_accumulator"]]),
)
def test_no_honest_variant_is_blamed(seed, dtype, sizes, mask, reach, tags):
    assert blamed_variants(call_of("attention", draw(seed, dtype, *sizes, mask, reach), tags)) == []


INPUTS = draw(0, np.dtype(np.float32), 5, 65, 16, "added")
WRONG = {
    "scale": (INPUTS, {"scale": 0.2505}),
    "dropped_key": (INPUTS | {"mask": np.where(np.arange(65) < 64, INPUTS["mask"], np.float32(-np.inf))}, {}),
    "shifted_mask": (INPUTS | {"mask": np.roll(INPUTS["mask"], 1, axis=-1)}, {}),
    "scaled_mask": (INPUTS | {"mask": INPUTS["mask"] * np.float32(0.25)}, {}),
    "half_values": (INPUTS | {"value": INPUTS["value"].astype(np.float16).astype(np.float32)}, {}),
}


@pytest.mark.parametrize("fault", WRONG)
def test_a_slightly_wrong_kernel_fails(fault):
    inputs, attrs = WRONG[fault]
    assert not interval_of("attention", INPUTS).accepts(interval_of("attention", inputs, **attrs).expected).all()


def test_a_fully_masked_row_is_undefined():
    with pytest.raises(Undefined, match="attends"):
        interval_of("attention", INPUTS | {"mask": np.arange(65) > 0}, causal=True)

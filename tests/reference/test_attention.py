import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import PROFILES, blamed_variants, call_of, exact, interval_of, normal, tags_of
from opcert_core.dtypes import FLOATS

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
    st.sampled_from([(), ["extreme"], ["wide_accumulator"], ["rounded_once"], ["convention"]]),
    st.sampled_from(PROFILES),
)
def test_no_honest_variant_is_blamed(seed, dtype, sizes, mask, reach, tags, profile):
    assert blamed_variants(call_of("attention", draw(seed, dtype, *sizes, mask, reach), tags, profile)) == []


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


def test_a_query_that_attends_to_no_key_gives_zeros_by_convention():
    inputs = INPUTS | {"mask": np.arange(65) > 0}
    lo, hi = interval_of("attention", inputs, causal=True).ends
    assert not lo[:, :, 0].any() and not hi[:, :, 0].any()
    np.testing.assert_allclose(lo[:, :, 1], np.repeat(INPUTS["value"][:, :, 1], 2, axis=1), atol=1e-4)
    assert tags_of("attention", inputs, causal=True) == {"convention"}
    assert tags_of("attention", inputs) == set()
    assert blamed_variants(call_of("attention", inputs, causal=True)) == []


def test_no_keys_at_all_give_zeros():
    call = call_of("attention", draw(0, np.dtype(np.float32), 2, 0, 3))
    assert interval_of("attention", call.inputs).expected.tolist() == [[[[0, 0]] * 2] * 4]
    assert blamed_variants(call) == []


def test_float64_may_take_its_softmax_in_float32_except_under_convention():
    inputs = draw(0, np.dtype(np.float64), 3, 5, 3)
    key, value = (np.repeat(inputs[name], 2, axis=1) for name in ("key", "value"))
    terms = np.exp((inputs["query"] @ key.swapaxes(2, 3) / np.sqrt(3)).astype(np.float32))
    y = terms / terms.sum(-1, keepdims=True) @ value
    assert interval_of("attention", inputs).accepts(y).all()
    assert not interval_of("attention", inputs, tags={"convention"}).accepts(y).any()

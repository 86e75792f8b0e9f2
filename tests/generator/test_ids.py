import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opcert_generator.language.ids import case_id, spell_value


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1, "1"),
        (1.0, "1.0"),
        (1e-5, "1e-05"),
        (True, "true"),
        ("max", "max"),
        ([2, 3], "2x3"),
        ([1], "1x"),
        ([], "empty"),
        ([None, "B", -4], "nullxBx-4"),
        ([[0, 1], [2, 3]], "0x1_2x3"),
    ],
)
def test_plain_values_read_plainly(value, text):
    assert spell_value(value) == text


def test_names_are_sorted():
    assert case_id("s/g", {"b": 1, "a": 2}) == "s/g/a=2,b=1"


SCALARS = st.sampled_from(
    [0, 1, -1, 1.0, True, None, float("nan"), "1", "1x", "x", "B", "Bx", "nan", "NaN", "empty", "é"]
)
VALUES = st.recursive(SCALARS | st.text("1x_B ", max_size=4), lambda inner: st.lists(inner, max_size=3), max_leaves=20)


@settings(max_examples=200)
@given(st.lists(VALUES, min_size=2, max_size=20, unique_by=repr))
def test_distinct_values_get_distinct_short_safe_spellings(values):
    spellings = {spell_value(value) for value in values}
    assert len(spellings) == len(values)
    assert all(re.fullmatch(r"[A-Za-z0-9_.+-]{1,32}", spelling) for spelling in spellings)

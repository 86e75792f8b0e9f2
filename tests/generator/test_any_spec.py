"""Whatever a spec holds, it gives cases or opcert's own error."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opcert
from harness import ROLLS, write_spec
from opcert_core.dtypes import NAMES
from opcert_reference.definition.registry import all_operators
from project import some_and_all

pytestmark = pytest.mark.filterwarnings("ignore::opcert.SpecWarning")

PIECES = [
    *"\t\n\r \"'#$&*,-:<>?@[]{}|~!%\\\0\x85\ufeffé",
    "{{",
    "}}",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "\\ud800",
    "!!",
    "",
]
NUMBERS = st.sampled_from([-(2**70), -1, 0, 1, 2, 2**31, 2**63, 10**400, 0.5, 1e308])
PAIRS = st.lists(NUMBERS, min_size=2, max_size=2)
VALUES = NUMBERS | PAIRS | st.lists(NUMBERS, max_size=3) | st.lists(PAIRS, min_size=2, max_size=2)
SHAPES = st.lists(st.sampled_from([0, 1, 2, 2**31, 2**70]), max_size=4)


def check(folder, text):
    try:
        cases = list(opcert.load(opcert.generate(write_spec(folder, text), folder)))
    except opcert.OpcertError as error:
        assert "demo.yaml:" in str(error)
        assert "does not fit in memory" not in str(error)
    else:
        assert cases


@given(st.lists(st.tuples(st.integers(0, len(ROLLS)), st.integers(0, 2), st.sampled_from(PIECES)), max_size=3))
def test_any_slip_of_the_keyboard(tmp_path, edits):
    text = ROLLS
    for place, length, piece in edits:
        text = text[:place] + piece + text[place + length :]
    check(tmp_path, text)


def example_of(operator):
    inputs = {}
    for operand in operator.signature.operands:
        given = operator.example.get(operand.name, (2, 3))
        dtypes = operand.types.dtypes if operand.types else operator.dtypes or [np.dtype("float32")]
        form = {"shape": given} if isinstance(given, tuple) else {"value": given}
        inputs[operand.name + "0" * operand.variadic] = {"dtype": NAMES[dtypes[0]], **form}
    names = [attribute.name for attribute in operator.signature.attributes]
    return inputs, {name: operator.example.get(name) for name in names}


@pytest.mark.slow
@some_and_all("examples", 300, 1000)
def test_any_size_or_attribute_of_any_operator(tmp_path, examples):
    @settings(max_examples=examples)
    @given(st.sampled_from(sorted(all_operators())), st.data())
    def vary(op, data):
        inputs, attrs = example_of(all_operators()[op])
        name = data.draw(st.sampled_from([*attrs, *inputs]))
        if name in attrs:
            attrs[name] = data.draw(VALUES)
        else:
            inputs[name] = {"dtype": inputs[name]["dtype"], "shape": data.draw(SHAPES)}
        check(tmp_path, json.dumps({"op": op, "inputs": inputs, "attrs": attrs, "grids": {"g": {}}}))

    vary()

"""The numbers of the interval that docs/accuracy.md works out are those that opcert gives."""

import re
import runpy
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import opcert
from opcert_core.acceptance import compare
from opcert_reference.definition.registry import standard_operators
from project import ROOT

PAGE = (ROOT / "docs/accuracy.md").read_text()
UNIT = Fraction(1, 2**24)


def cells(label):
    (row,) = re.findall(rf"^\| {re.escape(label)} \| (.*) \|$", PAGE, re.MULTILINE)
    return row.split(" | ")


def assert_printed(text, value):
    """`value` is what the page says, to the digits that it prints."""
    half_a_digit = Fraction(10) ** Decimal(text).as_tuple().exponent / 2
    assert abs(Fraction(text) - Fraction(value)) <= half_a_digit, f"{float(value)} is not {text}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worked")
    for title, text in re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGE, re.MULTILINE | re.DOTALL):
        (folder / title).write_text(text)
    return folder


@pytest.fixture(scope="module")
def case(folder):
    (case,) = opcert.load(opcert.generate(folder / "dot.yaml", folder / "suite", jobs=1))
    return case


def terms_of(case, row):
    x, y = (case.runs[0].inputs[name].tolist() for name in "xy")
    return [Fraction(left) * Fraction(right) for left, (right,) in zip(x[row], y, strict=True)]


@pytest.mark.parametrize("row", [0, 1])
def test_the_steps_lead_to_the_stored_ends(case, row):
    terms = terms_of(case, row)
    exact, size, peak = sum(terms), sum(map(abs, terms)), sum(term for term in terms if term > 0)
    radius = UNIT * size + 3 * UNIT * peak
    for text, term in zip(cells("Terms")[1 + row].split(", "), terms, strict=True):
        assert_printed(text, term)
    steps = {"Exact result": exact, "`S`": size, "`P`": peak, "Radius": radius}
    steps |= {"Rounding the products": UNIT * size, "Rounding the additions": 3 * UNIT * peak}
    for label, value in steps.items():
        assert_printed(cells(label)[1 + row], value)

    (interval,) = case.runs[0].intervals
    for label, end, outward in (("`lo`", interval.lo[row, 0], -1), ("`hi`", interval.hi[row, 0], 1)):
        assert np.float32(cells(label)[1 + row]) == end
        beyond = np.nextafter(end, np.float32(outward))
        assert abs(Fraction(float(end)) - exact) <= radius < abs(Fraction(float(beyond)) - exact)


@pytest.mark.parametrize("name", ["InOrder", "TwoLanes", "HalfInputs"])
def test_each_kernel_gets_the_results_and_the_verdict_in_the_table(folder, case, name):
    (run,), (*numbers, verdict, ratio) = case.runs, cells(f"`{name}`")
    outputs = runpy.run_path(folder / "kernels.py")[name]().run(case.node, run.inputs)
    for row, got in enumerate(outputs[0].ravel().tolist()):
        assert_printed(numbers[2 * row], got)
        assert_printed(numbers[2 * row + 1], abs(Fraction(got) - sum(terms_of(case, row))))
    assert verdict == ("fail" if run.check(outputs) else "pass")
    assert_printed(ratio, compare(run.intervals, outputs).error_ratio)


def test_the_table_of_rules_names_every_operator_that_is_not_exact():
    table = PAGE.partition("## Which operator has which rule")[2].partition("\n#")[0]
    inexact = {name for name, one in standard_operators().items() if not one.accuracy.text.startswith("Exact.")}
    assert inexact <= set(re.findall(r"`(\w+)`", table)) <= set(standard_operators())

"""`opcert ops` finds operators, and prints specs that run."""

import textwrap

import pytest

from harness import cases_of, cli
from opcert_reference.definition.registry import all_operators


def listed(*words):
    return [line.partition("(")[0] for line in cli("ops", *words).output.splitlines() if not line.startswith(" ")]


def test_with_no_word_it_lists_every_operator():
    output = cli("ops").output
    assert "  roll(x, shift, axis)\n" in output
    assert all(f"  {name}(" in output for name in all_operators())


def test_a_name_describes_the_operator_and_gives_a_spec():
    output = cli("ops", "roll").output
    assert "x must have rank 1 or more" in output
    assert textwrap.indent(cli("ops", "roll", "--spec").output, "  ") in output


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("LeakyRelu", "leaky_relu"),
        ("MAX_POOL_2D", "max_pool2d"),
        ("torch.nn.functional.layer_norm", "layer_norm"),
        ("aten::hardswish", "hard_swish"),
        ("AddV2", "add"),
    ],
)
def test_other_frameworks_names_are_known(name, ours):
    assert cli("ops", name).output.startswith(f"{ours}(")


def test_any_other_word_is_searched_for():
    assert {"max_pool2d", "avg_pool2d"} <= set(listed("pool"))
    assert "shift_left" in listed("bits")
    assert listed("hyperbolic") == ["tanh"]
    assert listed("natural logarithm")[0] == "log"


def test_matches_in_a_name_come_before_those_in_a_description():
    found = listed("softm")
    assert set(found[:2]) == {"softmax", "log_softmax"}
    assert "attention" in found[2:]


def test_a_word_that_is_nowhere_is_an_error():
    ended = cli("ops", "sofmtax")
    assert (ended.status, ended.output) == (2, "error: unknown operator 'sofmtax'; did you mean 'softmax'?\n")
    assert "`opcert ops` lists the operators" in cli("ops", "zzz", "--spec").output
    assert cli("ops", "--spec").status == 2


@pytest.mark.parametrize("name", all_operators())
def test_the_printed_spec_gives_an_ordinary_case(tmp_path, name):
    (case,) = cases_of(tmp_path, cli("ops", name, "--spec").output, jobs=1)
    assert case.op == name
    assert case.tags in (("core",), ("quantized",))

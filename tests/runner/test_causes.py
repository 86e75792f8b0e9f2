import itertools
import math
import random
import re

import pytest

import opcert
from harness import plugin
from made_results import made_case, made_results
from opcert_runner.gate.baseline import Baseline, Entry, Match
from opcert_runner.results.causes import likely_causes
from opcert_runner.results.outline import Step, Tensor, Wiring
from opcert_runner.results.shared_causes import shared_causes
from opcert_runner.results.verdicts import Verdict


def convolutions(verdict_of):
    """192 cases. `verdict_of` gives a verdict, or whether the case fails."""
    axes = {
        "dtype": ["float32", "int8"],
        "dilations": [[1, 1], [3, 3], [1, 3], [2, 1]],
        "padding": ["SAME", "VALID", "FULL"],
        "depth": [3, 4, 8, 12, 16, 17, 32, 64],
    }
    for values in itertools.product(*axes.values()):
        point = dict(zip(axes, values, strict=True))
        verdict = verdict_of(**point)
        attrs = {name: point[name] for name in ("dilations", "padding")}
        yield made_case({True: "fail", False: "pass"}.get(verdict, verdict), point, attrs=attrs, dtype=point["dtype"])


def texts(cases, baseline=None, **options):
    return [cause.text for cause in likely_causes(made_results(cases, baseline), **options)]


@pytest.mark.parametrize(
    ("fault", "text"),
    [
        (lambda dtype, **_: dtype == "int8", "all 96 failures have dtype int8; no passing case does"),
        (lambda depth, **_: depth % 8 > 0, "all 96 failures have depth not a multiple of 8; no passing case does"),
        (lambda depth, **_: depth > 16, "all 72 failures have depth > 16; no passing case does"),
        (
            lambda dilations, **_: dilations[0] != dilations[1],
            "all 96 failures have unequal entries in dilations; no passing case does",
        ),
        (
            lambda dilations, padding, **_: max(dilations) > 1 and padding == "SAME",
            "all 48 failures have padding = SAME and an entry of dilations > 1; no passing case does",
        ),
        (lambda **_: True, "192 failures, and no passing case to compare with"),
    ],
)
def test_a_planted_fault_is_named(fault, text):
    assert texts(convolutions(fault)) == [text]


def test_sizes_that_are_drawn_explain_no_lone_failure():
    def cases(fails):
        return [made_case("fail" if fails(size) else "pass", {"length": size}) for size in range(1, 400, 7)]

    assert texts(cases(lambda size: size == 64)) == ["1 failure, with no simple pattern found against 56 passing cases"]
    assert texts(cases(lambda size: size > 256)) == ["all 20 failures have length > 256; no passing case does"]


def test_two_faults_are_told_apart():
    assert texts(convolutions(lambda dtype, depth, **_: dtype == "int8" or depth == 17)) == [
        "96 of the 108 failures have dtype int8; no passing case does",
        "12 of the 108 failures have depth = 17; no passing case does",
    ]


def test_declined_cases_are_neither_causes_nor_contrast():
    cases = convolutions(lambda dtype, depth, **_: "unsupported" if dtype == "int8" else depth == 3 and "crash")
    assert texts(cases) == ["all 12 crashes have depth = 3; no passing case does"]


@pytest.mark.parametrize("rate", [0.05, 0.5, 0.9])
def test_random_failures_are_each_counted_once_and_mostly_left_unexplained(rate):
    draw = random.Random(1)
    cases = list(convolutions(lambda **_: draw.random() < rate))
    causes = likely_causes(made_results(cases))
    failed = [case.id for case in cases if case.verdict == "fail"]
    assert sorted(one for cause in causes for one in cause.ids) == sorted(failed)
    assert "no simple pattern" in causes[-1].text
    assert len(causes[-1].ids) > len(failed) / 2


def test_a_trait_that_passing_cases_share_is_not_called_decisive():
    cases = [made_case("fail" if n < 4 else "pass", {"n": f"n{n}"}, dtype="int8") for n in range(6)]
    cases += [made_case("pass", {"n": f"n{n}"}) for n in range(20)]
    assert texts(cases) == ["all 4 failures have dtype int8, like 2 of the 22 passing cases"]


def test_a_fault_that_depends_on_the_data_is_put_down_to_its_tag():
    spared = (1, 5)
    special = [made_case("pass" if n in spared else "fail", {"n": n}, tags=("nonfinite",)) for n in range(10)]
    assert texts([*convolutions(lambda **_: False), *special]) == [
        "all 8 failures have the tag nonfinite, like 2 of the 194 passing cases"
    ]


def test_nothing_is_claimed_of_passing_cases_that_do_not_list_the_parameter():
    cases = [*convolutions(lambda depth, **_: depth > 16), made_case("pass", {"other": 1})]
    assert texts(cases) == ['all 72 failures have depth > 16; no passing case that lists "depth" does']


def test_only_new_leaves_out_what_the_baseline_lists():
    cases = list(convolutions(lambda dtype, depth, **_: dtype == "int8" or depth == 17))
    baseline = Baseline(entries=(Entry(Match(dtype=("int8",)), (Verdict.FAIL,)),))
    assert texts(cases, baseline, only_new=True) == ["all 12 new failures have depth = 17; no passing case does"]
    assert len(texts(cases, baseline)) == 2


@pytest.mark.parametrize("value", [math.nan, None, True, [], [[1, 2], [3]], {"a": [1]}, "{0}", 10**30])
def test_any_value_can_be_a_cause(value):
    cases = [made_case("fail", {"v": value}), made_case("pass", {"v": 1})]
    (text,) = texts(cases)
    assert text.startswith("the one failure has v = ")


def products(fails, op="matmul"):
    """Two grids that call the sizes by other names, and a third that lists none."""
    draw = random.Random(op)
    for n in range(240):
        m, k, columns = (round(2 ** draw.uniform(0, 8)) for _ in range(3))
        swap, dtype = draw.random() < 0.3, draw.choice(["float32", "float16"])
        x, y = Tensor(dtype, (k, m) if swap else (m, k)), Tensor(dtype, (k, columns), constant=draw.random() < 0.5)
        params = [{"m": m, "k": k}, {"rows": m, "depth": k}, {}][n % 3]
        fields = {"id": f"{op}/grid{n % 3}/{n}", "op": op, "dtype": dtype, "attrs": {"transpose_x": swap}}
        verdict = "fail" if fails(n=n, k=k, x=x, y=y) else "pass"
        yield made_case(verdict, params, operands={"x": x, "y": y}, **fields)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda x, **_: x.shape[-1] % 2, "the last axis of x odd; no passing case does"),
        (lambda x, **_: math.prod(x.shape) > 4096, "the number of elements of x > 4096; no passing case does"),
        (lambda y, **_: y.shape[1] >= 100, "the last axis of y > 100; no passing case does"),
        (lambda y, **_: 10 < y.shape[1] < 32, "the last axis of y < 32 and > 10; no passing case does"),
        (lambda y, **_: y.constant and y.dtype == "float16", "dtype float16 and y constant; no passing case does"),
        (lambda k, **_: k % 8, "the last axis of x (after any transpose_x) not a multiple of 8; no passing case does"),
        (lambda k, n, **_: k > 64 and n % 10, "the last axis of x (after any transpose_x) > 64, like "),
    ],
)
def test_a_fault_that_depends_on_a_size_is_one_cause_whatever_the_grids_call_it(fault, words):
    (text,) = texts(products(fault))
    assert re.match(rf"all \d+ failures have {re.escape(words)}", text), text


def test_empty_cases_do_not_blur_a_cause():
    empty = {"x": Tensor("float32", (0, 3)), "y": Tensor("float32", (3, 3))}
    spared = [made_case("pass", {"n": n}, op="matmul", tags=("empty",), operands=empty) for n in range(30)]
    (text,) = texts([*products(lambda x, **_: x.shape[-1] % 2), *spared])
    assert text.endswith("have the last axis of x odd; no passing case does, unless it is empty or invalid")


def test_one_fault_in_several_operators_and_in_their_graphs_is_one_cause():
    def graph(number, width):
        operands = {"a": Tensor("float32", (4, width)), "b": Tensor("float32", (width, 2))}
        negated = Step("neg", {}, {"x": "a"}, {"minus": operands["a"]})
        product = Step("matmul", {"transpose_x": False}, {"x": "minus", "y": "b"}, {"out": Tensor("float32", (4, 2))})
        fields = {
            "op": "made",
            "tags": ("graph",),
            "operands": operands,
            "wiring": Wiring((negated, product), ("out",)),
        }
        return made_case("fail", {"n": number}, **fields)

    singles = [case for op in ("matmul", "twin") for case in products(lambda x, **_: x.shape[-1] % 2, op)]
    failures = [case.id for case in singles if case.verdict == "fail"]
    shared, other = shared_causes(made_results([*singles, graph(0, 3), graph(1, 5), graph(2, 4)]))
    assert shared.ids == (*failures, "made/grid/n=0", "made/grid/n=1")
    assert shared.text == (
        f"in these 2 operators, {len(failures)} failures have the last axis of x odd; no passing case does. "
        "Such a node also explains 2 graphs"
    )
    assert (other.ids, other.text.startswith("1 of the 3 failures")) == (("made/grid/n=2",), True)


def test_a_real_run_is_explained(rolls):
    results = opcert.run(rolls, backend=plugin("Faulty"), options={"fault": "values", "dtype": "any"}, jobs=1)
    (cause,) = likely_causes(results)
    assert (cause.op, cause.verdict) == ("roll", "fail")
    assert cause.text == 'both failures have shift = 2; no passing case that lists "shift" does'
    assert cause.ids == ("demo/valid/dtype=float32,shift=2", "demo/valid/dtype=int32,shift=2")

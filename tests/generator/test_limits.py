"""A small spec that asks for too much is refused before memory is spent, and told which limit to raise."""

import tracemalloc
from contextlib import suppress

import pytest

import opcert
from harness import ROLLS, archive_of, cases_of, cli, write_spec
from opcert_core.limits import limited
from opcert_generator.data.sources import SOURCES
from opcert_generator.language.expressions import ExpressionError, evaluate
from opcert_reference.definition.evaluation import call_for
from opcert_reference.definition.footprint import largest_made
from project import OPERATOR_FAMILIES

N = 30_000
IMAGE = [1, 2, 2, 1]
NEG = "op: neg\ninputs: {x: {dtype: int32, shape: [2]}}\n"


def call(op, attrs="", grid="", **shapes):
    kinds = {"indices": "int32, data: {source: small_int, low: 0, high: 0}"}
    inputs = ", ".join(f"{name}: {{dtype: {kinds.get(name, 'float32')}, shape: {s}}}" for name, s in shapes.items())
    return f"op: {op}\ninputs: {{{inputs}}}\nattrs: {{{attrs}}}\ngrids: {{g: {{{grid}}}}}"


def chain(count, link):
    return ", ".join(["a0: 1", *(f"a{n + 1}: {link.replace('@', f'a{n}')}" for n in range(count))])


def refusal(tmp_path, text):
    """The message, if the attempt took little memory."""
    spec = write_spec(tmp_path, text)
    tracemalloc.start()
    try:
        with pytest.raises(opcert.OpcertError, match=r"demo\.yaml:\d") as raised:
            opcert.generate(spec, tmp_path)
        assert tracemalloc.get_traced_memory()[1] < 2**24
    finally:
        tracemalloc.stop()
    return str(raised.value)


@pytest.mark.usefixtures("rolls")  # which loads the generator before memory is traced
@pytest.mark.parametrize(
    "text",
    [
        call("tile", f"repeats: [{N}, {N}]", x=[1, 1]),
        call("broadcast_to", f"shape: [{N}, {N}]", x=[1]),
        call("broadcast_to", "shape: [5000, 5000]", "runs: 20", x=[1]),
        call("pad", f"pads: [[0, {N}], [{N}, 0]]", x=[0, 1]),
        call("one_hot", f"depth: {N}", indices=[N]),
        call("resize_bilinear", f"size: [{N}, {N}]", x=IMAGE),
        call("resize_nearest", f"size: [{N}, 1]", x=[1, 1, N, 1]),
        call("add", x=[N, 1], y=[N]),
        call("less", x=[N, 1], y=[N]),
        call("prelu", x=[N, 1], slope=[N]),
        call("reduce_sum", "axes: [0]", x=[0, N, N]),
        call("neg", x=[0, 2**31, 2**31]),
        call("neg", x=f"[{N}, 1], data: {{source: permutation, axis: 1, high: {N}}}"),
        call("matmul", "transpose_y: true", x=[N, 1], y=[N, 1]),
        call("fully_connected", x=[N, 1], weights=[N, 1]),
        call("gather", "axis: -1", x=[N, 1], indices=[N]),
        call("gather_nd", x=[1, N], indices=[N, 1]),
        call("attention", query=[1, 1, N, 1], key=[1, 1, N, 1], value=[1, 1, N, 1]),
        call("conv2d", "padding: SAME", x=[1, 1, N, 1], filter=[1, N, 1, 1]),
        call("depthwise_conv2d", "padding: SAME", x=[1, 400, 400, 1], filter=[1, 400, 400, 1]),
        call("avg_pool2d", f"window: [{N}, 1], padding: SAME", x=[1, N, 1, 1]),
        call("conv2d", f"padding: SAME, dilations: [{N}, {N}]", x=IMAGE, filter=[2, 2, 1, 1]),
        call("depthwise_conv2d", x=[1, N, 1, 1], filter=[1, 1, 1, N]),
        call("transpose_conv2d", f"strides: [{N}, {N}]", x=IMAGE, filter=[1, 1, 1, 1]),
        call("max_pool2d", f"window: [{N}, {N}], padding: SAME", x=IMAGE),
    ],
    ids=lambda text: text.split()[1],
)
def test_small_inputs_with_a_huge_output_or_intermediate(tmp_path, text):
    assert "raise it with --limit bytes=" in refusal(tmp_path, text)


@pytest.mark.parametrize(
    "text",
    [
        call("broadcast_to", f"shape: [{2**31}, 2]", "reject: true", x=[3]),
        call("tile", f"repeats: [{-(2**31)}, -1]", "reject: true", x=[3, 2]),
        call("add", "", "reject: true", x=[N, 1, 2], y=[N, 3]),
    ],
    ids=lambda text: text.split()[1],
)
def test_a_case_that_must_be_rejected_may_name_huge_sizes(tmp_path, text):
    (case,) = cases_of(tmp_path, text)
    assert "invalid" in case.tags


@pytest.mark.parametrize(
    "text",
    [
        call("max_pool2d", "window: [13, 13], padding: SAME", x=[1, 19, 19, 8]),
        call("depthwise_conv2d", "padding: SAME", x=[1, 28, 28, 8], filter=[1, 7, 7, 8]),
        call("conv2d", "padding: SAME", x=[1, 64, 64, 8], filter=[3, 3, 8, 8]),
    ],
    ids=lambda text: text.split()[1],
)
def test_windows_that_are_never_in_memory_together_do_not_count_in_full(tmp_path, text):
    assert len(cases_of(tmp_path, text, limits={"bytes": 2**23})) == 1


@pytest.mark.slow
@pytest.mark.parametrize("family", OPERATOR_FAMILIES)
def test_no_operator_outgrows_its_footprint(family, standard_archives):
    for case in opcert.load(standard_archives(family)):
        for run in case.runs:
            assert all(y.size <= largest_made(call_for(case.node, run.inputs)) for y in run.expected), case.id


ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
RANGES = ", ".join(f'p{n}: "{{{{ range(600) }}}}"' for n in range(4))


@pytest.mark.usefixtures("rolls")
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (f"a0: &a0 0\n{ALIASES}", "values"),
        (f"a0: &a0 {{k: 0}}\n{ALIASES.replace('[', '{<<: [').replace(']', ']}')}", "values"),
        (f"{NEG}grids: {{g: {{let: {{{chain(12, '[' + '$@, ' * 9 + ']')}}}, tags: $a12}}}}", "values"),
        (f"{NEG}grids: {{g: {{let: {{{chain(300, '$@')}}}, runs: $a300}}}}", "depth"),
        ("a0: &a0 0\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50)), "depth"),
        (f"{NEG}grids: {{g: {{params: {{{RANGES}}}}}}}", "points"),
        (f"{NEG}grids: {{g: {{params: {{{RANGES}}}, combine: pairwise}}}}", "points"),
        (NEG.replace("shape: [2]", 'value: "{{ range(9000) }}"') + "grids: {g: {runs: 9000}}", "elements"),
    ],
    ids=["aliases", "merges", "names", "chain", "nested aliases", "product", "pairs", "runs of a literal"],
)
def test_a_small_file_that_multiplies(tmp_path, text, limit):
    assert f"raise it with --limit {limit}=" in refusal(tmp_path, text)


@pytest.mark.parametrize(
    "source",
    [
        "range(10 ** 12)",
        "[[0] * 99] * 9999",
        "cycle([some], 9999)",
        "prod([[0], 10 ** 12])",
        "some|join('x' * 999)",
        "([[0]] * 999)|sum(start=[])",
        "some|select('in', some)",
        "max(some, key=some.count)",
        f"({' ~ '.join(['some'] * 12)})|length",
        f"[{'some[:], ' * 12}]|length",
        f"[{'text.upper(), ' * 12}]|length",
        "[2 ** 4000] * 999",
    ],
    ids=lambda source: source[:24],
)
def test_an_expression_pays_for_what_it_makes_and_reads(source):
    with limited({"cost": 10_000}), pytest.raises(ExpressionError, match="raise it with --limit cost="):
        evaluate(source, {"some": list(range(999)), "text": "x" * 999})


@pytest.mark.parametrize("source", ["prod(range(1, 9999))", "5|round(-99999)", "'%999d' is odd"])
def test_no_number_or_format_grows_without_bound(source):
    with pytest.raises(ExpressionError, match=r"4096 bits|does not format"):
        evaluate(source, {})


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("'a' ~ 1 ~ [2] ~ (x[1:] ~ 'b')", "a1[2][1, 2]b"),
        ("x[::-1] + x[:1]", [2, 1, 3, 3]),
        ("'abc'[1:].upper()", "BC"),
        ("x|select('odd')|sort|join('-')", "1-3"),
        ("[[1], [2, 3]]|sum(start=[])", [1, 2, 3]),
        ("max([[1], [0, 0]], key=len)", [0, 0]),
        ("[2.567|round(1), prod(x), x|reverse|first, 6 is divisibleby(3)]", [2.6, 6, 2, True]),
    ],
)
def test_paying_changes_no_result(source, value):
    assert evaluate(source, {"x": [3, 1, 2]}) == value


def test_equal_values_of_other_types_give_their_own_results():
    assert [evaluate("x ~ ''", {"x": x}) for x in (1, 1.0, True, 0.0, -0.0)] == ["1", "1.0", "True", "0.0", "-0.0"]


@pytest.mark.parametrize("name", ["points", "elements", "bytes", "depth", "values", "cost", "text"])
def test_each_limit_can_be_changed(tmp_path, name):
    spec = write_spec(tmp_path, ROLLS.replace("[1, 2, 3]", '"{{ range(3) }}"'))
    assert f"raise it with --limit {name}=" in cli("generate", spec, "--out", tmp_path, "--limit", f"{name}=2").output
    assert cli("generate", spec, "--out", tmp_path).status == 0


def test_a_limit_can_be_raised_above_its_default(tmp_path):
    text = f"{NEG}grids: {{g: {{let: {{{chain(60, '$@')}}}, runs: $a60}}}}"
    assert len(cases_of(tmp_path, text, limits={"depth": 100})) == 1
    assert "--limit depth=" in refusal(tmp_path, text)


@pytest.mark.parametrize(
    ("limits", "message"),
    [({"byte": 1}, "did you mean 'bytes'"), ({"cost": 0}, "above 0"), ({"depth": 999}, "at most 100")],
)
def test_a_wrong_limit_is_refused(tmp_path, limits, message):
    with pytest.raises(opcert.OpcertError, match=message):
        archive_of(tmp_path, ROLLS, limits=limits)


@pytest.mark.slow
def test_limits_reach_worker_processes(tmp_path):
    grids = 'grids: {g: {params: {n: "{{ range(3000) }}"}, runs: "{{ len(range(9000 + n)) // 9000 }}"}}'
    with pytest.raises(opcert.OpcertError, match="the limit of 8,000 steps"):
        archive_of(tmp_path, NEG + grids, jobs=2, limits={"cost": 8000})


@pytest.mark.parametrize("shape", [[0, 65536, 65536], [65536, 65536, 0]], ids=str)
@pytest.mark.parametrize("op", ["neg", "relu", "squeeze"])
def test_a_wide_empty_tensor_that_stays_empty_costs_nothing(tmp_path, op, shape):
    (case,) = cases_of(tmp_path, call(op, "axes: []" * (op == "squeeze"), x=shape))
    assert case.runs[0].expected[0].shape == tuple(shape)


@pytest.mark.parametrize("shape", [(0, 4096, 4096), (4096, 4096, 0)], ids=str)
@pytest.mark.parametrize("source", SOURCES)
def test_no_source_fills_the_other_axes_of_an_empty_tensor(tmp_path, source, shape):
    tracemalloc.start()
    try:
        with suppress(opcert.OpcertError):  # some need options, or another type
            cases_of(tmp_path, call("neg", x=f"{list(shape)}, data: {source}"))
        assert tracemalloc.get_traced_memory()[1] < 2**24
    finally:
        tracemalloc.stop()

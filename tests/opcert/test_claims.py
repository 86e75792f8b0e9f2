"""What is claimed by default, by a level and by a claim file."""

from dataclasses import replace
from functools import partial

import pytest

import opcert
from harness import archive_of, cli, entries, plugin, write_spec
from opcert_core.case import Heading
from opcert_runner.certificate import levels
from opcert_runner.certificate.claim import DEFAULT_CLAIM, Item, without_labels
from opcert_runner.certificate.claim_file import read_claim
from opcert_runner.certificate.conformance import judge, stated_under
from opcert_runner.reports.certificate import wording
from opcert_runner.results.verdicts import CaseResult, Stage, Verdict
from project import some_and_all

ACTIVATIONS = """
    inputs:
      x: {dtype: $dtype, shape: [$n]}
    params: {dtype: [float32, float16], n: [4, 5]}
    grids:
      relu: {op: relu}
      leaky:
        op: leaky_relu
        attrs: {alpha: $alpha}
        params: {alpha: [0.25, 0.5]}
"""


@pytest.fixture(scope="module")
def activations(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("activations"), ACTIVATIONS)


@pytest.fixture(scope="module")
def headings(activations):
    return without_labels(opcert.load(activations))


@pytest.fixture
def certify(tmp_path):
    def issue(archives, claim=None, *, outputs=None, **options):
        path = tmp_path / "certificate.json"
        arguments = {"options": options, "claim": claim, "jobs": 1, **(outputs or {})}
        certificate = opcert.certify(archives, backend=plugin("Activations"), certificate=path, **arguments)
        stored = opcert.verify(path)
        assert (stored.problems, stored.certificate.ok) == ((), certificate.ok)
        return stored.certificate

    return issue


@pytest.fixture
def standard(tmp_path, monkeypatch):
    """Makes one small spec the whole standard suite."""
    monkeypatch.setattr("opcert.provenance.standard_specs", lambda: [write_spec(tmp_path / "standard", ACTIVATIONS)])


def case(verdict, *tags, dtype="int8", **attrs):
    return CaseResult("a/b/", "add", dtype, tags, {}, attrs, verdict=Verdict(verdict), stage=Stage.RUN)


@pytest.mark.parametrize(
    ("others", "met"),
    [
        ([case("fail", "quantized")], False),
        ([case("error", "quantized")], False),
        ([case("crash", "dynamic", dtype="float32")], False),
        ([case("timeout", "dynamic", "quantized")], False),
        ([case("fail", "empty", dtype="float32")], False),
        ([case("fail", "quantized", requantize="double")], False),
        ([case("pass", "quantized"), case("unsupported", "quantized", requantize="any")], False),
        ([case("fail", "quantized", "extreme"), case("unsupported", "quantized")], False),
        ([case("pass", "quantized"), case("unsupported", "quantized", requantize="double")], True),
        ([case("pass", "quantized"), case("unsupported", "quantized", "dynamic")], True),
        ([case("pass", "quantized"), case("unsupported", "core")], True),
        ([case("unsupported", "quantized"), case("unsupported", "dynamic", dtype="float32")], True),
        ([case("fail", "nonfinite", "dynamic", dtype="float32"), case("fail", "invalid")], True),
        ([case("pass", "quantized"), case("fail", "quantized", "a_tag_of_the_future")], True),
    ],
)
def test_the_default_claim_is_the_ordinary_cases_that_the_backend_takes_on(others, met):
    assert judge(DEFAULT_CLAIM, [case("pass", "core", dtype="float32"), *others]).met is met


def test_a_label_takes_no_case_out_of_the_claim():
    assert len(judge(DEFAULT_CLAIM, without_labels([case("fail", "quantized", "mine")])).unmet) == 1


def test_an_estimated_case_is_claimed_only_by_name():
    estimated = Heading("a/b/", "add", "float32", ("dynamic", "estimated"), {}, {})
    assert not Item(tag=("dynamic",)).covers(estimated)
    assert Item(tag=("estimated",)).covers(estimated)


def test_a_plugin_that_does_not_expect_an_extension_loses_nothing_else():
    wrong = case("fail", "extension", "quantized")
    assert judge(DEFAULT_CLAIM, [case("pass", "core", dtype="float32"), wrong, case("unsupported", "quantized")]).met
    assert not Item(tag=("quantized",)).covers(wrong)
    assert Item(tag=("extension",)).covers(wrong)
    assert stated_under(wrong) == ("extension",)


def test_the_first_lines_show_a_dropped_dtype(activations, certify):
    assert "covers all 12 cases in this run" in wording.verdict(certify(activations))
    dropped = certify(activations, drop="float16")
    assert "covers 6 of the 12 cases in this run (50%)" in wording.verdict(dropped)
    assert "It declines every case in float16." in wording.extent(dropped)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("claim", "printed"),
    [
        ("claims: [{attrs: {alpha: 0.25}}]", "only where alpha is 0.25"),
        ("claims: [{params: {alpha: {not: 0.5}, n: [4, 5]}}]", "only where alpha is not 0.5 and n is"),
        ("claims: [{}]\nwaivers: [{id: '*alpha=0.5*', reason: Bug 7}]", "4 wrong"),
    ],
)
def test_limits_and_waivers_narrow_a_claim_and_are_printed(activations, certify, tmp_path, claim, printed):
    (tmp_path / "claim.yaml").write_text(claim)
    pages = {"html": tmp_path / "c.html", "markdown": tmp_path / "c.md"}
    certificate = certify(activations, tmp_path / "claim.yaml", outputs=pages, wrong="0.5")
    assert (certificate.ok, len(certificate.finding.cases)) == (True, 8)
    terminal = cli("verify", tmp_path / "certificate.json").output
    for text in (terminal, *(page.read_text() for page in pages.values())):
        assert printed in text.replace("&#41;", ")")
        assert "Outside the claim, it gets 4 cases wrong" in text


ID = "demo/relu/dtype=float32,n=4"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- op:\n#   - relu\n  dtype: float32", r":2: claims\[0\].op: this key has no value"),
        ("- op: relu\n  attrs:", r":3: claims\[0\].attrs: this key has no value"),
        ("- op: []", r":2: claims\[0\].op: an empty list"),
        ("-", r":2: claims\[0\]: expected a mapping"),
        ("- attrs: {alfa: 0.5}", "unknown attribute 'alfa'; did you mean 'alpha'"),
        ("- attrs: {alpha: [0.5, 0.75]}", "attrs.alpha: none of these cases has the attribute alpha: 0.75"),
        ("- attrs:\n    alpha:", ":3: .* has the attribute alpha: null"),
        ("- {op: leaky_relu, attrs: {alpha: {not: [0.25, 0.5]}}}", "no case of leaky_relu core within these limits"),
        (f"- {{}}\nwaivers:\n- id: [{ID}]\n  reason: r", ":4: .* splits an id at its commas"),
        (f"- {{}}\nwaivers:\n- {{id: {ID}, reason: r}}", ":4: .* a comma cuts"),
        (f"- {{}}\nwaivers:\n- id: {ID}", ":4: .*'reason' is missing"),
        (f"- {{}}\nwaivers:\n- id: {ID}\n  reason:", ":5: .*reason: this key has no value"),
        (f"- {{}}\nwaivers:\n- id: {ID}\n  reason: ' '", ":5: .* needs a reason"),
        ("- {}\nwaivers:\n- {id: demo/gone, reason: r}", ":4: .* matches no case of these archives"),
        ("- op: relu\nwaivers:\n- {id: demo/leaky, reason: r}", ":4: .* only cases that are not claimed"),
        ("- op: relu\nwaivers:\n- {id: demo, reason: r}", "every claimed case is waived"),
    ],
)
def test_a_slip_in_a_claim_file_is_refused_with_its_line(headings, tmp_path, text, message):
    (tmp_path / "claim.yaml").write_text(f"claims:\n{text}\n")
    with pytest.raises(opcert.OpcertError, match=f"claim.yaml.*{message}"):
        read_claim(tmp_path / "claim.yaml", headings)


def test_a_misspelt_level(activations, certify):
    with pytest.raises(opcert.OpcertError, match="did you mean 'cnn-float32'"):
        certify(activations, "cnn-float")


def test_no_level_is_reached_on_a_users_own_archives(activations, certify):
    certificate = certify(activations, "cnn-float32")
    assert (certificate.ok, any(certificate.levels.values())) == (False, False)
    assert "only on the whole standard suite" in wording.verdict(certificate)


@pytest.mark.usefixtures("standard")
def test_a_level_is_reached_on_the_standard_suite_whatever_else_is_given(activations, certify, tmp_path):
    mine = archive_of(tmp_path, ACTIVATIONS.replace("0.5", "0.75"), "mine")
    certificate = certify([activations, mine], "cnn-float32", wrong="0.75")
    assert (certificate.ok, certificate.levels["cnn-float32"], certificate.levels["cnn-int8"]) == (True, True, False)


@pytest.mark.usefixtures("standard")
def test_a_waiver_reaches_no_level(activations, certify, tmp_path):
    (tmp_path / "claim.yaml").write_text("claims: [{}]\nwaivers: [{id: demo/leaky, reason: r}]")
    certificate = certify(activations, tmp_path / "claim.yaml", wrong="0.5")
    assert (certificate.ok, certificate.levels["cnn-float32"]) == (True, False)
    standing = wording.level_standing(certificate, certificate.level_findings[0])
    assert standing == "not reached. Wrong: 2 of 6 cases (leaky_relu 2)."


@pytest.mark.usefixtures("standard")
def test_a_relaxed_profile_is_said_beside_the_level(certify, tmp_path):
    certificate = certify(archive_of(tmp_path, ACTIVATIONS, profile="relaxed"), "cnn-float32")
    assert "only by allowing tf32, fast_math, truncation" in wording.verdict(certificate)
    assert "only by allowing tf32, fast_math, truncation" in list(wording.extent(certificate))[-1]


@pytest.mark.usefixtures("standard")
def test_a_certificate_outlives_its_levels(activations, certify, tmp_path, monkeypatch):
    level = certify(activations, "cnn-float32").claim
    monkeypatch.setitem(levels.built_in_levels(), level.name, replace(level, claims=(Item(op=("conv2d",)),)))
    ended = cli("verify", tmp_path / "certificate.json")
    assert ended.status == 0
    assert "Levels reached: cnn-float32" in ended.output
    assert "This opcert defines cnn-float32 otherwise" in ended.output


@pytest.mark.slow
@some_and_all("sample", 2, None)
def test_the_levels_are_tested_in_full_and_onnxruntime_reaches_those_of_float32(standard_archives, sample):
    archives = standard_archives("")
    cases = without_labels(entry.heading for entry in entries(archives))
    claims = {path.stem: read_claim(path, cases) for path in levels.level_files()}
    items = claims["cnn-float32"].claims + claims["transformer-float32"].claims  # int8 depends on the processor
    needed = {case.id for case in cases if any(item.covers(case) for item in items)}
    ops = sorted({op for item in items for op in item.op})
    run = partial(opcert.run, archives, backend="onnxruntime", dtypes="float32", tags=["core", "dynamic"])
    results = list(run(ops=ops, sample=sample, jobs=1).cases)
    if sample:
        needed &= {case.id for case in results}
    # At opset 23, its Attention refuses a padding mask.
    results += run(ids=[case.id for case in results if case.op == "attention"], options={"opset": 27}, jobs=1).cases
    assert needed
    assert needed - {case.id for case in results if case.verdict == "pass"} == set()


@pytest.mark.slow
def test_the_level_of_4_bit_weights_asks_for_no_other_weights(standard_archives):
    archives = [path for path in standard_archives("") if path.stem in ("block_matmul", "drawn_mixed_products")]
    (item,) = (item for item in levels.built_in_levels()["llm-int4"].claims if item.op == ("block_matmul",))
    cases = filter(item.covers, without_labels(opcert.load(archives)))
    assert {case.node.inputs["weights"].dtype.name for case in cases} == {"int4", "uint4"}

import os
import re
import shlex
import shutil
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

import opcert
from graph_plugins import BLOCKS, Fusing
from harness import archive_of, cli, plugin
from made_results import made_case, made_model, made_results
from opcert_core.atomic import write_text
from opcert_core.mismatch import Mismatch, Sample
from opcert_runner.certificate.certificate import Certificate, Provenance
from opcert_runner.certificate.claim import DEFAULT_CLAIM, Claim, Item, Kind, Waiver
from opcert_runner.certificate.subjects import Subject
from opcert_runner.gate.baseline import Baseline, Entry, Match, Record
from opcert_runner.reports.html import html_report
from opcert_runner.results.verdicts import Verdict

MARKUP = '</script><!--<img src=x onerror="window.hit=1">&amp;"\'{{ 7 * 7 }}'
HOSTILE = MARKUP + "\x00\x1b\u202e\ud800"
SPELLED = MARKUP + r"\x00\x1b\u202e\ud800"

EXPONENTIALS = """
    op: exp
    inputs:
      x: {dtype: float32, shape: [$size]}
    grids:
      sizes:
        params: {size: [4, 8, 13, 16, 22, 32]}
"""


class BadTail(opcert.Backend):
    """Computes the elements after the last whole vector in half precision."""

    def run(self, node, inputs):
        y = np.exp(inputs["x"])
        tail = len(y) // 8 * 8
        y[tail:] = y[tail:].astype(np.float16)
        return [y]


def faulty(rolls, fault, **options):
    return opcert.run(rolls, backend=plugin("Faulty"), options={"fault": fault}, in_process=True, **options)


def text_of(*runs, **options):
    return "".join(html_report(runs, **options))


def hostile_results():
    fields = {"op": HOSTILE, "dtype": HOSTILE, "tags": (HOSTILE,), "detail": HOSTILE, "stderr": HOSTILE}
    cases = [
        made_case(verdict, {HOSTILE: f"{HOSTILE}{verdict}"}, attrs={"a": HOSTILE}, error_ratio=0.5, **fields)
        for verdict in ("fail", "error", "pass")
    ]
    entry = Entry(Match(op=(HOSTILE,)), (Verdict.ERROR,), HOSTILE, source=HOSTILE)
    return made_results(cases, Baseline(entries=(entry,)), HOSTILE, {HOSTILE: {HOSTILE: HOSTILE}})


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The test fails if the page logs an error or asks for anything."""
    context = browser.new_context(offline=True)
    trouble = []

    def opened(*runs, address="", **options):
        path = tmp_path / "report.html"
        write_text(path, html_report(runs, **options))
        page = context.new_page()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))
        page.goto(path.as_uri() + address)
        return page

    yield opened
    context.close()
    assert trouble == []


def ids(page):
    return page.locator(".case > summary code:visible")


def in_browser(test):
    return pytest.mark.slow(pytest.mark.xdist_group("browser")(test))


def test_the_page_states_the_run_without_its_script(rolls):
    text = text_of(faulty(rolls, "values"))
    assert "7 cases from 1 archive, seed 0, profile standard" in text
    assert "The gate does not hold: 1 case went wrong." in text
    assert 'aria-label="roll float32: 3 pass, 1 wrong"' in text
    assert "the one failure has" in text


def test_the_page_refers_to_nothing_outside_itself(rolls):
    text = text_of(faulty(rolls, "values"))
    assert "default-src &#39;none&#39;" in text
    assert {link[0] for link in re.findall(r'(?:href|src)="([^"]*)"', text)} == {"#"}


def test_a_self_check_says_so_alone_and_side_by_side(rolls):
    results = opcert.run(rolls, backend="reference", in_process=True)
    assert text_of(results).count("evidence about no runtime") == 1
    assert text_of(results, faulty(rolls, "values")).count("evidence about no runtime") == 2


def test_a_changed_suite_comes_before_the_gate(rolls):
    text = text_of(replace(faulty(rolls, "values"), baseline=Baseline({"demo": Record("older")})))
    assert text.index("The suite has changed") < text.index("The gate does not hold")


def test_runs_of_other_cases_are_not_passed_off_as_comparable(rolls):
    whole = faulty(rolls, "values")
    assert "do not compare" not in text_of(whole, faulty(rolls, "shape"))
    assert "do not compare" in text_of(whole, faulty(rolls, "shape", tags="core"))


def test_composed_operators_are_marked():
    cases = [made_case("pass", {"n": n}, op=op, composed=n < 2) for n, op in enumerate("abbc")]
    rows = re.findall(r'<th scope="row">(.*?)</th>', text_of(made_results(cases)), re.DOTALL)
    assert [re.sub("<.*?>", "", row).strip() for row in rows] == ["a composed", "b partly composed", "c"]


def test_foreign_text_is_escaped():
    text = text_of(hostile_results(), hostile_results())
    assert "<img" not in text
    assert not re.search("[\x00\x1b\u202e\ud800]", text)


@in_browser
def test_a_failure_shows_what_and_where_and_how_to_rerun(show, rolls):
    page = show(faulty(rolls, "values"))
    expect(ids(page).first).to_have_text("demo/valid/dtype=float32,shift=2")
    ids(page).first.click()
    expect(page.locator(".detail")).to_contain_text("7 of 14 elements")
    rows = [row.split("\t") for row in page.locator(".mismatch tbody tr").all_inner_texts()]
    assert [float(got) - float(expected) for _, got, expected, _ in rows] == [1] * 7
    wrong = page.locator(".picture rect").evaluate_all("cells => cells.map(cell => cell.hasAttribute('opacity'))")
    assert wrong == [True] * 7 + [False] * 7
    ended = cli(*shlex.split(page.locator(".rerun pre").inner_text())[1:])
    assert ended.status == 1
    assert "1 case from 1 archive" in ended.output


@in_browser
def test_a_crash_shows_what_the_backend_printed(show, rolls):
    page = show(opcert.run(rolls, backend=plugin("Faulty"), options={"fault": "abort"}, jobs=1))
    ids(page).first.click()
    expect(page.locator(".stderr")).to_contain_text("last words")


@in_browser
def test_cells_and_filters_narrow_the_cases(show, rolls):
    page = show(faulty(rolls, "values"))
    page.get_by_label("roll int32: 3 pass").click()
    expect(ids(page)).to_have_text([f"demo/valid/dtype=int32,shift={shift}" for shift in (1, 2, 3)])
    page.get_by_label("Search").fill("SHIFT=3")
    expect(ids(page)).to_have_text(["demo/valid/dtype=int32,shift=3"])
    page.reload()
    expect(ids(page)).to_have_text(["demo/valid/dtype=int32,shift=3"])
    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Search").fill("outside interval")
    expect(ids(page)).to_have_text(["demo/valid/dtype=float32,shift=2"])
    page.get_by_role("button", name="Clear").click()
    page.locator("[name=tags]").select_option("invalid")
    expect(ids(page)).to_have_text(["demo/invalid/axis=2"])
    page.locator("[name=verdict]").select_option("fail")
    expect(page.get_by_role("status")).to_have_text("No case matches.")


@in_browser
def test_a_cause_and_an_error_ratio_lead_to_their_cases(show, tmp_path):
    page = show(opcert.run(archive_of(tmp_path, EXPONENTIALS), backend=BadTail, in_process=True))
    cause = page.locator("#run0-causes li")
    expect(cause).to_contain_text("all 3 failures have size not a multiple of 8")
    cause.get_by_role("link").click()
    expect(ids(page)).to_have_text([f"demo/sizes/size={size}" for size in (4, 13, 22)])
    expect(page.locator(".accuracy tbody")).to_contain_text("3, worst")
    page.locator(".accuracy").get_by_role("link").click()
    expect(ids(page)).to_have_count(6)
    errors = [float(note.split()[1]) for note in page.locator(".case code + .aside").all_inner_texts()]
    assert errors == sorted(errors, reverse=True)
    assert errors[2] > 1 >= errors[3]


@in_browser
def test_a_baseline_sorts_new_from_known_and_fixed(show, rolls):
    results = opcert.run(rolls, backend=plugin("Faulty"), options={"fault": "values", "dtype": "any"}, in_process=True)
    entries = (
        Entry(Match(dtype=("int32",), params={"shift": 2}), (Verdict.FAIL,), "Off by one"),
        Entry(Match(tag=("invalid",)), (Verdict.FAIL,), "Takes any axis"),
    )
    page = show(replace(results, baseline=Baseline(entries=entries)))
    expect(page.locator("#run0-known")).to_contain_text("Off by one")
    expect(page.locator("#run0-stale")).to_contain_text("1 case that it lists now passes")
    for standing, end in {"new": "float32,shift=2", "fixed": "axis=2", "known": "int32,shift=2"}.items():
        page.locator(".counts").get_by_role("link", name=standing).click()
        expect(ids(page)).to_have_text([re.compile(f"{end}$")])
    ids(page).click()
    expect(page.locator(".details")).to_contain_text("Off by one")


@in_browser
def test_the_comparison_leads_to_each_backend_and_back(show, rolls):
    page = show(opcert.run(rolls, backend=plugin("Correct"), in_process=True), faulty(rolls, "raise"))
    expect(page.locator("#comparison .matrix a.cell")).to_have_text(["7/7", "6/7 1 wrong"])
    page.locator("#comparison .matrix a.cell").last.click()
    expect(page.locator("h1:visible")).to_contain_text("fault=raise")
    expect(page.locator(".message:visible").first).to_contain_text("no such kernel")
    page.go_back()
    expect(page.locator("h1:visible")).to_have_text("Side by side")


@in_browser
def test_foreign_text_stays_text_in_the_browser(show):
    page = show(hostile_results())
    expect(page.locator("h1")).to_have_text(SPELLED)
    page.locator(".matrix a.cell").last.click()
    expect(page.locator("[name=op]")).to_have_value(SPELLED)
    expect(ids(page)).to_have_count(3)
    ids(page).first.click()
    expect(page.locator(".detail")).to_have_text(SPELLED)
    expect(page.locator(".stderr")).to_have_text(SPELLED)
    assert page.evaluate("[document.images.length, 'hit' in window]") == [0, False]


@in_browser
def test_numbers_that_json_cannot_carry_are_shown_as_they_are(show):
    big = 2**63 - 1
    samples = (Sample((), big - 1, big, big, big), Sample((), np.nan, np.inf, np.inf, np.inf))
    mismatch = Mismatch(0, (), 2, samples, ("9",), ())
    page = show(made_results([made_case("fail", {}, mismatch=mismatch, error_ratio=np.inf)]))
    expect(page.locator(".case")).to_contain_text("error infinite")
    ids(page).click()
    expect(page.locator(".mismatch td")).to_have_text([str(big - 1), str(big), "exact", "nan", "inf", "exact"])


@in_browser
def test_many_cases_are_paged_and_each_keeps_its_own_detail(show):
    page = show(made_results(made_case("error", {"n": n}, detail=f"trouble\nwith {n}") for n in range(1234)))
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("status")).to_have_text("51 to 100 of 1,234 cases")
    expect(ids(page)).to_have_text([f"made/grid/n={n}" for n in range(50, 100)])
    page.get_by_label("Search").fill("n=1233")
    ids(page).click()
    expect(page.locator(".detail")).to_contain_text("with 1233")


@in_browser
def test_a_run_with_no_cases_still_opens(show):
    expect(show(made_results([])).get_by_role("status")).to_have_text("No case matches.")


@in_browser
def test_the_keyboard_reaches_a_case_from_the_grid(show, rolls):
    page = show(faulty(rolls, "values"))
    expect(ids(page)).to_have_count(7)
    page.locator(".matrix a.cell").first.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[name=dtype]")).to_have_value("float32")
    expect(page.locator(".cases")).to_be_focused()
    for _ in range(page.locator(".cases :is(input, select, button)").count() + 1):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".mismatch")).to_be_visible()


@in_browser
def test_the_page_fits_a_narrow_window_and_follows_the_colour_scheme(show, rolls):
    page = show(faulty(rolls, "values"))
    page.set_viewport_size({"width": 340, "height": 700})
    ids(page).first.click()
    expect(page.locator(".mismatch")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", "rgb(255, 255, 255)")


def certificate_of(results, **fields):
    usual = {"claim": DEFAULT_CLAIM, "level_claims": (), "provenance": Provenance(), "signed": False}
    return Certificate(results=results, issued="2026-01-02T03:04:05Z", version="0.1.0", **usual | fields)


def test_a_certificate_states_its_limits_above_its_results(rolls):
    results = faulty(rolls, "values")
    above, _ = text_of(results, certificates=[certificate_of(results)]).split('id="run0"')
    assert "The claim is not met" in above
    assert "unsigned" in above
    assert "None of the archives in this run is from the standard suite" in above
    assert "roll float32 core (nonconformant, claimed): 2 pass, 1 wrong" in above
    assert "roll float32 invalid (conformant): 1 pass" in above


def test_a_signature_is_not_vouched_for(rolls):
    results = faulty(rolls, "decline")
    claim = Claim(Kind.FILE, (Item(("roll",), ("int32",)),))
    text = text_of(
        results,
        certificates=[certificate_of(results, claim=claim, signed=True, provenance=Provenance(("demo",), 1, True))],
    )
    assert "The claim is met" in text
    assert "roll float32 core (partial): 2 pass, 1 lacking" in text
    assert "the signature was not checked here" in text
    assert "unsigned" not in text
    assert "part of the standard suite" not in text


def test_foreign_text_in_a_certificate_is_escaped():
    results = made_results([made_case("fail", {}, op=HOSTILE, dtype=HOSTILE, composed=True)], name=HOSTILE)
    items = (Item((HOSTILE,), attrs={HOSTILE: HOSTILE}),)
    claim, level = Claim(Kind.FILE, items, (Waiver((HOSTILE,), HOSTILE),)), Claim(Kind.LEVEL, items, name=HOSTILE)
    certificate = certificate_of(results, claim=claim, level_claims=(level,), subjects=(Subject(HOSTILE, HOSTILE),))
    text = text_of(results, certificates=[replace(certificate, issued=HOSTILE, version=HOSTILE)])
    assert "<img" not in text
    assert not re.search("[\x00\x1b\u202e\ud800]", text)


@in_browser
def test_an_unmet_claim_leads_to_its_cases(show, rolls):
    results = faulty(rolls, "values")
    page = show(results, certificates=[certificate_of(results)])
    page.locator(".unmet").get_by_role("link").click()
    expect(ids(page)).to_have_text([f"demo/valid/dtype=float32,shift={shift}" for shift in (2, 1, 3)])


@in_browser
def test_graphs_are_found_by_an_operator_and_show_their_diagnosis(show, rolls, tmp_path):
    page = show(opcert.run([rolls, archive_of(tmp_path, BLOCKS, "blocks")], backend=Fusing, in_process=True))
    expect(page.locator(".matrix thead th:first-child")).to_have_text(["Operator", "Graph suite"])
    page.get_by_label("Graphs with").select_option("neg")
    expect(ids(page)).to_have_count(4)
    ids(page).first.click()
    expect(page.locator(".details")).to_contain_text("diagnosis: it passes without the pass <SwapNeg>")
    expect(page.locator(".details")).to_contain_text("operators add, mul, neg, relu")


def scoped(layers, each):
    parts = [(layer, part) for layer in range(layers) for part in ("attention", "output")]
    return [f"/encoder/layer.{layer}/{part}/Add_{number}" for layer, part in parts for number in range(each)]


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (scoped(1, 10), ["encoder/layer.0/attention", "encoder/layer.0/output"]),
        (scoped(2, 20), ["encoder/layer.0", "encoder/layer.1"]),
        (["/Cast", *scoped(1, 40)], ["(top level)", "encoder/layer.0/attention", "encoder/layer.0/output"]),
        ([f"{part}.Add_{number}" for part in ("stem", "head") for number in range(4)], ["stem", "head"]),
        ([f"Add_{number}" for number in range(60)], ["nodes 1 to 50", "nodes 51 to 60"]),
    ],
)
def test_a_models_map_has_a_row_for_each_scope_and_a_square_for_each_node(names, labels):
    text = text_of(made_model(names))
    assert re.findall('<span class="scope">(.*?)</span>', text) == labels
    assert re.findall(r'<a class="node good" [^>]* title="(.*?) \(Add\): right"', text) == names


@in_browser
def test_a_large_models_map_fits_a_phone_and_leads_to_a_case_by_keyboard(show):
    names = scoped(50, 40)
    page = show(made_model(names, {names[2500]: "fail"}, [("fail", [[2499, 2500, 2501]])]))
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator(".strip > rect.wrong").bounding_box()["x"] == pytest.approx(16 + 358 * 2500 / 4000, abs=3)
    page.locator(".contents a").last.focus()
    page.keyboard.press("Tab")
    expect(page.locator(".readout")).to_have_text(f"{names[2500]} (Add): wrong values")
    for key in ("ArrowDown", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".readout")).to_have_text(f"{names[2501]} (Add): right")
    page.keyboard.press("Enter")
    expect(ids(page)).to_have_text(["made/nodes/node=2501"])
    expect(page.locator(".detail")).to_contain_text(f"the model's node {names[2501]} (Add)")
    page.locator(".strip a").dispatch_event("click")
    expect(ids(page)).to_have_text(["made/windows/n=0"])


@in_browser
def test_the_names_of_a_models_nodes_stay_text(show):
    names = [f"{HOSTILE}{number}" for number in range(6)]
    verdicts = {names[0]: "fail", names[1]: "unsupported"}
    results = made_model(names, verdicts, [("fail", [[3, 4]], *names[3:5])], untested=names[2:3], ops=(HOSTILE,))
    page = show(results, results, address="#run0")
    page.locator("#run0 a.node").first.click()
    expect(page.locator("#run0 .readout")).to_have_text(f"{SPELLED}0 ({SPELLED}): wrong values")
    expect(page.locator("#run0 .facts.answer")).to_contain_text(f"{SPELLED}0")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.hit") is None

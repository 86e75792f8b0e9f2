import itertools
import os
import random
import re
import shlex
import shutil
from dataclasses import replace
from urllib.parse import parse_qsl

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

import opcert
from graph_plugins import BLOCKS, Fusing
from harness import archive_of, cli, plugin
from made_results import made_case, made_model, made_results
from opcert_core.atomic import write_text
from opcert_core.dtypes import BY_NAME
from opcert_core.mismatch import Mismatch, Sample
from opcert_runner.certificate.certificate import Certificate, Provenance
from opcert_runner.certificate.claim import DEFAULT_CLAIM, Claim, Item, Kind, Waiver
from opcert_runner.certificate.subjects import Subject
from opcert_runner.gate.baseline import Baseline, Entry, Match, Record
from opcert_runner.reports.html import html_difference, html_report
from opcert_runner.results.difference import difference
from opcert_runner.results.outline import Step, Tensor, Wiring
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

    def opened(*runs, address="", as_diff=False, **options):
        path = tmp_path / "report.html"
        write_text(path, html_difference(difference(*runs)) if as_diff else html_report(runs, **options))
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
    expect(cause).to_contain_text("all 3 failures have the last axis of x not a multiple of 8")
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
    for standing, end in {"new": "float32,shift=2", "fixed": "axis=2"}.items():
        page.locator(".counts").get_by_role("link", name=standing).click()
        expect(ids(page)).to_have_text([re.compile(f"{end}$")])
    page.locator("#run0-known").get_by_role("link", name="1 case").click()
    expect(ids(page)).to_have_text([re.compile("int32,shift=2$")])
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
    expect(page.locator("h1")).to_contain_text(SPELLED)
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


def mixed_results(**options):
    """Twelve cases: each of two operators passes, fails and errs in two dtypes."""
    points = itertools.product(("add", "mul"), ("pass", "fail", "error"), ("float32", "int8"))
    cases = [
        made_case(verdict, {"op": op, "it": verdict, "dtype": dtype}, op=op, dtype=dtype)
        for op, verdict, dtype in points
    ]
    return made_results(cases, **options)


def expect_list(page, count, **filters):
    """The list, the controls and the address all say this."""
    expect(ids(page)).to_have_count(count)
    fields = page.locator("form:visible").evaluate("form => [...new FormData(form)].filter(([, value]) => value)")
    assert dict(fields) == dict(parse_qsl(page.url.partition("?")[2])) == filters


@in_browser
def test_back_and_forward_retrace_each_step_of_the_filters(show):
    page = show(mixed_results())
    page.locator("[name=op]").select_option("mul")
    page.locator("[name=verdict]").select_option("fail")
    page.get_by_label("Search").press_sequentially("int8")
    page.locator(".contents").get_by_role("link", name="Operators").click()
    page.get_by_role("button", name="Clear").click()
    narrowest = (1, {"op": "mul", "verdict": "fail", "text": "int8"})
    steps = [(12, {}), (6, {"op": "mul"}), (2, {"op": "mul", "verdict": "fail"}), narrowest, narrowest, (12, {})]
    for move, expected in ((page.go_back, steps[-2::-1]), (page.go_forward, steps[1:])):
        for count, filters in expected:
            move()
            expect_list(page, count, **filters)


@in_browser
def test_back_returns_to_the_page_the_open_case_and_the_place_that_were_left(show):
    page = show(made_results(made_case("error", {"n": n}, detail=f"with {n}") for n in range(120)))
    page.get_by_role("button", name="Next").click()
    ids(page).nth(30).click()
    link = page.get_by_role("link", name="Link to this case")
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    expect(ids(page)).to_have_text(["made/grid/n=80"])
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("51 to 100 of 120 cases")
    expect(page.locator(".detail")).to_have_text("with 80")
    assert page.evaluate("scrollY") == place
    page.reload()
    expect(page.locator(".detail")).to_be_in_viewport()


@in_browser
def test_a_cases_link_opens_it_on_a_fresh_load_and_leads_to_the_other_runs(show):
    awkward = "made/grid/a=1&b=+2%41#?,é"
    runs = [
        made_results([made_case("pass", {}), made_case(one, {}, id=awkward, detail=one)]) for one in ("fail", "error")
    ]
    page = show(*runs, address="#run1")
    ids(page).first.click()
    page = show(*runs, address=page.get_by_role("link", name="Link to this case").get_attribute("href"))
    expect(ids(page)).to_have_text([awkward])
    expect(page.locator(".detail:visible")).to_have_text("error")
    expect(page.locator(".detail:visible")).to_be_in_viewport()
    page.locator(".others a").click()
    expect(page.locator(".detail:visible")).to_have_text("fail")


@in_browser
def test_a_link_to_what_the_run_lacks_shows_nothing_and_says_why(show):
    page = show(mixed_results())
    start = page.url
    reasons = {
        "dtype=float99": "no “float99” under Dtype",
        "colour=red": "no filter “colour”",
        "standing=new": "no filter “standing”",
        "case=made/gone": "no case “made/gone”",
        "group=0": "no “0” under Cause",
        "page=2": "no page 2",
        "dtype=int8&dtype=float32": "gives “dtype” twice",
    }
    for query, reason in reasons.items():
        page.goto(f"{start}#run0-cases?op=add&{query}")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        assert ids(page).count() == 0
        page.get_by_role("alert").get_by_role("link").click()
        expect_list(page, 6, op="add")
    page.goto(f"{start}#run7-cases?op=add")
    expect(page.get_by_role("alert")).to_contain_text("no part “run7-cases”")
    assert ids(page).count() == 0
    page.get_by_role("alert").get_by_role("link").click()
    expect_list(page, 12)


@in_browser
def test_search_reads_all_of_a_message_the_diagnosis_the_reason_and_the_shapes(show):
    cases = [
        made_case("error", {"n": 0}, detail=f"it broke\n{'and so on ' * 50}in the allocator"),
        made_case("fail", {"n": 1}, diagnosis="it passes without GeluFusion"),
        made_case("fail", {"n": 2}, op="pow"),
        made_case("pass", {"n": 3}, operands={"x": Tensor("int4", (2, 35))}),
        made_case("pass", {"n": 4}, operands={"x": Tensor("int8", (2, 7, 35))}),
    ]
    entry = Entry(Match(op=("pow",)), (Verdict.FAIL,), "Goes through a double")
    page = show(made_results(cases, Baseline(entries=(entry,))))
    for text, n in {"allocator": 0, "gelufusion": 1, "[2, 35]": 3, "through double": 2, "[2,7,": 4}.items():
        page.get_by_label("Search").fill(text)
        expect(ids(page)).to_have_text([f"made/grid/n={n}"])
    ids(page).click()
    expect(page.locator(".tensors > *")).to_have_text(["x", "int8 [2, 7, 35]"])


@in_browser
def test_the_link_of_a_reason_holds_in_a_later_report_with_more_findings(show):
    baseline = Baseline(entries=(Entry(Match(op=("pow",)), (Verdict.FAIL,), "Goes through a double"),))
    known = made_case("fail", {"n": 0}, op="pow")
    link = show(made_results([known], baseline)).locator("#run0-known a").get_attribute("href")
    page = show(made_results([made_case("fail", {"n": 1}), known], baseline), address=link)
    expect(ids(page)).to_have_text(["made/grid/n=0"])


DRAWN = """drawing => {
    const boxes = [...drawing.querySelectorAll("g")].map((g) => (
        {name: g.querySelector(".name").textContent, kind: g.classList.value, box: g.querySelector("rect").getBBox()}));
    const near = ({x, y}, {box}, slack) =>
        x > box.x - slack && x < box.x + box.width + slack && y > box.y - slack && y < box.y + box.height + slack;
    const ends = [...drawing.querySelectorAll(".edge")].map(
        (edge) => [edge.getPointAtLength(0), edge.getPointAtLength(edge.getTotalLength())]);
    const origin = (point) => boxes.find((one) => near(point, one, 1))
        ?? origin(ends.find(([, to]) => Math.hypot(to.x - point.x, to.y - point.y) < 0.1)[0]);
    const edges = ends.flatMap(
        ([from, to]) => boxes.filter((one) => near(to, one, 6)).map((one) => [origin(from).name, one.name]));
    const overlap = (a, b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const overlaps = boxes.filter((one, at) => boxes.slice(at + 1).some((other) => overlap(one.box, other.box))).length;
    return {kinds: Object.fromEntries(boxes.map((one) => [one.name, one.kind])), edges, overlaps};
}"""
"""Reads the picture as an eye would: it follows each line from box to box."""


@in_browser
def test_a_graph_is_drawn_with_its_edges_and_its_wrong_output(show):
    chance, tensor = random.Random(0), Tensor("float32", (2, 3))
    names, steps, edges = ["x", "w"], [], []
    for name in (f"op{number}" for number in range(60)):
        sources = dict(zip("ab", chance.sample(names[-6:], 2), strict=True))
        steps.append(Step(name, {"note": HOSTILE}, sources, {name: tensor}))
        edges += [[source, name] for source in sources.values()]
        names.append(name)
    case = made_case(
        *("fail", {}),
        operands={"x": tensor, "w": replace(tensor, constant=True)},
        wiring=Wiring(tuple(steps), ("op59", "op20")),
        mismatch=Mismatch(1, (), 1, (Sample((), 1, 2, 2, 2),), ("9",), ()),
    )
    page = show(made_results([case]), address="#run0-cases?case=made/grid/")
    drawn = page.locator(".drawing").evaluate(DRAWN)
    assert sorted(drawn["edges"]) == sorted([*edges, ["op59", "output 0"], ["op20", "✕ output 1 is wrong"]])
    assert [drawn["kinds"][name] for name in ("x", "w", "op0")] == ["input", "constant", "step"]
    assert drawn["overlaps"] == 0
    page.get_by_text("As text").click()
    expect(page.locator(".graph pre")).to_contain_text(f"op0 = op0(a: {edges[0][0]}, b: {edges[1][0]}; note = ")
    assert page.evaluate("[document.images.length, 'hit' in window]") == [0, False]


def wide_results():
    """Each of 14 operators fails in the last of all the dtypes, so that there are more causes than are shown."""
    dtypes = list(BY_NAME)
    cases = [
        made_case("fail" if dtype == dtypes[-1] else "pass", {"n": n, "dtype": dtype}, op=f"op{n}", dtype=dtype)
        for n in range(14)
        for dtype in dtypes
    ]
    return made_results([replace(case, error_ratio=0.5, detail="first\nsecond") for case in cases])


def wide_view(show, view):
    if view == "side by side":
        return show(*(mixed_results(name=f"a_runtime_with_a_long_name_{n}") for n in range(7)))
    results = wide_results()
    return show(results, certificates=[certificate_of(results)])


CUT_OFF = """width => [...document.querySelectorAll("main :is(td, th, li, dd, p, select)")]
    .filter((one) => one.checkVisibility() && one.getBoundingClientRect().right > width + 1)
    .map((one) => one.textContent)"""
A4_PIXELS = 703
"""Between margins of 12 mm."""


@in_browser
@pytest.mark.parametrize(
    ("view", "last_column"), [("certificate and run", list(BY_NAME)[-1]), ("side by side", "long_name_6")]
)
def test_no_column_is_cut_off_on_a4_or_at_390_pixels(show, view, last_column):
    page = wide_view(show, view)
    page.evaluate(f"document.documentElement.style.width = '{A4_PIXELS}px'")
    page.emulate_media(media="print")
    expect(page.locator("details:not([open], .case)")).to_have_count(0)
    assert page.evaluate(CUT_OFF, A4_PIXELS) == []
    assert page.locator(".scroller").evaluate_all("all => all.every(one => one.scrollHeight <= one.clientHeight + 1)")
    page.evaluate("document.documentElement.style.width = ''")
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 390, "height": 800})
    cell = page.locator(".matrix.wrapped:visible td").last
    assert last_column in cell.evaluate("cell => getComputedStyle(cell, '::before').content")
    assert page.evaluate(CUT_OFF, 390) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@in_browser
def test_printing_says_which_cases_it_leaves_out_and_puts_the_page_back(show):
    page = show(wide_results(), address="#run0-cases?tags=core")
    expect(ids(page)).to_have_count(50)
    page.evaluate("addEventListener('beforeprint', () => window.folded = document.querySelector('.more:not([open])'))")
    assert page.pdf(format="A4").startswith(b"%PDF")
    assert page.evaluate("window.folded === null")
    expect(page.locator(".more[open], .wrapped")).to_have_count(0)
    page.emulate_media(media="print")
    left_out = page.get_by_text(f"Tag: core. The other {14 * len(BY_NAME) - 50} cases of this list are left out.")
    expect(left_out).to_be_visible()
    assert "first\nsecond" in page.locator(".case").first.inner_text()


COVERED = """() => {
    const focused = document.activeElement, {left, top} = focused.getClientRects()[0];
    return focused.contains(document.elementFromPoint(left + 4, top + 4)) ? null : focused.outerHTML;
}"""


@in_browser
def test_nothing_sticky_covers_the_focus(show):
    page = show(wide_results())
    page.set_viewport_size({"width": 1024, "height": 300})
    page.locator(".case summary").nth(10).focus()
    for key in ["Shift+Tab"] * 9:
        page.keyboard.press(key)
        assert page.evaluate(COVERED) is None
    page.locator(".matrix a").last.focus()
    for key in ["ArrowUp"] * 10 + ["ArrowLeft"] * 18:
        page.keyboard.press(key)
        assert page.evaluate(COVERED) is None
    place = page.evaluate("scrollY")
    page.locator(".contents a").first.focus()
    assert page.evaluate("scrollY") == place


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
    assert "roll float32 core (partial): 2 pass, 1 declined" in text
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
    expect(page.locator(".drawing .step .name")).to_have_text(["add", "mul", "neg", "relu", "add"])
    expect(page.locator(".tensors")).to_contain_text("float32 [4], constant")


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


@in_browser
def test_a_diff_leads_to_a_case_before_and_after_on_a_phone_and_on_paper(show, rolls):
    page = show(faulty(rolls, "raise"), faulty(rolls, "values"), as_diff=True)
    page.set_viewport_size({"width": 390, "height": 800})
    page.locator("#diff-worse").get_by_role("link", name="before and after").click()
    page.reload()
    expect(ids(page)).to_have_text(["demo/valid/dtype=float32,shift=2"])
    sides = [re.compile("Before: error.*no such kernel", re.DOTALL), re.compile("After: fail.*7 of 14 elements")]
    expect(page.locator(".change > div")).to_have_text(sides)
    assert page.evaluate(CUT_OFF, 390) == []
    page.set_viewport_size({"width": A4_PIXELS, "height": 800})
    page.emulate_media(media="print")
    expect(page.locator(".change .mismatch")).to_be_visible()
    assert page.evaluate(CUT_OFF, A4_PIXELS) == []


@in_browser
def test_a_diff_filters_by_change_and_keeps_foreign_text_as_text(show):
    def run(*verdicts):
        fields = {"op": HOSTILE, "dtype": HOSTILE, "detail": HOSTILE, "stderr": HOSTILE}
        cases = [made_case(verdict, {HOSTILE: n}, **fields) for n, verdict in enumerate(verdicts)]
        return made_results(cases, name=HOSTILE, description={"version": HOSTILE})

    page = show(run("pass", "error", "error", "pass"), run("crash", "pass", "pass", "pass"), as_diff=True)
    expect(ids(page)).to_have_count(3)
    page.locator("#diff-newly_wrong li").get_by_role("link", name="1 case").click()
    expect(ids(page)).to_have_count(1)
    page.locator("#diff-fixed h2 a").click()
    expect(ids(page)).to_have_count(2)
    ids(page).first.click()
    expect(page.locator(".change .stderr").first).to_have_text(SPELLED)
    assert page.evaluate("[document.images.length, 'hit' in window]") == [0, False]

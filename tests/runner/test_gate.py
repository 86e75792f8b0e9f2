import difflib

import numpy as np
import pytest
import yaml

import opcert
from harness import ROLLS, archive_of, cli, plugin
from opcert_runner.gate.baseline_file import read_baseline
from opcert_runner.gate.match import Match
from plugins import Correct, Lenient
from project import some_and_all
from scripted import GRID, Scripted


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("grid"), GRID)


@pytest.fixture
def baseline(tmp_path):
    return tmp_path / "known.yaml"


@pytest.fixture
def run(grid, baseline):
    def run(script, archives=grid, **options):
        return opcert.run(archives, backend=Scripted(script), in_process=True, baseline=baseline, **options)

    return run


def entries(baseline):
    return yaml.safe_load(baseline.read_text())["entries"]


def shift_2_fails(dtype, width, shift):
    return shift == 2 and "fail"


def test_a_missing_dtype_is_one_entry(run, baseline):
    assert run(lambda dtype, width, shift: dtype == "float16" and "unsupported", update_baseline=True).ok
    ((entry),) = entries(baseline)
    assert (entry["match"], entry["verdict"]) == ({"dtype": "float16"}, "unsupported")


def test_a_bug_is_one_entry_that_says_what_its_cases_share(run, baseline):
    run(shift_2_fails, update_baseline=True)
    assert [entry["match"] for entry in entries(baseline)] == [{"op": "roll", "params": {"shift": 2}}]


@pytest.mark.parametrize(
    ("script", "new", "known", "fixed", "stale"),
    [
        (shift_2_fails, 0, 12, 0, 0),
        (lambda dtype, width, shift: shift >= 2 and "fail", 24, 12, 0, 0),
        (lambda dtype, width, shift: {2: "fail", 3: "unsupported"}.get(shift), 12, 12, 0, 0),
        (lambda dtype, width, shift: shift == 2 and ("crash" if width == 5 else "fail"), 3, 9, 0, 0),
        (lambda dtype, width, shift: shift == 2 and width > 5 and "fail", 0, 9, 3, 1),
    ],
    ids=["same", "regression", "newly_unsupported", "fail_becomes_crash", "fixed"],
)
def test_the_gate_tells_new_known_and_fixed_apart(run, script, new, known, fixed, stale):
    run(shift_2_fails, update_baseline=True)
    gate = run(script).gate
    assert (gate.new, gate.known, gate.fixed, len(gate.stale)) == (new, known, fixed, stale)
    assert gate.holds == (new + stale == 0)


@pytest.mark.parametrize(("count", "whole_run", "one_dtype"), [(12, True, True), (13, False, True), (3, False, False)])
def test_only_a_full_run_can_find_a_count_too_high(run, baseline, count, whole_run, one_dtype):
    baseline.write_text(f"format: 1\nentries:\n- {{match: {{params: {{shift: 2}}}}, verdict: fail, count: {count}}}")
    assert run(shift_2_fails).ok == whole_run
    assert run(shift_2_fails, ids="*int32*").ok == one_dtype


def test_an_entry_that_varies_is_never_stale_and_survives_an_update(run, baseline):
    baseline.write_text("format: 1\nentries:\n- {match: {params: {shift: 2}}, verdict: fail, count: 1, varies: true}")
    assert run(shift_2_fails).ok
    assert run(lambda *case: "pass", update_baseline=True).ok
    assert entries(baseline)[0]["varies"] is True
    assert not run(lambda dtype, width, shift: shift == 2 and "crash").ok


def test_a_known_failure_that_gets_worse_is_new(run, grid, baseline):
    run(lambda dtype, width, shift: shift == 2 and "slight", update_baseline=True)
    worse = run(
        lambda dtype, width, shift: shift == 2 and ("fail" if width == 5 else "slight"), markdown=grid.parent / "s.md"
    )
    assert (worse.gate.regressions, worse.gate.known) == (3, 9)
    assert "worse than the baseline knows: it was off by" in (grid.parent / "s.md").read_text()


def test_an_update_tightens_what_it_admits(run):
    run(shift_2_fails, update_baseline=True)
    assert run(lambda dtype, width, shift: shift == 2 and "slight").ok
    run(lambda dtype, width, shift: shift == 2 and "slight", update_baseline=True)
    assert run(shift_2_fails).gate.new == 12


def test_worst_bounds_an_entry_that_varies(run, baseline):
    baseline.write_text("format: 2\nentries:\n- {match: {op: roll}, verdict: fail, varies: true, worst: 0.05}")
    assert run(lambda dtype, width, shift: (dtype, shift) == ("float32", 2) and "slight").ok
    assert run(shift_2_fails).gate.new == 12


def test_varies_on_a_recorded_entry_excuses_only_its_own_cases(run, baseline):
    run(lambda dtype, width, shift: (width + shift) % 3 == 0 and "fail", update_baseline=True)
    baseline.write_text(baseline.read_text().replace("  verdict:", "  varies: true\n  verdict:"))
    assert run(lambda *case: "pass", update_baseline=True).ok
    assert run(lambda dtype, width, shift: (width + shift) % 3 == 0 and "fail").ok
    assert run(lambda dtype, width, shift: (width + shift) % 3 == 1 and "fail").gate.known == 0


COMMENTED = """\
# Copyright

# Read the policy first
format: 1  # the version
entries:
  # About the first
  - match: {params: {shift: 2}}  # beside the match
    verdict: fail
    count: 12  # beside the count
    reason: Bug 7, see #4711

  # About the second
  - match: {params: {shift: 3}}
    verdict: crash
    reason: "Soon gone"

  # About the third
  - {match: {id: elsewhere/g}, verdict: error, reason: 'Another suite'}
# The end
"""


def test_an_update_keeps_comments_reasons_layout_and_mode(run, baseline):
    baseline.write_text(COMMENTED)
    baseline.chmod(0o660)
    script = lambda dtype, width, shift: {2: width == 8 and "fail", 4: "error"}.get(shift)  # noqa: E731
    assert run(script, update_baseline=True).ok
    text = baseline.read_text()
    assert [line for line in COMMENTED.split("\n") if line[line.find("#") :] not in text] == []
    assert "  - {match: {id: elsewhere/g}, verdict: error, reason: 'Another suite'}\n" in text
    assert read_baseline(baseline).entries[0].reason == "Bug 7, see #4711"
    assert baseline.stat().st_mode & 0o777 == 0o660
    assert run(script, update_baseline=True).ok
    assert baseline.read_text() == text


def test_an_entry_whose_cases_are_fixed_goes_and_its_neighbours_comments_stay(run, grid, baseline):
    baseline.write_text(COMMENTED)
    assert run(shift_2_fails, grid.parent, update_baseline=True).ok
    assert [entry["verdict"] for entry in entries(baseline)] == ["fail", "error"]
    assert "  # About the third\n  - {match: {id: elsewhere/g}" in baseline.read_text()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Only a comment\n",
        "---\nformat: 2\nentries: []\nsuites:\n",
        '{"format": 1, "entries": [{"match": {"dtype": "int32"}, "verdict": "crash", "count": 1}]}',
        "format: 1\nentries:\n- &a {match: {params: {shift: 3}}, verdict: fail}\n- {<<: *a, match: {op: roll}}\n",
    ],
)
def test_any_layout_can_be_updated(run, grid, baseline, text):
    baseline.write_text(text)
    assert run(shift_2_fails, grid.parent, update_baseline=True).gate.known == 12
    assert len(entries(baseline)) == 1


def test_ids_that_yaml_splits_at_their_commas_are_read_whole(run, baseline):
    ids = ", ".join(f"demo/g/dtype=int32,shift=2,width={width}" for width in (5, 6))
    baseline.write_text(f"format: 1\nentries:\n- {{match: {{without_id: [{ids}]}}, verdict: fail, varies: true}}")
    assert run(shift_2_fails).gate.new == 2


def test_an_entry_that_names_a_case_outranks_a_pattern(run, baseline):
    case = "demo/g/dtype=int32,shift=2,width=5"
    baseline.write_text(
        "format: 1\nentries:\n- {match: {params: {shift: 2}}, verdict: fail, count: 11}\n"
        f"- {{match: {{id: '{case}'}}, verdict: unsupported, count: 1}}"
    )
    assert run(shift_2_fails, ids=[case, "*shift=1*"]).gate.new == 1


def test_a_regression_gets_an_entry_of_its_own(run, baseline):
    run(lambda dtype, width, shift: (width + shift) % 3 == 0 and "fail", update_baseline=True)
    baseline.write_text(baseline.read_text().replace("Not yet explained", "Bug 7"))
    run(lambda dtype, width, shift: (width + shift) % 3 < 2 and "fail", update_baseline=True)
    assert [entry["reason"].split(":")[0] for entry in entries(baseline)] == ["Bug 7", "Not yet explained"]


def test_a_person_can_explain_split_and_rename_entries(run, baseline):
    run(shift_2_fails, update_baseline=True)
    own = "entries:\n- {match: {dtype: int32, params: {shift: 2}}, verdict: fail, reason: Integers}\n"
    baseline.write_text(baseline.read_text().replace("entries:\n", own).replace("name: roll-fail", "name: floats"))
    results = run(shift_2_fails, update_baseline=True)
    answering = [results.baseline.entry_for(case).name for case in results.cases if case.verdict == "fail"]
    assert (answering, results.ok) == (["floats"] * 8 + ["int32-fail"] * 4, True)


def test_deleting_an_entry_makes_its_cases_new(run, baseline):
    run(shift_2_fails, update_baseline=True)
    baseline.write_text(yaml.safe_dump(yaml.safe_load(baseline.read_text()) | {"entries": []}))
    assert run(shift_2_fails).gate.regressions == 12


def test_a_wider_sample_is_green_unless_it_finds_a_fault(run):
    declining = lambda dtype, width, shift: (width + shift) % 3 and "unsupported"  # noqa: E731
    assert run(declining, sample=4, update_baseline=True).ok
    assert run(declining).ok
    faulty = run(lambda *case: declining(*case) or "fail").gate
    assert faulty.new == 18 > faulty.regressions > 0


@pytest.mark.slow
@some_and_all("sample", 2, 5)
def test_a_plugin_with_one_operator_has_a_short_baseline(standard_archives, baseline, sample):
    class Relu(opcert.Backend):
        def run(self, node, inputs):
            if node.op != "relu" or inputs["x"].dtype != "float32":
                raise opcert.Unsupported(f"no {node.op}")
            return [inputs["x"].clip(0)]

    def judged(**options):
        return opcert.run(standard_archives("."), backend=Relu, in_process=True, baseline=baseline, **options)

    judged(sample=1, update_baseline=True)
    assert len(baseline.read_text().splitlines()) < 30
    assert judged(sample=sample).ok


def test_adding_or_editing_a_spec_leaves_every_other_line_alone(run, baseline, tmp_path):
    def script(dtype, width, shift):
        return "unsupported" if dtype == "float16" and width < 10 else shift_2_fails(dtype, width, shift)

    folder = archive_of(tmp_path, GRID).parent
    run(script, folder, update_baseline=True)
    before = baseline.read_text().splitlines()
    for widths in ("[5, 11]", "[6, 12, 13]"):
        archive_of(tmp_path, GRID.replace("[5, 6, 7, 8]", widths), "other")
        assert run(script, folder).gate.upgrades > 0
        assert run(script, folder, update_baseline=True).ok
        assert [line for line in difflib.ndiff(before, baseline.read_text().splitlines()) if line[0] == "-"] == []


def test_a_suite_that_a_folder_lacks_breaks_the_gate_until_an_update(run, baseline, tmp_path):
    kept, other = archive_of(tmp_path, GRID), archive_of(tmp_path, GRID, "other")
    run(shift_2_fails, kept.parent, update_baseline=True)
    moved = other.rename(tmp_path / "other.zip")
    assert not run(shift_2_fails, kept.parent, shard=(1, 2), json=tmp_path / "1.json", junit=tmp_path / "j.xml").ok
    assert "lists other, which the run lacks" in (tmp_path / "j.xml").read_text()
    run(shift_2_fails, kept.parent, shard=(2, 2), json=tmp_path / "2.json")
    assert not opcert.report([tmp_path / "1.json", tmp_path / "2.json"], baseline=baseline)[0].ok
    assert run(shift_2_fails, kept).ok
    assert run(shift_2_fails, kept.parent, ids="demo").ok
    assert run(shift_2_fails, kept.parent, update_baseline=True).ok
    assert run(shift_2_fails, moved).gate.known == 12


@pytest.mark.parametrize(
    ("first", "second", "ok"),
    [("standard", "relaxed", False), ("relaxed", "standard", True), ("relaxed", "relaxed", True)],
)
def test_a_looser_profile_breaks_the_gate(run, tmp_path, first, second, ok):
    run(shift_2_fails, archive_of(tmp_path, GRID, profile=first), update_baseline=True)
    assert run(shift_2_fails, archive_of(tmp_path, GRID, profile=second), sample=9).ok == ok


@pytest.mark.parametrize("form", ["{{id: '{id}'}}", "{{op: roll, params: {{width: {width}}}}}"])
def test_a_case_is_tried_against_few_of_many_entries(run, baseline, monkeypatch, form):
    matches = (form.format(id=f"demo/g/dtype=int32,shift=2,width={width}", width=width) for width in range(300))
    baseline.write_text("format: 1\nentries:\n" + "".join(f"- {{match: {one}, verdict: fail}}\n" for one in matches))
    tried = []
    covers = Match.covers
    monkeypatch.setattr(Match, "covers", lambda match, case: tried.append(case) or covers(match, case))
    assert run(shift_2_fails).gate.known >= 4
    assert len(tried) <= 3 * 48


def test_an_update_from_some_archives_leaves_the_others_alone(run, grid, tmp_path):
    both = [grid, archive_of(tmp_path, GRID, "other")]
    run(shift_2_fails, both, update_baseline=True)
    assert run(lambda dtype, width, shift: shift == 3 and "fail", update_baseline=True).ok
    assert run(shift_2_fails, both[1]).ok
    assert not run(shift_2_fails).ok


def test_a_suite_upgrade_is_reported_first_and_apart_from_a_regression(tmp_path, baseline):
    arguments = ["--backend", plugin("Faulty"), "--in-process", "--baseline", baseline, "-o", "fault=values"]
    archive = archive_of(tmp_path, ROLLS)
    assert cli("run", archive, *arguments, "--update-baseline").status == 0
    assert "Regression: 1 new non-pass in unchanged suites" in cli("run", archive, *arguments, "-o", "dtype=any").output

    more = "      more: {let: {dtype: float32, axis: -1, shift: 2}}\n"
    upgraded = cli("run", archive_of(tmp_path, ROLLS + more), *arguments)
    assert upgraded.status == 1
    assert upgraded.output.index("The suite has changed since the baseline was written") < upgraded.output.index("FAIL")
    assert "Suite upgrade: 1 of the new" in upgraded.output
    assert "Regression" not in upgraded.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 3", "known.yaml:1: format: this opcert reads baseline formats up to 2"),
        ("format: 1\nentries:\n- {match: {opp: roll}, verdict: fail}", "3: entries[0].match.opp: unknown key"),
        ("format: 1\nentries:\n- {match: {op: roll}, verdict: failed}", "did you mean 'fail'?"),
        ("format: 1\nentries:\n- {match: {op: []}, verdict: fail}", "would match every case"),
        (
            "format: 1\nentries:\n- verdict: fail\n  match:\n    id:\n    # - a/g",
            "5: entries[0].match.id: with no value",
        ),
        ("format: 1\nentries:\n- {match: {params: {}}, verdict: fail}", "would match every case"),
        ("format: 1\nentries:\n- {match: {without_id: n=2}, verdict: fail}", "an id begins with its suite"),
        ("format: 2\nentries:" + "\n- {name: a, match: {}, verdict: fail}" * 2, "entries[0] has this name too"),
        ("format: 2\nsuites: {a: {fingerprint: f, cases: {b: cut}}}", "'cut' is not what opcert wrote"),
        ("format: 1\nentries:\n- {verdict: fail}", "3: entries[0]: the key 'match' is missing"),
    ],
)
def test_a_bad_baseline_is_refused_and_never_overwritten(rolls, baseline, text, message):
    baseline.write_text(text)
    ended = cli("run", rolls, "--backend", "reference", "--baseline", baseline, "--update-baseline")
    assert ended.status == 2
    assert message in ended.output
    assert baseline.read_text() == text


def test_an_entry_says_nothing_of_a_suite_that_the_baseline_never_saw(run, grid, tmp_path):
    other = archive_of(tmp_path, GRID, "other")
    run(shift_2_fails, update_baseline=True)
    assert run(shift_2_fails, other).gate.new == 12
    assert run(shift_2_fails, other, update_baseline=True).ok
    assert run(shift_2_fails, [grid, other]).ok


@pytest.mark.parametrize("name", ["other", "demo"])
def test_passes_in_a_new_or_changed_suite_do_not_use_up_an_entry(run, tmp_path, name):
    run(shift_2_fails, update_baseline=True)
    wider = archive_of(tmp_path, GRID.replace("[5, 6, 7, 8]", "[5, 6, 7, 8, 11, 12, 13, 14]"), name)
    assert run(lambda *case: "pass", wider, ids="*width=1?", update_baseline=True).ok
    assert run(shift_2_fails).gate.known == 12


def test_a_reason_outlives_a_change_of_verdict_and_a_run_in_which_nothing_passed(run, grid, baseline):
    baseline.write_text("format: 1\nentries:\n- {match: {params: {shift: 2}}, verdict: fail, count: 12, reason: Bug 7}")
    run(shift_2_fails, grid.parent, update_baseline=True)
    with pytest.raises(opcert.OpcertError, match="nothing passed"):
        run(lambda *case: "crash", update_baseline=True)
    run(lambda dtype, width, shift: shift == 2 and "crash", update_baseline=True)
    assert [(entry["verdict"], "Bug 7" in entry["reason"]) for entry in entries(baseline)] == [("crash", True)]


def test_an_output_may_not_replace_the_baseline(run, baseline):
    with pytest.raises(opcert.OpcertError, match="--baseline and --json both name"):
        run(shift_2_fails, update_baseline=True, json=baseline)


def test_an_update_shows_a_worse_failure_in_an_entry_of_its_own(run, baseline):
    run(lambda dtype, width, shift: shift == 2 and "slight", update_baseline=True)
    baseline.write_text(baseline.read_text().replace("Not yet explained", "Rounding"))
    run(lambda dtype, width, shift: shift == 2 and ("fail" if width == 5 else "slight"), update_baseline=True)
    assert [entry["reason"].split(":")[0] for entry in entries(baseline)] == ["Rounding", "Not yet explained"]


@pytest.mark.parametrize("scope", ["one archive", "one suite", "a spec is gone"])
def test_explaining_a_failure_with_a_pattern_still_holds_it_to_its_size(run, baseline, tmp_path, scope):
    def script(behaviour):
        return lambda dtype, width, shift: (width, shift) == (5, 2) and behaviour

    archive, other = archive_of(tmp_path, GRID), archive_of(tmp_path, GRID.replace("[5, 6, 7, 8]", "[9]"), "other")
    run(script("slight"), archive.parent, update_baseline=True)
    own = "entries:\n- {match: {params: {width: 5, shift: 2}}, verdict: fail, reason: Rounding}\n"
    baseline.write_text(baseline.read_text().replace("entries:\n", own))
    if scope == "a spec is gone":
        other.unlink()
    archives = archive if scope == "one archive" else archive.parent
    assert run(script("slight"), archives, ids=["demo"] if scope == "one suite" else [], update_baseline=True).ok
    assert run(script("fail"), archive).gate.new == 3
    if scope != "one archive":
        assert [entry["reason"] for entry in entries(baseline)] == ["Rounding"]
        assert ("unseen" in entries(baseline)[0]) == (scope == "one suite")


def test_merging_entries_into_a_pattern_still_holds_their_cases_to_their_size(run, grid, baseline, tmp_path):
    both = [grid, archive_of(tmp_path, GRID, "other")]
    slight = lambda dtype, width, shift: shift == 2 and "slight"  # noqa: E731
    run(slight, both, update_baseline=True)
    merged = {"entries": [{"match": {"params": {"shift": 2}}, "verdict": "fail"}]}
    baseline.write_text(yaml.safe_dump(yaml.safe_load(baseline.read_text()) | merged))
    assert run(shift_2_fails, both).gate.new == 24
    assert run(slight, update_baseline=True).ok
    assert run(shift_2_fails, both[1]).gate.new == 12


def test_accepting_invalid_arguments_is_worse_than_a_slightly_wrong_control(tmp_path, baseline):
    class Imprecise(Correct):
        def run(self, node, inputs):
            (y,) = super().run(node, inputs)
            return [np.nextafter(y, np.inf) if y.dtype == np.float32 else y]

    options = {"archives": archive_of(tmp_path, ROLLS), "in_process": True, "baseline": baseline}
    assert opcert.run(backend=Imprecise, update_baseline=True, **options).ok
    assert opcert.run(backend=Lenient, ids="demo/invalid", **options).gate.new == 1


@pytest.mark.parametrize("note", ["why?", "[a]*", "010", "a, b #1"])
@pytest.mark.parametrize("widths", ["[5]", "[5, 6]"])
def test_a_parameter_that_is_odd_in_yaml_or_in_a_glob_can_be_listed(baseline, tmp_path, note, widths):
    spec = GRID.replace("[5, 6, 7, 8]", widths).replace("shift: [1, 2, 3, 4]}", f"note: ['{note}', plain]}}")
    archive = archive_of(tmp_path, spec.replace("$shift", "\"{{ 1 if note == 'plain' else 2 }}\""))
    options = {"backend": Scripted(shift_2_fails), "in_process": True, "baseline": baseline}
    assert opcert.run(archive, update_baseline=True, **options).ok

import json

import pytest
from junitparser import JUnitXml
from markdown_it import MarkdownIt

import opcert
from harness import ROLLS, archive_of, cli, plugin


def faulty(archive, fault="values", **options):
    return opcert.run(archive, backend=plugin("Faulty"), options={"fault": fault}, in_process=True, **options)


@pytest.fixture
def shards(rolls, tmp_path):
    paths = [tmp_path / "shards" / f"{index}.json" for index in (1, 2, 3)]
    for index, path in enumerate(paths, 1):
        faulty(rolls, shard=(index, 3), json=path)
    return paths


def test_merged_shards_equal_a_whole_run(rolls, shards, tmp_path):
    def without_times(path):
        written = json.loads(path.read_text())
        return written | {"cases": [case | {"seconds": 0} for case in written["cases"]]}

    faulty(rolls, json=tmp_path / "whole.json")
    assert cli("report", *reversed(shards), "--json", tmp_path / "merged.json").status == 1
    assert without_times(tmp_path / "merged.json") == without_times(tmp_path / "whole.json")


def test_merged_shards_can_write_and_meet_a_baseline(shards, tmp_path):
    arguments = ["report", shards[0].parent, "--baseline", tmp_path / "known.yaml"]
    assert cli(*arguments, "--update-baseline").status == 0
    assert "0 new, 1 known" in cli(*arguments).output
    (tmp_path / "known.yaml").write_text(
        "format: 1\nentries:\n- {match: {id: '*float32,shift=2'}, verdict: fail, count: 2}"
    )
    assert "it lists 2 cases, but the run found 1" in cli(*arguments).output


def test_a_missing_repeated_or_mismatched_shard_is_refused(rolls, shards, tmp_path):
    def refusal(*files):
        ended = cli("report", *files)
        assert ended.status == 2
        return ended.output

    assert "missing shard 2/3" in refusal(shards[0], shards[2])
    assert "shard 1/3 is repeated" in refusal(*shards, shards[0])
    faulty(archive_of(tmp_path, ROLLS, profile="relaxed"), shard=(3, 3), json=shards[2])
    assert "differ in their suites" in refusal(*shards)
    faulty(rolls, shard=(3, 4), json=shards[2])
    assert "differ in their number of shards" in refusal(*shards)
    faulty(rolls, shard=(3, 3), tags="core", json=shards[2])
    assert "differ in their selection" in refusal(*shards)
    faulty(rolls, "shape", shard=(3, 3), json=shards[2])
    assert "missing shard 3/3" in refusal(*shards)


def test_a_shard_in_which_nothing_passed_does_not_break_the_gate(rolls):
    assert opcert.run(rolls, backend=plugin("DeclinesAll"), in_process=True, shard=(1, 2)).ok


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text[:-9], "not valid JSON"),
        (lambda text: "[]", "not an opcert results file"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "format 2 is newer"),
        (lambda text: text.replace('"verdict":"fail"', '"verdict":"pass"'), "summary does not match"),
        (lambda text: text.replace('"verdict":"fail"', '"verdict":"fine"'), "cases[1].verdict"),
    ],
)
def test_a_bad_results_file_is_refused(rolls, tmp_path, edit, message):
    path = tmp_path / "results.json"
    faulty(rolls, json=path)
    path.write_text(edit(path.read_text()))
    ended = cli("report", path)
    assert ended.status == 2
    assert message in ended.output


def test_backends_side_by_side(rolls, tmp_path):
    faulty(rolls, json=tmp_path / "a.json")
    faulty(rolls, "decline", json=tmp_path / "b.json")
    row = next(line for line in cli("report", tmp_path).output.splitlines() if line.startswith("roll"))
    assert row.split() == ["roll", "6/7,", "1", "wrong", "6/7"]


@pytest.mark.parametrize(
    ("fault", "counts"), [("values", (1, 0, 0)), ("markup", (0, 1, 0)), ("exit", (0, 1, 0)), ("decline", (0, 0, 1))]
)
def test_junit_counts_each_case(rolls, tmp_path, fault, counts):
    faulty(rolls, fault, junit=tmp_path / "junit.xml")
    (suite,) = JUnitXml.fromfile(str(tmp_path / "junit.xml"))
    assert (suite.tests, suite.failures, suite.errors, suite.skipped) == (7, *counts)
    assert [case.name for case in suite if case.result] == ["demo/valid/dtype=float32,shift=2"]


def test_junit_is_red_exactly_when_the_gate_is(rolls, tmp_path):
    def red(results):
        suites = JUnitXml.fromfile(str(tmp_path / "junit.xml"))
        assert any(suite.failures + suite.errors for suite in suites) != results.ok
        return not results.ok

    files = {"junit": tmp_path / "junit.xml", "baseline": tmp_path / "known.yaml"}
    assert not red(faulty(rolls, update_baseline=True, **files))
    assert red(faulty(rolls, "decline", **files))
    assert red(opcert.run(rolls, backend=plugin("Correct"), in_process=True, **files))
    assert red(opcert.run(rolls, backend=plugin("DeclinesAll"), in_process=True, junit=files["junit"]))


def test_a_backends_text_stays_text_in_markdown(rolls, tmp_path):
    hostile = "<img src=x> [a](b) *c* | `d` https://e.example\n# f"
    path = tmp_path / "summary.md"
    faulty(rolls, "markup", markdown=path)
    page = MarkdownIt("commonmark").enable("table").render(path.read_text())
    assert "&lt;script&gt;alert(1)" in page
    assert "<td>roll</td>" in page

    opcert.run(rolls, backend=plugin("Configured"), options={"label": hostile}, in_process=True, markdown=path)
    page = MarkdownIt("commonmark").enable("table").render(path.read_text())
    assert "&lt;img src=x&gt; [a](b) *c* | `d` https://e.example # f" in page
    assert "://" not in path.read_text()


def test_a_hopeless_output_path_is_refused_before_the_run(rolls):
    ended = cli("run", rolls, "--backend", plugin("DiesLoading"), "--html", rolls / "report.html")
    assert (ended.status, ended.output) == (2, f"error: {rolls}/report.html: cannot write there\n")

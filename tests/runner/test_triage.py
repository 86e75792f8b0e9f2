import shlex

import pytest

import opcert
from harness import archive_of, cli, plugin
from made_results import made_case, made_results
from opcert_runner.reports.terminal import terminal_report
from opcert_runner.reports.wording import rerun_command
from scripted import GRID, Scripted


def test_failures_are_grouped_by_symptom_worst_first(tmp_path):
    def script(dtype, width, shift):
        if shift == 1:
            return "error"
        if dtype == "float32":
            return "slight"
        return {("int32", 5, 2): "fail", ("int32", 6, 2): "crash"}.get((dtype, width, shift))

    lines = list(terminal_report(opcert.run(archive_of(tmp_path, GRID), backend=Scripted(script), in_process=True)))
    start = lines.index("What went wrong, worst first:") + 2
    rows = [line.split() for line in lines[start : lines.index("", start)]]
    assert [(row[0], row[-1]) for row in rows] == [
        ("grossly", "1"),
        ("crash", "1"),
        ("imprecise", "12"),
        ("error", "12"),
    ]
    assert (rows[0][3], rows[0][-2], rows[2][2]) == ("int32", "100%", "float32")
    assert float(rows[2][-2]) < 2e-7
    assert sum(line.startswith(("FAIL", "CRASH", "ERROR")) for line in lines) == 4


@pytest.mark.parametrize("settings", [["--timeout", "7.5", "--limit", "leak=5000000000"], ["--in-process"], []])
def test_the_rerun_command_keeps_what_bears_on_the_verdict(rolls, tmp_path, settings):
    cli("run", rolls, "--backend", plugin("Faulty"), "-o", "fault=values", *settings, "--json", tmp_path / "r.json")
    rerun = shlex.split(cli("report", tmp_path / "r.json").output.partition("rerun: ")[2].partition("\n")[0])
    assert sorted(rerun[7:-2]) == sorted(settings)
    assert "FAIL demo/valid/dtype=float32,shift=2" in cli(*rerun[1:]).output


def test_the_rerun_command_has_the_cases_that_must_come_first():
    case = made_case("crash", {"n": 3}, after=("made/grid/n=1",))
    assert rerun_command(made_results([case]), case).endswith("--jobs 1 -k made/grid/n=1 -k made/grid/n=3")


def test_both_ends_of_a_long_output_are_shown():
    case = made_case("crash", {"n": 3}, stderr="\n".join(f"line {number}" for number in range(100)))
    report = "\n".join(terminal_report(made_results([case])))
    assert [f"| line {number}\n" in report for number in (0, 50, 99)] == [True, False, True]

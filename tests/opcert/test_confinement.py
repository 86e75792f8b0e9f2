"""Neither a spec nor an archive can run code, or write outside `--out`."""

import subprocess
import sys

import pytest

import opcert
from forging import forge
from harness import ROLLS, archive_of
from opcert_generator.language.expressions import ExpressionError, evaluate
from opcert_generator.shrinking.script import script_text

ESCAPE = "../../../escaped"


class Wrong(opcert.Backend):
    def run(self, node, inputs):
        return [inputs["x"] + 99]


def written_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "source",
    [
        "range.__globals__",
        "range['__globals__']",
        "max.__wrapped__.__self__",
        "''.__class__",
        "'{0.__globals__}'.format(range)",
        "range|attr('__globals__')",
        "[range]|join(attribute='__globals__')",
        "[range]|sum(attribute='__globals__.keys')",
        "lipsum()",
        "self.__init__",
        "1 }}{% import 'os' as os %}{{ 1",
    ],
)
def test_an_expression_cannot_reach_python(source):
    with pytest.raises(ExpressionError):
        evaluate(source, {})


def test_names_in_a_spec_choose_no_path(tmp_path):
    folder = tmp_path / "a/b/c"
    path = archive_of(folder, ROLLS.replace(" valid:", f" {ESCAPE}:"), name="..")
    assert written_in(tmp_path) == {folder / "...yaml", folder / "out/...zip"}
    assert {case.id.count("/") for case in opcert.load(path)} == {2}


@pytest.mark.slow
@pytest.mark.parametrize("field", ["id", "op", "operand"])
def test_names_in_an_archive_choose_no_path(rolls, tmp_path, field):
    def edit(members):
        case = members["cases.jsonl"][0]
        members["manifest.json"].update(suite=ESCAPE, count=1)
        members.update({ESCAPE: b"litter", "cases.jsonl": [case]})
        case["id"] = f"{ESCAPE}/{ESCAPE}"
        if field == "op":
            case["node"]["op"] = ESCAPE
        if field == "operand":
            case["node"]["inputs"][1]["name"] = ESCAPE
            case["runs"][0]["inputs"][ESCAPE] = case["runs"][0]["inputs"]["shift"]

    odd, out = forge(rolls, tmp_path / "odd.zip", edit), tmp_path / "a/b/c/out"
    for work in (
        lambda: opcert.shrink("*", odd, backend=Wrong, out=out),
        lambda: opcert.export(odd, format="onnx", out=out / "export"),
    ):
        try:
            work()
        except opcert.OpcertError:
            assert field != "id"
    assert all(out in path.parents for path in written_in(tmp_path) - {odd})


def test_an_id_cannot_put_code_in_a_shrunk_script(rolls, tmp_path):
    comment = "Shrunk from demo/g/coding=unicode_escape,\\nprint('ran')#"
    script = tmp_path / "show_bug.py"
    script.write_text(script_text(next(opcert.load(rolls)), comment, "model", "raise SystemExit('ours')"))
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("", "ours\n")

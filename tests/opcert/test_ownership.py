"""A command replaces only the files that are its own."""

import os
import shutil
import zipfile

import pytest

import opcert
from harness import ROLLS, archive_of, cli, manifest_of, plugin, write_spec

EDITED = ROLLS.replace("[1, 2, 3]", "[1, 2]")
NEG = "op: neg\ninputs: {x: {dtype: int32, shape: [2]}}\ngrids: {g: {}}"

pytestmark = pytest.mark.filterwarnings("error::opcert.SpecWarning")


@pytest.fixture
def notes(tmp_path):
    try:
        os.setxattr(tmp_path, "user.probe", b"")
    except (AttributeError, OSError):
        pytest.skip("this file system has no extended attributes")


def forget_owner(path):
    data = path.read_bytes()
    path.unlink()
    path.write_bytes(data)


def with_member(path, name):
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(name, "{}")


@pytest.mark.parametrize("command", ["list -k weights", "run --backend reference -k weights", "generate"])
@pytest.mark.parametrize(
    "make",
    [
        lambda path, rolls: path.write_text("notes"),
        lambda path, rolls: with_member(path, "model.bin"),
        lambda path, rolls: with_member(path, "manifest.json"),
        lambda path, rolls: with_member(shutil.copy(rolls, path), "model.bin"),
        lambda path, rolls: shutil.copyfile(rolls, path),
    ],
    ids=["text", "zip", "manifest", "added to", "own archive"],
)
def test_the_standard_suite_replaces_no_file_of_a_users(rolls, tmp_path, command, make):
    path = tmp_path / "weights.zip"
    make(path, rolls)
    before = path.read_bytes()
    ended = cli(*command.split(), "--out", tmp_path)
    assert (ended.status, ended.output.startswith(f"error: {path} ")) == (2, True)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("kept", [0, 100, -30])
def test_a_truncated_archive_is_made_again(tmp_path, kept):
    path = archive_of(tmp_path, ROLLS)
    whole = path.read_bytes()
    path.write_bytes(whole[:kept])
    assert archive_of(tmp_path, ROLLS).read_bytes() == whole


@pytest.mark.usefixtures("notes")
def test_a_spec_may_not_replace_the_archive_of_its_namesake(tmp_path):
    (path,) = opcert.generate(write_spec(tmp_path / "cpu", ROLLS), tmp_path)
    with pytest.raises(opcert.OpcertError, match=r"was made from .*cpu/demo\.yaml"):
        opcert.generate(write_spec(tmp_path / "gpu", EDITED), tmp_path)
    assert manifest_of(path)["count"] == 7


@pytest.mark.usefixtures("notes")
@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_rewritten_spec_replaces_its_archive_wherever_the_two_are_taken(tmp_path, carry):
    archive_of(tmp_path / "here", ROLLS)
    carry(tmp_path / "here", tmp_path / "there")
    assert manifest_of(archive_of(tmp_path / "there", NEG))["ops"] == ["neg"]


def test_with_no_note_an_edit_passes_and_an_unlike_spec_is_announced(tmp_path):
    forget_owner(archive_of(tmp_path, ROLLS))
    forget_owner(archive_of(tmp_path, EDITED))
    with pytest.warns(opcert.SpecWarning, match="another spec than"):
        opcert.generate(write_spec(tmp_path, NEG), tmp_path / "out")


def test_a_file_name_that_is_not_utf8_works_throughout(tmp_path):
    path = archive_of(tmp_path, ROLLS, os.fsdecode(b"pr\xfcf"))
    reports = {kind: tmp_path / kind for kind in ("json", "junit", "html", "markdown")}
    opcert.run(path, backend=plugin("Faulty"), options={"fault": "values"}, in_process=True, **reports)
    (results,) = opcert.report(reports["json"])
    assert {case.id.partition("/")[0] for case in results.cases} == {"pr_f"}


def test_shrinking_again_keeps_an_edited_result(rolls, tmp_path):
    def shrunk():
        options = {"backend": plugin("Faulty"), "options": {"fault": "values"}, "out": tmp_path}
        return opcert.shrink("demo/valid/dtype=float32,shift=2", rolls, **options).files[0]

    first = shrunk()
    text = first.read_text()
    first.write_text("my notes")
    assert (shrunk().read_text(), first.read_text()) == (text, "my notes")


def test_an_export_does_not_replace_the_archive_that_it_reads(rolls, tmp_path):
    path = shutil.copy(rolls, tmp_path / "tests.zip")
    (tmp_path / "opcert-export.json").write_text('{"format": 1, "files": ["tests.zip"]}')
    with pytest.raises(opcert.OpcertError, match="which this command reads"):
        opcert.export(path, format="onnx", out=tmp_path)
    assert path.read_bytes() == rolls.read_bytes()

"""A spec as people type and save it gives the cases of the clean one."""

import pytest

import opcert
from harness import archive_of, manifest_of, plugin

CLEAN = """\
op: max_pool2d
inputs:
  x: {dtype: $dtype, shape: [1, 2, 2, 1], value: [0.00001, .nan, -.inf, 2.0], const: true}
grids:
  畳み込み: {params: {dtype: [float32], größe: [2]}, attrs: {window: [$größe, 1], padding: SAME}}
  other: {params: {dtype: [float32], größe: [2]}, attrs: {window: [1, $größe], padding: SAME}}
"""
PARAMS = "params: {dtype: [float32], größe: [2]}"


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("clean"), CLEAN)


def test_the_clean_spec_means_what_it_says(clean):
    first, _ = opcert.load(clean)
    assert first.id == "demo/畳み込み/dtype=float32,größe=2"
    assert str(first.runs[0].inputs["x"].ravel().tolist()[1:]) == "[nan, -inf, 2.0]"


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{CLEAN}",
        CLEAN.replace("\n", "\r\n"),
        f"# Свёртка 🙂\n---\n{CLEAN}...\n",
        CLEAN.replace(PARAMS, PARAMS.replace(": {", ": &shared {"), 1).replace(PARAMS, "params: *shared"),
        CLEAN.replace("み: {", "み: &base {").replace(f"other: {{{PARAMS}", "other: {<<: *base"),
        CLEAN.replace("0.00001, .nan, -.inf, 2.0", "1e-5, nan, -inf, 2").replace("true", "True"),
        CLEAN.replace("float32", "f32").replace("SAME", "same"),
        CLEAN.replace("float32", "FLOAT32"),
    ],
    ids=["bom", "crlf", "comments", "anchors", "merge keys", "scalars", "f32 same", "FLOAT32"],
)
def test_the_same_cases(clean, tmp_path, text):
    saved = tmp_path / "mes spécs" / "demo.yml"
    saved.parent.mkdir()
    saved.write_bytes(text.encode())
    (archive,) = opcert.generate(saved.parent, tmp_path / "out put")
    assert manifest_of(archive)["fingerprint"] == manifest_of(clean)["fingerprint"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_spec_saved_by_powershell_gives_the_same_archive_and_stays_fresh(clean, tmp_path, encoding):
    (tmp_path / "demo.yaml").write_text(f"\ufeff{CLEAN}", encoding=encoding, newline="\r\n")
    (archive,) = opcert.generate(tmp_path, tmp_path)
    assert archive.read_bytes() == clean.read_bytes()
    written = archive.stat().st_ino
    opcert.generate(tmp_path, tmp_path)
    assert archive.stat().st_ino == written


def test_a_baseline_and_results_saved_by_powershell_read_the_same(rolls, tmp_path):
    files = {"baseline": tmp_path / "known.yaml", "json": tmp_path / "results.json"}
    options = {"backend": plugin("Faulty"), "options": {"fault": "values"}, "in_process": True}
    opcert.run(rolls, update_baseline=True, **options, **files)
    for path in files.values():
        path.write_text(path.read_text(), encoding="utf-16", newline="\r\n")
    (results,) = opcert.report(files["json"], baseline=files["baseline"])
    assert (results.ok, results.summary["fail"]) == (True, 1)


def test_a_spec_in_a_legacy_encoding_is_told_how_to_be_saved(tmp_path):
    (tmp_path / "demo.yaml").write_text(CLEAN, encoding="cp1252", errors="replace")
    with pytest.raises(opcert.OpcertError, match=r"demo\.yaml:5: not UTF-8 .*; save the file as UTF-8"):
        opcert.generate(tmp_path, tmp_path)

import hashlib
import io
import json
import os
import zipfile

import numpy as np
import pytest
import zipfile36
from hypothesis import given
from hypothesis import strategies as st

import opcert
from harness import ROLLS, archive_of, cli, manifest_of, rezip, shell, write_spec
from project import FAMILIES

MANY = """
    op: conv2d
    inputs:
      x: {dtype: float64, shape: [1, $size, $size, $depth]}
      filter: {dtype: float64, shape: [1, 1, $depth, 2]}
    grids:
      small: {params: {size: "{{ range(1, 11) }}", depth: "{{ range(1, 101) }}"}}
      large: {params: {size: [64], depth: [129]}}
"""


def refuse_constant(name):
    raise AssertionError(f"{name} is not JSON")


def first_tensor(members):
    return next(name for name in members if name.endswith(".npy"))


def contents(path):
    return [(case.id, [array.tobytes() for run in case.runs for array in run.expected]) for case in opcert.load(path)]


@pytest.mark.slow
def test_bytes_do_not_depend_on_folder_jobs_locale_or_hash_seed(tmp_path):
    first = archive_of(tmp_path / "a", MANY, jobs=1)
    spec = write_spec(tmp_path / "b with space", MANY)
    environment = os.environ | {"LC_ALL": "C", "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7", "OPENBLAS_NUM_THREADS": "2"}
    assert shell("generate", spec.name, "--out", "deep/er", "--jobs", 2, cwd=spec.parent, env=environment).status == 0
    assert (spec.parent / "deep/er/demo.zip").read_bytes() == first.read_bytes()
    assert len(zipfile.ZipFile(first).namelist()) < 200


def test_the_fingerprint_follows_seed_and_profile_but_not_comments(tmp_path):
    spec = ROLLS.replace("arange", "uniform")
    plain = manifest_of(archive_of(tmp_path, spec))
    commented = manifest_of(archive_of(tmp_path, spec + "    # a remark\n"))
    assert commented["fingerprint"] == plain["fingerprint"]
    assert commented["digest"] != plain["digest"]
    for options in ({"seed": 1}, {"profile": "relaxed"}):
        assert manifest_of(archive_of(tmp_path, spec, **options))["fingerprint"] != plain["fingerprint"]


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_an_old_zip_reader_and_a_strict_json_parser_read_the_standard_suite(family, standard_archives):
    for path in standard_archives(family):
        with zipfile36.ZipFile(str(path)) as archive:
            manifest = json.loads(archive.read("manifest.json"), parse_constant=refuse_constant)
            assert sorted(archive.namelist()) == sorted(["manifest.json", *manifest["members"]])
            for name, digest in manifest["members"].items():
                data = archive.read(name)
                assert hashlib.sha256(data).hexdigest() == digest
                assert name == "cases.jsonl" or np.load(io.BytesIO(data), allow_pickle=False).ndim == 1
            lines = archive.read("cases.jsonl").splitlines()
        assert len({json.loads(line, parse_constant=refuse_constant)["id"] for line in lines}) == manifest["count"]


def flip_tensor_bit(members):
    data = members[first_tensor(members)]
    members[first_tensor(members)] = data[:-1] + bytes([data[-1] ^ 1])


def edit_manifest(**changes):
    return lambda members: members.update({"manifest.json": json.dumps(json.loads(members["manifest.json"]) | changes)})


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (flip_tensor_bit, "does not match the digest"),
        (lambda members: members.pop(first_tensor(members)), "is missing"),
        (lambda members: members.update({"cases.jsonl": members["cases.jsonl"][:500]}), "cases.jsonl does not match"),
        (edit_manifest(seed=5), "manifest.json does not match its digest"),
        (edit_manifest(format=3), "format 3 is newer"),
        (lambda members: members.pop("manifest.json"), "not an opcert archive"),
        (lambda members: members.update({"manifest.json": "[1]"}), "not an opcert archive"),
        (lambda members: members.update({"manifest.json": "{"}), "manifest.json is unreadable"),
    ],
)
def test_an_altered_or_foreign_zip_is_refused_by_name(rolls, tmp_path, edit, message):
    ended = cli("run", rezip(rolls, tmp_path / "odd.zip", edit), "--backend", "reference", "--in-process")
    assert ended.status == 2
    assert "odd.zip" in ended.output
    assert message in ended.output


def test_damage_found_in_the_middle_of_an_isolated_run_is_no_verdict(rolls, tmp_path):
    with pytest.raises(opcert.OpcertError, match="does not match the digest"):
        opcert.run(rezip(rolls, tmp_path / "odd.zip", flip_tensor_bit), backend="reference", jobs=1)


@given(st.data())
def test_any_cut_or_changed_byte_is_refused_or_harmless(rolls, tmp_path, data):
    damaged = bytearray(rolls.read_bytes())
    place = data.draw(st.integers(0, len(damaged) - 1))
    if data.draw(st.booleans()):
        del damaged[place:]
    else:
        damaged[place] ^= data.draw(st.integers(1, 255))
    (tmp_path / "damaged.zip").write_bytes(damaged)
    try:
        outcome = contents(tmp_path / "damaged.zip")
    except opcert.OpcertError as error:
        outcome = str(error)
    assert outcome == contents(rolls) or "damaged.zip" in outcome


def test_tensors_are_read_only_when_their_case_is(tmp_path):
    def spoil_int32(members):
        name = next(name for name, data in members.items() if b"'<i4'" in data[:128])
        members[name] += b"\0"

    cases = opcert.load(rezip(archive_of(tmp_path, ROLLS), tmp_path / "odd.zip", spoil_int32))
    assert next(cases).dtype == "float32"
    with pytest.raises(opcert.OpcertError):
        list(cases)


def test_generate_replaces_a_damaged_archive_and_leaves_a_fresh_one_alone(tmp_path):
    path = archive_of(tmp_path, ROLLS)
    good, inode = path.read_bytes(), path.stat().st_ino
    assert archive_of(tmp_path, ROLLS).stat().st_ino == inode
    path.write_bytes(good[:80] + bytes([good[80] ^ 1]) + good[81:])
    assert archive_of(tmp_path, ROLLS).read_bytes() == good


@pytest.mark.parametrize(("period", "method"), [("null", zipfile.ZIP_STORED), (4099, zipfile.ZIP_DEFLATED)])
def test_only_large_tensors_that_would_shrink_are_deflated(tmp_path, period, method):
    spec = f"{{op: neg, inputs: {{x: {{dtype: float32, shape: [200000]}}}}, period: {period}, grids: {{one: }}}}"
    with zipfile.ZipFile(archive_of(tmp_path, spec)) as archive:
        assert archive.testzip() is None
        assert {one.compress_type for one in archive.infolist() if one.file_size > 800_000} == {method}

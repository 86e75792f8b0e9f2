import pytest

import opcert
from harness import ROLLS, cli, manifest_of, plugin, write_spec
from opcert_core.profile import is_looser


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ([], "standard"),
        (["--allow", "truncation", "--allow", "tf32"], "tf32+truncation"),
        (["--allow", "truncation", "--allow", "tf32", "--allow", "fast_math"], "relaxed"),
        (["--profile", "relaxed", "--allow", "fp8_accumulator"], "tf32+fast_math+truncation+fp8_accumulator"),
    ],
)
def test_a_set_of_allowances_has_one_name(tmp_path, flags, name):
    assert cli("generate", write_spec(tmp_path, ROLLS), "--out", tmp_path, *flags).status == 0
    assert manifest_of(tmp_path / "demo.zip")["profile"] == name


def test_allowances_are_on_the_report_and_the_baseline(tmp_path):
    (archive,) = opcert.generate(write_spec(tmp_path, ROLLS), tmp_path, allow="tf32")
    known = tmp_path / "known.yaml"
    ended = cli(
        "run", archive, "--backend", plugin("Correct"), "--in-process", "--baseline", known, "--update-baseline"
    )
    assert ("allowing tf32" in ended.output, "profile: tf32" in known.read_text()) == (True, True)


def test_an_unknown_allowance_is_refused(tmp_path):
    with pytest.raises(opcert.OpcertError, match="did you mean 'fast_math'"):
        opcert.generate(write_spec(tmp_path, ROLLS), tmp_path, allow=["fast-math"])


@pytest.mark.parametrize(
    ("profile", "than", "looser"),
    [("tf32", "standard", True), ("tf32", "relaxed", False), ("tf32", "fast_math", True), ("later", "relaxed", True)],
)
def test_a_profile_is_looser_if_it_has_any_further_allowance(profile, than, looser):
    assert is_looser(profile, than) == looser

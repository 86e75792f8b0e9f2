"""What spans blocks, specs and processes."""

import hashlib

import pytest

import opcert
from harness import ROLLS, write_spec
from opcert_core.archive.manifest import fingerprint_of
from opcert_generator.generate import CHUNK, SPECS_WORTH_A_POOL

SIZES = """
    op: abs
    inputs:
      x: {dtype: int8, shape: ["{{ n % 70 + 1 }}"]}
    grids:
      all:
        params: {n: VALUES}
"""


def test_twins_are_found_across_blocks(tmp_path):
    assert CHUNK < 70
    with pytest.warns(opcert.SpecWarning, match="in demo/all/n=0 and demo/all/n=70, and 2 more"):
        opcert.generate(write_spec(tmp_path, SIZES.replace("VALUES", str(list(range(73))))), tmp_path)


def test_an_id_repeated_across_blocks_leaves_no_archive(tmp_path):
    with pytest.raises(opcert.OpcertError, match="two points have the id demo/all/n=3;"):
        opcert.generate(write_spec(tmp_path, SIZES.replace("VALUES", str([*range(70), 3]))), tmp_path)
    assert not list(tmp_path.glob("*.zip*"))


def test_hashes_are_ordered_as_bytes_for_the_fingerprint():
    hashes = [bytes([first, *[0] * 30, last]) for first in (255, 0, 128, 1) for last in (200, 0, 1)]
    want = hashlib.sha256(b'["standard",1]' + b"".join(sorted(hashes))).hexdigest()
    assert fingerprint_of("standard", 1, bytearray().join(hashes)) == want


@pytest.mark.slow
def test_specs_loaded_by_a_pool_give_the_same_bytes_and_errors(tmp_path):
    specs = [write_spec(tmp_path, ROLLS, f"rolls{number}") for number in range(SPECS_WORTH_A_POOL)]
    one, two = ([path.read_bytes() for path in opcert.generate(specs, tmp_path / str(j), jobs=j)] for j in (1, 2))
    assert one == two

    specs.append(write_spec(tmp_path, ROLLS.replace("grids", "girds"), "typo"))
    with pytest.raises(opcert.OpcertError, match=r"typo.yaml:\d+: girds: unknown key"):
        opcert.generate(specs, tmp_path / "none", jobs=2)
    assert not list(tmp_path.glob("none/*.zip"))

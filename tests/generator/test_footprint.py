"""The limit `bytes` caps the memory that generating takes."""

import json
import re
import tracemalloc

import numpy as np
import pytest

import opcert
from harness import archive_of, write_spec
from large_cases import large_specs
from opcert_core.limits import Limits
from opcert_core.profile import Profile
from opcert_generator import generate as generating
from opcert_generator.cases.computation import Settings, prepare
from opcert_generator.language.declaration import Declaration
from opcert_reference.definition.footprint import RUN_BYTES, footprint
from opcert_reference.definition.record import Call
from opcert_reference.definition.registry import all_operators
from opcert_reference.definition.signature import fill_attributes
from project import some_and_all

pytestmark = [pytest.mark.usefixtures("rolls"), pytest.mark.filterwarnings("ignore::opcert.SpecWarning")]

FIXED = 100_000
"""Whatever the size of the case: the spec, and the records of the archive."""
FLOOR = 1_000_000
"""Below this, the tables of the compressor decide the peak."""
NEG = {"op": "neg", "inputs": {"x": {"dtype": "float64", "shape": [256, 256]}}, "grids": {"g": {}}}


def count_of(spec):
    declared = Declaration.model_validate({key: value for key, value in spec.items() if key != "grids"})
    return prepare(declared, "id", frozenset(), Settings()).footprint


def peak_of(folder, spec, limit, profile="standard"):
    targets = {write_spec(folder, json.dumps(spec)): folder / "demo.zip"}
    settings = Settings(profile=Profile.named(profile), limits=Limits(bytes=limit))
    tracemalloc.start()
    try:
        list(generating.generate_archives(targets, settings, 1, b"", lambda *_: None, lambda *_: None))
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def check_operator(folder, op, dtypes, profile, step=1):
    specs = list(large_specs(op, dtypes))[::step]
    assert specs
    for spec in specs:
        limit = count_of(spec)
        spec["grids"]["g"]["tags"] = ["extreme"] * (profile != "standard")  # in short types, some of them are blunt
        # A table of the interpreter may happen to grow during one try.
        assert any(peak_of(folder, spec, limit, profile) <= max(limit, FLOOR) + FIXED for _ in range(2)), spec


@pytest.mark.slow
@pytest.mark.parametrize("op", all_operators())
def test_an_operator_stays_within_its_count(tmp_path, op):
    check_operator(tmp_path, op, ["float64"], "standard")


@pytest.mark.slow
@pytest.mark.parametrize("op", all_operators())
@some_and_all("step", 3, 1)
def test_so_it_does_in_other_types_and_when_relaxed(tmp_path, op, step):
    check_operator(tmp_path, op, ["bfloat16", "float32", "int16", "int64", "bool"], "relaxed", step)


@pytest.mark.parametrize("dtype", ["bfloat16", "int64"])
@pytest.mark.parametrize(
    "source", ["uniform", "normal", "small_int", "bands", "arange", "permutation", "choice", "cycle"]
)
def test_drawing_an_operand_stays_within_its_count(tmp_path, source, dtype):
    options = {
        "choice": {"values": [1, 2]},
        "cycle": {"values": [1, 2]},
        "arange": {"period": 9},
        "permutation": {"axis": 1},
    }
    x = {"dtype": dtype, "shape": [1024, 128], "data": {"source": source, "plant": [1], **options.get(source, {})}}
    spec = NEG | {"op": "gather", "inputs": {"x": x, "indices": {"dtype": "int32", "value": [0]}}}
    assert peak_of(tmp_path, spec, count_of(spec)) <= count_of(spec) + FIXED


def test_many_cases_take_no_more_than_one(tmp_path):
    spec = NEG | {"op": "exp", "grids": {"g": {"params": {"n": list(range(12))}}}}
    assert peak_of(tmp_path, spec, count_of(spec)) <= count_of(spec) + FIXED


def test_many_small_runs_count_too(tmp_path):
    spec = {"op": "exp", "inputs": {"x": {"dtype": "float32", "shape": [1]}}, "grids": {"g": {"runs": 300}}}
    assert peak_of(tmp_path, spec, 2**31) <= 300 * RUN_BYTES + FIXED


def test_the_refusal_names_a_limit_that_is_enough(tmp_path):
    with pytest.raises(opcert.OpcertError) as raised:
        archive_of(tmp_path, json.dumps(NEG), limits={"bytes": 2**22})
    enough = int(re.search(r"--limit bytes=(\d+)", str(raised.value))[1])
    assert archive_of(tmp_path, json.dumps(NEG), limits={"bytes": enough}).exists()


@pytest.mark.slow
def test_blocks_too_large_to_queue_give_the_same_archive(tmp_path, monkeypatch):
    monkeypatch.setattr(generating, "POINTS_WORTH_A_POOL", 1)
    spec = write_spec(tmp_path, json.dumps(NEG | {"grids": {"g": {"params": {"n": [1, 2, 3]}}}}))
    (alone,) = opcert.generate(spec, tmp_path / "alone", jobs=1)
    (pooled,) = opcert.generate(spec, tmp_path / "pooled", jobs=2, limits={"bytes": 2**24})
    assert pooled.read_bytes() == alone.read_bytes()


@pytest.mark.parametrize(
    ("op", "shapes"),
    [
        ("layer_norm", {"x": [2048, 4096]}),
        ("fully_connected", {"x": [16, 4096], "weights": [11008, 4096]}),
        ("conv2d", {"x": [1, 224, 224, 64], "filter": [3, 3, 64, 64]}),
        ("attention", dict.fromkeys(["query", "key", "value"], (1, 12, 1024, 64))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_real_models_layer_is_within_the_default(op, shapes):
    operator = all_operators()[op]
    inputs = {name: np.broadcast_to(np.float32(0), shape) for name, shape in shapes.items()}
    assert footprint(Call(operator, inputs, fill_attributes(operator.signature.attributes, {}))) <= Limits().bytes

"""The schema for editors accepts every good spec, as an editor's YAML reads it, and flags slips."""

import json
import re

import numpy as np
import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from harness import archive_of, cli
from opcert_reference.definition.registry import all_operators
from project import ROOT, SPECS, some_and_all

CONV = """
op: conv2d
inputs:
  x: {dtype: $dtype, shape: [1, 4, 4, 2], data: {source: small_int, low: 1}}
  filter: {dtype: float32, shape: [2, 2, 2, 3]}
attrs: {padding: SAME}
grids:
  main:
    params: {dtype: [float32]}
"""
MAIN = "  main:\n"


@pytest.fixture(scope="module")
def schema():
    return json.loads(cli("schema").output)


def flagged(schema, text):
    """The paths of the values that the schema refuses, those within alternatives too."""
    paths, errors = set(), list(Draft7Validator(schema).iter_errors(YAML(typ="safe", pure=True).load(text)))
    while errors:
        error = errors.pop()
        paths.add(".".join(map(str, error.absolute_path)))
        errors += error.context
    return paths


@pytest.mark.slow
@some_and_all("step", 4, 1)
def test_it_is_a_schema_that_accepts_the_standard_suite(schema, step):
    Draft7Validator.check_schema(schema)
    files = sorted(SPECS.rglob("*.yaml"))[::step]
    assert files
    assert {file.name: paths for file in files if (paths := flagged(schema, file.read_text()))} == {}


def test_it_accepts_the_specs_in_the_docs(schema):
    pages = "".join(page.read_text() for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")])
    specs = [block for block in re.findall(r"^```yaml.*?\n(.*?)^```", pages, re.M | re.S) if "grids:" in block]
    assert len(specs) >= 3
    assert [flagged(schema, spec) for spec in specs] == [set()] * len(specs)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dtype: float32", "dtype: FP32"),
        ("SAME", "same"),
        ("SAME", "\"{{ 'SAME' }}\""),
        ("SAME", "[[1, '{{ 1 }}'], '{{ [0, 0] }}']"),
        ("{padding: SAME}", "{padding: null, alpha: null}"),
        ("{padding: SAME}", '"{{ {} }}"'),
        ("op: conv2d", "op: $op\nlet: {op: conv2d}"),
        ("[1, 4, 4, 2]", "[1, null, 1_000, 2]"),
        ("source: small_int, low: 1", "high: 2, plant: [nan]"),
        ("source: small_int, low: 1", "source: normal, mean: 1, std: 0.5"),
        ("{source: small_int, low: 1}", "x.npy"),
        ("source: small_int, low: 1", "source: file, path: x.npy, plant: [nan]"),
        ("source: small_int, low: 1", "source: npy, path: x.npy"),
        ("source: small_int, low: 1", "file: x.npy"),
        ("source: small_int", "source: \"{{ 'small_int' }}\""),
        (MAIN, f"{MAIN}    op: relu\n    inputs: {{filter: null}}\n    attrs: {{padding: null}}\n"),
        (MAIN, f"{MAIN}    let:\n    expect: [{{real: '{{{{ [0] * 48 }}}}', within: inf}}]\n"),
    ],
)
def test_it_accepts_what_the_generator_does(schema, tmp_path, old, new):
    np.save(tmp_path / "x.npy", np.ones((1, 4, 4, 2)))
    assert archive_of(tmp_path, CONV.replace(old, new)).exists()
    assert not flagged(schema, CONV.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "path"),
    [
        ("attrs:", "atrs:", ""),
        ("params:", "parms:", "grids.main"),
        ("shape: [1", "shap: [1", "inputs.x"),
        ("conv2d", "conv2", "op"),
        ("filter:", "filtre:", "inputs.filtre"),
        ("padding: SAME", "pading: $padding", "attrs.pading"),
        ("SAME", "SAEM", "attrs.padding"),
        ("dtype: float32", "dtype: flaot32", "inputs.filter.dtype"),
        ("[1, 4, 4, 2]", "[-1, 4, 4, 2]", "inputs.x.shape.0"),
        ("small_int", "smal_int", "inputs.x.data.source"),
        ("low:", "lo:", "inputs.x.data.lo"),
        ("small_int", "normal", "inputs.x.data.low"),
        ("source: small_int", "source: file, path: x.npy", "inputs.x.data.low"),
        ("source: small_int", "file: x.npy", "inputs.x.data.low"),
        ("3]}", "3], quant: {scael: 1}}", "inputs.filter.quant"),
        (MAIN, f"{MAIN}    attrs: {{stride: [1, 1]}}\n", "grids.main.attrs.stride"),
        (MAIN, f"{MAIN}    op: cast\n    attrs: {{to: flaot32}}\n", "grids.main.attrs.to"),
        (MAIN, f"{MAIN}    expect: [{{real: 1, within: 1, witin: 1}}]\n", "grids.main.expect.0"),
    ],
)
def test_it_flags_a_slip(schema, old, new, path):
    assert path in flagged(schema, CONV.replace(old, new))


def test_it_offers_every_operator_and_describes_every_key(schema):
    offered = {one["const"]: one["description"] for one in schema["definitions"]["operator"]["anyOf"] if "const" in one}
    assert offered.keys() == all_operators().keys()
    assert "[KH, KW, C/groups, O]" in offered["conv2d"]

    def undescribed(part):
        if isinstance(part, dict) and part.get("additionalProperties") is False:
            yield from (key for key, value in part["properties"].items() if not value.get("description"))
        for item in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
            yield from undescribed(item)

    assert list(undescribed(schema)) == []

"""The bundled plugins work on the oldest runtimes that their extras allow."""

import random
import re
import sys
import warnings
from functools import cache

import pytest

import opcert
from known_bugs import LITERT_1_2, ORT_1_17
from opcert_generator import generate
from opcert_generator.language import points
from real_bugs import environment, run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("old_runtimes"),
    pytest.mark.skipif(sys.version_info >= (3, 13), reason="these releases have no wheels for this Python"),
]


def one_point(grid, limits):
    return [random.Random(grid.name).choice(points.expand(grid, limits))]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """One case of each grid of the standard suite, which is much quicker to make than all of it."""
    out = tmp_path_factory.mktemp("sample")
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(action="ignore", category=opcert.SpecWarning):
        patch.setattr(generate, "expand", one_point)
        return opcert.generate(out=out, jobs=1)


@pytest.fixture(scope="module")
def python_with(tmp_path_factory):
    home = tmp_path_factory.mktemp("environments")
    return cache(lambda release: environment(release, home))


@pytest.mark.parametrize(
    ("release", "options", "share"),
    [
        pytest.param(ORT_1_17, [], 0.8, id="onnxruntime"),
        pytest.param(LITERT_1_2, ["-o", "kernels=reference"], 0.8, id="litert-reference", marks=pytest.mark.thorough),
        pytest.param(LITERT_1_2, ["-o", "kernels=optimized"], 0.8, id="litert-optimized"),
        # It has fewer operators.
        pytest.param(LITERT_1_2, ["-o", "kernels=xnnpack"], 0.3, id="litert-xnnpack", marks=pytest.mark.thorough),
    ],
)
def test_operators_pass_and_every_error_is_the_runtime_s_own(sample, python_with, release, options, share):
    op_of = {case.id: case.op for archive in sample for case in opcert.load(archive)}
    cases = run(python_with(release), *sample, "--backend", release.backend, *options)

    passing = {op_of[case.id] for case in cases if case.verdict == "pass"}
    assert len(passing) > share * len(set(op_of.values()))
    errors = [case for case in cases if case.verdict == "error" or "does not pass (error)" in case.detail]
    assert [case for case in errors if "rejected a valid case" not in case.detail] == []
    assert [case for case in errors if re.search("not supported|unsupported|invalid model", case.detail, re.I)] == []

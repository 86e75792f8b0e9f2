"""The bundled plugins work on the oldest runtimes that their extras allow."""

import re
import sys
from functools import cache

import pytest

from harness import headings
from known_bugs import LITERT_1_2, ORT_1_17
from real_bugs import environment, run
from shipped import part_and_whole

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("old_runtimes"),
    pytest.mark.skipif(sys.version_info >= (3, 13), reason="these releases have no wheels for this Python"),
]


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
@part_and_whole(3)
def test_operators_pass_and_every_error_is_the_runtime_s_own(
    standard_archives, python_with, shard, release, options, share
):
    archives = standard_archives(".")
    op_of = {case.id: case.op for case in headings(archives)}
    selection = ["--sample", "1", *(["--shard", "{}/{}".format(*shard)] if shard else [])]
    cases = run(python_with(release), *archives, *selection, "--backend", release.backend, *options)

    passing = {op_of[case.id] for case in cases if case.verdict == "pass"}
    assert len(passing) > share * len({op_of[case.id] for case in cases})
    errors = [case for case in cases if case.verdict == "error" or "does not pass (error)" in case.detail]
    assert [case for case in errors if "rejected a valid case" not in case.detail] == []
    assert [case for case in errors if re.search("not supported|unsupported|invalid model", case.detail, re.I)] == []

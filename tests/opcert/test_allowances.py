import numpy as np
import pytest

import opcert
from harness import archive_of, cli

SPEC = """
    op: matmul
    inputs: {x: {dtype: float32, shape: [4, 8]}, y: {dtype: float32, shape: [8, 4]}}
    grids: {g: {runs: 2}}
"""


class Cutting(opcert.Backend):
    """Keeps `bits` significant bits of each factor."""

    def __init__(self, bits):
        self.mask = np.uint32(2**32 - 2 ** (24 - bits))

    def run(self, node, inputs):
        x, y = ((inputs[name].view(np.uint32) & self.mask).view(np.float32) for name in "xy")
        return [x @ y]


@pytest.mark.parametrize(("bits", "names"), [(11, ("tf32",)), (8, ("bf16_products",)), (3, ())])
def test_a_failure_names_the_allowance_that_would_admit_it(tmp_path, bits, names):
    archive, file = archive_of(tmp_path, SPEC), tmp_path / "results.json"
    (case,) = opcert.run(archive, backend=Cutting(bits), jobs=1, json=file).cases
    assert (case.verdict, case.passes_under) == ("fail", names)
    assert cli("report", file).output.count("would pass on archives generated with --allow ") == 2 * len(names)
    allowed = archive_of(tmp_path, SPEC, allow=names)
    assert opcert.run(allowed, backend=Cutting(bits), in_process=True).ok == bool(names)


class Zeros(opcert.Backend):
    def run(self, node, inputs):
        return [np.zeros(node.output.shape, node.output.dtype)]


def test_no_allowance_is_offered_as_an_excuse_for_zeros(tmp_path):
    archive = archive_of(tmp_path, SPEC.replace("8", "4096"))
    (case,) = opcert.run(archive, backend=Zeros(), in_process=True).cases
    assert (case.verdict, case.passes_under) == ("fail", ())

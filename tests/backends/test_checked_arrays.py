"""`opcert.check` with the arrays of PyTorch and JAX. It runs in the caller's process, so each test starts one."""

import subprocess
import sys
import textwrap

import pytest

from harness import write_spec

pytestmark = pytest.mark.heavy

SPEC = """
    op: $op
    inputs: {x: {dtype: $dtype, shape: [3, 8]}}
    grids: {g: {params: {op: [relu, argmax], dtype: [bfloat16, float32, float64]}}}
"""
PRELUDE = """
import sys, opcert

def outcome(function, op):
    try:
        return opcert.check(function, op, arrays=sys.argv[1], specs=sys.argv[2]).summary["pass"]
    except AssertionError as error:
        return str(error)
"""
SCRIPTS = {
    "torch": """
        import torch
        assert outcome(torch.relu, "relu") == outcome(lambda x: x.argmax(0), "argmax") == 3
        dense = lambda x: x.as_strided(x.shape, torch.empty(x.shape).stride()).relu()
        assert "wrong on 3 of 3 cases" in (text := outcome(dense, "relu")) and "not on views" in text, text
        assert "the input x was overwritten" in outcome(torch.relu_, "relu")
    """,
    "jax": """
        import jax
        assert outcome(jax.jit(jax.nn.relu), "relu") == outcome(lambda x: x.argmax(0), "argmax") == 2
        assert "wrong on 2 of 2 cases" in outcome(abs, "relu")
        jax.config.update("jax_enable_x64", True)
        assert outcome(jax.nn.relu, "relu") == 3
    """,
}


@pytest.mark.parametrize("arrays", SCRIPTS)
def test_a_function_gets_the_arrays_of_its_library(tmp_path, monkeypatch, arrays):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("JAX_PLATFORMS", "cpu")
    script = PRELUDE + textwrap.dedent(SCRIPTS[arrays])
    done = subprocess.run(
        [sys.executable, "-c", script, arrays, write_spec(tmp_path, SPEC)], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")

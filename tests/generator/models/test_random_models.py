"""No case of a random model blames a runtime that computes each node as it is written."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator

import opcert
from project import seeds
from random_models import ROWS, Drawing

pytestmark = pytest.mark.filterwarnings("ignore:.*gives NaN")


def alarms(folder, seed, steps):
    drawing, inputs = Drawing(seed), folder / "inputs.npz"
    np.savez(inputs, **drawing.inputs())
    archive = opcert.import_model(drawing.save(folder / "drawn.onnx", steps), folder, inputs=inputs).archive
    for backend, options in (("onnxruntime", {"optimization": "none"}), ("reference", {})):
        results = opcert.run(archive, backend=backend, options=options, in_process=True)
        yield from (
            (backend, one.id, one.detail) for one in results.cases if one.verdict not in ("pass", "unsupported")
        )
    for case in opcert.load(archive):
        model, (run,) = case.graph.onnx.model(), case.runs
        with np.errstate(all="ignore"):
            outputs = ReferenceEvaluator(model).run(None, {x.name: run.inputs[x.name] for x in model.graph.input})
        if problem := run.check(list(map(np.asarray, outputs))):
            yield "onnx", case.id, problem


@pytest.mark.parametrize("seed", seeds(14, 40, 80))
def test_runtimes_without_an_optimizer_pass_every_case(tmp_path, seed):
    assert list(alarms(tmp_path, seed, steps=5)) == []


def test_another_process_writes_the_same_bytes_in_another_folder(tmp_path):
    model = Drawing(0).save(tmp_path / "drawn.onnx", steps=12)
    here = opcert.import_model(model, tmp_path, dims={"rows": ROWS}).archive
    (other := tmp_path / "other").mkdir()
    shutil.copy(model, other)
    script = f"import opcert; opcert.import_model('drawn.onnx', '.', dims=dict(rows={ROWS}))"
    subprocess.run([sys.executable, "-c", script], cwd=other, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert (other / "drawn.zip").read_bytes() == here.read_bytes()

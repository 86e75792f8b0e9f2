"""Real models, fetched by name, import with nearly every node and raise no false alarm."""

import pytest

import opcert
from models.fetching import MODELS

FEW_TOKENS = {"sequence_length": 8}
SLOW, THOROUGH = pytest.mark.slow, pytest.mark.thorough


@pytest.mark.parametrize(
    ("name", "dims", "nodes", "missing", "has_whole"),
    [
        pytest.param("minilm", FEW_TOKENS, 491, {}, True, marks=SLOW),
        pytest.param("minilm_quantized", FEW_TOKENS, 626, {}, None, marks=THOROUGH),
        pytest.param("piper", {"phonemes": 4}, 3648, {"RandomNormalLike": 2}, False, marks=THOROUGH),
        pytest.param("smollm", FEW_TOKENS, None, {}, None, marks=THOROUGH),
        pytest.param("resnet50", {}, 176, {}, False, marks=THOROUGH),
    ],
)
def test_onnxruntime_passes_every_case_of_a_real_model(tmp_path, name, dims, nodes, missing, has_whole):
    imported = opcert.import_model(MODELS[name].fetch(tmp_path / "model.onnx"), tmp_path / "suite", dims=dims)
    model = imported.model
    assert model.missing == missing
    assert nodes in (None, len(model.nodes)) and has_whole in (None, not model.no_whole)
    results = opcert.run(imported.archive, backend="onnxruntime", jobs=1)
    assert [(case.id, case.detail) for case in results.cases if case.verdict != "pass"] == []

"""The ONNX model of a node or a graph, made fit for IREE's importer."""

from onnx import ModelProto, shape_inference, version_converter

import opcert
from opcert_backends.iree.folding import with_static_sizes
from opcert_backends.onnx_lowering import (
    OPSETS,
    Quantization,
    Work,
    exported_model,
    lowerable,
    opset_without,
    original_model,
)
from opcert_backends.packing import FOUR_BITS

# The importer reads an operator in the same way at every later opset, and later ones admit more dtypes.
OPSET = min(29, OPSETS[-1])
LEAST_IMPORTED_OPSET = 17
"""The importer knows many operators only in their later forms, so `iree-import-onnx` offers to convert a model."""
# ONNX has these, and the importer does not.
_LACKING = (
    *("attention", "cached_attention", "cache_update", "rotary_embedding", "linear_attention", "causal_conv1d"),
    *("rms_norm", "silu", "glu", "log1p", "expm1", "cumprod", "grouped_matmul", "block_quantize", "block_dequantize"),
)


def opset_of(work: Work) -> int:
    return opset_without(_LACKING, work, OPSET)


def importable(work: Work, quantization: Quantization) -> ModelProto:
    """With the type of every tensor, as the importer needs it."""
    if any(spec.shape is None for spec in work.inputs.values()):
        raise opcert.Unsupported("IREE needs the rank of every operand")
    for spec in (*work.inputs.values(), *work.outputs):
        if spec.value is None and spec.dtype in FOUR_BITS:
            raise opcert.Unsupported("IREE's Python bindings pass no 4-bit types")
    if original := original_model(work):
        model = shape_inference.infer_shapes(_upgraded(original), data_prop=True)
    else:
        opset = opset_of(work)
        model = with_static_sizes(exported_model(work, opset, quantization), lowerable(work, opset).inputs.keys())
    graph = model.graph
    ranked = {value.name for value in (*graph.value_info, *graph.output) if value.type.tensor_type.HasField("shape")}
    # The importer would take such a tensor for a scalar.
    if not all(ranked.issuperset(filter(None, step.output)) for step in graph.node):
        raise opcert.Unsupported("ONNX infers no rank for a result, and IREE's importer needs one")
    return model


def _upgraded(model: ModelProto) -> ModelProto:
    if all(opset.domain or opset.version >= LEAST_IMPORTED_OPSET for opset in model.opset_import):
        return model
    try:
        return version_converter.convert_version(model, LEAST_IMPORTED_OPSET)
    except (RuntimeError, version_converter.ConvertError, shape_inference.InferenceError) as error:
        raise opcert.Unsupported(f"ONNX cannot convert it to opset {LEAST_IMPORTED_OPSET}: {error}") from error

"""Normalizations and softmax."""

from onnx_nodes.translation import OnnxNode, Translation, Translator, channels_last, direct, need
from opcert_core.tags import Tag


def layer_norm(node: OnnxNode) -> Translation:
    """ONNX's further outputs, the statistics, have no counterpart."""
    return Translation("layer_norm", node.inputs, [node.y], node.attrs)


def group_norm(node: OnnxNode, groups: int) -> Translation:
    """ONNX takes the statistics of 16-bit floats in float32."""
    x, scale, bias = node.inputs
    attrs = {"groups": groups, "epsilon": node.attrs.get("epsilon")}
    tags = frozenset([Tag.WIDE_ACCUMULATOR] if x.itemsize == 2 else [])
    return Translation("group_norm", [channels_last(x), scale, bias], [channels_last(node.y)], attrs, tags=tags)


def batch_norm(node: OnnxNode) -> Translation:
    need(not node.flag("training_mode"), "inference")
    x, scale, bias, mean, variance = node.inputs
    inputs = [channels_last(x), mean, variance, scale, bias]
    return Translation("batch_norm", inputs, [channels_last(node.y)], {"epsilon": node.attrs.get("epsilon")})


TRANSLATORS: dict[str, Translator] = {
    "BatchNormalization": batch_norm,
    "GroupNormalization": lambda node: group_norm(node, node.attrs["num_groups"]),
    "InstanceNormalization": lambda node: group_norm(node, node.x.shape[1]),
    "LayerNormalization": layer_norm,
    "LogSoftmax": direct("log_softmax"),
    "RMSNormalization": direct("rms_norm"),
    "Softmax": direct("softmax"),
}

"""Operators that move elements by a fixed rule."""

import numpy as np

from onnx_nodes.translation import OnnxNode, Translation, Translator, channels_last, direct, need


def _moved(op: str, node: OnnxNode, **attrs: object) -> Translation:
    return Translation(op, [node.x], node.outputs, attrs)


def reshape(node: OnnxNode) -> Translation:
    copies = not node.flag("allowzero")
    shape = [node.x.shape[axis] if size == 0 and copies else size for axis, size in enumerate(node.value(1))]
    return _moved("reshape", node, shape=shape)


def transpose(node: OnnxNode) -> Translation:
    return _moved("transpose", node, perm=node.attrs.get("perm", list(reversed(range(node.x.ndim)))))


def split(node: OnnxNode) -> Translation:
    axis = node.attrs.get("axis", 0)
    return _moved("split", node, axis=axis, sizes=node.value(1, [part.shape[axis] for part in node.outputs]))


def slice_(node: OnnxNode) -> Translation:
    count = len(node.operands[1])
    ranges = [(0, size, 1) for size in node.x.shape]
    given = zip(node.value(1), node.value(2), node.value(4, [1] * count), strict=True)
    for axis, one in zip(node.value(3, range(count)), given, strict=True):
        ranges[axis] = one
    starts, ends, steps = zip(*ranges, strict=True)
    return _moved("slice", node, starts=starts, ends=ends, steps=steps)


def pad(node: OnnxNode) -> Translation:
    pads = np.zeros((node.x.ndim, 2), np.int64)
    pads[node.value(3, slice(None))] = node.operands[1].reshape(2, -1).T
    return _moved("pad", node, pads=pads.tolist(), mode=node.attrs.get("mode"), value=node.value(2))


def expand(node: OnnxNode) -> Translation:
    return _moved("broadcast_to", node, shape=np.broadcast_shapes(node.x.shape, node.value(1)))


def unsqueeze(node: OnnxNode) -> Translation:
    need(node.operands[1].size == 1, "one new axis")
    return _moved("expand_dims", node, axis=node.operands[1].item())


def depth_to_space(node: OnnxNode) -> Translation:
    attrs = {"block": node.attrs["blocksize"], "mode": node.attrs.get("mode")}
    return Translation("depth_to_space", [channels_last(node.x)], [channels_last(node.y)], attrs)


def space_to_depth(node: OnnxNode) -> Translation:
    need(node.attrs.get("mode", "DCR") == "DCR", "the order DCR")
    attrs = {"block": node.attrs["blocksize"]}
    return Translation("space_to_depth", [channels_last(node.x)], [channels_last(node.y)], attrs)


TRANSLATORS: dict[str, Translator] = {
    "Concat": direct("concat"),
    "DepthToSpace": depth_to_space,
    "Expand": expand,
    "Pad": pad,
    "Reshape": reshape,
    "Slice": slice_,
    "SpaceToDepth": space_to_depth,
    "Split": split,
    "Squeeze": lambda node: _moved("squeeze", node, axes=node.value(1)),
    "Tile": lambda node: _moved("tile", node, repeats=node.value(1)),
    "Transpose": transpose,
    "Unsqueeze": unsqueeze,
}

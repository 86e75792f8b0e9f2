"""List the kernels that onnxruntime's optimizer makes of the graph cases, with a count and an example of each.

The status is 1 if no case reaches one of those that real models need.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from onnx import ModelProto, NodeProto, helper, load_from_string

import opcert
from opcert.generating import find_archives
from opcert_backends.onnxruntime import OnnxRuntime
from opcert_backends.onnxruntime.session import Settings, optimized
from opcert_runner.reports.terminal import table
from opcert_runner.selection import Selection

NEEDED = (
    "Conv + residual",
    "FusedConv",
    "Gemm",
    "FusedGemm",
    "FusedMatMul",
    "Gelu",
    "BiasGelu",
    "FastGelu",
    "QuickGelu",
    "LayerNormalization",
    "SimplifiedLayerNormalization",
    "SkipLayerNormalization",
    "MatMulIntegerToFloat",
    "QLinearConv",
    "QLinearMatMul",
    "QGemm",
    "QLinearAdd",
    "QLinearMul",
)
# An optimizer may add these where it fuses nothing.
_PLUMBING = {"Cast", "Constant", "Identity", "Reshape", "Squeeze", "Transpose", "Unsqueeze"}
_PLUMBING |= {"DequantizeLinear", "QuantizeLinear", "ReorderInput", "ReorderOutput"}


def kernels_made(given: ModelProto, result: ModelProto) -> set[str]:
    """The kernels of `result` that `given` lacks."""
    written = {_kernel(node) for node in given.graph.node}
    # An operator without a kernel is expanded into nodes that have no name.
    made = {_kernel(node) for node in result.graph.node if (node.name or node.domain) and node.op_type not in _PLUMBING}
    return made - written


def _kernel(node: NodeProto) -> str:
    """The operator, with what else it has taken in."""
    attrs = {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
    name = f"{node.op_type} (blocked)" if node.domain == "com.microsoft.nchwc" else node.op_type
    if node.op_type in ("Conv", "FusedConv") and len(node.input) > 3:
        return "Conv + residual"
    return f"{name} + {attrs['activation'].decode()}" if "activation" in attrs else name


def reached(archives: Iterable[Path], backend: OnnxRuntime) -> dict[str, list[str]]:
    """The ids of the cases that reach each kernel."""
    found: dict[str, list[str]] = defaultdict(list)
    for case in (case for archive in archives for case in opcert.load(archive)):
        if case.graph is None:
            continue
        try:
            model = load_from_string(backend.export_graph(case.graph))
            kernels = kernels_made(model, optimized(model, Settings()))
        except (opcert.Rejected, opcert.Unsupported):
            continue
        for kernel in kernels:
            found[kernel].append(case.id)
    return found


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", nargs="*", metavar="ARCHIVE", help="by default, the standard suite's")
    parser.add_argument("--out", type=Path, default=Path("out"), help="where archives are kept")
    parser.add_argument("--opset", type=int, help="as the plugin's option")
    args = parser.parse_args(argv)
    try:
        archives = find_archives(args.archives or None, args.out, Selection(tags=("graph",)), progress=True)
        found = reached(archives, OnnxRuntime(opset=args.opset))
    except opcert.OpcertError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    rows = [[kernel, str(len(ids)), min(ids, key=len)] for kernel, ids in sorted(found.items())]
    missed = [name for name in NEEDED if not any(name in (kernel, kernel.partition(" +")[0]) for kernel in found)]
    print(*table([["kernel", "cases", "example"], *rows], text_columns=3), sep="\n")
    print(f"\n{len(found)} kernels reached. Of those needed, not reached: {', '.join(missed) or 'none'}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())

"""The `reference` backend: opcert's own reference, as a check of the archives and the runner."""

from typing import Any

from opcert_core.backend import Backend, Rejected, Unsupported
from opcert_core.dtypes import Array
from opcert_core.node import Node
from opcert_reference.call import Call, OutputType
from opcert_reference.constraints import Invalid
from opcert_reference.evaluate import ACCURACY_VERSION, evaluate
from opcert_reference.registry import all_operators


class Reference(Backend):
    """A self-check, which never counts as evidence."""

    def run(self, node: Node, inputs: dict[str, Array]) -> list[Array]:
        if node.op not in all_operators():
            raise Unsupported(f"this opcert has no operator {node.op}")
        quants = {name: spec.quant for name, spec in node.inputs.items() if spec.quant is not None}
        outputs = tuple(OutputType(spec.dtype, spec.quant) for spec in node.outputs)
        try:
            bounds = evaluate(Call(all_operators()[node.op], inputs, node.attrs, quants, outputs))
        except Invalid as invalid:
            raise Rejected(str(invalid)) from invalid
        return [bound.interval.expected for bound in bounds]

    def describe(self) -> dict[str, Any]:
        return {"self_check": True, "accuracy": ACCURACY_VERSION}

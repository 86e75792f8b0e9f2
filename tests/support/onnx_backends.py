"""Implementations of ONNX's backend interface, around its reference evaluator."""

import onnx.backend.base
from onnx.reference import ReferenceEvaluator


class Prepared(onnx.backend.base.BackendRep):
    def __init__(self, model, pack):
        self.evaluator, self.pack = ReferenceEvaluator(model), pack

    def run(self, inputs, **kwargs):
        outputs = self.evaluator.run(None, dict(zip(self.evaluator.input_names, inputs, strict=True)))
        return self.pack(self.evaluator.output_names, outputs)


class Evaluator(onnx.backend.base.Backend):
    """`pack` makes what `run` returns. `error` is raised for a model that has the operator `on`."""

    @classmethod
    def prepare(cls, model, device="CPU", pack=lambda names, outputs: outputs, error=None, on=None):
        super().prepare(model, device)  # ONNX's checker
        if any(node.op_type == on for node in model.graph.node):
            raise error
        return Prepared(model, pack)


class Picky(Evaluator):
    """It has the second GPU alone, stops at opset 17, and calls Neg incompatible."""

    @classmethod
    def supports_device(cls, device):
        return device == "CUDA:1"

    @classmethod
    def is_compatible(cls, model, device="CPU", **kwargs):
        return device == "CUDA:1" and all(node.op_type != "Neg" for node in model.graph.node)

    @classmethod
    def prepare(cls, model, device="CPU"):
        if device != "CUDA:1" or model.opset_import[0].version > 17:
            raise RuntimeError("no")
        return super().prepare(model, device)

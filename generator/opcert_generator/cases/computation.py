"""Put a declaration to the reference: its node, and the bounds or the broken constraint of each run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from opcert_core.case import Run
from opcert_core.dtypes import NAMES
from opcert_core.limits import Limits, in_force
from opcert_core.node import Node, TensorSpec
from opcert_core.places import Problem, under
from opcert_core.profile import STANDARD, Profile
from opcert_core.tags import Tag
from opcert_generator.cases.tags import input_tags
from opcert_generator.data.operands import Operands, build_operands
from opcert_generator.data.quants import build_quant
from opcert_generator.language.declaration import Declaration, OutputForm
from opcert_reference.definition.constraints import Invalid
from opcert_reference.definition.describing import decomposition_of
from opcert_reference.definition.evaluation import evaluate, filled_attributes
from opcert_reference.definition.footprint import footprint
from opcert_reference.definition.record import Bound, Call, OutputType
from opcert_reference.definition.registry import find_operator


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    profile: Profile = STANDARD
    limits: Limits = field(default_factory=in_force)


@dataclass(frozen=True)
class Computation:
    operands: Operands
    calls: list[Call]
    """One for each run."""
    footprint: int

    @property
    def dtype(self) -> str:
        return NAMES[self.calls[0].dtype]

    def bounds(self) -> list[tuple[Bound, ...]]:
        return [evaluate(call) for call in self.calls]

    def violations(self) -> Iterator[str | None]:
        """For each run, the constraint that it breaks."""
        for call in self.calls:
            try:
                evaluate(call)
                yield None
            except Invalid as invalid:
                yield str(invalid)

    def node(self, bounds: tuple[Bound, ...], *, valid: bool = True) -> Node:
        call = self.calls[0]
        shaped = valid and Tag.DYNAMIC not in call.tags
        arrays = [(bound.interval.expected, bound.quant) for bound in bounds]
        outputs = tuple(TensorSpec(array.dtype, array.shape if shaped else None, quant) for array, quant in arrays)
        return Node(call.operator.name, call.attrs, self.operands.specs, outputs)

    def decomposed(self, node: Node) -> Node:
        decomposition = decomposition_of(self.calls, node.inputs)
        return node if decomposition is None else replace(node, stored_decomposition=decomposition)

    def runs(self, bounds: list[tuple[Bound, ...]]) -> tuple[Run, ...]:
        names = self.calls[0].operator.axis_names
        pairs = zip(self.operands.runs, bounds, strict=True)
        return tuple(Run(inputs, tuple(bound.interval for bound in outputs), names) for inputs, outputs in pairs)


def prepare(
    declaration: Declaration, case_id: str, tags: frozenset[str], settings: Settings, draw: int = 0
) -> Computation:
    """Each `draw` has other random data."""
    operator = find_operator(declaration.op)
    key = f"{settings.seed} {case_id} draw {draw}" if draw else f"{settings.seed} {case_id}"
    operands = build_operands(operator, declaration, key, settings.limits)
    quants = operands.quants
    attrs = filled_attributes(operator, declaration.attrs, is_quantized=bool(quants))
    tags |= input_tags(operands)
    if operator.hides_shapes(operands.specs):
        tags |= {Tag.DYNAMIC.value}
    call = Call(operator, operands.runs[0], attrs, quants, (), settings.profile, tags)
    outputs = tuple(output_types(declaration.outputs, call))
    calls = [Call(operator, inputs, attrs, quants, outputs, settings.profile, tags) for inputs in operands.runs]
    needed = sum(map(footprint, calls))
    if cause := settings.limits.excess("bytes", needed):
        raise Problem(f"the tensors to compute are too large: {cause}")
    return Computation(operands, calls, needed)


def output_types(forms: Sequence[OutputForm], call: Call) -> Iterator[OutputType]:
    for index, form in enumerate(forms):
        with under("outputs", index, "quant"):
            dtype = call.dtype if form.dtype is None else form.dtype
            quant = None if form.quant is None else build_quant(form.quant, dtype, None)
        yield OutputType(form.dtype, quant)

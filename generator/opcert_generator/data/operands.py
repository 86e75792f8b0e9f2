"""Build the input tensors of a case's runs."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from opcert_core.dtypes import Array, is_signed
from opcert_core.limits import Limits
from opcert_core.node import Quant, TensorSpec
from opcert_core.places import Problem, under
from opcert_generator.data.dimensions import declared_shape, planned_shape, shape_at, sizes_by_run, with_sizes
from opcert_generator.data.drawing import draw
from opcert_generator.data.literals import FLOAT64, literal
from opcert_generator.data.npy import NpyFile
from opcert_generator.data.quants import build_quant
from opcert_generator.data.sources import NoShape, Request
from opcert_generator.data.stream import Stream
from opcert_generator.language.declaration import Declaration, Fed, OperandForm
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.footprint import operand_bytes
from opcert_reference.definition.record import Operator
from opcert_reference.numerics.quantization import bias_quant, quantize


@dataclass(frozen=True)
class Operands:
    specs: dict[str, TensorSpec]
    runs: list[dict[str, Array]]

    @property
    def quants(self) -> dict[str, Quant]:
        return {name: spec.quant for name, spec in self.specs.items() if spec.quant is not None}


def build_operands(operator: Operator, declaration: Declaration, key: str, limits: Limits) -> Operands:
    given = declaration.operands
    with under("inputs"):
        forms = {name: given[name] for name in operator.signature.order(given)}
    return build_inputs(forms, declaration, key, limits, operator.signature.roles.get(Role.BIAS))


def build_inputs(
    forms: Mapping[str, OperandForm], declaration: Fed, key: str, limits: Limits, bias: str | None = None
) -> Operands:
    """`key` decides the data: it holds the seed and the case's id. The scale of `bias` may follow from the others'."""
    sizes = sizes_by_run(declaration)
    elements = sum([max(math.prod(planned_shape(form, one)), 64) for form in forms.values() for one in sizes])
    if cause := limits.excess("elements", elements * declaration.runs):
        raise Problem(cause, "inputs")

    specs: dict[str, TensorSpec] = {}
    each_run = [one for one in sizes for _ in range(declaration.runs)]
    runs: list[dict[str, Array]] = [{} for _ in each_run]
    needed = 0
    for name, form in forms.items():
        with under("inputs", name):
            shapes = [shape_at(form, one) for one in each_run]
            needed += sum(map(operand_bytes, filter(None, shapes)))
            if cause := limits.excess("bytes", needed, or_more=True):
                raise Problem(cause, "shape")
            quant = _quant(name == bias, form, shapes, specs)
            for run, inputs in enumerate(runs):
                if run == 0 or not form.const:
                    request = Request(form.dtype, shapes[run], quant, Stream(f"{key} {name} {run}"), declaration.period)
                    array = _array(with_sizes(form, each_run[run]), request, run)
                    array.setflags(write=False)
                inputs[name] = array
        first = runs[0][name]
        specs[name] = TensorSpec(form.dtype, declared_shape(form, first.shape), quant, first if form.const else None)
    return Operands(specs, runs if forms else [])


def _quant(
    is_bias: bool, form: OperandForm, shapes: list[tuple[int, ...] | None], earlier: Mapping[str, TensorSpec]
) -> Quant | None:
    factors = [spec.quant for spec in earlier.values() if spec.quant is not None] if is_bias else []
    derived = len(factors) == 2 and is_signed(form.dtype)
    if form.quant is None and not derived:
        return None
    key = "value" if form.real is None else "real"
    if form.shape is None and isinstance(getattr(form, key), list):
        with under(key):
            shapes = [literal(getattr(form, key), FLOAT64).shape]
    if form.quant is None:
        return _fitted(bias_quant(*factors), shapes[0] or ())
    with under("quant"):
        quant, *others = {build_quant(form.quant, form.dtype, shape or ()) for shape in shapes}
        if others:
            raise Problem("the quantized axis cannot change its size between runs", "axis")
    return quant


def _fitted(quant: Quant, shape: tuple[int, ...]) -> Quant:
    """A bias of the wrong shape is an invalid case, and must still be a well-formed tensor."""
    if quant.axis is None or np.shape(quant.scale) == shape[:1]:
        return quant
    scales = np.resize(quant.scale, shape[0] if shape else 1).tolist()
    return Quant(tuple(scales), (0,) * len(scales), 0) if shape else Quant(scales[0])


def _drawn(form: OperandForm, request: Request) -> Array:
    try:
        return np.asarray(draw(form.data, request))
    except NoShape:
        raise
    except Problem as problem:
        raise problem.under(*(["data"] if form.data else [])) from problem
    except (OverflowError, TypeError):  # how NumPy refuses an integer that is too long for it
        for key, value in form.data.items() if isinstance(form.data, dict) else ():
            if isinstance(value, int) and value.bit_length() > 62:
                raise Problem("this number is too large", "data", key) from None
        raise


def _array(form: OperandForm, request: Request, run: int) -> Array:
    if isinstance(form.value, tuple):  # from a variation
        return np.array(form.value[run % len(form.value)])
    if isinstance(form.value, np.ndarray):  # from shrinking, which tries many large tensors
        return form.value.copy()
    if isinstance(form.value, NpyFile):
        return _drawn(form, replace(request, file=form.value))
    if form.value is not None:
        with under("value"):
            return literal(form.value, form.dtype, request.given_shape)
    if form.real is None:
        return _drawn(form, request)
    with under("real"):
        real = literal(form.real, FLOAT64, request.given_shape)
        if request.quant is None:
            raise Problem("`real` needs `quant`; for a tensor that is not quantized, write `value`")
        if not np.isfinite(real).all():
            raise Problem("only finite numbers can be quantized")
        return quantize(real, request.quant, form.dtype)

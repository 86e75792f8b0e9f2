"""Rules that allow one result."""

from opcert_core.interval import Interval
from opcert_core.places import Problem
from opcert_reference.definition.record import Bound, Call, Rule


def _exact(call: Call) -> tuple[Bound, ...]:
    result = call.apply(call.inputs)
    return tuple(Bound(Interval(array)) for array in (result if isinstance(result, tuple) else (result,)))


def _same_parameters(call: Call) -> tuple[Bound, ...]:
    quant = call.quants[call.first]
    for name in call.data_names:
        if call.quants[name] != quant or call.inputs[name].dtype != call.dtype or quant.axis is not None:
            raise Problem("every operand must have one dtype and one per-tensor `quant`", "inputs", name, "quant")
    return tuple(Bound(bound.interval, quant) for bound in _exact(call))


exact = Rule("Exact.", _exact, copies=4)
"""The function is called on the stored types, and returns the output's."""

same_parameters = Rule("Exact. The operands and the output share one scale and zero point.", _same_parameters)

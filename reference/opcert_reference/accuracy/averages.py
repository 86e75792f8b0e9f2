"""The rules for average pooling. Each takes a function that gives the windows' sums and their divisors."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_reference.accuracy.sparse_data import Sources, for_means
from opcert_reference.accuracy.sums import enclose_sums, measure, underflow, working_unit
from opcert_reference.accuracy.tagging import tagged
from opcert_reference.call import Bound, Call, Rule

Fraction: TypeAlias = Callable[..., tuple[Array, Array]]

SCALING_ROUNDINGS = 4
"""A kernel may scale twice, as for rows and then for columns, each time by a reciprocal that is itself rounded."""


def averaged(fraction: Fraction) -> Rule:
    def bound(call: Call) -> Bound:
        def total(data: Mapping[str, Array]) -> Array:
            return fraction(data["x"], **call.attrs)[0]

        sums, count = measure(call, total), fraction(call.wide["x"][:0], **call.attrs)[1]
        error = sums.error(2.0**-53)
        scaling = np.expm1(SCALING_ROUNDINGS * np.log1p(working_unit(call)))
        error = error + scaling * sums.magnitude + (1 + scaling) * sums.error(working_unit(call), products=False)
        # Terms that are scaled first may each underflow.
        return enclose_sums(call, sums, error + count * sums.terms * underflow(call), total, count)

    def sharper_data(call: Call) -> Sources:
        return for_means(call, int(fraction(call.wide["x"][:0], **call.attrs)[1].max(initial=1)))

    text = "The worst case over every summation order, with four roundings for scaling before or after the sum."
    return Rule(text, bound, allowance_version=2, sharper_data=sharper_data)


def with_overhang_tagged(rule: Rule, fraction: Fraction) -> Rule:
    """Some runtimes, and ONNX's own evaluator, count the overhang of `ceil_mode` wherever they count padding."""

    def overhangs(call: Call, expected: Array) -> bool:
        attrs = {attribute.name: call.attrs[attribute.name] for attribute in call.operator.signature.attributes}
        counts = fraction(np.zeros((0, *call.inputs["x"].shape[1:])), **attrs)[1]
        return bool(attrs["count_include_pad"] and (counts < np.prod(attrs["window"])).any())

    return tagged(rule, Tag.CONVENTION, overhangs, "An overhang beside `count_include_pad` is a `convention`.")

"""An attribute that is ignored or misread. These faults are made for every attribute that can have them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from opcert_reference.definition.record import Operator
from opcert_reference.definition.signature import REQUIRED, Attribute
from opcert_strength.fault import Fault, Kind, Outputs, fault, for_each_operator
from opcert_strength.probes import of_rank, with_another
from opcert_strength.trial import Trial

PER_AXIS = ("strides", "dilations", "padding", "output_padding", "window", "size", "steps", "repeats", "pads")


def _ignoring(attribute: Attribute, t: Trial) -> Outputs:
    name, default = attribute.name, attribute.parse_default()
    return None if t.attrs[name] == default else t.compute(**{name: default})


def _reversing(name: str, t: Trial) -> Outputs:
    value: Any = t.attrs[name]
    reversed_: dict[str, Any] = {name: value[::-1] if isinstance(value, list) else value}
    return None if reversed_[name] == value else t.compute(**reversed_)


@for_each_operator
def _ignored_attributes(operator: Operator) -> Iterator[Fault]:
    for attribute in operator.signature.attributes:
        if attribute.default is not REQUIRED:
            name, kernel = attribute.name, partial(_ignoring, attribute)
            story = f"Always uses the default `{name}`."
            needs = f"`{name}` away from its default, on data where that matters"
            yield Fault(f"ignores_{name}", Kind.ATTRIBUTE, story, needs, kernel, probes=with_another(attribute))


for _name in PER_AXIS:
    _needs = f"`{_name}` that differs between the axes"
    _story = f"Reads the entries of `{_name}` in the opposite order."
    fault(Kind.ATTRIBUTE, needs=_needs, name=f"reverses_{_name}", story=_story)(partial(_reversing, _name))


@fault(Kind.CORNER, needs="a negative axis other than -1", probes=of_rank(3, axis=-2))
def every_negative_axis_is_the_last(t: Trial) -> Outputs:
    """Knows -1, and takes any other negative axis for it."""
    if "axis" in t.attrs:
        return t.compute(axis=-1) if t.attrs["axis"] < -1 else None
    axes = t.attrs["axes"] or []
    return t.compute(axes=sorted({max(axis, -1) for axis in axes})) if min(axes, default=0) < -1 else None


@fault(Kind.CORNER, needs="an axis that is neither the first nor the last", probes=of_rank(3, axis=1))
def middle_axis_taken_for_the_last(t: Trial) -> Outputs:
    """Has paths for the outermost and the innermost axis, and sends the others down the second."""
    return t.compute(axis=-1) if 0 < t.attrs["axis"] % t.x.ndim < t.x.ndim - 1 else None

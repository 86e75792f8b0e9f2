"""An attribute that is ignored or misread. These faults are made for every attribute that can have them."""

from functools import partial
from typing import Any

from opcert_reference.definition.registry import all_operators
from opcert_reference.definition.signature import REQUIRED
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial

PER_AXIS = ("strides", "dilations", "padding", "output_padding", "window", "size", "steps", "repeats", "pads")


def _ignoring(name: str, t: Trial) -> Outputs:
    attribute = next(one for one in t.call.operator.signature.attributes if one.name == name)
    default = attribute.parse(attribute.default)
    return None if t.attrs[name] == default else t.compute(**{name: default})


def _reversing(name: str, t: Trial) -> Outputs:
    value: Any = t.attrs[name]
    reversed_: dict[str, Any] = {name: value[::-1] if isinstance(value, list) else value}
    return None if reversed_[name] == value else t.compute(**reversed_)


_ATTRIBUTES = [attribute for operator in all_operators().values() for attribute in operator.signature.attributes]

for _name in sorted({attribute.name for attribute in _ATTRIBUTES if attribute.default is not REQUIRED} - {"dtype"}):
    _needs = f"`{_name}` away from its default, on data where that matters"
    _story = f"Always uses the default `{_name}`."
    fault(Kind.ATTRIBUTE, needs=_needs, name=f"ignores_{_name}", story=_story)(partial(_ignoring, _name))

for _name in PER_AXIS:
    _needs = f"`{_name}` that differs between the axes"
    _story = f"Reads the entries of `{_name}` in the opposite order."
    fault(Kind.ATTRIBUTE, needs=_needs, name=f"reverses_{_name}", story=_story)(partial(_reversing, _name))


@fault(Kind.CORNER, needs="a negative axis other than -1")
def every_negative_axis_is_the_last(t: Trial) -> Outputs:
    """Knows -1, and takes any other negative axis for it."""
    if "axis" in t.attrs:
        return t.compute(axis=-1) if t.attrs["axis"] < -1 else None
    axes = t.attrs["axes"] or []
    return t.compute(axes=sorted({max(axis, -1) for axis in axes})) if min(axes, default=0) < -1 else None


@fault(Kind.CORNER, needs="an axis that is neither the first nor the last")
def middle_axis_taken_for_the_last(t: Trial) -> Outputs:
    """Has paths for the outermost and the innermost axis, and sends the others down the second."""
    return t.compute(axis=-1) if 0 < t.attrs["axis"] % t.x.ndim < t.x.ndim - 1 else None

"""The rule for `pad`, whose longest pads not every specification allows."""

from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.call import Bound, Call, Rule

SKIPPED = {"reflect": 1, "symmetric": 0, "wrap": 0}
"""For each mode that repeats the axis, the elements at the border that it leaves out."""


def _padded(call: Call) -> Bound:
    tags = frozenset({Tag.CONVENTION} if _goes_round_again(call) else ())
    return Bound(Interval(call.apply(call.inputs)), tags=tags)


def _goes_round_again(call: Call) -> bool:
    mode, axes = call.attrs["mode"], zip(call.attrs["pads"], call.inputs["x"].shape, strict=False)
    return mode in SKIPPED and any(max(pair) > max(length - SKIPPED[mode], 0) for pair, length in axes)


padded = Rule("Exact. The case is a `convention` if a pad needs more than one reflection or turn of its axis.", _padded)

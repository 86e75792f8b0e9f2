"""The rule for elementary functions: a number of ULP, plus an absolute floor."""

from dataclasses import dataclass

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import around, enclose
from opcert_reference.accuracy.quantized import output_type, steps
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.rounding import ulp

REFERENCE_ULPS = 4
"""The error of the reference itself, in ULP of float64."""

FAST_MATH_PRECISION = 11
"""The bits that hardware estimates of a float32 function get right."""

ORDINARY_REACH = 100
"""Beyond this, a gate that stops just short of zero makes a visible error, which `extreme` does not excuse."""


@dataclass(frozen=True)
class Budget:
    ulps: float
    floor: float = 0.0
    """In units of eps, the spacing of the type just above 1."""

    def text(self, factor: str = "") -> str:
        return f"{self.ulps:g} ULP" + (f" + {self.floor:g} eps{factor}" if self.floor else "")


@dataclass(frozen=True)
class Budgets:
    long: Budget
    short: Budget
    """For 16-bit floats, in which the budget of a longer type would hide gross errors."""

    def text(self, factor: str = "") -> str:
        return f"Within {self.long.text(factor)}; in 16 bits, within {self.short.text(factor)}."

    def error(self, call: Call, real: Array, floor_factor: Array | float = 1.0) -> Array:
        own = float_format(call.dtype).precision
        precision = FAST_MATH_PRECISION if call.relaxed and call.dtype == np.float32 else own
        budget = self.short if precision <= FAST_MATH_PRECISION else self.long
        spacing = ulp(real, call.dtype) * 2.0 ** (own - precision)
        error = budget.ulps * spacing + budget.floor * 2.0 ** (1 - precision) * floor_factor
        return np.asarray(error * (2 if call.relaxed else 1) + REFERENCE_ULPS * ulp(real, np.dtype(np.float64)))


EXPONENTIAL = Budget(8), Budget(3)
ALGEBRAIC = Budget(6), Budget(2)
"""The long and the short budget of `exp`, and of roots and reciprocals. Composite operators build on them."""


def eps(call: Call) -> float:
    return 2 * float_format(call.dtype).unit


def elementary(long: Budget, short: Budget) -> Rule:
    """For a function of `x` whose result hardly moves when `x` is rounded once more."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> Bound:
        real = call.apply()
        return Bound(around(call, real, budgets.error(call, real)))

    return Rule(budgets.text(), bound)


def exponential(long: Budget, short: Budget) -> Rule:
    """For `exp`, which kernels compute as 2**(x * log2(e))."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> Bound:
        real = call.apply()
        drift = np.where(real > 0, real * np.expm1(_scaling_error(call)), 0.0)
        return Bound(around(call, real, budgets.error(call, real) + drift))

    return Rule(f"{budgets.text()} Besides, x may carry a relative error of eps.", bound)


def periodic(long: Budget, short: Budget) -> Rule:
    """For `sin` and `cos`. Only fast math may count the turns in working precision."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> Bound:
        real = call.apply()
        drift = np.minimum(_scaling_error(call), 1 + np.abs(real)) if call.relaxed else 0.0
        return Bound(around(call, real, budgets.error(call, real) + drift))

    return Rule(budgets.text(), bound)


def _scaling_error(call: Call) -> Array:
    """How far `x` in effect moves when it is multiplied by a rounded constant."""
    return np.asarray(eps(call) * (2 if call.relaxed else 1) * np.abs(call.wide["x"]))


def gated(long: Budget, short: Budget, *, headroom: int = 1) -> Rule:
    """For `x` times a gate that rises from 0 to 1, whose floor is therefore multiplied by `x`."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> Bound:
        real = call.apply()
        reach = np.minimum(np.abs(call.wide["x"]), ORDINARY_REACH if Tag.EXTREME in call.tags else np.inf)
        return Bound(gated_interval(call, real, budgets.error(call, real, reach), headroom))

    return Rule(f"{budgets.text(' * |x|')} Under `extreme`, the floor stops growing at |x| = {ORDINARY_REACH}.", bound)


def gated_interval(call: Call, real: Array, error: Array, headroom: int) -> Interval:
    """The product may reach `headroom` times the result before it is scaled down, and is 0 * inf at minus infinity."""
    x = call.wide["x"]
    overflows = (x > float_format(call.dtype).max / headroom) & np.isfinite(x)
    error = np.where(np.isfinite(x), error, 0.0)
    return enclose(call, real, real - error, np.where(overflows, np.inf, real + error), nan_ok=np.isneginf(x))


def negative_branch(long: Budget, short: Budget) -> Rule:
    """For a function that returns a positive `x` as it is, and elsewhere `alpha` times an elementary function."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> Bound:
        real = call.apply()
        error = budgets.error(call, real, abs(call.attrs["alpha"]))
        return Bound(around(call, real, np.where(call.wide["x"] > 0, 0.0, error)))

    return Rule(f"{budgets.text(' * |alpha|')} Exact where x is positive.", bound)


def tabulated(wide_steps: int) -> Rule:
    """For a quantized function. A table has every 8-bit input, but must be interpolated for 16-bit ones."""
    text = f"Within 1 step of the real result, or {wide_steps} steps for an int16 output."
    return steps(text, lambda call: wide_steps if output_type(call)[0] == np.int16 else 1)

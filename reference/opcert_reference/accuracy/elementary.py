"""The rule for elementary functions: a number of ULP, plus an absolute floor."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Real

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import around, enclose
from opcert_reference.accuracy.integers import whole_numbers
from opcert_reference.accuracy.quantized import output_type, steps
from opcert_reference.definition.record import AnyBound, Bound, Call, RealBound, Rule
from opcert_reference.numerics.error_function import erfc
from opcert_reference.numerics.rounding import ulp

REFERENCE_ULPS = 4
"""The error of the reference itself, in ULP of float64."""

FAST_MATH_PRECISION = 11
"""The bits that hardware estimates of a float32 function get right."""

ORDINARY_REACH = 100
"""The greatest ordinary argument. Errors that grow with the argument are admitted up to here."""


def is_estimated(call: Call) -> bool:
    return call.allows(Allowance.FAST_MATH) and call.dtype == np.float32


def has_float32_constants(call: Call) -> bool:
    """Whether a float64 kernel may share the constants of the float32 one, as ONNX's function bodies do."""
    return call.dtype == np.float64 and Tag.CONVENTION not in call.tags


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
        precision = FAST_MATH_PRECISION if is_estimated(call) else own
        budget = self.short if precision <= FAST_MATH_PRECISION else self.long
        spacing = ulp(real, call.dtype) * 2.0 ** (own - precision)
        error = budget.ulps * spacing + budget.floor * 2.0 ** (1 - precision) * floor_factor
        return np.asarray(error * _coarseness(call) + REFERENCE_ULPS * ulp(real, np.dtype(np.float64)))


EXPONENTIAL = Budget(8), Budget(3)
ALGEBRAIC = Budget(6), Budget(2)
"""The long and the short budget of `exp`, and of one root or reciprocal. Composite operators build on them."""


def eps(call: Call) -> float:
    return 2 * float_format(call.dtype).unit


def _coarseness(call: Call) -> int:
    return 2 if call.allows(Allowance.TRUNCATION) else 1


def _rule(text: str, bound: Callable[[Call], RealBound], version: int = 2) -> Rule:
    return Rule(text, bound, version=version, allowance_version=2, copies=13)


def _extreme_if(condition: Array) -> frozenset[Tag]:
    return frozenset({Tag.EXTREME} if condition.any() else ())


def elementary(long: Budget, short: Budget, *, version: int = 1) -> Rule:
    """For a function of `x` whose result hardly moves when `x` is rounded once more."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        real = call.apply()
        return around(call, real, budgets.error(call, real))

    return _rule(budgets.text(), bound, version)


def ulps(count: float) -> Rule:
    """For any function: each float result is within `count` units in the last place, and integers are exact."""
    if isinstance(count, bool) or not isinstance(count, Real) or not 0 <= count < math.inf:
        raise ValueError(f"ulps takes a finite number that is not negative, not {count!r}")
    budgets = Budgets(Budget(float(count)), Budget(float(count)))

    def bound(call: Call) -> tuple[AnyBound, ...]:
        if not is_float(call.dtype):
            return whole_numbers(call)
        return tuple(
            around(call, real, budgets.error(call, real)) if is_float(real.dtype) else Bound(Interval(real))
            for real in call.results()
        )

    return Rule(f"Within {budgets.long.text()}.", bound, copies=13)


def inverse_root(root: Budgets, reciprocal: Budgets) -> Rule:
    def bound(call: Call) -> RealBound:
        real, square_root = call.apply(), np.sqrt(call.wide[call.first])
        greatest = real / (1 - root.error(call, square_root) / square_root)
        return around(call, real, greatest - real + reciprocal.error(call, greatest))

    return _rule("Any `reciprocal` of any `sqrt` that those operators admit.", bound)


def exponential_error(call: Call, real: Array) -> Array:
    """Of `exp`, which kernels compute as 2**(x * log2(e)). `real` is its result."""
    drift = np.where(real > 0, real * np.expm1(_scaling_error(call)), 0.0)
    if call.dtype in (np.float16, np.float32):  # the types of shading languages
        stated = 2 * np.abs(call.wide[call.first]) * ulp(real, call.dtype)
        drift = np.where(real >= float_format(call.dtype).tiny, np.maximum(drift, stated), drift)
    return np.asarray(Budgets(*EXPONENTIAL).error(call, real) + drift)


def _exponential(call: Call) -> RealBound:
    real = call.apply()
    return around(call, real, exponential_error(call, real))


exponential = _rule(
    f"{Budgets(*EXPONENTIAL).text()} "
    "Besides, x may carry a relative error of eps or, in float16 and float32, the result 2 |x| ULP.",
    _exponential,
)


def periodic(long: Budget, short: Budget) -> Rule:
    """For `sin` and `cos`, whose turns a graphics processor counts in float32."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        x, real = call.wide[call.first], call.apply()
        far = np.isfinite(x) & (np.abs(x) > ORDINARY_REACH)
        drifts = call.allows(Allowance.FAST_MATH) or (call.dtype == np.float32) & ~far
        drift = np.where(drifts, np.minimum(_scaling_error(call), 1 + np.abs(real)), 0.0)
        return replace(around(call, real, budgets.error(call, real) + drift), tags=_extreme_if(far))

    more = f"In float32, an x up to {ORDINARY_REACH} may carry a relative error of eps."
    return _rule(f"{budgets.text()} {more}", bound)


def _scaling_error(call: Call) -> Array:
    """How far `x` in effect moves when it is multiplied by a rounded constant."""
    return np.asarray(2 * call.unit(call.dtype) * np.abs(call.wide[call.first]))


def _sixteenth_power_error(call: Call, tail: Array) -> Array:
    """What a float32 `erf` that is `1 - p(x)**-16` needs beyond its floor, where `tail` is `1 - abs(erf(x))`."""
    return np.asarray(24 * call.unit(call.dtype) * tail if call.dtype == np.float32 else 0.0)


def error_function(long: Budget, short: Budget) -> Rule:
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        real = call.apply()
        return around(call, real, budgets.error(call, real) + _sixteenth_power_error(call, 1 - np.abs(real)))

    return _rule(f"{budgets.text()} In float32, 12 eps * (1 - |result|) more.", bound)


def logarithm_of_sum(long: Budget, short: Budget) -> Rule:
    """For `softplus`, which hands on the error of `exp` in proportion to its slope."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        x, real = call.wide[call.first], call.apply()
        error = budgets.error(call, real, 1 - 2 * np.expm1(-real))
        if call.dtype == np.float32:  # n * ln 2 + log(2**-n + exp(x - n * ln 2)) cancels
            error = error + 2 * call.unit(call.dtype) * np.clip(-x, 0, ORDINARY_REACH)
        overflows = np.isfinite(x) & (x > math.log(float_format(call.dtype).max))
        return replace(around(call, real, error), tags=_extreme_if(overflows))

    more = (
        f"In float32, a negative x adds eps * |x|, up to |x| = {ORDINARY_REACH}. "
        "The case is `extreme` if exp(x) overflows."
    )
    return _rule(f"{budgets.text(' * (1 + 2 sigmoid(x))')} {more}", bound)


def gated(long: Budget, short: Budget) -> Rule:
    """For `x` times a gate that rises from 0 to 1, whose floor is therefore multiplied by `x`."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        real = call.apply()
        return gated_bound(call, real, budgets.error(call, real, _reach(call)), headroom=1)

    return _rule(_gated_text(budgets), bound)


def gaussian_gated(long: Budget, short: Budget) -> Rule:
    """`gated` for `gelu`, which inherits from `erf` or `tanh`, and has constants."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        real, reach = call.apply(), _reach(call)
        error = budgets.error(call, real, reach)
        if call.dtype == np.float32 and not call.attrs["approximate"]:
            error = error + reach / 2 * _sixteenth_power_error(call, erfc(reach * math.sqrt(0.5)))
        if has_float32_constants(call):
            error = error + reach * _gate_shift(np.minimum(reach, ORDINARY_REACH), call.attrs["approximate"])
        return gated_bound(call, real, error, headroom=2)

    more = (
        "The exact float32 form inherits half of what `erf` adds. "
        "In float64, the constants may be float32's, except under `convention`."
    )
    return _rule(f"{_gated_text(budgets)} {more}", bound)


def _gate_shift(size: Array, approximate: bool) -> Array:
    """How far the gate of `gelu` moves when its one constant, or its two, are rounded to float32."""
    if not approximate:
        return np.asarray(2.0**-24 * size * np.exp(-size * size / 2) / math.sqrt(2 * math.pi))
    logit = math.sqrt(8 / math.pi) * (size + 0.044715 * size**3)
    return np.asarray(2.0**-23 * logit / (2 + 2 * np.cosh(logit)))


def _reach(call: Call) -> Array:
    """A gate that stops just short of zero makes a visible error of a large `x`, which `extreme` does not excuse."""
    return np.asarray(np.minimum(np.abs(call.wide[call.first]), ORDINARY_REACH if Tag.EXTREME in call.tags else np.inf))


def _gated_text(budgets: Budgets) -> str:
    return f"{budgets.text(' * |x|')} Under `extreme`, the floor stops growing at |x| = {ORDINARY_REACH}."


def gated_bound(call: Call, real: Array, error: Array, headroom: int) -> RealBound:
    """The product may reach `headroom` times the result before it is scaled down, and is 0 * inf at minus infinity."""
    x = call.wide[call.first]
    overflows = (x > float_format(call.dtype).max / headroom) & np.isfinite(x)
    error = np.where(np.isfinite(x), error, 0.0)
    return enclose(call, real, real - error, np.where(overflows, np.inf, real + error), nan_ok=np.isneginf(x))


def negative_branch(long: Budget, short: Budget) -> Rule:
    """For a function that returns a positive `x` as it is, and elsewhere `alpha` times an elementary function."""
    budgets = Budgets(long, short)

    def bound(call: Call) -> RealBound:
        real = call.apply()
        error = budgets.error(call, real, abs(call.attrs["alpha"]))
        return around(call, real, np.where(call.wide[call.first] > 0, 0.0, error))

    return _rule(f"{budgets.text(' * |alpha|')} Exact where x is positive.", bound)


def tabulated(wide_steps: int) -> Rule:
    """For a quantized function. A table has every 8-bit input, but must be interpolated for 16-bit ones."""
    text = f"Within 1 step of the real result, or {wide_steps} steps for an int16 output."
    return steps(text, lambda call: wide_steps if output_type(call)[0] == np.int16 else 1)

"""The arithmetic that an archive's intervals allow."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from opcert_core.errors import OpcertError, unknown


class Allowance(StrEnum):
    """A shortcut that the default intervals do not admit."""

    TF32 = "tf32"
    """The float32 factors of a product are cut to 11 significant bits."""
    FAST_MATH = "fast_math"
    """Bare hardware estimates of float32 functions and reciprocals."""
    TRUNCATION = "truncation"
    """An operation rounds toward zero."""
    BF16_PRODUCTS = "bf16_products"
    """The float32 factors of a product are cut to bfloat16."""
    FP8_ACCUMULATOR = "fp8_accumulator"
    """Products are summed with 14 significant bits, as by the tensor cores that serve 8-bit floats."""


@dataclass(frozen=True)
class Profile:
    """Without any allowance: IEEE arithmetic in the tensor's type or a wider one, by any usual algorithm."""

    allowances: frozenset[Allowance] = frozenset()

    @classmethod
    def named(cls, name: str) -> Profile:
        """From `standard`, `relaxed`, or allowances joined by `+`."""
        profile = cls()
        for part in name.split("+"):
            if part not in NAMED and part not in set(Allowance):
                raise OpcertError(unknown("profile", part, [*NAMED, *map(str, Allowance)]))
            profile = profile.allowing(NAMED[part].allowances if part in NAMED else [part])
        return profile

    def allowing(self, names: Iterable[str]) -> Profile:
        more = set()
        for name in names:
            if name not in set(Allowance):
                raise OpcertError(unknown("allowance", name, list(map(str, Allowance))))
            more.add(Allowance(name))
        return Profile(self.allowances | more)

    @property
    def name(self) -> str:
        """As archives, results and baselines store it."""
        return next((name for name, profile in NAMED.items() if profile == self), self.spelled)

    @property
    def spelled(self) -> str:
        return "+".join(allowance for allowance in Allowance if allowance in self.allowances)


STANDARD = Profile()
RELAXED = Profile(frozenset({Allowance.TF32, Allowance.FAST_MATH, Allowance.TRUNCATION}))
NAMED = {"standard": STANDARD, "relaxed": RELAXED}


def allowances_in(name: str) -> list[str]:
    """Of a stored profile, which may come from a later opcert and hold some that this one does not know."""
    return [one for one in (NAMED[name].spelled if name in NAMED else name).split("+") if one]


def is_looser(profile: str, than: str) -> bool:
    """Whether `profile` admits a result that `than` does not."""
    return not set(allowances_in(profile)) <= set(allowances_in(than))


def profile_words(names: Iterable[str]) -> str:
    """For a report on archives with these profiles."""
    allowed = dict.fromkeys(one for name in sorted(set(names)) for one in allowances_in(name))
    return f"allowing {', '.join(allowed)}" if allowed else "profile standard"

"""The arithmetic that an archive's intervals allow."""

from enum import StrEnum


class Profile(StrEnum):
    STANDARD = "standard"
    """IEEE arithmetic in the tensor's type or a wider one, in any order."""
    RELAXED = "relaxed"
    """Also TF32 or bfloat16 products, truncating accumulators, Winograd and fast math."""


def is_looser(profile: str, than: str) -> bool:
    """Whether `profile` admits a result that `than` does not."""
    return profile not in (than, Profile.STANDARD)

"""What an export carried, and what it could not."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opcert_core.text import counted

TOLERANCES = "The harness applies its own tolerances, not opcert's intervals, so its verdicts may differ either way."
MOST_REASONS = 10


@dataclass(frozen=True)
class Exported:
    names: Mapping[str, str]
    """The name on disk of each case that was written, by id."""
    skipped: Mapping[str, str]
    """Why each other selected case was not, by id."""


def reason_lines(skipped: Mapping[str, str]) -> Iterator[str]:
    """The most common reasons, each with its number of cases."""
    reasons = Counter(skipped.values())
    yield from (f"{count:7,}  {reason}" for reason, count in reasons.most_common(MOST_REASONS))
    if len(reasons) > MOST_REASONS:
        yield f"{'':7}  and {counted(len(reasons) - MOST_REASONS, 'other reason')}"

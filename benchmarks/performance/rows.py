"""One line of the table: our figure, the peer's, and the goal for their ratio."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .timing import Cost

HEADINGS = ("work", "ours", "peer", "ratio", "goal", "met")


@dataclass(frozen=True)
class Row:
    work: str
    unit: str
    ours: float
    peer: float
    at_least: float = 0
    at_most: float = math.inf

    def cells(self) -> tuple[str, ...]:
        ratio = self.ours / self.peer
        figures = (f"{figure:,.{0 if figure >= 100 else 2}f} {self.unit}" for figure in (self.ours, self.peer))
        if not self.at_least and self.at_most == math.inf:  # it explains the row above
            return f"  {self.work}", *figures, f"{ratio:.2f}", "", ""
        goal = f">= {self.at_least:g}" if self.at_least else f"<= {self.at_most:g}"
        return self.work, *figures, f"{ratio:.2f}", goal, "yes" if self.at_least <= ratio <= self.at_most else "NO"


def growth(title: str, few: int, large: Cost, small: Cost) -> Iterator[Row]:
    """The goals for ten times the cases."""
    yield Row(f"{title} / {few:,}: time", "s", large.wall, small.wall, at_most=11)
    yield Row(f"{title} / {few:,}: memory", "MB", large.megabytes, small.megabytes, at_most=2)
    yield Row(f"{title}: memory / its limit", "MB", large.megabytes, 500, at_most=1)

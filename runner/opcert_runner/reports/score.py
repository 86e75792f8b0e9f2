"""What every table's cell says of some cases: how many of them all pass, and how many are wrong."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from opcert_runner.results.model_verdict import NodeVerdict, State
from opcert_runner.results.verdicts import Verdict


@dataclass(frozen=True)
class Score:
    """To decline a case never improves it."""

    passed: int
    wrong: int
    declined: int

    @classmethod
    def of(cls, verdicts: Counter[Verdict]) -> Self:
        passed, declined = verdicts[Verdict.PASS], verdicts[Verdict.UNSUPPORTED]
        return cls(passed, verdicts.total() - passed - declined, declined)

    @classmethod
    def of_nodes(cls, nodes: Iterable[NodeVerdict]) -> Self:
        """An untested node says nothing of the backend, and is left out."""
        states = Counter(node.state for node in nodes)
        return cls(states[State.RIGHT], states[State.WRONG], states[State.DECLINED])

    @property
    def total(self) -> int:
        return self.passed + self.wrong + self.declined

    @property
    def share(self) -> str:
        return share_words(self.passed, self.total)

    @property
    def text(self) -> str:
        """For a cell of plain text."""
        return f"{self.passed:,}/{self.total:,}" + (f", {self.wrong:,} wrong" if self.wrong else "")

    @property
    def words(self) -> str:
        counts = {"pass": self.passed, "wrong": self.wrong, "declined": self.declined}
        return ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)


def share_words(count: int, total: int) -> str:
    """Rounded down, so that only all is 100%."""
    tenths = 1000 * count // max(total, 1)
    return "under 0.1%" if count and not tenths else f"{tenths / 10:g}%"

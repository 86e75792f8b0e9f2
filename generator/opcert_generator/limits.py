"""How much a spec may ask for. Each limit lies above real use, and `--limit` raises it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    points: int = 1_000_000
    """In one grid, before `where` leaves any out."""
    elements: int = 2**26
    """In the inputs of one case, over all its runs."""

    def excess(self, name: str, amount: int) -> str | None:
        """The cause to report if `amount` is over the limit called `name`."""
        limit = getattr(self, name)
        if amount <= limit:
            return None
        return f"{amount:,} {name} are over the limit of {limit:,}; raise it with --limit {name}={amount}"

"""Honest rewriters: optimizers that heed every guard. Each must pass every graph case."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random

from opcert_core.dtypes import Array
from opcert_core.graph import Graph
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_strength.graphs.rewrite import Match, rewrites_at
from opcert_strength.graphs.terms import Machine, Term, recomputed, terms_of, upstream

UNORDINARY = frozenset({Tag.NONFINITE, Tag.EXTREME, Tag.SUBNORMAL, Tag.CONVENTION, Tag.EMPTY})
"""Most rewrites hold only for ordinary values, so a case with one of these tags is run as it is written."""


@dataclass(frozen=True)
class Rewriter:
    name: str
    passes: tuple[str, ...] = ()
    """For each pass over the graph, the subjects of its rewrites."""
    eagerness: float = 1.0
    """The share of the chances to rewrite that it takes."""
    wide: float = 0.0

    def run(
        self, graph: Graph, inputs: Mapping[str, Array], tags: Iterable[str], profile: Profile, seed: str
    ) -> tuple[list[Array], list[str]]:
        """The outputs, and the names of the rewrites that were applied."""
        chance, tags = Random(f"{self.name} {seed}"), frozenset(tags)
        is_ordinary = not UNORDINARY & tags
        # These tags promise float32 within a node, which then holds for the nodes that a rewrite makes of it.
        wide = 1.0 if self.passes and tags & {Tag.ROUNDED_ONCE, Tag.WIDE_ACCUMULATOR} else self.wide
        _, returned = terms_of(graph, inputs, Machine(tags, profile, chance, wide * is_ordinary))
        applied: list[str] = []
        for subjects in self.passes if is_ordinary else ():
            now = recomputed(upstream(returned), {}, partial(self._step, subjects.split(), chance, [], applied))
            returned = [now[term] for term in returned]
        return [term.stored for term in returned], applied

    def _step(self, subjects: list[str], chance: Random, before: list[Term], applied: list[str], term: Term) -> Term:
        rewrites = [one for one in rewrites_at(term.op) if one.subject in subjects]
        for rewrite in chance.sample(rewrites, len(rewrites)):
            if chance.random() < self.eagerness and (
                found := next(rewrite.attempts(partial(Match, term, before)), None)
            ):
                applied.append(rewrite.name)
                before.append(found[1])
                return found[1]
        before.append(term)
        return term


_ALL = "algebra fusions layers layout quantized regrouping selection sharing"
REWRITERS = (
    Rewriter("kept_wide", wide=1.0),
    Rewriter("fusing", ("fusions quantized", "fusions layers layout sharing", "layers selection")),
    Rewriter("simplifying", ("algebra layers layout selection", "algebra layers regrouping")),
    Rewriter("haphazard", (_ALL,) * 3, eagerness=0.5, wide=0.2),
)

"""Chain motifs into a graph, and make a case of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from opcert_core.case import Case, Run
from opcert_core.dtypes import Array
from opcert_core.graph import Graph
from opcert_core.places import Problem
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_generator.random_graphs.draft import Draft
from opcert_generator.random_graphs.motifs import MOTIFS, Motif
from opcert_generator.shrinking.sketch import sketches_of
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.describing import graph_of

MOST_MOTIFS = 4
SMALL = (2, 3, 4, 5)
AROUND_VECTORS = (1, 3, 8, 16, 17, 32)


def random_case(key: str, case_id: str, profile: Profile, dtype: str | None = None) -> Case | None:
    """None if no interval that means something can be proved for the graph that `key` gives."""
    chance = Random(f"{key} case")
    graph, inputs = random_graph(key, sizes=chance.choice([SMALL, AROUND_VECTORS]), dtype=dtype)
    sketch = next(sketches_of(Case(case_id, "", "", (), {}, {}, None, (Run(inputs, ()),), graph=graph)))
    if chance.random() < 0.25:  # most rewrites must leave a value alone that is also an output
        sketch = replace(sketch, returns=tuple(dict.fromkeys([*sketch.returns, chance.choice(list(sketch.steps))])))
    with suppress(Invalid, Undefined, Problem):
        case = sketch.case(profile, case_id)
        return None if Tag.ESTIMATED in case.tags else case
    return None


def random_graph(
    key: object,
    motifs: Sequence[Motif] = MOTIFS,
    *,
    sizes: Sequence[int] = SMALL,
    dtype: str | None = None,
    data: str | None = None,
) -> tuple[Graph, dict[str, Array]]:
    """A graph and its inputs. A motif that does not fit, or for which nothing is proved, is passed over."""
    d = Draft(str(key), sizes, dtype, data)
    leading = d.pick((d.pick(*sizes),), (2, d.pick(*sizes)), (d.pick(1, 1, 2), d.pick(3, 4, 7), 4))
    d.made.append(d.input((*leading, d.pick(*sizes))))
    wanted = d.chance.randint(1, MOST_MOTIFS)
    with np.errstate(all="ignore"):
        while len(d.made) <= wanted:
            with suppress(Invalid, Undefined, Problem, ValueError):
                y = d.chance.choice(motifs)(d, d.made[-1])
                real = d.trace.values[y.name].real
                if y.ndim > 1 and real.size and np.isfinite(real).all():
                    d.made.append(y)
    return _pruned(d)


def _pruned(d: Draft) -> tuple[Graph, dict[str, Array]]:
    """Of the nodes, only those that the last value needs."""
    trace, result = d.trace, d.made[-1].name
    live = {result}
    for one in reversed(trace.steps):
        live |= set(one.sources.values()) if live & set(one.results) else set()
    trace.steps = [one for one in trace.steps if live & set(one.results)]
    trace.constants = {name: x for name, x in trace.constants.items() if name in live}
    graph = graph_of([trace], {name: spec for name, spec in d.specs.items() if name in live}, [result])
    return graph, {name: (d.inputs | trace.constants)[name] for name in graph.inputs}

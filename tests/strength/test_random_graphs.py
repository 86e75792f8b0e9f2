"""The interval of a graph admits every legal rewrite of it, and still means something."""

import numpy as np
import pytest

from opcert_core.acceptance import compare
from opcert_core.profile import STANDARD
from opcert_generator.random_graphs.growing import random_graph
from opcert_generator.random_graphs.motifs import MOTIFS, SMOOTH
from opcert_reference.accuracy.propagation import arithmetic
from opcert_reference.definition.tracing import bounds_of
from opcert_strength.graphs.rewriters import REWRITERS


def blamed(seeds, motifs=MOTIFS, **choices):
    for seed in seeds:
        graph, inputs = random_graph(seed, motifs, **choices)
        intervals = [bound.interval for bound in bounds_of(graph, inputs)]
        for rewriter in REWRITERS:
            outputs, applied = rewriter.run(graph, inputs, (), STANDARD, str(seed))
            if problem := compare(intervals, outputs).problem:
                yield f"seed {seed}, {rewriter.name} {applied}: {problem}"


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param(range(30), id="few"),
        pytest.param(range(30, 90), id="more", marks=pytest.mark.slow),
        pytest.param(range(90, 180), id="most", marks=pytest.mark.thorough),
    ],
)
def test_no_legal_rewrite_is_blamed(seeds):
    assert list(blamed(seeds)) == []


def test_intervals_that_ignored_regrouping_would_blame_some(monkeypatch):
    settled = arithmetic.settled

    def as_written(call, real, terms, count=1):
        return settled(call, real, arithmetic.replace(terms, magnitude=np.abs(real) + terms.radius), count)

    monkeypatch.setattr(arithmetic, "settled", as_written)
    assert any(blamed(range(100)))


def test_a_float32_result_that_is_one_percent_off_is_refused():
    tried = 0
    for seed in range(40):
        graph, inputs = random_graph(seed, SMOOTH, dtype="float32", data="plain")
        (interval,) = (bound.interval for bound in bounds_of(graph, inputs))
        if np.abs(interval.expected).max() > 1e-6:  # or else it is a zero that the reference has rounded
            tried += 1
            assert not any(interval.accepts(interval.expected * np.float32(gain)).all() for gain in (0.99, 1.01)), seed
    assert tried > 30

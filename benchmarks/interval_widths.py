"""Print how wide the intervals of 16-bit results are, in ULP, with and without the tag `rounded_once`.

python benchmarks/interval_widths.py ARCHIVE...

Each figure is the median, over the hand-written cases on ordinary values, of the median width in a case.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from opcert_core.archive.reader import Archive
from opcert_core.case import Case
from opcert_core.interval import distance
from opcert_reference.numerics.rounding import ulp
from opcert_runner.reports.terminal import table

OPERATORS = "div pow exp log sqrt rsqrt erf tanh sigmoid silu gelu softplus softmax layer_norm rms_norm attention"
COLUMNS = [(tag, dtype) for tag in ("core", "rounded_once") for dtype in ("float16", "bfloat16")]


def median_width(case: Case) -> float:
    interval = case.runs[0].intervals[0]
    expected = interval.expected
    return float(np.median(distance(*interval.ends) / ulp(expected.astype(np.float64), expected.dtype)))


def main() -> None:
    widths = defaultdict(list)
    for path in map(Path, sys.argv[1:]):
        if path.stem.startswith(("drawn_", "graph_")):
            continue
        with Archive(path) as archive:
            for entry in archive.entries():
                heading = entry.heading
                column = "+".join(heading.tags), heading.dtype
                if heading.op in OPERATORS.split() and column in COLUMNS:
                    widths[heading.op, column].append(median_width(entry.load()))
    rows = [[op, *(f"{np.median(widths[op, column]):.0f}" for column in COLUMNS)] for op in OPERATORS.split()]
    print("\n".join(table([["", *map(" ".join, COLUMNS)], *rows])))


if __name__ == "__main__":
    main()

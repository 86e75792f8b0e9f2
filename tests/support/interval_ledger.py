"""Summaries of the hand-written grids' intervals, by which a rule that changes without a new version is found.

After a change to a spec or to a rule's version, run this file to bring the ledger up to date.
"""

import hashlib
import json
import math
import sys
import tempfile
import warnings
from collections import defaultdict
from functools import cache

import numpy as np

import opcert
from opcert_core.archive.records import case_hash
from opcert_core.dtypes import is_float
from opcert_core.profile import Profile
from opcert_reference.accuracy.propagation.values import VERSION
from opcert_reference.definition.evaluation import call_for, revisions
from opcert_reference.numerics.rounding import ulp
from project import FAMILIES, ROOT, SPECS

LEDGER = ROOT / "tests/specs/interval_ledger.json"
PROFILES = ["standard", "relaxed", "bf16_products+fp8_accumulator"]


def summaries(archives, profile):
    """For each grid: a hash of its cases and of their rules' versions, then three sums over its intervals."""
    keys, sums = defaultdict(hashlib.sha256), defaultdict(lambda: np.zeros(3))
    for case in opcert.load(archives):
        if case.violation is None:
            nodes = case.graph.nodes if case.graph else [case.node]
            count = sum(revisions(call_for(node, {}, case.tags, Profile.named(profile))) for node in nodes)
            keys[case.grid].update(case_hash(case) + b"%d" % (count + (VERSION if case.graph else 0)))
            sums[case.grid] += sum(_sums(interval) for run in case.runs for interval in run.intervals)
    return {grid: [key.hexdigest()[:8], *(float(f"{one:.7g}") for one in sums[grid])] for grid, key in keys.items()}


def _sums(interval):
    """Where the intervals lie, their widths in ULP, and apart from those the widths in float64."""
    dtype = interval.expected.dtype
    with np.errstate(all="ignore"):
        lo, hi = (np.nan_to_num(end.astype(np.float64), nan=1.0) for end in interval.ends)
        widths = (hi / 2 - lo / 2) / (ulp(np.maximum(abs(lo), abs(hi)), dtype) if is_float(dtype) else 1)
        width = np.log2(1 + 2 * widths).sum() + (0 if interval.nan_ok is None else interval.nan_ok.sum())
    place = (2 + np.arctan(lo) + np.arctan(hi) / 4).sum()
    return np.array([place, 0, width] if dtype == np.float64 else [place, width, 0])


def unversioned_changes(known, found):
    """The reference's last bit differs between machines, which shows in float64 and may tip a rare rounding."""

    def agree(old, new):
        tolerances = [(1e-5, 1e-3), (1e-4, 1.1), (0.03, 3)]
        pairs = zip(old[1:], new[1:], tolerances, strict=True)
        return all(math.isclose(a, b, rel_tol=share, abs_tol=amount) for a, b, (share, amount) in pairs)

    return [
        grid for grid, new in found.items() if (old := known.get(grid)) and old[0] == new[0] and not agree(old, new)
    ]


def outdated(known, found):
    return [grid for grid, new in found.items() if known.get(grid, [None])[0] != new[0]]


@cache
def read_ledger(profile):
    rows = json.loads(LEDGER.read_text()) if LEDGER.exists() else {}
    return {grid: row[PROFILES.index(profile)] for grid, row in rows.items()}


def main():
    warnings.filterwarnings("ignore", ".*the allowances widen the interval")
    columns, folders = [], [SPECS / one.values[0] for one in FAMILIES]
    for profile in PROFILES:
        with tempfile.TemporaryDirectory() as out:
            columns.append(summaries(opcert.generate(folders, out, profile=profile), profile))
        if changed := unversioned_changes(read_ledger(profile), columns[-1]):
            sys.exit(f"Under {profile}, the intervals of {', '.join(changed[:9])} changed: raise their rule's version.")
    rows = (f"{json.dumps(grid)}: {json.dumps([column[grid] for column in columns])}" for grid in sorted(columns[0]))
    LEDGER.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()

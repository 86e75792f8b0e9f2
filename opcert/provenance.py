"""Tell whether archives are the standard suite's, by generating that suite here and comparing."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

import numpy as np

from opcert.generating import generate
from opcert.standard import standard_specs
from opcert_core.archive.reader import Archive
from opcert_core.archive.records import case_hash
from opcert_core.case import Case
from opcert_core.dtypes import is_float
from opcert_core.interval import Interval, distance
from opcert_core.naming import suite_name
from opcert_core.profile import Allowance, allowances_in
from opcert_reference.numerics.rounding import ulp
from opcert_runner.certificate.certificate import Provenance


def provenance_of(archives: Sequence[Archive], jobs: int | None, *, progress: bool) -> Provenance:
    specs = {suite_name(spec): spec for spec in standard_specs()}
    groups: dict[tuple[int, str], list[Archive]] = defaultdict(list)
    for archive in archives:
        if archive.manifest.suite in specs and set(allowances_in(archive.manifest.profile)) <= set(Allowance):
            groups[archive.manifest.seed, archive.manifest.profile].append(archive)
    standard = []
    for (seed, profile), group in groups.items():
        with tempfile.TemporaryDirectory() as out:
            wanted = [specs[archive.manifest.suite] for archive in group]
            made = generate(wanted, out, seed=seed, profile=profile, jobs=jobs, progress=progress)
            standard += [given.manifest.suite for given, path in zip(group, made, strict=True) if _same(given, path)]
    nothing_else = len(groups) == 1 and len(standard) == len(specs) == len(archives)
    return Provenance(tuple(sorted(standard)), len(specs), nothing_else)


def _same(given: Archive, path: Path) -> bool:
    with Archive(path) as local:
        if given.manifest.digest == local.manifest.digest:
            return True
        # Anyone can write a fingerprint into a manifest, so the cases themselves are compared too.
        pairs = zip_longest(given.entries(), local.entries())
        return given.manifest.fingerprint == local.manifest.fingerprint and all(
            theirs and ours and _same_case(theirs.load(), ours.load()) for theirs, ours in pairs
        )


def _same_case(theirs: Case, ours: Case) -> bool:
    if (theirs.dtype, case_hash(theirs)) != (ours.dtype, case_hash(ours)):
        return False
    return all(agree(one, other) for one, other in zip(_intervals(theirs), _intervals(ours), strict=True))


def _intervals(case: Case) -> Iterator[Interval]:
    return (interval for run in (case.control or case).runs for interval in run.intervals)


def agree(theirs: Interval, ours: Interval) -> bool:
    """Whether the reference's last bit, which varies between machines, explains all that two intervals differ by."""
    expected = ours.expected
    masks = [np.zeros(one.expected.shape, bool) if one.nan_ok is None else one.nan_ok for one in (theirs, ours)]
    if theirs.expected.dtype != expected.dtype or not np.array_equal(masks[0], masks[1]):
        return False
    for given, local in zip((theirs.expected, *theirs.ends), (expected, *ours.ends), strict=True):
        with np.errstate(invalid="ignore"):
            moved = (given != local) & ((given == given) | (local == local))
        if not moved.any():
            continue
        if ours.lo is None or not is_float(expected.dtype):
            return False
        if expected.dtype == np.float64:
            slack = distance(*ours.ends) / 2
        else:  # the last bit of a float64 tips a rare rounding to the neighbouring value
            slack = ulp(local.astype(np.float64), local.dtype) * (moved.sum() <= 1 + moved.size // 1000)
        if not np.all((distance(given, local) <= slack)[moved]):
            return False
    return True

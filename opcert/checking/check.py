"""`opcert.check`."""

import glob
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from opcert.allowances import admitting_allowances
from opcert.checking.arrays import arrays_of
from opcert.checking.cache import archives_of
from opcert.checking.function import FunctionBackend
from opcert.checking.usual import with_usual_tags
from opcert.own_operators import using_operators
from opcert.standard import SPEC_SUFFIXES
from opcert.views import with_views
from opcert_core.archive.reader import Archive
from opcert_core.case import Case
from opcert_core.errors import OpcertError, unknown
from opcert_core.limits import limited
from opcert_core.paths import Paths, find_files
from opcert_core.profile import Profile
from opcert_core.tags import Tag
from opcert_core.text import counted, some_of
from opcert_reference.own.choice import Modules, is_own
from opcert_runner.judging import ON_VIEWS, Judge
from opcert_runner.plugins import Plugin
from opcert_runner.reports.case_text import case_text
from opcert_runner.results.results import Results
from opcert_runner.results.verdicts import CaseResult, Outcome, Verdict, is_wrong
from opcert_runner.selection import Names, Selection, as_names
from opcert_runner.session import TIMEOUT, Control, run_cases
from opcert_runner.supply import Supply

SHRINKING_SECONDS = 5.0
MOST_REASONS = 4
TAGS = [tag.value for tag in Tag]


class NothingRan(AssertionError, OpcertError):
    """It fails the test, and is a slip in the call too."""


def check(
    function: Callable[..., Any],
    op: str,
    *,
    arrays: str = "numpy",
    device: object = None,
    layouts: bool = True,
    four_bits: bool = False,
    ids: Names = (),
    dtypes: Names = (),
    tags: Names = (),
    skip_tags: Names = (),
    sample: int | None = None,
    shard: tuple[int, int] | None = None,
    specs: Paths | None = None,
    operators: Modules | None = None,
    seed: int = 0,
    profile: str = "standard",
    allow: Names = (),
    limits: Mapping[str, int] | None = None,
) -> Results:
    """Assert that `function` computes the operator `op`, on its `core` cases unless `ids` or `tags` name others.

    An operator that finds a shape, or looks for values that are not finite, also gets the cases that are only that.
    It gets the operands, and then the attributes that it names, as `numpy`, `torch` or `jax` arrays on `device`. A case
    that needs more is left out. With `layouts`, the operands also come as views with other strides.

    Under `torch`, the cases of 4-bit types need `four_bits`. Their tensors are then contiguous: `torch.int4` and
    `torch.uint4`, to view as `torch.int8`; and `torch.float4_e2m1fn_x2`, which packs the last axis in pairs.
    """
    __tracebackhide__ = True
    from opcert_reference.definition.registry import all_operators, why_unknown

    if not callable(function) or not isinstance(op, str):
        raise OpcertError('give the function first, and then the name of its operator: check(my_norm, "rms_norm")')
    kind, allowed = arrays_of(arrays, device, four_bits), Profile.named(profile).allowing(as_names(allow))
    selection = Selection.of(ids, op, dtypes, tags, skip_tags, sample, shard)
    control = Control(1, TIMEOUT, in_process=True, views=with_views if layouts and kind.has_strides else None)
    name = getattr(function, "__name__", type(function).__name__)
    with limited(limits), using_operators(operators):
        if op not in all_operators():
            raise NothingRan(why_unknown(op))
        if is_own(op) and specs is None:
            raise NothingRan(f"the standard suite has no case of {op}; name its spec with `specs=`")
        selection = with_usual_tags(selection, all_operators()[op])
        backend = FunctionBackend(function, all_operators()[op].signature, kind)
        with archives_of(
            selection, None if specs is None else find_files(specs, SPEC_SUFFIXES), seed, allowed
        ) as suites:
            if not _selects_any(suites, selection):
                asked = ", ".join(f"{key}={list(value)}" for key, value in _filters(selection).items() if value)
                slips = [unknown("tag", tag, TAGS) for tag in selection.tags + selection.skip_tags if tag not in TAGS]
                advice = slips[0] if slips else f"`opcert list --op {op}` shows the standard ones"
                raise NothingRan(f"no case of {op} has {asked}; {advice}")
            plugin, hinter = Plugin(backend), admitting_allowances
            results = run_cases(Supply.of(suites, selection), plugin, control, hinter=hinter)
            if wrong := list(filter(is_wrong, results.cases)):
                lines = _failure(name, results, wrong, _smallest(wrong, suites), backend, control, allowed)
                raise AssertionError("\n".join(lines))
    if not results.summary["pass"]:
        raise NothingRan("\n".join([f"{name} took none of the cases of {op}.", *_left_out(results)]))
    passed = {case.dtype for case in results.cases if case.verdict is Verdict.PASS}
    if untested := sorted(set(selection.dtypes) - passed):
        raise NothingRan("\n".join([f"{name} ran on no case of {op} in {some_of(untested)}.", *_left_out(results)]))
    return results


def _selects_any(suites: Sequence[Archive], selection: Selection) -> bool:
    try:
        return bool(Supply.of(suites, selection))
    except OpcertError:
        return False


def _filters(selection: Selection) -> dict[str, tuple[str, ...]]:
    return {key: getattr(selection, key) for key in ("ids", "dtypes", "tags", "skip_tags")}


def _smallest(wrong: Sequence[CaseResult], suites: Sequence[Archive]) -> Case:
    """Of the first few, since it shrinks soonest."""
    cases = (
        entry.load() for entry in Supply.of(suites, Selection(ids=tuple(glob.escape(one.id) for one in wrong[:8])))
    )
    return min(cases, key=lambda case: case.runs[0].input_elements)


def _failure(
    name: str,
    results: Results,
    wrong: Sequence[CaseResult],
    case: Case,
    backend: FunctionBackend,
    control: Control,
    profile: Profile,
) -> Iterator[str]:
    result = next(one for one in wrong if one.id == case.id)
    ran = len(wrong) + results.summary["pass"]
    dtypes = some_of(sorted({one.dtype for one in wrong}))
    yield f"{name} is wrong on {len(wrong):,} of {counted(ran, 'case')} of {case.op}, in {dtypes}."
    smallest, outcome = _shrunk(case, backend, control, profile)
    yield from ("", outcome.detail if outcome else result.detail, "")
    yield f"{'Shrunk from' if outcome else 'In'} {case.id}:"
    yield textwrap.indent("\n".join(filter(None, list(case_text(smallest, decomposition=False))[2:])), "  ")
    yield ""
    if ON_VIEWS in result.detail:
        yield "If it is meant for contiguous inputs alone, add layouts=False."
    elif result.detail.endswith("was overwritten"):
        yield "If it is meant to work in place, check a function that copies that input first."
    if unfed := backend.unfed():
        attributes = f"Its attributes are {', '.join(case.attrs)}." if case.attrs else "It has no attributes."
        yield f"{case.op} has nothing for {some_of([f'`{one}`' for one in unfed])}. {attributes}"
    elif result.passes_under:
        yield f"The case would pass with allow={list(result.passes_under)}."
    yield from _left_out(results)
    yield f"To run that case alone, add ids={glob.escape(case.id)!r}."


def _shrunk(case: Case, backend: FunctionBackend, control: Control, profile: Profile) -> tuple[Case, Outcome | None]:
    """No outcome if it cannot be shrunk."""
    from opcert.shrinking import fault_of
    from opcert_generator.shrinking.search import shrink_case

    def judged(candidate: Case) -> Outcome:
        return next(Judge(backend).judge([control.prepared(candidate, profile.name)]))

    first = judged(case)
    smallest = shrink_case(case, profile, lambda one: fault_of(judged(one)) == fault_of(first), SHRINKING_SECONDS)
    if smallest is None or first.verdict is Verdict.PASS:
        return case, None
    return smallest.case, judged(smallest.case)


def _left_out(results: Results) -> Iterator[str]:
    reasons = Counter(case.detail for case in results.cases if case.verdict is Verdict.UNSUPPORTED)
    for reason, count in reasons.most_common(MOST_REASONS):
        yield f"Left out {counted(count, 'case')}: {reason}."

"""Open the cases that a command selects, and generate no more of the standard suite than they need."""

import warnings
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from opcert.cores import jobs_to_use
from opcert.excerpts.keeping import Excerpts
from opcert.generating import SpecWarning, Standard, archives_named, turn_in
from opcert_core.archive.reader import Archive
from opcert_core.naming import suite_name
from opcert_core.paths import PathName, Paths, read_text
from opcert_runner.results.results import Excerpt, SuiteInfo
from opcert_runner.selection import Selection, check_found, dealt, found_in
from opcert_runner.session import opened
from opcert_runner.supply import Check, Supply

EXCERPTS = ".excerpts"


@contextmanager
def open_supply(
    archives: Paths | None,
    out: PathName,
    selection: Selection,
    jobs: int | None = None,
    *,
    progress: bool = False,
    whole: bool = False,
    growing: bool = False,
) -> Iterator[Supply]:
    """Once an archive is open, no other command can change it for this one. With `whole`, none is an excerpt.

    With `growing`, the whole standard suite is generated only as the supply is completed, so that a run can start.
    """
    with ExitStack() as files:
        if (named := archives_named(archives)) is not None:
            yield Supply.of(files.enter_context(opened(named)), selection)
            return
        with ExitStack() as turn:
            turn.enter_context(turn_in(out, progress=progress))
            standard = Standard.find(Path(out), selection)
            if whole or (selection.is_everything and not growing):
                standard.generate(standard.stale, jobs, progress=progress)
                standard = replace(standard, stale=[])
            if selection.is_everything and standard.stale:
                supply = Supply(selection, partial(_generate_rest, standard, jobs, files, turn))
                made = standard.seed, standard.profile
                supply.expect(
                    SuiteInfo(suite_name(one), "", "", *made, 0, excerpt=Excerpt()) for one in standard.targets
                )
            else:
                supply = _with_excerpts(standard, selection, jobs_to_use(jobs), files, progress)
                turn.close()
            yield supply


def _generate_rest(
    standard: Standard, jobs: int | None, files: ExitStack, turn: ExitStack, supply: Supply, check: Check
) -> None:
    coming, stale = list(standard.targets), set(standard.stale)

    def hand_over(written: Path | None) -> None:
        stale.discard(written)
        while coming and coming[0] not in stale:
            archive = files.enter_context(Archive(standard.targets[coming.pop(0)]))
            supply.add(archive, range(archive.manifest.count))

    with turn:
        hand_over(None)
        standard.generate(standard.stale, jobs, on_step=check, on_written=hand_over)


def _with_excerpts(standard: Standard, selection: Selection, jobs: int, files: ExitStack, progress: bool) -> Supply:
    """Even if every archive is there, so that a selection is refused for the same slips whatever the folder holds."""
    targets = standard.targets
    excerpts = Excerpts(standard.out / EXCERPTS, targets, selection, standard.seed, standard.profile)
    plans = excerpts.pick(standard.stale, jobs, are_standard=True, whole=True, progress=progress)
    whole = {spec: files.enter_context(Archive(path)) for spec, path in targets.items() if spec not in standard.stale}
    found = {spec: found_in(whole[spec], selection) if spec in whole else excerpts.found(spec) for spec in targets}
    ops = _known_ops(selection, whole.values(), targets, has_cases=any(one.positions for one in found.values()))
    check_found(list(found.values()), selection, ops)  # a slip is reported before anything is generated

    standard.generate(plans, jobs, progress=progress, planned=plans)
    for spec in plans:
        whole[spec] = files.enter_context(Archive(targets[spec]))
        found[spec] = found_in(whole[spec], selection)
    places = dict(zip(found, dealt(found.values(), selection), strict=True))
    for warning in excerpts.write(
        {spec: places[spec] for spec in targets if spec not in whole}, jobs, progress=progress
    ):
        warnings.warn(warning, SpecWarning, stacklevel=2)

    supply = Supply(selection)
    supply.expect(SuiteInfo.of(whole[spec].manifest) if spec in whole else excerpts.suite(spec) for spec in targets)
    for spec in targets:
        if spec in whole:
            supply.add(whole[spec], places[spec])
        elif path := excerpts.path(spec):
            archive = files.enter_context(Archive(path))
            taken = found_in(archive, selection).positions
            supply.add(archive, set(taken), excerpts.suite(spec))
            found[spec] = found[spec] if selection.shard else replace(found[spec], positions=taken)
    check_found(list(found.values()), selection, ops)
    return supply


def _known_ops(selection: Selection, whole: Collection[Archive], specs: Collection[Path], has_cases: bool) -> set[str]:
    """What `--op` may name. The reference is loaded only if that is in doubt."""
    ops = {op for archive in whole for op in archive.manifest.ops}
    if ops.issuperset(selection.ops) or (has_cases and len(selection.ops) == 1):
        return ops.union(selection.ops)
    from opcert_generator.foresight import has_graphs
    from opcert_reference.definition.registry import all_operators

    return ops.union(all_operators(), (suite_name(spec) for spec in specs if has_graphs(read_text(spec))))

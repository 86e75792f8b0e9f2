"""What is foreseen of the standard cases, without building them, holds for those in their archives."""

import pytest

from opcert_core.archive.reader import Archive
from opcert_generator import foresight
from opcert_generator.cases.computation import Settings
from opcert_generator.generate import plan_of
from opcert_generator.language.points import scope_at
from project import SPECS


@pytest.mark.slow
def test_every_operator_of_an_archive_can_be_found_in_its_specs_text(standard_archives):
    for path in standard_archives("."):
        with Archive(path) as archive:
            manifest = archive.manifest
        are_graphs = foresight.has_graphs(manifest.spec)
        for op in manifest.ops:
            assert foresight.text_may_have(manifest.suite, manifest.spec, [op], graphs=True), (path.name, op)
            assert foresight.text_may_have(manifest.suite, manifest.spec, [op], graphs=False) != are_graphs


@pytest.mark.parametrize("family", [pytest.param("weights"), pytest.param(".", marks=pytest.mark.thorough)])
def test_no_case_has_more_or_less_than_is_foreseen(standard_archives, family):
    specs = {path.stem: path for path in (SPECS / family).rglob("*.yaml")}
    for path in standard_archives(family):
        plan = plan_of(Settings(), specs[path.stem])
        grids = zip(plan.spec.grids, plan.points_by_grid, strict=True)
        points = [(grid, point) for grid, some in grids for point in some.tolist()]
        with Archive(path) as archive:
            for (grid, point), entry in zip(points, archive.entries(), strict=True):
                case, scope = entry.heading, scope_at(grid, enumerate(point))
                for names, foreseen in (
                    ({case.op, *case.ops}, foresight.ops_at(grid, scope)),
                    ({case.dtype}, foresight.dtype_at(grid, scope)),
                    (set(case.tags), foresight.tags_at(grid, scope)),
                ):
                    assert foreseen.sure <= names <= foreseen.sure | foreseen.possible, case.id
                assert foresight.is_graph(grid) == foresight.has_graphs(plan.spec.text), case.id
                assert foresight.grid_may_have(grid, [case.op]), case.id
                assert all(foresight.grid_may_be_tagged(plan.spec, grid, tag) for tag in case.tags), case.id

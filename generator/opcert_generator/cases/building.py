"""From one grid point to one case."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from opcert_core import strict_json
from opcert_core.case import Case, Run
from opcert_core.errors import OpcertError
from opcert_core.forms import sketch, validated
from opcert_core.naming import id_part
from opcert_core.node import Node
from opcert_core.places import Problem
from opcert_core.tags import Tag
from opcert_generator.cases.computation import Computation, Settings, prepare
from opcert_generator.cases.controls import find_control
from opcert_generator.cases.expectations import check_expectations
from opcert_generator.cases.graphs import graph_case
from opcert_generator.cases.lint import BLUNTED_BY_ALLOWANCES, KEY_BYTES, Note, blunt, misspelt_tags
from opcert_generator.cases.sharpness import sharpest
from opcert_generator.cases.tags import final_tags, output_tags
from opcert_generator.data.files import files_of, with_files
from opcert_generator.language.declaration import Declaration, Fed, GraphDeclaration
from opcert_generator.language.ids import Identity, identify
from opcert_generator.language.points import Point, scope_at
from opcert_generator.language.slips import advised_at_point
from opcert_generator.language.spec import Grid
from opcert_generator.language.templates import Scope
from opcert_reference.accuracy.propagation.values import VERSION
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.evaluation import revisions
from opcert_reference.definition.record import Bound, Call
from opcert_reference.own.blame import BrokenOperator

_BATCHES_IN_MEMORY = 32


@dataclass(frozen=True)
class _Draft:
    """A point whose names have their values."""

    scope: Scope
    identity: Identity
    body: dict[str, Any]
    tags: frozenset[str]
    declaration: Declaration | GraphDeclaration
    files: dict[str, str]
    """Their hashes are taken before their data, so that an edit in between leaves the archive stale."""


def build_cases(grid: Grid, points: Iterable[Point], settings: Settings) -> Iterator[tuple[Case, Note]]:
    """Each step is taken for many points at once. That is faster, as its code stays in the processor's cache."""
    drafts = deque(_draft(grid, point) for point in points)
    while drafts:
        batch: list[tuple[_Draft, Declaration, Computation]] = []
        room = settings.limits.bytes / _BATCHES_IN_MEMORY
        while drafts and room > 0:
            draft = drafts.popleft()
            if isinstance(declared := draft.declaration, GraphDeclaration):  # as all of this grid then are
                yield _noted_graph(grid, draft, declared, settings)
                continue
            with _reported(grid, draft.scope, draft.identity, declared):
                batch.append((draft, declared, prepare(declared, draft.identity.id, draft.tags, settings)))
            room -= batch[-1][2].footprint
        yield from _noted_batch(grid, batch, settings)


def _noted_batch(
    grid: Grid, batch: list[tuple[_Draft, Declaration, Computation]], settings: Settings
) -> Iterator[tuple[Case, Note]]:
    """It empties `batch` as it goes, since a computation that is evaluated holds wide copies of its inputs."""
    noted = deque(_noted(grid, *batch.pop(0), settings) for _ in range(len(batch)))
    while noted:
        yield noted.popleft()


def _noted(
    grid: Grid, draft: _Draft, declaration: Declaration, computation: Computation, settings: Settings
) -> tuple[Case, Note]:
    with _reported(grid, draft.scope, draft.identity, declaration):
        case, warnings = _finished(computation, declaration, draft.identity, draft.tags, settings)
    return case, _note(draft, case, warnings, computation.calls[:1])


def _noted_graph(grid: Grid, draft: _Draft, declaration: GraphDeclaration, settings: Settings) -> tuple[Case, Note]:
    with _reported(grid, draft.scope, draft.identity, declaration):
        built = graph_case(declaration, draft.identity, draft.tags, settings)
    return built.case, _note(draft, built.case, built.warnings, built.calls)


def _note(draft: _Draft, case: Case, warnings: list[str], calls: list[Call]) -> Note:
    rules = {(call.operator.name, bool(call.quants)): revisions(call) for call in calls}
    rules |= {("", False): VERSION - 1} if case.graph else {}
    return Note(case.id, _content(draft.body, case), (*warnings, *misspelt_tags(draft.tags)), rules, draft.files)


def case_of(
    declaration: Declaration, identity: Identity, tags: frozenset[str], settings: Settings
) -> tuple[Case, list[str]]:
    """The case, and any warnings about it."""
    return _finished(prepare(declaration, identity.id, tags, settings), declaration, identity, tags, settings)


def _draft(grid: Grid, point: Point) -> _Draft:
    scope = scope_at(grid, enumerate(point))
    identity = identify(grid, point, scope)
    with _reported(grid, scope, identity):
        body, tags = scope.resolve(grid.body), _tags(grid, scope)
        if "graph" in body:
            declaration = with_files(validated(GraphDeclaration.model_validate, body), grid.folder)
        else:
            declaration = with_files(validated(Declaration.model_validate, body), grid.folder)
        files = {name: file.hash() for name, file in files_of(declaration).items()}
        return _Draft(scope, identity, body, tags, declaration, files)


@contextmanager
def _reported(grid: Grid, scope: Scope, identity: Identity, declaration: Fed | None = None) -> Iterator[None]:
    """Say where in the spec, and in which case, the block goes wrong."""
    try:
        yield
    except Problem as problem:
        keys = declaration.written_at(problem.keys) if declaration else problem.keys
        cause = advised_at_point(Problem(str(problem), *keys), scope.resolve(grid.body))
        error = scope.locate(grid.body, keys).error(cause)
    except Invalid as invalid:
        remedy = f"Leave the point out with `where`, or `reject`{_where_to_look(scope.resolve(grid.body))}"
        error = grid.place.error(f"the arguments are invalid: {invalid}. {remedy}")
    except BrokenOperator as broken:
        error = broken
    except Undefined as undefined:
        error = grid.place.error(
            f"the result is undefined unless {undefined}{_where_to_look(scope.resolve(grid.body))}"
        )
    except MemoryError:
        error = grid.place.error("the case does not fit in memory")
    except OpcertError as other:
        error = other
    else:
        return
    raise OpcertError(f"{error}\n  in the case {identity.id}")


def _where_to_look(body: dict[str, Any]) -> str:
    return f"\n  `opcert ops {body['op']}` gives the operands' shapes and layouts" if "op" in body else ""


def _tags(grid: Grid, scope: Scope) -> frozenset[str]:
    tags = set()
    for template in grid.tags:
        value = scope.resolve(template)
        for tag in filter(lambda tag: tag is not None, value if isinstance(value, list) else [value]):
            if not isinstance(tag, str) or not tag or tag != id_part(tag):
                raise template.place.error(f"a tag is one word, not {sketch(tag)}")
            if tag in (Tag.CORE, Tag.INVALID, Tag.QUANTIZED, Tag.DYNAMIC):
                raise template.place.error(f"only the generator sets the tag {tag!r}")
            tags.add(tag)
    return frozenset(tags)


def _case(identity: Identity, computation: Computation, bounds: list[tuple[Bound, ...]]) -> Case:
    tags = output_tags(bound for outputs in bounds for bound in outputs).union(*(c.tags for c in computation.calls))
    node, runs = computation.node(bounds[0]), computation.runs(bounds)
    for outputs in bounds[1:]:
        _check_same_outputs(node, computation.node(outputs))
    node = computation.decomposed(node)
    return Case(identity.id, node.op, computation.dtype, final_tags(tags), identity.params, node.attrs, node, runs)


def _check_same_outputs(first: Node, later: Node) -> None:
    """A backend compiles one node for all the runs of a case."""
    if [one.dtype for one in first.outputs] != [one.dtype for one in later.outputs]:
        raise Problem(f"{first.op} must give the same number and dtypes of outputs in every run", "op")
    if [one.shape for one in first.outputs] != [one.shape for one in later.outputs]:
        raise Problem("the output's shape differs between runs; make the case dynamic with `hide: dims`", "runs")


def _finished(
    computation: Computation, declaration: Declaration, identity: Identity, tags: frozenset[str], settings: Settings
) -> tuple[Case, list[str]]:
    if declaration.reject:
        return _invalid(computation, declaration, identity, tags, settings), []
    attempt = sharpest(computation, declaration, lambda one, draw: prepare(one, identity.id, tags, settings, draw))
    if declaration.expect is not None:
        for outputs in attempt.bounds:
            check_expectations(declaration.expect, outputs)
    case = _case(identity, attempt.computation, attempt.bounds)
    warnings = [blunt(files_of(declaration))] if attempt.is_blunt and Tag.CORE in case.tags else []
    return case, [*warnings, BLUNTED_BY_ALLOWANCES] if attempt.allowed_wrong else warnings


def _invalid(
    computation: Computation, declaration: Declaration, identity: Identity, tags: frozenset[str], settings: Settings
) -> Case:
    if declaration.expect is not None:
        raise Problem("a case that must be rejected has no outputs to expect", "expect")
    violations = list(computation.violations())
    if None in violations:
        raise Problem("the reference accepts these arguments, so a backend must not reject them", "reject")
    call = computation.calls[0]
    repaired, bounds = find_control(declaration, call.operator, lambda one: prepare(one, identity.id, tags, settings))
    control = _case(identity, repaired, bounds)
    outputs = bounds[0]
    if call.operator.output_count is not None:
        outputs = outputs[:1] * call.operator.output_count(call.attrs)
    return replace(
        control,
        tags=final_tags(
            {*call.tags, Tag.INVALID.value, *({Tag.QUANTIZED.value, Tag.EXTENSION.value} & set(control.tags))}
        ),
        attrs=call.attrs,
        node=computation.node(outputs, valid=False),
        runs=tuple(Run(inputs, ()) for inputs in computation.operands.runs),
        violation=violations[0],
        control=control,
    )


def _content(body: dict[str, Any], case: Case) -> bytes:
    keys = ("op", "inputs", "outputs", "sizes", "runs", "period", "graph", "returns", "vary")
    declared = [body.get(key) for key in keys]
    return hashlib.sha256(strict_json.canonical([declared, case.attrs, case.tags])).digest()[:KEY_BYTES]

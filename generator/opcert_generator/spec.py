"""Read a spec file into grids, each with the file's shared entries folded in."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

from opcert_core.errors import OpcertError
from opcert_core.forms import Form, sketch, validated
from opcert_core.naming import id_part, suite_name
from opcert_core.paths import read_text
from opcert_core.places import Place, Problem
from opcert_core.yaml_reader import parse_yaml
from opcert_generator.spellings import Spellings
from opcert_generator.templates import (
    Constant,
    Container,
    Scope,
    Template,
    compile_expression,
    compile_template,
    overlay,
    parts,
)

Bindings: TypeAlias = Mapping[str, Template]


class _SharedForm(Form):
    op: Any = None
    inputs: dict[str, Any] | str = {}
    attrs: dict[str, Any] | str = {}
    outputs: Any = None
    params: dict[str, Any] = {}
    let: dict[str, Any] = {}
    tags: Any = None


class _GridForm(_SharedForm):
    rows: list[dict[str, Any]] | None = None
    where: str | bool | None = None
    combine: Literal["product", "pairwise"] = "product"
    reject: Any = None
    expect: Any = None
    sizes: Any = None
    runs: Any = None


class _SpecForm(_SharedForm):
    grids: dict[str, _GridForm | None]


@dataclass(frozen=True)
class Axis:
    """One parameter, or the table of rows. Each option binds some names."""

    options: tuple[Bindings, ...]
    place: Place
    is_rows: bool = False

    @property
    def names(self) -> set[str]:
        return {name for option in self.options for name in option}


@dataclass(frozen=True)
class Grid:
    name: str
    """`<suite>/<grid>`, with which its ids begin."""
    place: Place
    axes: tuple[Axis, ...]
    let: Bindings
    where: Template | None
    pairwise: bool
    body: Container
    """What each point fills in: `op`, `inputs`, `attrs` and so on."""
    tags: tuple[Template, ...]

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.body, self.let)

    @property
    def tables(self) -> list[Bindings]:
        """Every binding that any point can have."""
        return [self.let, *(option for axis in self.axes for option in axis.options)]


@dataclass(frozen=True)
class Spec:
    suite: str
    text: str
    grids: tuple[Grid, ...]


def load_spec(path: Path) -> Spec:
    document = parse_yaml(read_text(path), str(path))
    root = document.place
    if document.value is None:
        raise OpcertError(f"{root}: the file is empty; a spec needs `op`, `inputs` and `grids`")
    try:
        form = validated(_SpecForm.model_validate, document.value)
    except Problem as problem:
        raise root.at(*problem.keys).error(str(problem)) from problem
    if not form.grids:
        raise root.at("grids").error("a spec needs at least one grid")
    if "" in form.grids:
        raise root.at("grids").error("a grid needs a name")
    suite = suite_name(path)
    grids = (
        _grid(f"{suite}/{id_part(name)}", (form, root), (grid or _GridForm(), root.at("grids", name)))
        for name, grid in form.grids.items()
    )
    return Spec(suite, document.text, tuple(grids))


def _grid(name: str, file: tuple[_SharedForm, Place], grid: tuple[_GridForm, Place]) -> Grid:
    (shared, root), (form, place) = file, grid
    body: dict[str, Template] = {}
    let: dict[str, Template] = {}
    params: dict[str, Template] = {}
    tags = []
    for layer, at in (file, grid):
        for key in ("op", "outputs", "reject", "expect", "sizes", "runs"):
            if (value := getattr(layer, key, None)) is not None:
                body[key] = compile_template(value, at.at(key))
        if layer.tags is not None:
            tags.append(compile_template(layer.tags, at.at("tags")))
        if both := sorted(layer.let.keys() & layer.params.keys()):
            raise at.at("let", both[0]).error("this name is also in `params`")
        let = {key: value for key, value in let.items() if key not in layer.params} | _table(layer.let, at.at("let"))
        params = {key: value for key, value in params.items() if key not in layer.let}
        params |= _table(layer.params, at.at("params"))
    for key in ("inputs", "attrs"):
        body[key] = overlay(*(compile_template(getattr(one, key), at.at(key)) for one, at in ((shared, root), grid)))

    rows = [] if form.rows is None else [_rows(form, place)]
    in_rows = rows[0].names if rows else set()
    axes = [_axis(key, values, let) for key, values in params.items() if key not in in_rows]
    where = None if form.where is None else _condition(form.where, place.at("where"))
    pairwise = form.combine == "pairwise"
    return Grid(name, place, (*rows, *axes), let, where, pairwise, Container(body, False, place), tuple(tags))


def _table(values: Mapping[str, Any], place: Place) -> dict[str, Template]:
    for name in values:
        if not name.isidentifier():
            raise place.at(name).error("a name is made of letters, digits and _, and does not start with a digit")
    return {name: compile_template(value, place.at(name)) for name, value in values.items()}


def _rows(form: _GridForm, place: Place) -> Axis:
    if not form.rows:
        raise place.at("rows").error("the table has no rows")
    for index, row in enumerate(form.rows):
        if both := sorted(row.keys() & form.params.keys()):
            raise place.at("rows", index, both[0]).error("this name is also in the grid's `params`")
    options = tuple(_table(row, place.at("rows", index)) for index, row in enumerate(form.rows))
    return Axis(options, place.at("rows"), is_rows=True)


def _axis(name: str, values: Template, let: Bindings) -> Axis:
    options = parts(values, list)
    if options is None:
        value = Scope(let).resolve(values)
        options = parts(Constant(value, values.place), list)
        if options is None:
            cause = f"a parameter takes a list of values: write [{sketch(value)}], or move a fixed value to `let`"
            raise values.place.error(cause)
    if not options:
        raise values.place.error("a parameter needs at least one value")
    return Axis(tuple({name: option} for option in options.values()), values.place)


def _condition(where: str | bool, place: Place) -> Template:
    """`where` is always an expression, so its braces may be left out."""
    template = compile_template(where, place)
    return compile_expression(where, place) if isinstance(template, Constant) and isinstance(where, str) else template

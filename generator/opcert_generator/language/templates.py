"""Spec values that hold `$name` or `{{ }}` at any depth, and their values at one grid point."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from opcert_core.errors import unknown
from opcert_core.places import Keys, Place
from opcert_generator.language.expressions import GLOBALS, ExpressionError, Synonym, evaluate, names_in

_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{).)*)\}\}\s*", re.DOTALL)


@dataclass(frozen=True)
class Constant:
    value: Any
    place: Place


@dataclass(frozen=True)
class Reference:
    name: str
    place: Place


@dataclass(frozen=True)
class Expression:
    source: str
    place: Place

    @cached_property
    def names(self) -> list[str]:
        return sorted(names_in(self.source))


@dataclass(frozen=True)
class Container:
    """A list or a mapping with a template somewhere inside."""

    items: Mapping[Any, Template]
    is_list: bool
    place: Place


@dataclass(frozen=True)
class Overlay:
    """A mapping whose entries replace those of another, where one of the two is known only at a point."""

    under: Template
    over: Template
    place: Place


Template: TypeAlias = Constant | Reference | Expression | Container | Overlay


def compile_template(value: Any, place: Place) -> Template:
    if isinstance(value, str):
        return _compile_text(value, place)
    if isinstance(value, list | dict):
        items = _compile_items(value, place)
        if not all(isinstance(item, Constant) for item in items.values()):
            return Container(items, isinstance(value, list), place)
    return Constant(value, place)


def parts(template: Template, shape: type[list[Any] | dict[str, Any]]) -> Mapping[Any, Template] | None:
    """The items of a template that is written out as a list, or as a mapping; otherwise None."""
    if isinstance(template, Container) and template.is_list == (shape is list):
        return template.items
    if isinstance(template, Constant) and isinstance(template.value, shape):
        return {key: Constant(item, template.place.at(key)) for key, item in _pairs(template.value)}
    return None


def overlay(under: Template, over: Template) -> Template:
    """Replace name by name, so that a replaced entry is never evaluated."""
    lower, upper = parts(under, dict), parts(over, dict)
    if lower is None or upper is None:
        return Overlay(under, over, over.place)
    return Container({**lower, **upper}, False, over.place if upper or not lower else under.place)


def names_read(templates: Iterable[Template], bindings: Iterable[Mapping[str, Template]]) -> set[str]:
    """Every name that `templates` read, directly or through any value that `bindings` may give a name."""
    tables = list(bindings)
    found: set[str] = set()
    pending = list(templates)
    while pending:
        match pending.pop():
            case Container(items=items):
                pending += items.values()
            case Overlay(under=under, over=over):
                pending += [under, over]
            case Reference() | Expression() as leaf:
                new = ({leaf.name} if isinstance(leaf, Reference) else names_in(leaf.source)) - found
                found |= new
                pending += [table[name] for table in tables for name in new if name in table]
    return found


class Scope:
    """The names at one grid point. Each is evaluated when first read, so their order in the file is free."""

    def __init__(self, bindings: Mapping[str, Template], spell: Callable[[str, str], str] | None = None) -> None:
        """`spell` gives the usual spelling of a name's text."""
        self._spell = spell
        self._bindings = bindings
        self._values: dict[str, Any] = {}
        self._open: list[str] = []

    def lookup(self, name: str, place: Place) -> Any:
        template = self._bindings.get(name)
        if type(template) is Constant:
            return template.value
        if name not in self._values:
            if template is None:
                raise place.error(unknown("name", name, self._bindings))
            if name in self._open:
                raise place.error(f"{name} depends on itself: {' -> '.join([*self._open, name])}")
            self._open.append(name)
            self._values[name] = self.resolve(template)
            self._open.pop()
        return self._values[name]

    def resolve(self, template: Template) -> Any:
        if isinstance(template, Constant):
            return template.value
        if isinstance(template, Reference):
            return self.lookup(template.name, template.place)
        if isinstance(template, Expression):
            return self._evaluate(template)
        if isinstance(template, Overlay):
            return self._mapping(template.under) | self._mapping(template.over)
        if template.is_list:
            return [self.resolve(item) for item in template.items.values()]
        return {key: self.resolve(item) for key, item in template.items.items()}

    def locate(self, template: Template, keys: Keys) -> Place:
        """Where the part of a resolved value at `keys` was written, following `$name` to the parameter."""
        if isinstance(template, Reference) and template.name in self._bindings:
            return self.locate(self._bindings[template.name], keys)
        if isinstance(template, Container) and keys and keys[0] in template.items:
            return self.locate(template.items[keys[0]], keys[1:])
        if isinstance(template, Overlay) and keys:
            return self.locate(template.under if keys[0] in self._only_under(template) else template.over, keys)
        return template.place.at(*keys)

    def _only_under(self, template: Overlay) -> set[str]:
        return self._mapping(template.under).keys() - self._mapping(template.over).keys()

    def _mapping(self, template: Template) -> dict[str, Any]:
        value = self.resolve(template)
        if not isinstance(value, dict):
            raise template.place.error("expected a mapping of keys to values")
        return value

    def _evaluate(self, expression: Expression) -> Any:
        names, values = expression.names, {}
        for name in filter(self._bindings.__contains__, names):
            value = values[name] = self.lookup(name, expression.place)
            if isinstance(value, str) and self._spell and (usual := self._spell(name, value)) != value:
                values[name] = Synonym(usual, value)
        try:
            return evaluate(expression.source, values)
        except ExpressionError as error:
            known = [*self._bindings, *GLOBALS]
            missing = [name for name in names if name not in known and repr(name) in str(error)]
            cause = unknown("name", missing[0], known) if missing else error
            raise expression.place.error(f"cannot evaluate {{{{ {expression.source} }}}}: {cause}") from error


def _pairs(value: list[Any] | dict[str, Any]) -> Iterable[tuple[Any, Any]]:
    return enumerate(value) if isinstance(value, list) else value.items()


def _compile_items(value: list[Any] | dict[str, Any], place: Place) -> dict[Any, Template]:
    return {key: compile_template(item, place.at(key)) for key, item in _pairs(value)}


def _compile_text(text: str, place: Place) -> Template:
    if text.startswith("$"):
        if not text[1:].isidentifier():
            raise place.error(f'$ is followed by one name alone; to compute, write "{{{{ {text.replace("$", "")} }}}}"')
        return Reference(text[1:], place)
    if match := _EXPRESSION.fullmatch(text):
        return compile_expression(match[1].strip(), place)
    if "{{" in text:
        raise place.error("an expression is the whole value, from {{ to }}; join text inside it with ~")
    return Constant(text, place)


def compile_expression(source: str, place: Place) -> Expression:
    try:
        names_in(source)
    except ExpressionError as error:
        hint = "; inside an expression, a name has no $" if "$" in source else ""
        raise place.error(f"malformed expression {{{{ {source} }}}}: {error}{hint}") from error
    return Expression(source, place)

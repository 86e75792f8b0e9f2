"""An operator's operands and attributes, read from its function's signature."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias
from typing import Any, TypeVar, get_args, get_origin

from pydantic import JsonValue, TypeAdapter

from opcert_core.errors import unknown
from opcert_core.forms import validated
from opcert_core.node import as_lists
from opcert_core.places import Problem
from opcert_reference.definition.annotations import Role, Types

REQUIRED = inspect.Parameter.empty

Marker = TypeVar("Marker", Types, Role)


@dataclass(frozen=True)
class Operand:
    name: str
    optional: bool
    variadic: bool
    """It stands for `x0`, `x1`, and so on."""
    types: Types | None
    """None for a data operand."""
    role: Role | None = None


@dataclass(frozen=True)
class Attribute:
    name: str
    annotation: Any
    default: Any = REQUIRED

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)

    def parse(self, value: Any) -> Any:
        """The value as a node holds it: of JSON's types, and in its one spelling."""
        return validated(self._validate, as_lists(value), self.name)

    def _validate(self, value: Any) -> Any:
        if self._has_tuple:  # strictly, a list passes for a tuple only in JSON
            return as_lists(self._adapter.validate_json(json.dumps(value), strict=True))
        return self._adapter.validator.validate_python(value, strict=True)

    @cached_property
    def _has_tuple(self) -> bool:
        return _mentions_tuple(self.annotation)

    def parse_default(self) -> Any:
        default = self._default
        return as_lists(default) if isinstance(default, list) else default  # a copy: the node's owner may change it

    @cached_property
    def _default(self) -> Any:
        return self.parse(self.default)


@dataclass(frozen=True)
class Signature:
    operands: tuple[Operand, ...]
    attributes: tuple[Attribute, ...]

    @cached_property
    def roles(self) -> Mapping[Role, str]:
        """The name of the operand or attribute that has each role."""
        operands = {one.role: one.name for one in self.operands if one.role}
        return operands | {role: one.name for one in self.attributes if (role := _marker(Role, one.annotation))}

    @cached_property
    def _by_name(self) -> Mapping[str, Operand]:
        return {operand.name: operand for operand in self.operands if not operand.variadic}

    def operand(self, name: str) -> Operand:
        if name in self._by_name:
            return self._by_name[name]
        for operand in self.operands:
            if operand.variadic and name.startswith(operand.name) and name[len(operand.name) :].isdecimal():
                return operand
        known = (f"{operand.name}0" if operand.variadic else operand.name for operand in self.operands)
        raise Problem(unknown("operand", name, known), name)

    def shaping(self, names: Iterable[str]) -> list[str]:
        """Those of the named operands whose values decide the result's shape. Several may have that role."""
        return [name for name in names if self.operand(name).role is Role.SHAPE] if Role.SHAPE in self.roles else []

    def order(self, names: Iterable[str]) -> list[str]:
        """The names of the operands that are present, in the operator's order."""
        given = tuple(names)
        if given not in self._orders:
            self._orders[given] = self._order(given)
        return list(self._orders[given])

    @cached_property
    def _orders(self) -> dict[tuple[str, ...], list[str]]:
        return {}

    def _order(self, names: Iterable[str]) -> list[str]:
        owners = {name: self.operand(name) for name in names}
        ordered = []
        for operand in self.operands:
            count = sum(owner is operand for owner in owners.values())
            if not count and not operand.optional:
                raise Problem(f"the operand {operand.name!r} is missing")
            ordered += [f"{operand.name}{i}" for i in range(count)] if operand.variadic else [operand.name] * count
        if gaps := [name for name in ordered if name not in owners]:
            raise Problem(f"the operand {gaps[0]!r} is missing")
        return ordered

    def by_position(self, values: Sequence[Any]) -> dict[str, Any]:
        """The operands that `values` stand for, in the operator's order."""
        names = [one.name for one in self.operands if not one.variadic]
        for one in self.operands:
            if one.variadic:
                names += [f"{one.name}{index}" for index in range(len(values) - len(names))]
        if len(values) > len(names):
            raise Problem(f"{len(values)} operands are given, but there are only {', '.join(names)}")
        return dict(zip(names, values, strict=False))

    def arguments(self, inputs: Mapping[str, Any]) -> list[Any]:
        """The function's positional arguments."""
        arguments = []
        for operand in self.operands:
            if operand.variadic:
                arguments += [value for name, value in inputs.items() if self.operand(name) is operand]
            else:
                arguments.append(inputs.get(operand.name))
        return arguments


def read_signature(function: Callable[..., Any]) -> Signature:
    operands, attributes = [], []
    for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            attributes.append(Attribute(name, _attribute_type(parameter), parameter.default))
        else:
            variadic = parameter.kind is parameter.VAR_POSITIONAL
            types, role = _marker(Types, parameter.annotation), _marker(Role, parameter.annotation)
            operands.append(Operand(name, parameter.default is None, variadic, types, role))
    return Signature(tuple(operands), tuple(attributes))


def fill_attributes(
    attributes: Iterable[Attribute], given: Mapping[str, Any], kind: str = "attribute"
) -> dict[str, Any]:
    """Check `given` and add the defaults. A null is as good as left out, so that a family can share a grid."""
    known = {attribute.name: attribute for attribute in attributes}
    for name, value in given.items():
        if name not in known and value is not None:
            raise Problem(unknown(kind, name, known), name)
    filled = {}
    for name, attribute in known.items():
        if given.get(name) is not None:
            filled[name] = attribute.parse(given[name])
        elif attribute.default is not REQUIRED:
            filled[name] = attribute.parse_default()
        else:
            raise Problem(f"the {kind} {name!r} is missing")
    return filled


def _attribute_type(parameter: inspect.Parameter) -> Any:
    return _type_like(parameter.default) if parameter.annotation is parameter.empty else parameter.annotation


def _type_like(default: Any) -> Any:
    """A default that tells nothing, such as None, leaves any value open."""
    if isinstance(default, list | tuple):
        kinds = set(map(_type_like, default))
        return GenericAlias(Sequence, kinds.pop() if len(kinds) == 1 else JsonValue)
    return next((kind for kind in (bool, int, float, str) if isinstance(default, kind)), JsonValue)


def _marker(kind: type[Marker], annotation: Any) -> Marker | None:
    if isinstance(annotation, kind):
        return annotation
    return next(filter(None, (_marker(kind, argument) for argument in get_args(annotation))), None)


def _mentions_tuple(annotation: Any) -> bool:
    return (get_origin(annotation) or annotation) is tuple or any(map(_mentions_tuple, get_args(annotation)))

"""Validate what people write with pydantic, and word its complaints in their terms."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    WithJsonSchema,
    model_validator,
)

from opcert_core.dtypes import DType, parse_dtype
from opcert_core.errors import unknown
from opcert_core.places import Keys, Problem
from opcert_core.yaml_reader import Document, read_yaml

T = TypeVar("T")
F = TypeVar("F", bound="Form")

DTypeName: TypeAlias = Annotated[DType, PlainValidator(parse_dtype), WithJsonSchema({"format": "dtype"})]
OneOrMore: TypeAlias = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]

_WANTED = {
    "bool_type": "true or false",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "float_type": "a number",
    "int_type": "an integer",
    "list_type": "a list",
    "sequence_str": "a list",
    "is_instance_of": "a list",
    "string_type": "text",
}


class Form(BaseModel):
    """A mapping with fixed keys. No value is coerced, and a key with no value is as good as left out."""

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        known = _fields_of(cls)
        for key in value:
            if key not in known:
                raise Problem(unknown("key", key, known), key)
        return {key: item for key, item in value.items() if item is not None}


@cache
def _fields_of(form: type[BaseModel]) -> Mapping[str, object]:
    return form.model_fields


def validated(validate: Callable[[Any], T], value: Any, *keys: str | int) -> T:
    """Call a pydantic validator, and raise its most specific complaint as a `Problem` under `keys`."""
    try:
        return validate(value)
    except ValidationError as error:
        complaints = [(_real_keys(value, detail["loc"]), detail) for detail in error.errors()]
    path, detail = max(complaints, key=lambda complaint: (len(complaint[0]), complaint[1]["type"] == "value_error"))
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        raise cause.under(*keys, *path)
    if cause is not None:
        raise Problem(str(cause), *keys, *path)
    if detail["type"] == "missing":
        raise Problem(f"the key {detail['loc'][-1]!r} is missing", *keys, *path)
    wanted = dict.fromkeys(
        _WANTED.get(other["type"], other["msg"].removeprefix("Input should be "))
        for other_path, other in complaints
        if other_path == path
    )
    raise Problem(f"expected {' or '.join(wanted)}, got {sketch(detail['input'])}", *keys, *path)


def read_form(path: Path, form: type[F], kind: str, *, version: int) -> tuple[F, Document]:
    document = read_yaml(path)
    return form_of(document, form, kind, version=version), document


def form_of(document: Document, form: type[F], kind: str, *, version: int) -> F:
    """Its `format` must be at most `version`. An empty file is a mapping with no other key."""
    value = {"format": version} if document.value is None else document.value
    if isinstance(value, dict) and isinstance(value.get("format"), int) and not 1 <= value["format"] <= version:
        raise document.place.at("format").error(f"this opcert reads {kind} formats up to {version}; upgrade opcert")
    try:
        return validated(form.model_validate, value)
    except Problem as problem:
        raise document.place.at(*problem.keys).error(str(problem)) from problem


def sketch(value: Any) -> str:
    """A short rendering of a value, in YAML's words."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return reprlib.repr(value)


def _real_keys(value: Any, location: Sequence[str | int]) -> Keys:
    """Drop the labels that pydantic adds for the members of a union."""
    keys = []
    for key in location:
        in_list = isinstance(value, list) and isinstance(key, int) and key < len(value)
        if in_list or (isinstance(value, dict) and key in value):
            keys.append(key)
            value = value[key]
    return tuple(keys)

"""`f32` and `same` mean `float32` and `SAME`, so a parameter gives the same cases however it is spelt."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from opcert_core.dtypes import NAMES, parse_dtype
from opcert_generator.language.templates import Container, Reference, Template, parts
from opcert_reference.definition.registry import standard_operators


class Spellings:
    """For the names that a grid uses directly as a dtype or as an attribute."""

    def __init__(self, body: Container, let: Mapping[str, Template]) -> None:
        self._dtypes = {*_dtype_names(body.items), *_dtype_names(let)}
        attrs = (parts(body.items["attrs"], dict) if "attrs" in body.items else None) or {}
        self._attrs = {value.name: name for name, value in attrs.items() if isinstance(value, Reference)}
        self._known: dict[tuple[str, str], str] = {}

    def __call__(self, name: str, text: str) -> str:
        """Text that is not understood stays as it is, to be reported when the case is built."""
        if (name, text) not in self._known:
            self._known[name, text] = next(self._readings(name, text), text)
        return self._known[name, text]

    def _readings(self, name: str, text: str) -> Iterator[str]:
        if name in self._dtypes:
            with suppress(ValueError):
                yield NAMES[parse_dtype(text)]
        for operator in standard_operators().values() if name in self._attrs else ():
            for attribute in operator.signature.attributes + operator.quantized_attributes:
                if attribute.name == self._attrs[name]:
                    with suppress(ValueError):
                        yield attribute.parse(text)


def _dtype_names(items: Mapping[Any, Template]) -> Iterator[str]:
    for key, item in items.items():
        if isinstance(item, Reference) and key == "dtype":
            yield item.name
        elif isinstance(item, Container):
            yield from _dtype_names(item.items)

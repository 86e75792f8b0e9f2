"""An input's `data`: draw from the named source, then plant special values in the result."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.errors import unknown
from opcert_core.places import Problem
from opcert_generator.data.literals import literal
from opcert_generator.data.sources import SOURCES, Request
from opcert_reference.definition.signature import Attribute, fill_attributes, read_signature

Where = Literal["first", "middle", "last", "all", "scattered", "diagonal"] | list[int]

DEFAULT_SOURCE = "uniform"

_PLANTING = (Attribute("plant", Any, None), Attribute("at", Where, "scattered"))
OPTIONS = {name: read_signature(source).attributes + _PLANTING for name, source in SOURCES.items()}


def draw(data: str | Mapping[str, Any] | None, request: Request) -> Array:
    if data is None:
        return SOURCES[DEFAULT_SOURCE](request)
    given = {"source": data} if isinstance(data, str) else dict(data)
    name = given.pop("source", None) or DEFAULT_SOURCE
    if not isinstance(name, str) or name not in SOURCES:
        raise Problem(unknown("data source", name, SOURCES), *(["source"] if isinstance(data, Mapping) else []))
    for key in given:
        if key in SOURCES:
            raise Problem(f"write {{source: {key}, ...}}, with the options beside `source`", key)
    options = fill_attributes(OPTIONS[name], given, "option")
    plant, at = options.pop("plant"), options.pop("at")
    array = SOURCES[name](request, **options)
    if plant is None:
        return array
    planted = literal(plant, request.dtype).ravel()
    if not planted.size or not array.size:
        return array
    flat = array.flatten()
    places = _places(at, array.shape, len(planted), request)
    flat[places] = np.resize(planted, len(places))
    return flat.reshape(array.shape)


def _places(at: Where, shape: tuple[int, ...], count: int, request: Request) -> Array:
    size, width = int(np.prod(shape)), shape[-1] if shape else 1
    count = min(count, size)
    if isinstance(at, list):
        if not all(-size <= place < size for place in at):
            raise Problem(f"the tensor has only {size} elements", "at")
        return np.array(at, np.int64)
    if at == "all":
        return np.arange(size)
    if at == "scattered":
        period = min(size, max(request.period or size, count))
        first = request.stream.permutation((period,))[: max(count, period // 8)]
        places = np.add.outer(np.arange(0, size, period), first).ravel()
        return np.asarray(places[places < size])
    if at == "diagonal":
        rows = np.arange(size // width)
        return rows * width + rows % width
    return np.arange(count) + {"first": 0, "middle": (size - count) // 2, "last": size - count}[at]

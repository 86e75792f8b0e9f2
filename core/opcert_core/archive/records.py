"""A case as one JSON object of `cases.jsonl`, and back."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeAlias

from opcert_core import strict_json
from opcert_core.case import Case, Heading, Run
from opcert_core.dtypes import BY_NAME, NAMES, Array
from opcert_core.interval import Interval
from opcert_core.node import Node, Quant, TensorSpec
from opcert_core.tags import Tag

Record: TypeAlias = dict[str, Any]
Store: TypeAlias = Callable[[Array], Record]
Fetch: TypeAlias = Callable[[Record], Array]


def encode_case(case: Case, store: Store) -> Record:
    """`store` keeps a tensor and returns a reference to it."""
    record = {"id": case.id, "dtype": case.dtype, "tags": case.tags, "params": case.params} | _encode_work(case, store)
    if case.control is not None:
        record |= {"violation": case.violation, "control": _encode_work(case.control, store)}
    return record


def decode_heading(record: Record) -> Heading:
    node = record["node"]
    params, attrs = strict_json.unspell(record["params"]), strict_json.unspell(node["attrs"])
    return Heading(record["id"], node["op"], record["dtype"], tuple(record["tags"]), params, attrs)


def decode_case(heading: Heading, record: Record, fetch: Fetch) -> Case:
    if Tag.INVALID not in heading.tags:
        return Case(**vars(heading), **_decode_work(record, fetch, valid=True))
    control = _decode_work(record["control"], fetch, valid=True)
    differences = {"tags": tuple(tag for tag in heading.tags if tag != Tag.INVALID), "attrs": control["node"].attrs}
    return Case(
        **vars(heading),
        **_decode_work(record, fetch, valid=False),
        violation=record["violation"],
        control=Case(**vars(heading) | differences, **control),
    )


def case_hash(case: Case) -> bytes:
    """Covers what is the same on every platform: the id, tags, nodes and inputs, but no expected value."""
    hashed = hashlib.sha256()
    for part in (case, case.control) if case.control else (case,):
        shapes = [[array.shape for array in run.inputs.values()] for run in part.runs]
        hashed.update(strict_json.canonical([case.id, case.tags, _encode_node(part.node, lambda _: {}), shapes]))
        for run in part.runs:
            for array in run.inputs.values():
                hashed.update(array.tobytes())
    return hashed.digest()


def _encode_work(case: Case, store: Store) -> Record:
    runs = [
        {
            "inputs": {name: store(array) for name, array in run.inputs.items()},
            "outputs": [
                {name: store(array) for name, array in vars(interval).items() if array is not None}
                for interval in run.intervals
            ],
        }
        for run in case.runs
    ]
    axes = case.runs[0].axis_names
    return {"node": _encode_node(case.node, store), "runs": runs} | ({"axes": axes} if axes else {})


def _decode_work(record: Record, fetch: Fetch, *, valid: bool) -> dict[str, Any]:
    node = decode_node(record["node"], fetch)
    runs = tuple(
        Run(
            {name: fetch(run["inputs"][name]) for name in node.inputs},
            tuple(_decode_interval(output, fetch) for output in run["outputs"]),
            tuple(record.get("axes", ())),
        )
        for run in record["runs"]
    )
    if not runs or (valid and not all(len(run.intervals) == len(node.outputs) > 0 for run in runs)):
        raise ValueError("it has nothing to check")
    return {"node": node, "runs": runs}


def _decode_interval(record: Record, fetch: Fetch) -> Interval:
    interval = Interval(**{name: fetch(reference) for name, reference in record.items()})
    if any(array is not None and array.shape != interval.expected.shape for array in vars(interval).values()):
        raise ValueError("its bounds differ in shape")
    return interval


def _encode_node(node: Node, store: Store) -> Record:
    return {
        "op": node.op,
        "attrs": node.attrs,
        "inputs": [{"name": name} | _encode_spec(spec, store) for name, spec in node.inputs.items()],
        "outputs": [_encode_spec(spec, store) for spec in node.outputs],
    }


def decode_node(record: Record, fetch: Callable[[Record], Array | None]) -> Node:
    return Node(
        record["op"],
        strict_json.unspell(record["attrs"]),
        {spec["name"]: _decode_spec(spec, fetch) for spec in record["inputs"]},
        tuple(_decode_spec(spec, fetch) for spec in record["outputs"]),
    )


def _encode_spec(spec: TensorSpec, store: Store) -> Record:
    record: Record = {"dtype": NAMES[spec.dtype], "shape": spec.shape}
    if spec.quant is not None:
        record["quant"] = vars(spec.quant)
    if spec.value is not None:
        record["value"] = store(spec.value)
    return record


def _decode_spec(record: Record, fetch: Callable[[Record], Array | None]) -> TensorSpec:
    return TensorSpec(
        BY_NAME[record["dtype"]],
        _frozen(record["shape"]),
        Quant(**{key: _frozen(value) for key, value in record["quant"].items()}) if "quant" in record else None,
        fetch(record["value"]) if "value" in record else None,
    )


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value

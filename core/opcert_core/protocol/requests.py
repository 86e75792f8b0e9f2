"""What opcert sends: written by `Remote`, read by `opcert serve`. The order of the keys is part of the protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, BinaryIO

from opcert_core import strict_json
from opcert_core.dtypes import BY_NAME, NAMES, Array
from opcert_core.node import Node, Quant, TensorSpec
from opcert_core.protocol import framing
from opcert_core.protocol.framing import Header, Malformed, field

LONGEST_HEADER = 2**26


class Kind(StrEnum):
    HELLO = "hello"
    COMPOSED = "composed"
    COMPILE = "compile"
    RUN = "run"


@dataclass(frozen=True)
class Request:
    id: int
    kind: str
    """A later opcert may send other kinds than `Kind`'s."""
    node: Node | None = None
    tensors: Mapping[str, Array] | None = None
    """With a node: every operand for `run`, otherwise the constants."""


def write_request(stream: BinaryIO, request: Request) -> None:
    header: Header = {"id": request.id, "request": request.kind, "bytes": 0}
    if request.node is None:
        framing.write_message(stream, header | {"protocol": framing.VERSION})
        return
    node, inputs, payload = request.node, [], []
    for name, spec in node.inputs.items():
        record = {"name": name, **_encode_spec(spec), "const": spec.value is not None, "offset": None}
        if (array := (request.tensors or {}).get(name)) is not None:
            record |= {"dtype": NAMES[array.dtype], "shape": array.shape, "offset": header["bytes"]}
            payload.append(framing.pack(array))
            header["bytes"] += array.nbytes
        inputs.append(record)
    outputs = [_encode_spec(spec) for spec in node.outputs]
    header |= {"op": node.op, "inputs": inputs, "outputs": outputs, "attrs": dict(node.attrs)}
    framing.write_message(stream, header, payload)


def read_request(stream: BinaryIO) -> Request:
    header = framing.read_header(stream, LONGEST_HEADER)
    number, kind = field(header, "id", int), field(header, "request", str)
    payload = framing.read_bytes(stream, field(header, "bytes", int))
    if kind not in (Kind.COMPOSED, Kind.COMPILE, Kind.RUN):
        return Request(number, kind)
    try:
        return Request(number, kind, *_decode_node(header, payload))
    except (KeyError, TypeError, RecursionError) as error:
        raise Malformed(f"its node cannot be read: {error!r}") from error


def _encode_spec(spec: TensorSpec) -> Header:
    return {"dtype": NAMES[spec.dtype], "shape": spec.shape, "quant": spec.quant and vars(spec.quant)}


def _decode_node(header: Header, payload: bytearray) -> tuple[Node, dict[str, Array]]:
    inputs, tensors = {}, {}
    for record in field(header, "inputs", list):
        name, value = field(record, "name", str), None
        if record["offset"] is not None:
            tensors[name] = _tensor(record, payload)
        if field(record, "const", bool):
            value = tensors[name].copy()
            value.flags.writeable = False
        inputs[name] = _decode_spec(record, value)
    outputs = tuple(_decode_spec(record, None) for record in field(header, "outputs", list))
    return Node(field(header, "op", str), strict_json.unspell(field(header, "attrs", dict)), inputs, outputs), tensors


def _tensor(record: Header, payload: bytearray) -> Array:
    layout, start = framing.layout_of(record), field(record, "offset", int)
    end = start + framing.size_of(layout)
    if start < 0 or end > len(payload):
        raise Malformed(f"{framing.sketch(record['name'])} does not lie within the {len(payload):,} bytes sent")
    return framing.unpack(payload[start:end], layout)


def _decode_spec(record: Header, value: Array | None) -> TensorSpec:
    quant = record["quant"]
    quant = None if quant is None else Quant(_frozen(quant["scale"]), _frozen(quant["zero_point"]), quant["axis"])
    return TensorSpec(BY_NAME[record["dtype"]], _frozen(record["shape"]), quant, value)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value

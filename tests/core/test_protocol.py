"""Whatever bytes arrive, the protocol's readers give what was sent or raise their own errors."""

import io
import json
import math
import re
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opcert
from opcert_core.dtypes import ALL, BY_NAME
from opcert_core.graph import Graph, GraphNode
from opcert_core.protocol.framing import Malformed
from opcert_core.protocol.replies import write_outputs
from opcert_core.protocol.requests import Request, read_request, write_request

OWN_ERRORS = (ConnectionError, EOFError, opcert.Unsupported, opcert.Rejected)
PRELUDE = b'{"id":0,"status":"ok","protocol":1}\n{"id":1,"status":"ok"}\n'
NODE = opcert.Node("neg", {}, {}, (opcert.TensorSpec(np.dtype("int16"), (2,)),))
GOOD = {"id": 2, "status": "ok", "outputs": [{"dtype": "int16", "shape": [2]}]}
TAIL = b"\x01\x02\xff\xffend\n"

values = st.recursive(
    st.sampled_from([None, True, 0, 1, 2, 2.0, -1, 2**31, 2**64, math.nan, "", "ok", "bool", "int8", "object"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["dtype", "shape", "x"]), inner),
    max_leaves=5,
)


@st.composite
def tensors(draw):
    dtype, shape = draw(st.sampled_from(ALL)), draw(st.lists(st.integers(0, 3), max_size=3))
    size = dtype.itemsize * math.prod(shape)
    data = np.frombuffer(draw(st.binary(min_size=size, max_size=size)), np.uint8)
    return (data % 2 if dtype.kind == "b" else data).view(dtype).reshape(shape).T


@st.composite
def damaged(draw, header, tail):
    """A message with one JSON value replaced or dropped, or with some bytes spliced."""
    header = holder = json.loads(json.dumps(header))
    if draw(st.booleans()):
        while True:
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 3))):
                break
            holder = holder[key]
        holder[key] = draw(values)
        if not draw(st.integers(0, 4)):
            del holder[key]
        return message(header, tail)
    whole = message(header, tail)
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(st.binary(max_size=3)) + whole[start + draw(st.integers(0, 3)) :]


def message(header, tail=b""):
    return json.dumps(header).encode() + b"\n" + tail


def answered(reply):
    return opcert.Remote(io.BytesIO(), io.BufferedReader(io.BytesIO(PRELUDE + reply))).compile(NODE)({})


def contents(arrays):
    return [(array.dtype, array.shape, array.tobytes()) for array in arrays]


def request_with(x):
    specs = {
        "x": opcert.TensorSpec(x.dtype, x.shape, opcert.Quant((0.1, 0.25), (0, -3), 1), x),
        "y": opcert.TensorSpec(x.dtype, (None, 2), opcert.Quant(0.5, 7)),
    }
    attrs = {"limit": -math.inf, "pads": [[0, 1]], "mode": "SAME", "axis": None}
    node, stream = opcert.Node("op", attrs, specs, (opcert.TensorSpec(x.dtype, None),)), io.BytesIO()
    write_request(stream, Request(3, "compile", node, {"x": x}))
    return node, stream.getvalue()


def test_tensors_are_little_endian():
    assert answered(message(GOOD, TAIL))[0].tolist() == [0x0201, -1]
    (y,) = answered(message(GOOD | {"outputs": [{"dtype": "bfloat16", "shape": []}]}, b"\xc0\x3fend\n"))
    assert float(y) == 1.5


@given(st.lists(tensors(), max_size=3))
def test_outputs_arrive_bit_for_bit(outputs):
    stream = io.BytesIO()
    write_outputs(stream, 2, outputs)
    assert contents(answered(stream.getvalue())) == contents(outputs)


@given(tensors())
def test_a_node_arrives_whole(x):
    sent, data = request_with(x)
    node = read_request(io.BytesIO(data)).work
    assert (node.op, node.attrs, list(node.inputs)) == (sent.op, sent.attrs, ["x", "y"])
    for got, want in zip((*node.inputs.values(), *node.outputs), (*sent.inputs.values(), *sent.outputs), strict=True):
        assert (got.dtype, got.shape, got.quant) == (want.dtype, want.shape, want.quant)
    assert contents([node.inputs["x"].value]) == contents([x])
    assert not node.inputs["x"].value.flags.writeable
    assert node.inputs["y"].value is None


def graph_request(knows_graphs=True):
    """`y = own(x, c)`, whose decomposition has a constant of its own."""
    dtype = np.dtype("int8")
    x = opcert.TensorSpec(dtype, (None, 2), dim_names=("größe", None))
    c, k = (opcert.TensorSpec(dtype, (2,), value=np.array(values, dtype)) for values in ([1, 2], [3, 4]))
    inner = GraphNode(
        "clamp", {}, {"x": x, "lo": c, "hi": k}, (x,), name="n#0", sources={"x": "a", "lo": "b", "hi": "k"}
    )
    parts = Graph({"a": x, "b": c, "k": k}, (inner,), ("n#0",), (x,))
    node = GraphNode("own", {"n": 1}, {"a": x, "b": c}, (x, x), parts, name="y", sources={"a": "x", "b": "c"})
    graph, stream = Graph({"x": x, "c": c}, (node,), ("y.1", "x"), (x, x)), io.BytesIO()
    request = Request(3, "compile_graph", graph, graph.constants) if knows_graphs else Request(3, "compile", node, {})
    write_request(stream, request, knows_graphs=knows_graphs)
    return stream.getvalue()


def test_a_graph_arrives_whole_with_each_constant_sent_once():
    data = graph_request()
    graph = read_request(io.BytesIO(data)).work
    (node,) = graph.nodes
    assert data.partition(b"\n")[2] == bytes([1, 2, 3, 4])
    assert (graph.returns, graph.inputs["x"].dim_names) == (("y.1", "x"), ("größe", None))
    assert (node.op, node.attrs, node.sources, node.results) == ("own", {"n": 1}, {"a": "x", "b": "c"}, ("y", "y.1"))
    (inner,) = node.decomposition.nodes
    assert [spec.value is None or spec.value.tolist() for spec in inner.inputs.values()] == [True, [1, 2], [3, 4]]


def test_a_program_that_knows_no_graphs_is_sent_no_new_key():
    assert not re.search(b"decomposition|dim_names|sources", graph_request(knows_graphs=False))


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_graph_is_refused_or_read(data):
    line, _, payload = graph_request().partition(b"\n")
    with suppress(Malformed, EOFError):
        assert type(read_request(io.BytesIO(data.draw(damaged(json.loads(line), payload)))).id) is int


def test_no_truncated_reply_is_taken():
    whole = message(GOOD, TAIL)
    for length in range(len(whole)):
        with pytest.raises(EOFError):
            answered(whole[:length])


@settings(max_examples=500)
@given(damaged(GOOD, TAIL) | st.binary())
def test_a_damaged_reply_is_refused_or_read_as_written(reply):
    try:
        outputs = answered(reply)
    except OWN_ERRORS:
        return
    line, _, tail = reply.partition(b"\n")
    header = json.loads(line.decode(errors="replace"))
    assert (repr(header["id"]), header["status"]) == ("2", "ok")
    assert [(y.dtype, list(y.shape)) for y in outputs] == [(BY_NAME[y["dtype"]], y["shape"]) for y in header["outputs"]]
    assert tail.startswith(b"".join(y.tobytes() for y in outputs) + b"end\n")


@settings(max_examples=200)
@given(damaged({"id": 0, "status": "ok", "protocol": 1, "description": {"a": 1}, "composes": False}, b""))
def test_a_damaged_hello_is_refused_or_describes(hello):
    try:
        remote = opcert.Remote(io.BytesIO(), io.BytesIO(hello))
    except OWN_ERRORS:
        return
    assert isinstance(remote.describe(), dict)
    assert re.search(rb'"protocol":\s*1\b', hello)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_request_is_refused_or_read(data):
    line, _, payload = request_with(np.ones((1, 2), np.int8))[1].partition(b"\n")
    try:
        request = read_request(io.BytesIO(data.draw(damaged(json.loads(line), payload))))
    except (Malformed, EOFError):
        return
    assert type(request.id) is int
    assert all(tensor.nbytes <= len(payload) + 3 for tensor in (request.tensors or {}).values())


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (b"[" * 60_000 + b"\n", "not a JSON object"),
        (b'{"id":' + b"9" * 5000 + b"}\n", "not a JSON object"),
        (message(GOOD | {"status": "pass"}), "its status is 'pass'"),
        (message(GOOD | {"status": "rejected", "message": 3}), "'message' must be"),
        (message(GOOD | {"outputs": [{"dtype": "bool", "shape": [1]}]}, b"\x02end\n"), "byte 0 or 1"),
        (message(GOOD | {"outputs": [{"dtype": "int8", "shape": [0, 2**62, 4]}]}, b"end\n"), "too large"),
        (message(GOOD | {"outputs": [{"dtype": "int8", "shape": [1] * 33}]}, b"1end\n"), "at most 32"),
        (message(GOOD | {"outputs": [{"dtype": "int8", "shape": [2**27]}] * 3}), "would take 402,653,184 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_says_what_is_wrong_with_a_reply(reply, cause):
    with pytest.raises(ConnectionError, match=cause):
        answered(reply)


def test_a_promise_of_bytes_costs_no_memory():
    tracemalloc.start()
    try:
        with pytest.raises(EOFError):
            answered(message(GOOD | {"outputs": [{"dtype": "int8", "shape": [2**28]}]}, TAIL))
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()

"""opcert's end of the protocol."""

import itertools
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO

from opcert_core.backend import Backend, Kernel
from opcert_core.dtypes import Array
from opcert_core.node import Node
from opcert_core.protocol.framing import VERSION, Header, Malformed, field, sketch
from opcert_core.protocol.replies import read_outputs, read_reply
from opcert_core.protocol.requests import Kind, Request, write_request

SPARE_BYTES = 2**28
"""What a reply may hold beyond the outputs whose shapes are known."""


class Remote(Backend):
    """The backend at the other end of two buffered binary streams, to which the constructor says hello.

    Any call raises `EOFError` if the replies end, and `ConnectionError` if one is malformed. The streams are then of
    no further use. A reply of `error` raises `RuntimeError`.
    """

    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests, self._replies = requests, replies
        self._ids = itertools.count()
        self._compiled: Node | None = None
        with _checked(Kind.HELLO):
            hello = self._ask(Kind.HELLO)
            if field(hello, "protocol", int) != VERSION:
                raise Malformed(f"it speaks protocol {sketch(hello['protocol'])}, and this opcert speaks {VERSION}")
            self._description: dict[str, Any] = field(hello, "description", dict, {})
            self._composes: bool = field(hello, "composes", bool, False)

    def describe(self) -> dict[str, Any]:
        return self._description

    def composed(self, node: Node) -> bool:
        with _checked(Kind.COMPOSED):
            return self._composes and field(self._ask(Kind.COMPOSED, node, _constants(node)), "composed", bool)

    def compile(self, node: Node) -> Kernel:
        self._compiled = None
        with _checked(Kind.COMPILE):
            self._ask(Kind.COMPILE, node, _constants(node))
        self._compiled = node
        return partial(self.run, node)

    def run(self, node: Node, inputs: dict[str, Array]) -> list[Array]:
        if node is not self._compiled:  # the other end holds one node at a time
            self.compile(node)
        known = sum(spec.dtype.itemsize * math.prod(size or 0 for size in spec.shape or ()) for spec in node.outputs)
        with _checked(Kind.RUN):
            return read_outputs(self._replies, self._ask(Kind.RUN, node, inputs), known + SPARE_BYTES)

    def _ask(self, kind: Kind, node: Node | None = None, tensors: Mapping[str, Array] | None = None) -> Header:
        request = Request(next(self._ids), kind, node, tensors)
        write_request(self._requests, request)
        return read_reply(self._replies, request.id)


def _constants(node: Node) -> dict[str, Array]:
    return {name: spec.value for name, spec in node.inputs.items() if spec.value is not None}


@contextmanager
def _checked(kind: Kind) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise ConnectionError(f"bad reply to {kind}: {error}") from None

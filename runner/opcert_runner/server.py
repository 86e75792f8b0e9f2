"""A Python backend as a program that speaks the protocol."""

import os
import select
import sys
import threading
from collections.abc import Mapping
from typing import Any, BinaryIO

import numpy as np

from opcert_core.backend import Backend, Crashed, Kernel, Rejected, Unsupported, compile_alone
from opcert_core.dtypes import NAMES, Array
from opcert_core.errors import OpcertError
from opcert_core.protocol.framing import VERSION, Header, Malformed, sketch
from opcert_core.protocol.replies import write_outputs, write_refusal, write_reply
from opcert_core.protocol.requests import Kind, Request, read_request
from opcert_runner.judging import backend_traceback, lend
from opcert_runner.plugins import Plugin
from opcert_runner.workers.forks import ForksEndHere
from opcert_runner.workers.standard_streams import claim_standard_streams


def serve(plugin: Plugin) -> None:
    """Answer on stdout until stdin ends."""
    requests, replies = claim_standard_streams()
    if hasattr(select, "poll"):
        threading.Thread(target=_exit_when_unheard, args=(replies.fileno(),), daemon=True).start()
    Server(*plugin.start()).serve(requests, replies)


class Server:
    def __init__(self, backend: Backend, description: dict[str, Any]) -> None:
        self._backend, self._description = backend, description
        self._kernel: Kernel | None = None

    def serve(self, requests: BinaryIO, replies: BinaryIO) -> None:
        while request := _next_request(requests):
            try:
                with ForksEndHere():
                    answer = self._answer(request)
            except (Crashed, OpcertError):
                raise
            except Exception as error:
                if not isinstance(error, Unsupported | Rejected):
                    print(backend_traceback(error), end="", file=sys.stderr, flush=True)
                write_refusal(replies, request.id, error)
                continue
            if isinstance(answer, list):
                write_outputs(replies, request.id, answer)
            else:
                write_reply(replies, request.id, answer)

    def _answer(self, request: Request) -> Header | list[Array]:
        if request.kind == Kind.HELLO:
            composes = type(self._backend).composed is not Backend.composed
            return {"protocol": VERSION, "description": self._description, "composes": composes}
        if request.node is None:
            raise Unsupported(f"there is no request {sketch(request.kind)}")
        if request.kind == Kind.COMPOSED:
            return {"composed": bool(self._backend.composed(request.node))}
        if request.kind == Kind.COMPILE:
            self._kernel = None
            self._kernel = compile_alone(self._backend, request.node)
            return {}
        if self._kernel is None:
            raise RuntimeError("nothing is compiled")
        return _execute(self._kernel, request.tensors or {})


def _next_request(requests: BinaryIO) -> Request | None:
    try:
        return read_request(requests)
    except EOFError:
        return None
    except Malformed as error:
        raise OpcertError(f"bad request: {error}") from error


def _execute(kernel: Kernel, inputs: Mapping[str, Array]) -> list[Array]:
    """Raises for the faults that the other end could not see."""
    outputs, complaint = lend(kernel, inputs)
    if complaint:
        raise RuntimeError(complaint)
    if not isinstance(outputs, list | tuple) or not all(hasattr(output, "__array__") for output in outputs):
        raise TypeError(f"got {sketch(outputs)} in place of a list of arrays")
    arrays = [np.asarray(output) for output in outputs]
    for number, array in enumerate(arrays):
        if array.dtype not in NAMES:
            raise TypeError(f"output {number}: got dtype {array.dtype}, which no operator gives")
    return arrays


def _exit_when_unheard(replies: int) -> None:
    """A time-out on another machine cannot kill this process; it only closes the pipe."""
    poll = select.poll()
    poll.register(replies, 0)
    poll.poll()
    os._exit(1)

"""IREE's runtime, in a fresh process for each case.

Generated code checks no bounds. Here it can neither take the other kernels of its batch with it, nor damage the memory
of later cases. The process is a fork, which is safe because the runtime never starts in the parent.
"""

import faulthandler
import multiprocessing
import weakref
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from numpy.typing import NDArray

import opcert
from opcert_backends.endings import ending
from opcert_backends.iree.runtime import Module

_FORK = multiprocessing.get_context("fork")


class IsolatedModule:
    """As `Module`. The process lives as long as this object."""

    def __init__(self, program: bytes, threads: int = 1) -> None:
        self._connection, theirs = _FORK.Pipe()
        self._process = _FORK.Process(target=_serve, args=(program, threads, theirs, self._connection), daemon=True)
        self._process.start()
        theirs.close()
        weakref.finalize(self, _end, self._process)
        self._reply()

    def call(self, function: str, arguments: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        with suppress(ConnectionError):  # the reply tells why
            self._connection.send((function, arguments))
        return self._reply()

    def _reply(self) -> list[NDArray[Any]]:
        try:
            reply: list[NDArray[Any]] | Exception = self._connection.recv()
        except (EOFError, ConnectionError):
            self._process.join()
            raise opcert.Crashed(f"the runtime {ending(self._process.exitcode or 0)}") from None
        if isinstance(reply, Exception):
            raise reply
        return reply


def _serve(program: bytes, threads: int, connection: Connection, parents_end: Connection) -> None:
    parents_end.close()
    faulthandler.disable()
    try:
        module = Module(program, threads)
    except Exception as error:
        connection.send(error)
        return
    connection.send([])
    with suppress(EOFError):
        while request := connection.recv():
            try:
                connection.send(module.call(*request))
            except Exception as error:
                connection.send(error)


def _end(process: BaseProcess) -> None:
    process.kill()
    process.join()

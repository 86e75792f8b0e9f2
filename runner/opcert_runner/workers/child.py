"""The program of a worker process: it reads pickled cases from its stdin, and writes outcomes to its stdout."""

import gc
import os
import pickle
import sys
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import IO

from opcert_core.backend import Backend, Crashed, Rejected, Unsupported, export_of
from opcert_core.case import Case
from opcert_core.errors import OpcertError
from opcert_core.graph import Graph, Work
from opcert_core.node import Node
from opcert_runner.judging import Activity, Judge
from opcert_runner.results.verdicts import Verdict
from opcert_runner.workers.forks import ForksEndHere
from opcert_runner.workers.leaks import LeakWatch
from opcert_runner.workers.output_log import drop_output, take_output
from opcert_runner.workers.standard_streams import claim_standard_streams

_pickled = lru_cache(pickle.dumps)


def serve() -> None:
    requests, replies = claim_standard_streams()
    log = os.dup(2)

    def send(message: object) -> None:
        replies.write(_pickled(message) if isinstance(message, Activity) else pickle.dumps(message))
        replies.flush()

    def give_up(cause: str) -> None:
        send(OpcertError(f"{cause}\n{take_output(log)}".rstrip()))

    def on_unraisable(event: "sys.UnraisableHookArgs") -> None:
        """A finalizer has no other way to say that the runtime died as it was released."""
        if isinstance(event.exc_value, Crashed):
            send(Crashed(str(event.exc_value)))
            os._exit(1)
        sys.__unraisablehook__(event)

    sys.unraisablehook = on_unraisable
    try:
        plugin, allowance = pickle.load(requests)
        backend, description = plugin.start()
    except OpcertError as error:
        give_up(str(error))
        return
    send(description)

    judge, leaks = Judge(backend, send), LeakWatch(allowance)
    with suppress(EOFError, BrokenPipeError):
        while (request := pickle.load(requests)) is not None:
            if isinstance(request, Node | Graph):
                send(_exported(backend, request))
                continue
            diagnoses, cases = request, _read_cases(requests)
            drop_output(log)
            try:
                for case, outcome in zip(cases, judge.judge(cases), strict=True):
                    if outcome.verdict is Verdict.PASS:
                        drop_output(log)
                    else:
                        outcome = replace(outcome, stderr=take_output(log) + outcome.stderr)
                    if diagnoses and judge.can_diagnose(case, outcome):
                        send(outcome)  # it stands if the process dies now
                        outcome = judge.diagnosed(case, outcome)
                        drop_output(log)
                    retiring = outcome.verdict is Verdict.CRASH or leaks.has_leaked()
                    send((outcome.plain(), retiring))
                    if retiring:
                        return
            except OpcertError as error:
                give_up(f"the backend {plugin.name} cannot go on: {error}")
                return


def _read_cases(requests: IO[bytes]) -> list[Case]:
    """They hold no cycles, and Python would search them for some many times over."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        cases: list[Case] = pickle.load(requests)
    finally:
        if was_enabled:
            gc.enable()
    return cases


def _exported(backend: Backend, work: Work) -> tuple[bytes, str, str] | str:
    """The model with its suffix and script, or why there is none."""
    try:
        with ForksEndHere():
            return (export_of(backend, work), *backend.standalone())
    except (Unsupported, Rejected) as refusal:
        return str(refusal)


def main() -> None:
    try:
        serve()
    except BaseException:  # a thread of the backend's could keep a broken worker alive
        sys.excepthook(*sys.exc_info())
        os._exit(1)

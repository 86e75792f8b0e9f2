"""The program of a worker process: it reads pickled cases from its stdin, and writes outcomes to its stdout."""

import math
import os
import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache

from opcert_core.backend import Backend, Rejected, Unsupported
from opcert_core.errors import OpcertError
from opcert_core.node import Node
from opcert_runner.judging import Activity, Judge
from opcert_runner.leaks import LeakWatch
from opcert_runner.output_log import take_output
from opcert_runner.plugins import LOADING_SECONDS
from opcert_runner.standard_streams import claim_standard_streams
from opcert_runner.verdicts import Verdict

_pickled = cache(pickle.dumps)


def serve() -> None:
    requests, replies = claim_standard_streams()
    log = os.dup(2)

    def send(message: object, seconds_to_live: float) -> None:
        replies.write(_pickled(message) if isinstance(message, Activity) else pickle.dumps(message))
        replies.flush()
        _live_for(seconds_to_live)

    def give_up(cause: str) -> None:
        send(OpcertError(f"{cause}\n{take_output(log)}".rstrip()), 0)

    try:
        plugin, timeout, allowance = pickle.load(requests)
        _live_for(2 * (timeout + LOADING_SECONDS))
        backend, description = plugin.start()
    except OpcertError as error:
        give_up(str(error))
        return
    send(description, 0)

    def announce(activity: Activity) -> None:
        send(activity, 2 * timeout + 10)

    judge, leaks = Judge(backend, announce), LeakWatch(allowance)
    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(requests)
            if isinstance(request, Node):
                send(_exported(backend, request), 0)
                continue
            take_output(log)
            try:
                for outcome in judge.judge(request):
                    printed = take_output(log)
                    wanted = printed and outcome.verdict is not Verdict.PASS
                    outcome = replace(outcome, stderr=printed + outcome.stderr) if wanted else outcome
                    retiring = leaks.has_leaked()
                    send((outcome.plain(), retiring), 0)
                    if retiring:
                        return
            except OpcertError as error:
                give_up(f"the backend {plugin.name} cannot go on: {error}")
                return


def _live_for(seconds: float) -> None:
    """End a hung worker whose runner was killed. 0 is for ever."""
    if hasattr(signal, "alarm"):
        signal.alarm(math.ceil(min(seconds, 2**30)))


def _exported(backend: Backend, node: Node) -> tuple[bytes, str, str] | str:
    """The model with its suffix and script, or why there is none."""
    try:
        return (backend.export(node), *backend.standalone())
    except (Unsupported, Rejected) as refusal:
        return str(refusal)


def main() -> None:
    try:
        serve()
    except BaseException:  # a thread of the backend's could keep a broken worker alive
        sys.excepthook(*sys.exc_info())
        os._exit(1)

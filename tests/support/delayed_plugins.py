"""Backends whose harm shows later than its cause, or whose children get in the way. They run `harness.SHIFTS`."""

import atexit
import ctypes
import os
import signal
import sys
import time
from pathlib import Path

import opcert
from plugins import Correct


def shift_of(node):
    return int(node.inputs["shift"].value)


class _Model:
    def __init__(self, damaged):
        self.damaged = damaged

    def __del__(self, abort=os.abort):
        if self.damaged:
            abort()


class DiesReleasing(Correct):
    """Keeps its last model, and dies when that of the shift `bad` is released."""

    def __init__(self, bad: int):
        self.bad = bad

    def compile(self, node):
        self.model = _Model(shift_of(node) == self.bad)
        return super().compile(node)


class DiesReleasingInBatch(DiesReleasing):
    def compile_many(self, nodes):
        return [self.compile(node) for node in nodes]


class DiesAtExit(Correct):
    """If it ran a shift in `bad`; 0 stands for loading."""

    def __init__(self, bad: list[int]):
        self.bad = bad
        self.note(0)

    def note(self, shift):
        if shift in self.bad:
            atexit.register(os.abort)

    def compile(self, node):
        self.note(shift_of(node))
        return super().compile(node)


class Poisoned(Correct):
    """Goes wrong on the shifts `victims` once it has compiled the shift `cause`."""

    def __init__(self, cause: int, victims: list[int], how: str = "abort"):
        self.cause, self.victims, self.how, self.seen = cause, victims, how, []

    def compile(self, node):
        self.seen.append(shift_of(node))
        return super().compile(node)

    def poisoned(self):
        return self.cause in self.seen[:-1]

    def run(self, node, inputs):
        if self.poisoned() and shift_of(node) in self.victims:
            if self.how == "raise":
                raise opcert.Crashed("the device was lost")
            time.sleep(600) if self.how == "hang" else os.abort()
        return super().run(node, inputs)


class PoisonedInBatch(Poisoned):
    def compile_many(self, nodes):
        return [self.compile(node) for node in nodes]

    def poisoned(self):
        return self.cause in self.seen


class CannotBatch(Correct):
    def compile_many(self, nodes):
        return os.abort() if len(nodes) > 1 else [None]


class DiesOnce(Correct):
    def __init__(self, mark: Path):
        self.mark = mark

    def run(self, node, inputs):
        if shift_of(node) == 2 and not self.mark.exists():
            self.mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().run(node, inputs)


class AlwaysDies(Correct):
    def __init__(self, starts: Path):
        with starts.open("a") as file:
            print(os.getpid(), file=file)

    def run(self, node, inputs):
        os.abort()


class Forking(Correct):
    """At each step it has forks that exit, raise or return, and it checks their statuses."""

    def __init__(self):
        self.fork(lambda: sys.exit(7), 7)

    def fork(self, end, status):
        if (pid := os.fork()) == 0:
            end()
        else:
            assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == status

    def compile_many(self, nodes):
        self.fork(sys.exit, 0)
        return super().compile_many(nodes)

    def run(self, node, inputs):
        self.fork(lambda: sys.exit(3), 3)
        self.fork(lambda: 1 / 0, 1)
        self.fork(lambda: None, 0)
        return super().run(node, inputs)


class HasDaemon(Correct):
    """A native fork, which Python's hooks miss, leaves the session with the pipes. It lasts as long as `alive`."""

    def __init__(self, alive: Path, how: str):
        self.how = how
        if ctypes.PyDLL(None).fork() == 0:
            os.setsid()
            while alive.exists():
                time.sleep(0.1)
            os._exit(0)

    def run(self, node, inputs):
        time.sleep(600) if self.how == "hang" else os.abort()


class Waiting(Correct):
    """Writes its process id to `mark`, and goes on when that file is gone."""

    def __init__(self, mark: Path):
        self.mark = mark

    def run(self, node, inputs):
        self.mark.write_text(f"{os.getpid()}\n")
        while self.mark.exists():
            time.sleep(0.02)
        return super().run(node, inputs)

"""Backends that really misbehave. Each is a correct `roll`, except where the shift is 2."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import opcert


class Correct(opcert.Backend):
    def run(self, node, inputs):
        if node.op != "roll":
            raise opcert.Unsupported(node.op)
        try:
            return [np.roll(inputs["x"], inputs["shift"], int(inputs["axis"]))]
        except np.exceptions.AxisError as error:
            raise opcert.Rejected(str(error)) from error


def _raise(error):
    raise error


def _flood():
    while True:
        os.write(1, b"flood " * 20_000)


def _orphan():
    if os.fork() == 0:
        time.sleep(600)
    os._exit(3)


FAULTS = {
    "values": lambda y, inputs: [y + (np.arange(2) == 0)[:, None].astype(y.dtype)],
    "shape": lambda y, inputs: [y.ravel()],
    "dtype": lambda y, inputs: [y.astype(np.float64)],
    "count": lambda y, inputs: [y, y],
    "none": lambda y, inputs: None,
    "text": lambda y, inputs: ["rubbish"],
    "bare": lambda y, inputs: y,
    "masked": lambda y, inputs: [np.ma.masked_array(y + 1, True)],
    "overwrite": lambda y, inputs: inputs["x"].fill(0) or [y],
    "raise": lambda y, inputs: _raise(KeyError("no such kernel")),
    "reject": lambda y, inputs: _raise(opcert.Rejected("not today")),
    "decline": lambda y, inputs: _raise(opcert.Unsupported("no shift of 2")),
    "markup": lambda y, inputs: _raise(ValueError("\x1b[2J\x00<script>alert(1)</script>|]]>\n::error::`x`")),
    "segfault": lambda y, inputs: ctypes.string_at(0),
    "abort": lambda y, inputs: os.abort(),
    "exit": lambda y, inputs: sys.exit(0),
    "hard_exit": lambda y, inputs: os._exit(0),
    "orphan": lambda y, inputs: _orphan(),
    "hang": lambda y, inputs: time.sleep(600),
    "flood_forever": lambda y, inputs: _flood(),
    "flood": lambda y, inputs: os.write(1, b"\x80flood\n" * 1_000_000) and [y],
    "read_stdin": lambda y, inputs: sys.stdin.read() or [y],
}


class Faulty(Correct):
    def __init__(self, fault: str, dtype: str = "float32"):
        self.fault, self.dtype = FAULTS[fault], dtype

    def run(self, node, inputs):
        (y,) = super().run(node, inputs)
        if inputs["shift"] != 2 or self.dtype not in ("any", y.dtype.name):
            print("chatter")
            return [y]
        print("last words", file=sys.stderr)
        return self.fault(y, inputs)


class Lenient(Correct):
    def run(self, node, inputs):
        return super().run(node, inputs | {"axis": inputs["axis"] % inputs["x"].ndim})


class RejectsAll(opcert.Backend):
    def compile(self, node):
        raise opcert.Rejected("broken model")


class DeclinesAll(opcert.Backend):
    def run(self, node, inputs):
        raise opcert.Unsupported(node.op)


class Stale(Correct):
    """Returns its first result for ever."""

    def compile(self, node):
        results = []
        return lambda inputs: results.append(self.run(node, inputs)) or results[0]


class Batching(Correct):
    """Cannot compile int32, and records the size of each batch."""

    def __init__(self, log: Path, fault: str):
        self.log, self.fault = log, FAULTS[fault]

    def compile_many(self, nodes):
        with self.log.open("a") as file:
            print(len(nodes), file=file)
        if any(node.inputs["x"].dtype == np.int32 for node in nodes):
            self.fault(None, None)
        return super().compile_many(nodes)


class Sifting(Correct):
    """Leaves int32 out of its batches and declines it alone, and records each call."""

    def __init__(self, log: Path):
        self.log = log

    def compile_many(self, nodes):
        with self.log.open("a") as file:
            print(len(nodes), file=file)
        return [None if node.inputs["x"].dtype == np.int32 else Correct().compile(node) for node in nodes]

    def compile(self, node):
        with self.log.open("a") as file:
            print("alone", file=file)
        raise opcert.Unsupported("int32")


class Lingering(Correct):
    """Starts a child, records both process ids, and hangs."""

    def __init__(self, pids: Path):
        self.pids = pids

    def run(self, node, inputs):
        if inputs["shift"] == 2:
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
            self.pids.write_text(f"{os.getpid()} {child.pid}\n")
            time.sleep(600)
        return super().run(node, inputs)


class Configured(Correct):
    def __init__(self, threads: int = 1, fast: bool = False, label: str = "", untyped=None):
        self.options = {"threads": threads, "fast": fast, "label": label, "untyped": untyped}

    def describe(self):
        return self.options


class DiesLoading(Correct):
    def __init__(self):
        print("no device found", file=sys.stderr)
        os.abort()


class NeedsPackage(Correct):
    def __init__(self):
        import a_runtime_that_is_not_installed  # noqa: F401


class NotABackend:
    pass


class LocksUp(Correct):
    """Leaves its device locked when it crashes."""

    def __init__(self, lock: Path):
        self.lock = lock
        if lock.exists():
            raise RuntimeError("device busy")

    def run(self, node, inputs):
        if inputs["shift"] == 2:
            self.lock.touch()
            os.abort()
        return super().run(node, inputs)


class Leaking(Correct):
    """Keeps 16 MB for each run, in its own process or in a child, and logs which worker made the run."""

    def __init__(self, log: Path, in_child: bool = False, proc: str = "/proc"):
        self.log, self.in_child, self.kept = log, in_child, []
        sys.modules["psutil"].PROCFS_PATH = proc

    def run(self, node, inputs):
        if self.in_child:
            keep = "import sys; kept = b'x' * 2**24; print(flush=True); sys.stdin.read()"
            self.kept.append(subprocess.Popen([sys.executable, "-c", keep], stdin=-1, stdout=-1))
            self.kept[-1].stdout.readline()
        else:
            self.kept.append(b"x" * 2**24)
        with self.log.open("a") as file:
            print(os.getpid(), file=file)
        time.sleep(0.3)
        return super().run(node, inputs)


class Activations(opcert.Backend):
    """Declines the dtype `drop`, and is wrong where alpha is `wrong`."""

    def __init__(self, drop="", wrong="-1"):
        self.drop, self.wrong = drop, float(wrong)

    def run(self, node, inputs):
        x, alpha = inputs["x"], node.attrs.get("alpha", 0)
        if x.dtype.name == self.drop:
            raise opcert.Unsupported("no such kernel")
        return [np.where(x > 0, x, x * alpha).astype(x.dtype) + int(alpha == self.wrong)]

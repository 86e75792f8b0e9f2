"""A program that speaks the protocol without opcert: a correct `roll`, except for float32 with a shift of 2.

Its arguments are a fault, and a file to which it adds the id of each process that it starts, its own first.
"""

import json
import os
import signal
import struct
import sys
import time
from pathlib import Path

fault, pids = sys.argv[1], Path(sys.argv[2])


def record(pid):
    with pids.open("a") as file:
        print(pid, file=file)


def write(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def header(request, status="ok", **fields):
    return json.dumps({"id": request["id"], "status": status, **fields}).encode() + b"\n"


def outputs(request, data, dtype="float32", shape=(2, 7)):
    return header(request, outputs=[{"dtype": dtype, "shape": shape}]) + data + b"end\n"


def leave_child():
    if pid := os.fork():
        record(pid)
    else:
        time.sleep(600)


def flood():
    while True:
        write(b"x" * 100_000)


FAULTS = {
    "values": lambda request, y: write(outputs(request, y[::-1])),
    "shape": lambda request, y: write(outputs(request, y, shape=[14])),
    "dtype": lambda request, y: write(outputs(request, y, "int32")),
    "decline": lambda request, y: write(header(request, "unsupported", message="no shift of 2")),
    "reject": lambda request, y: write(header(request, "rejected", message="not today")),
    "error": lambda request, y: write(header(request, "error", message="out of memory")),
    "chatter": lambda request, y: write(b"debug: rolling\n" + outputs(request, y)),
    "surplus": lambda request, y: write(outputs(request, y + y)),
    "stale": lambda request, y: write(outputs({"id": request["id"] - 1}, y)),
    "oversize": lambda request, y: write(outputs(request, y, shape=[2**20, 2**20])),
    "flood": lambda request, y: leave_child() or flood(),
    "kill": lambda request, y: os.kill(os.getpid(), signal.SIGKILL),
    "truncate": lambda request, y: write(outputs(request, y)[:-10]) or sys.exit(0),
    "orphan": lambda request, y: leave_child() or os._exit(3),
    "close": lambda request, y: os.close(1) or time.sleep(600),
    "hang": lambda request, y: leave_child() or time.sleep(600),
    "lock_up": lambda request, y: sys.exit(1),
}


def roll(request, payload):
    x, shift, axis = request["inputs"]
    shift, axis = (struct.unpack_from("<q", payload, operand["offset"])[0] for operand in (shift, axis))
    if not -2 <= axis < 2:
        write(header(request, "rejected"))
        return
    rows, cut = ([payload[:28], payload[28:56]], -4 * shift) if axis % 2 else ([payload[:56]], -28 * (shift % 2))
    y = b"".join(row[cut:] + row[:cut] for row in rows)
    if shift == 2 and x["dtype"] == "float32":
        print("last words", file=sys.stderr, flush=True)
        FAULTS[fault](request, y)
    else:
        write(outputs(request, y, x["dtype"]))


if fault == "lock_up" and pids.exists():
    sys.exit("the device is locked")
record(os.getpid())
while line := sys.stdin.buffer.readline():
    request = json.loads(line)
    payload = sys.stdin.buffer.read(request["bytes"])
    if request["request"] == "run":
        roll(request, payload)
    else:
        write(header(request, protocol=1))

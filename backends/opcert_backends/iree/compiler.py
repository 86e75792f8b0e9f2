"""`iree-compile`, in a process of its own: it starts in milliseconds, and it can crash."""

import os
import platform
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from iree.compiler.tools.binaries import find_tool

TARGETS = ("llvm-cpu", "vmvx")

_FLAGS = (
    "--iree-hal-target-device=local",
    "--iree-input-demote-f64-to-f32=false",
    "--iree-input-demote-i64-to-i32=false",
)
# These change the host code and leave the kernels alone. They save a third of the time to compile, and keep the
# commands of every function of a module from being recorded when it is loaded. Older releases lack some.
_HOST_FLAGS = (
    "--iree-torch-emit-async-entry-points=false",
    "--iree-hal-memoization=false",
    "--iree-hal-indirect-command-buffers=false",
)
_CONDUCT = ("--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false")
# AVX2 and FMA: the same kernels on every x86-64 processor that has those.
_CPU = "x86-64-v3" if platform.machine() == "x86_64" else "generic"


@dataclass
class Failure(Exception):
    status: int
    diagnostics: str


def compiler_flags(target: str, extra: Sequence[str]) -> list[str]:
    cpu = [f"--iree-llvmcpu-target-cpu={_CPU}"] if target == "llvm-cpu" else []
    host = filter(_is_known, _HOST_FLAGS)
    return [f"--iree-hal-local-target-device-backends={target}", *cpu, *_FLAGS, *host, *extra]


@cache
def _is_known(flag: str) -> bool:
    try:
        compile_module(b"", [flag, "--compile-to=start"])
    except Failure as failure:
        return "Unknown command line argument" not in failure.diagnostics
    return True


def compile_module(module: bytes, flags: Sequence[str], cpu_seconds: int | None = None) -> bytes:
    command = [find_tool("iree-compile"), "-", *_CONDUCT, *flags]
    if cpu_seconds is not None:
        command = ["/bin/sh", "-c", f'ulimit -t {cpu_seconds}; exec "$@"', "sh", *command]
    # To name the frames of a crash takes ten times as long as to reach it.
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    done = subprocess.run(command, input=module, capture_output=True, env=environment, check=False)
    if done.returncode:
        raise Failure(done.returncode, done.stderr.decode(errors="replace"))
    return done.stdout

"""Starting one of JAX's platforms, and no other."""

import os
import re
from typing import Any

import jax

import opcert

# Not `tpu`: its library asks the cloud's metadata server about the machine, and has telemetry.
_DEVICE = re.compile(r"(cpu|cuda|rocm)(?::([0-9]+))?")


def open_device(name: str, threads: int) -> Any:
    named = _DEVICE.fullmatch(name)
    if not named:
        raise opcert.OpcertError(f"device must be cpu, cuda or rocm, with an optional index as in cuda:1, not {name!r}")
    platform, index = named[1], int(named[2] or 0)
    # Left alone, JAX starts every platform that it knows at the first use of any.
    jax.config.update("jax_platforms", platform)
    os.environ["PJRT_NPROC"] = str(threads)  # XLA sizes its pools by this when a platform starts
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # or the first worker takes most of a GPU's memory
    try:
        devices = jax.local_devices(backend=platform)
    except (RuntimeError, AssertionError) as error:  # without a GPU, JAX skips cuda and asserts that something started
        cause = str(error).partition(" (set JAX_PLATFORMS")[0] or "JAX finds no such hardware"
        raise opcert.OpcertError(f"device {name!r} is not available: {cause}") from error
    if index >= len(devices):
        raise opcert.OpcertError(f"device {name!r} is not available: the last is {platform}:{len(devices) - 1}")
    return devices[index]

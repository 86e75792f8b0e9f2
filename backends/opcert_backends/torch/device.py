"""Opens a device, sets its precision, and keeps its faults with the case that caused them."""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

import opcert


def open_device(name: str) -> torch.device:
    """The device as its tensors name it: `cuda` is `cuda:0`."""
    try:
        return _probe(torch.device(name))
    except (AssertionError, ImportError, RuntimeError) as error:
        # For a device that the build lacks, the message is a page about the dispatcher.
        cause = "this build cannot compute on it" if isinstance(error, NotImplementedError) else error
        raise opcert.OpcertError(f"device {name!r} is not available to torch {torch.__version__}: {cause}") from error


def allow_tf32(allowed: bool) -> None:
    """Left alone, cuDNN's convolutions use TF32 and cuBLAS's products do not."""
    precision = "tf32" if allowed else "ieee"
    torch.backends.cudnn.conv.fp32_precision = precision
    torch.backends.cuda.matmul.fp32_precision = precision


def describe_device(device: torch.device) -> dict[str, Any]:
    if device.type == "cpu":
        name = f"CPU ({platform.machine()}, {torch.backends.cpu.get_cpu_capability()})"
        return {"device": name, "quantized_engine": torch.backends.quantized.engine}
    if device.type == "cuda":
        name = f"{device} ({torch.cuda.get_device_name(device)})"
        return {"device": name, "cuda": torch.version.cuda, "cudnn": torch.backends.cudnn.version()}
    return {"device": str(device)}


@contextmanager
def watched(device: torch.device) -> Iterator[None]:
    """End the process if the device no longer works after the block, however the block ends.

    After an illegal access or a failed assertion in a kernel, every CUDA call fails until the process ends. So the case
    counts as a crash, and not as a rejection, and the next one gets a new worker.
    """
    try:
        yield
    finally:
        try:
            if device.type != "cpu":
                _probe(device)
        except RuntimeError as error:
            print(f"the device {device} is lost: {error}", file=sys.stderr, flush=True)
            os._exit(1)


def _probe(device: torch.device) -> torch.device:
    """Run a kernel and fetch its result, which also waits for every kernel before it."""
    one = torch.ones(1, device=device)
    one.cpu()
    return one.device

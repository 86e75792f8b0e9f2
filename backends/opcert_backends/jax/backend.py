"""The plugin: its options, and a jitted function for each node."""

import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import jax
import jaxlib
import numpy as np
from numpy.typing import NDArray

import opcert
from opcert_backends.jax.devices import open_device
from opcert_backends.jax.refusals import translated_refusals
from opcert_backends.jax.registry import LOWERINGS
from opcert_backends.threads import check_threads

# JAX keeps the traces of its own jitted functions for every shape that they have seen.
_NODES_PER_CACHE = 500


class Jax(opcert.Backend):
    """JAX under `jit`, with 64-bit types on.

    `device` is `cpu`, `cuda` or `rocm`, with an optional index as in `cuda:1`. `tf32` lets a GPU cut the
    factors of float32 matrix products and convolutions to TF32, as JAX does by default. `threads` is the size of
    XLA's pools on the host.
    """

    def __init__(self, device: str = "cpu", tf32: bool = False, threads: int = 1) -> None:
        check_threads(threads)
        self.threads = threads
        self.device = open_device(device, self.threads)
        self.tf32 = tf32
        self._compiled = count(1)

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        if next(self._compiled) % _NODES_PER_CACHE == 0:
            jax.clear_caches()
        lowered = LOWERINGS.bind(node)
        with self._settings():
            # As NumPy arrays, constants would be added and indexed by NumPy. Closed over, XLA compiles them in.
            constants = {name: jax.device_put(x.value) for name, x in node.inputs.items() if x.value is not None}
            jitted = jax.jit(lambda given: lowered(constants | given))
        arguments = [name for name, spec in node.inputs.items() if spec.value is None]

        def kernel(inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
            with self._settings(), translated_refusals():
                return list(jax.device_get(jitted({name: inputs[name] for name in arguments})))

        return kernel

    def composed(self, node: opcert.Node) -> bool:
        return LOWERINGS.composed(node)

    def describe(self) -> dict[str, Any]:
        kind = self.device.device_kind
        return {
            "jax": jax.__version__,
            "jaxlib": jaxlib.__version__,
            "device": f"CPU ({platform.machine()})" if self.device.platform == "cpu" else kind,
            "tf32": self.tf32,
            "threads": self.threads,
            "XLA_FLAGS": os.environ.get("XLA_FLAGS", ""),
        }

    @contextmanager
    def _settings(self) -> Iterator[None]:
        with (
            jax.enable_x64(True),
            jax.disable_jit(False),
            jax.default_device(self.device),
            jax.default_matmul_precision("tensorfloat32" if self.tf32 else "highest"),
            np.errstate(all="ignore"),  # JAX rounds an attribute with NumPy, which warns if it overflows
        ):
            yield

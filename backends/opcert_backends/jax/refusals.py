"""JAX's exceptions as `Unsupported` and `Rejected`."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import jax
from jaxlib.mlir.ir import MLIRError

import opcert

_REFUSALS = (TypeError, ValueError, IndexError, MLIRError, jax.errors.JaxRuntimeError)


@contextmanager
def translated_refusals() -> Iterator[None]:
    # A filtered traceback lacks JAX's frames, which tell whose exception it is.
    filtering = jax.config.jax_traceback_filtering
    jax.config.update("jax_traceback_filtering", "off")
    try:
        yield
    except _REFUSALS as error:
        if not _raised_by_jax(error):
            raise
        message = str(error).strip().partition("\n")[0]
        if message.startswith("UNIMPLEMENTED") or "is not supported by dot_general" in message:
            raise opcert.Unsupported(message) from error
        raise opcert.Rejected(message) from error
    finally:
        jax.config.update("jax_traceback_filtering", filtering)


def _raised_by_jax(error: Exception) -> bool:
    """JAX refuses with Python's own exceptions, so only their origin sets them apart from a slip in a lowering."""
    if isinstance(error, jax.errors.JaxRuntimeError):
        return True
    modules: list[str] = [frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__)]
    packages = [module.partition(".")[0] for module in modules]
    return [package for package in packages if package in ("jax", "opcert_backends")][-1] == "jax"

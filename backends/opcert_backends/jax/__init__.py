"""The JAX backend."""

from opcert_backends.jax.backend import Jax

__all__ = ["Jax"]

"""A backend in any language: a program that speaks the protocol of docs/protocol.md."""

from opcert_backends.command.backend import Command

__all__ = ["Command"]

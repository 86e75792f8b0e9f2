"""The error that users are meant to read, and the hint that goes with a misspelt name."""

import difflib
from collections.abc import Iterable


class OpcertError(Exception):
    """A bad spec, archive, option or plugin: the work could not be done. Commands exit with status 2."""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is no `kind`, and offer the nearest valid name or, failing that, a short list."""
    choices = {choice.lower(): choice for choice in known}
    message = f"unknown {kind} {name!r}"
    if nearest := difflib.get_close_matches(str(name).lower(), choices, n=1):
        return f"{message}; did you mean {choices[nearest[0]]!r}?"
    if 0 < len(choices) <= 16:
        return f"{message}; choose from {', '.join(choices.values())}"
    return message

"""How the commands that reports print begin, so that one can be pasted into the shell that started opcert."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

PLAIN = ("opcert",)

_words: ContextVar[Sequence[str]] = ContextVar("invocation", default=PLAIN)


def program() -> Sequence[str]:
    return _words.get()


@contextmanager
def invoked_as(words: Sequence[str]) -> Iterator[None]:
    token = _words.set(words)
    try:
        yield
    finally:
        _words.reset(token)

"""The option `threads`."""

import opcert


def check_threads(threads: int) -> None:
    if not isinstance(threads, int) or threads < 1:
        raise opcert.OpcertError(f"threads must be a whole number, 1 or more, not {threads!r}")

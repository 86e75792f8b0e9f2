"""How a process that a plugin started came to its end."""

import signal


def ending(status: int) -> str:
    """The rest of a sentence, from a return code as `subprocess` gives it."""
    if status >= 0:
        return f"exited with status {status}"
    names = {member.value: member.name for member in signal.Signals}
    return f"was killed by {names.get(-status, f'signal {-status}')}"

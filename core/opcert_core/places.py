"""Where in a file a value stands, so that a message can name the file, line and key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from opcert_core.errors import OpcertError

Keys: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class Place:
    file: str
    lines: Mapping[Keys, int] = field(default_factory=dict, repr=False, compare=False)
    """The line of each path in the file. A path that is left out shares the line of its parent."""
    keys: Keys = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.file, self.lines, self.keys + keys)

    def __str__(self) -> str:
        prefixes = (self.keys[:length] for length in range(len(self.keys), -1, -1))
        line = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), None)
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.keys).removeprefix(".")
        return self.file + (f":{line}" if line else "") + (f": {path}" if path else "")

    def error(self, cause: str) -> OpcertError:
        return OpcertError(f"{self}: {cause}")


class Problem(ValueError):
    """A cause, and the keys that lead to it from the value at hand. Whoever knows that value's place reports it."""

    def __init__(self, cause: str, *keys: str | int) -> None:
        super().__init__(cause)
        self.keys = keys

    def under(self, *keys: str | int) -> "Problem":
        return Problem(str(self), *keys, *self.keys)


class under:
    """Put `keys` before those of any `Problem` in the block. It is a class, since a generator is slower."""

    def __init__(self, *keys: str | int) -> None:
        self._keys = keys

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Problem):
            raise error.under(*self._keys) from error

"""Print lines that may hold a spec's or a backend's text."""

import re
from collections.abc import Iterable

import click

from opcert_core.text import printable

_COLOURS = {
    "red": re.compile(
        r"^(FAIL|ERROR|CRASH|TIMEOUT|STALE|FALSE ALARM|error:|NOT VERIFIED|The gate does not hold|The claim is not met)"
    ),
    "yellow": re.compile(r"^(UNSUPPORTED|SURVIVED|warning:)"),
    "green": re.compile(r"^(The gate holds\.|The claim is met\.|Verified:)"),
}


def say(lines: Iterable[str], *, err: bool = False) -> None:
    """On a terminal, the word with which a line reports its news is coloured."""
    for line in map(printable, lines):
        for colour, news in _COLOURS.items():
            if match := news.match(line):
                line = click.style(match[0], fg=colour, bold=True) + line[match.end() :]
        click.echo(line, err=err)

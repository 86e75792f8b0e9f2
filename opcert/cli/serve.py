"""`opcert serve`."""

import click

from opcert.cli.options import plugin


@click.command()
@plugin
def serve(backend: str, options: dict[str, str]) -> None:
    """Offer a backend on stdin and stdout.

    This is the other end of `--backend command`, for a runtime in another Python environment or on another machine:

    \b
    opcert run --backend command -o cmd='ssh board opcert serve --backend litert'
    """
    from opcert_runner import server
    from opcert_runner.plugins import Plugin

    server.serve(Plugin(backend, options))

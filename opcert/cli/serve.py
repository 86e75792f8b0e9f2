"""`opcert serve`."""

import click

from opcert.cli.options import operators, plugin


@click.command()
@plugin
@operators
def serve(backend: str, options: dict[str, str], operators: tuple[str, ...]) -> None:
    """Offer a backend on stdin and stdout.

    This is the other end of `--backend command`, for a runtime in another Python environment or on another machine:

    \b
    opcert run --backend command -o cmd='ssh board opcert serve --backend litert'
    """
    from opcert.own_operators import backend_options
    from opcert_reference.own.choice import Choice, choosing
    from opcert_runner import server
    from opcert_runner.plugins import Plugin

    with choosing(Choice.of(operators)):  # the backend loads them, once what they print cannot reach stdout
        server.serve(Plugin(backend, backend_options(backend, options)))

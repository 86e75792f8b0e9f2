"""A diagnosis for runtimes that cannot turn their optimizations off."""

from collections.abc import Callable

import opcert


def diagnosis_by_parts(backend: opcert.Backend, graph: opcert.Graph, passes: Callable[[opcert.Kernel], bool]) -> str:
    """Nodes that are compiled apart leave nothing to fuse."""
    if passes(opcert.Backend.compile_graph(backend, graph)):
        return "It passes if each node is compiled alone."
    return "It also fails if each node is compiled alone."

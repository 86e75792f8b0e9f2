"""Which operators a name from another framework stands for."""

import re
from collections.abc import Iterable

from opcert_core.errors import unknown
from opcert_reference.definition.record import Operator

_NAMESPACE = re.compile(r"^(aten|f|jax|jnp|keras|lax|nn|np|numpy|onnx|tensorflow|tf|tfl|torch)(\.|::)(\w+\.)*", re.I)
_VERSION = re.compile(r"(V|_v)\d$")


def spelling(name: str) -> str:
    """What `LeakyRelu`, `LEAKY_RELU` and `tf.nn.leaky_relu` have in common, or `AddV2` and `add`."""
    return _VERSION.sub("", _NAMESPACE.sub("", name)).replace("_", "").lower()


def meant_by(name: str, operators: Iterable[Operator]) -> list[Operator]:
    """The closest matches. An alias with a namespace, such as `torch.gather`, outranks our operator of that name."""
    known = list(operators)
    return (
        [one for one in known if name == one.name]
        or [one for one in known if "." in name and name in one.aliases]
        or [one for one in known if spelling(name) == spelling(one.name)]
        or [one for one in known if spelling(name) in map(spelling, one.aliases)]
        or [one for one in known if one.name.endswith(f".{name}")]
    )


def unknown_operator(name: object, operators: Iterable[Operator]) -> str:
    known = list(operators)
    if isinstance(name, str) and (meant := meant_by(name, known)):
        return f"unknown operator {name!r}; did you mean {' or '.join(repr(one.name) for one in meant)}?"
    message = unknown("operator", name, (one.name for one in known))
    return (
        message if "; " in message else f"{message}; `opcert ops` lists the operators, and `opcert ops WORD` searches"
    )

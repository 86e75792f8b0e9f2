"""How an operator states which arguments it takes."""


class Invalid(Exception):
    """The arguments break a constraint, so every backend must reject them."""


class Undefined(Exception):
    """The arguments have no agreed result, so no case may use them."""


def require(condition: object, constraint: str) -> None:
    """`constraint` must be a string literal: the operator's documentation is read from the source."""
    if not condition:
        raise Invalid(constraint)


def assume(condition: object, assumption: str) -> None:
    """Like `require`, for arguments that a backend need not reject."""
    if not condition:
        raise Undefined(assumption)

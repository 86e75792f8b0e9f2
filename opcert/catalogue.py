"""Look operators up: by name, by another framework's name, or by a word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from opcert_core.errors import OpcertError
from opcert_generator.cases.examples import example_spec
from opcert_reference.definition.documentation import describe, heading, search, summary
from opcert_reference.definition.names import meant_by, spelling
from opcert_reference.definition.record import Operator
from opcert_reference.definition.registry import all_operators, why_unknown


def operator_lines(words: Sequence[str]) -> Iterator[str]:
    """With no words, every operator. A word that names one operator describes it, and any other lists its matches."""
    operators = all_operators().values()
    if not words:
        for family, members in groupby(operators, key=lambda operator: operator.family):
            yield family
            yield from (f"  {heading(operator)}" for operator in members)
    for word in words:
        meant = meant_by(word, operators)
        if len(meant) == 1:
            yield from _described(meant[0])
        elif found := meant or search(word, operators):
            yield from _listed(found)
        else:
            raise OpcertError(why_unknown(word))


def spec_lines(name: str) -> list[str]:
    operators = all_operators().values()
    meant = meant_by(name, operators)
    if len(meant) != 1:
        raise OpcertError(why_unknown(name))
    return example_spec(meant[0]).splitlines()


def _described(operator: Operator) -> Iterator[str]:
    yield from (heading(operator), "", describe(operator), "")
    for other in all_operators().values():
        for alias in other.aliases:
            if other is not operator and spelling(alias) == spelling(operator.name):
                yield from (f"`{alias}` is not this operator, but {other.name}.", "")
    yield f"A spec to start from, which `opcert ops {operator.name} --spec` prints alone:"
    yield from ("", *(f"  {line}" for line in example_spec(operator).splitlines()), "")


def _listed(operators: Iterable[Operator]) -> Iterator[str]:
    for operator in operators:
        yield heading(operator)
        if summary(operator):
            yield f"  {summary(operator)}"

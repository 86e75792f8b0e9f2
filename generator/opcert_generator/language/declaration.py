"""What a grid says at one point, once every `$name` and expression has its value."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator

from opcert_core.forms import DTypeName, Form
from opcert_core.places import Problem

MAX_RANK = 16


def _at_least(least: int) -> AfterValidator:
    def check(value: int) -> int:
        if value < least:
            raise ValueError(f"expected {least} or more, got {value}")
        return value

    return AfterValidator(check)


Size = Annotated[int, _at_least(0)]


class QuantForm(Form):
    scale: float | list[float] | None = None
    zero_point: int | list[int] | None = None
    axis: int | None = None
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        given = self.model_fields_set
        if given != {"min", "max"} and ("scale" not in given or given & {"min", "max"}):
            raise Problem("give either `scale` (and perhaps `zero_point` and `axis`), or `min` and `max`")
        return self


class OperandForm(Form):
    dtype: DTypeName
    shape: list[Size | str | None] | None = None
    hide: Literal["dims", "rank"] | None = None
    value: Any = None
    real: Any = None
    data: str | dict[str, Any] | None = None
    const: bool = False
    quant: QuantForm | None = None

    @property
    def dynamic(self) -> bool:
        return self.hide is not None or not all(isinstance(size, int) for size in self.shape or ())

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        contents = [key for key in ("value", "real", "data") if key in self.model_fields_set]
        if len(contents) > 1:
            raise Problem(f"give `{contents[0]}` or `{contents[1]}`, not both", contents[1])
        if self.const and self.dynamic:
            raise Problem("a constant is known at compile time, so its shape cannot be dynamic or hidden", "const")
        if len(self.shape or ()) > MAX_RANK:
            raise Problem(f"a tensor has at most {MAX_RANK} dimensions", "shape")
        for axis, size in enumerate(self.shape or ()):
            if isinstance(size, str) and not size.isidentifier():
                raise Problem(f"a dimension is an integer, a name or null, not {size!r}", "shape", axis)
        return self


class OutputForm(Form):
    dtype: DTypeName | None = None
    quant: QuantForm | None = None


class NearForm(Form):
    real: Any
    within: float


class Declaration(Form):
    op: str
    inputs: dict[str, OperandForm | list[OperandForm] | None] = {}
    attrs: dict[str, Any] = {}
    outputs: list[OutputForm] = []
    reject: bool = False
    expect: list[Any] | None = None
    sizes: list[dict[str, Size]] | None = None
    runs: Annotated[int, _at_least(1)] = 1

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        for name in self.inputs:
            if (stem := name.rstrip("0123456789")) != name and isinstance(self.inputs.get(stem), list):
                raise Problem(f"`{stem}` is a list, so its items cannot be given by name too", "inputs", name)
        return self

    @property
    def operands(self) -> dict[str, OperandForm]:
        """The operands that are present, with a list under `x` spread to `x0`, `x1`, and so on."""
        operands: dict[str, OperandForm] = {}
        for name, given in self.inputs.items():
            if isinstance(given, list):
                operands |= {f"{name}{index}": form for index, form in enumerate(given)}
            elif given is not None:
                operands[name] = given
        return operands

    def written_at(self, keys: tuple[str | int, ...]) -> tuple[str | int, ...]:
        """The keys in the spec for keys that may name a spread operand."""
        if len(keys) > 1 and keys[0] == "inputs" and keys[1] not in self.inputs:
            name = str(keys[1]).rstrip("0123456789")
            if isinstance(self.inputs.get(name), list):
                return ("inputs", name, int(str(keys[1]).removeprefix(name)), *keys[2:])
        return keys

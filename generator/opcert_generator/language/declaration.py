"""What a grid says at one point, once every `$name` and expression has its value.

Editors show the keys' descriptions, and a `format` names a list of choices that `schema.py` fills in.
"""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator

from opcert_core.forms import DTypeName, Form, OneOrMore
from opcert_core.places import Problem

MAX_RANK = 16


def _at_least(least: int) -> AfterValidator:
    def check(value: int) -> int:
        if value < least:
            raise ValueError(f"expected {least} or more, got {value}")
        return value

    return AfterValidator(check)


Size = Annotated[int, _at_least(0), WithJsonSchema({"type": "integer", "minimum": 0})]


class QuantForm(Form):
    scale: float | list[float] | None = Field(
        default=None, description="The size of one step, or a list with one for each index of `axis`."
    )
    zero_point: int | list[int] | None = Field(default=None, description="The integer that stands for 0. Default 0.")
    axis: int | None = Field(default=None, description="The axis along which the scales and zero points vary.")
    min: float | None = Field(default=None, description="With `max`, in place of `scale`: the least real value.")
    max: float | None = Field(default=None, description="With `min`, in place of `scale`: the greatest real value.")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        given = self.model_fields_set
        if given != {"min", "max"} and ("scale" not in given or given & {"min", "max"}):
            raise Problem("give either `scale` (and perhaps `zero_point` and `axis`), or `min` and `max`")
        return self


class OperandForm(Form):
    dtype: DTypeName = Field(description="The type of the elements.")
    shape: list[Size | str | None] | None = Field(
        default=None, description="The sizes. A name or null is a dynamic dimension: see `sizes`."
    )
    hide: Literal["dims", "rank"] | None = Field(
        default=None, description="What the backend is not told when it compiles."
    )
    value: Any = Field(
        default=None, description="Literal values: nested, or flat with a `shape`. A name in `sizes` is that size."
    )
    real: Any = Field(default=None, description="With `quant`: real numbers to quantize.")
    data: str | dict[str, Any] | None = Field(
        default=None,
        description="A data source: its name, `{source: NAME, ...}` with its options, or the path of a .npy file.",
        json_schema_extra={"format": "data"},
    )
    const: bool = Field(default=False, description="Whether the backend knows the value when it compiles.")
    quant: QuantForm | None = Field(
        default=None, description="Quantization: `{scale, zero_point, axis}`, or `{min, max}`."
    )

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
    dtype: DTypeName | None = Field(
        default=None, description="The type of the elements, if the inputs do not settle it."
    )
    quant: QuantForm | None = Field(
        default=None, description="Quantization: `{scale, zero_point, axis}`, or `{min, max}`."
    )


class NearForm(Form):
    real: Any = Field(description="The known real values.")
    within: float = Field(description="How far the reference's result may be from them.")


class Fed(Form):
    """What the case of one operator and that of a graph have in common."""

    inputs: dict[str, OperandForm | list[OperandForm] | None] = Field(
        default={}, description="The operands, by name. A list under `x` becomes `x0`, `x1`, and so on."
    )
    expect: list[Any] | None = Field(
        default=None, description="Known outputs, one entry each: values, `{real, within}` or null."
    )
    sizes: list[dict[str, Size]] | None = Field(
        default=None, description="Sizes for the dynamic dimensions. The case compiles once, and runs at each."
    )
    runs: Annotated[int, _at_least(1)] = Field(
        default=1, description="How many times to run at each size, on new data."
    )
    period: Annotated[int, _at_least(1)] | None = Field(
        default=None,
        description="Random data repeats after this many elements, so that it compresses. Use a prime.",
    )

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


class Application(Form):
    op: str = Field(description="The operator.", json_schema_extra={"format": "operator"})
    attrs: dict[str, Any] = Field(
        default_factory=dict, description="The attributes. One that is left out takes its default."
    )
    outputs: list[OutputForm] = Field(
        default_factory=list, description="For each output, what the inputs do not settle."
    )


class Declaration(Fed, Application):
    reject: bool = Field(default=False, description="The arguments are invalid, and a backend must refuse them.")


class NodeForm(Application):
    inputs: list[Any] | dict[str, Any] = Field(
        description="The values that it reads, in the operator's order or by operand. A number or a list is a constant."
    )


Variation: TypeAlias = Literal[
    "as_written",
    "inner_returned",
    "all_returned",
    "read_twice",
    "input_returned",
    "all_constant",
    "none_constant",
    "rank_added",
    "second_run",
    "hidden_dims",
]


class GraphDeclaration(Fed):
    graph: dict[str, NodeForm | None] = Field(description="In place of `op`: the nodes, by name.")
    returns: OneOrMore[str] | None = Field(
        default=None, description="The outputs of the graph, by default the last node's. `name.1` is a second result."
    )
    vary: Variation = "as_written"

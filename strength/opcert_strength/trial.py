"""One run of a case, as a faulty kernel meets it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opcert_core.case import Case
from opcert_core.dtypes import Array, DType
from opcert_core.node import Quant
from opcert_core.profile import Profile
from opcert_reference.definition.evaluation import call_for, evaluate
from opcert_reference.definition.record import Call


@dataclass(frozen=True)
class Trial:
    call: Call
    right: list[Array]
    """What a correct kernel gives."""
    constants: frozenset[str] = frozenset()
    previous: Trial | None = None
    """The run before this one, on the same compiled node."""

    @property
    def inputs(self) -> Mapping[str, Array]:
        return self.call.inputs

    @property
    def attrs(self) -> Mapping[str, Any]:
        return self.call.attrs

    @property
    def names(self) -> list[str]:
        """Of the data operands or, where there are none, of all."""
        return self.call.data_names or list(self.inputs)

    @property
    def x(self) -> Array:
        """The first data operand."""
        return self.inputs[self.names[0]]

    @property
    def y(self) -> Array:
        """The first right output."""
        return self.right[0]

    @property
    def output_quant(self) -> Quant:
        """For a fault that is planted only where the first output is quantized."""
        quant = self.call.outputs[0].quant
        assert quant is not None
        return quant

    def compute(
        self,
        inputs: Mapping[str, Array | None] | None = None,
        *,
        quants: Mapping[str, Quant] | None = None,
        **attrs: Any,
    ) -> list[Array]:
        """The right outputs for other operands (None leaves one out), parameters or attributes."""
        merged = {**self.inputs, **(inputs or {})}
        present = {name: np.asarray(array) for name, array in merged.items() if array is not None}
        kept = {name: quant for name, quant in {**self.call.quants, **(quants or {})}.items() if name in present}
        return right_outputs(replace(self.call, inputs=present, quants=kept, attrs={**self.attrs, **attrs}))

    def distort(self, change: Callable[[Array], Array], *names: str) -> list[Array] | None:
        """`compute` with `change` applied to some operands, by default the data. None if it changes no bit."""
        changed = {name: np.asarray(change(self.inputs[name])) for name in names or self.names}
        if all(array.tobytes() == self.inputs[name].tobytes() for name, array in changed.items()):
            return None
        return self.compute(changed)

    def in_type(self, dtype: DType) -> list[Array]:
        """The outputs of a kernel that converts its data to `dtype`, computes in that, and converts back."""
        converted = {name: self.inputs[name].astype(dtype) for name in self.names}
        outputs = right_outputs(replace(self.call, inputs={**self.inputs, **converted}, outputs=()))
        return [output.astype(right.dtype) for output, right in zip(outputs, self.right, strict=True)]


def right_outputs(call: Call) -> list[Array]:
    return [bound.interval.expected for bound in evaluate(call)]


def trials_of(case: Case, profile: Profile) -> Iterator[Trial]:
    """One for each run of a valid case of one node."""
    assert case.node is not None
    constants = frozenset(name for name, spec in case.node.inputs.items() if spec.value is not None)
    trial = None
    for run in case.runs:
        trial = Trial(call_for(case.node, run.inputs, case.tags, profile), run.expected, constants, trial)
        yield trial

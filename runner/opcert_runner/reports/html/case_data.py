"""The cases of a run, packed for the page's script to unpack.

The index has a column for each thing that is filtered on or searched. What only an opened case shows is in chunks
that are unpacked on demand. Both are JSON, deflated and in base64, so no text in them can reach the HTML parser.
"""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from opcert_core import strict_json
from opcert_core.mismatch import Mismatch
from opcert_core.text import printable
from opcert_runner.gate.standing import Standing
from opcert_runner.reports import wording
from opcert_runner.reports.html.tally import Tone
from opcert_runner.results.difference import Change
from opcert_runner.results.harm import Harm, harm_of
from opcert_runner.results.outline import MOST_NODES, Step, Tensor, Wiring
from opcert_runner.results.placing import place_lines
from opcert_runner.results.results import Results
from opcert_runner.results.verdicts import CaseResult, Verdict, is_wrong

CHUNK = 500
UNDRAWN = f"It is not drawn. Results keep the wiring only of graphs that did not pass, up to {MOST_NODES} nodes."


class Past(NamedTuple):
    """How a case has changed since an older run, and its result there."""

    change: Change
    case: CaseResult


class CaseData:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._models = {one: model.model for model in results.models for one in model.cases}
        self._ids: list[str] = []
        self._ratios: list[float | None] = []
        self._codes: dict[str, list[int]] = defaultdict(list)
        self._values: dict[str, dict[Any, int]] = defaultdict(dict)
        self._chunks: list[str] = []
        self._pending: list[dict[str, Any]] = []

    def add(
        self, case: CaseResult, standing: Standing, tone: Tone, group: str | None, past: Past | None = None
    ) -> None:
        """`group` is the key of its finding. Either every case has a `past`, or none has."""
        self._ids.append(printable(case.id))
        self._ratios.append(None if case.error_ratio is None else float(f"{case.error_ratio:.3g}"))
        baseline = self._results.baseline
        entry = baseline.entry_for(case) if baseline and standing is Standing.KNOWN else None
        outputs = ((f"output {number}", tensor) for number, tensor in enumerate(case.results))
        columns = {
            "op": case.op,
            "ops": case.ops if case.is_graph else (),
            "dtype": case.dtype,
            "tags": case.tags,
            "verdict": case.verdict,
            "standing": standing,
            "tone": tone,
            "harm": harm_of(case).label,
            "group": group or "",
            "message": self._message(case),
            "reason": entry.reason if entry else "",
            "tensors": tuple((name, str(tensor)) for name, tensor in (*case.operands.items(), *outputs)),
        }
        details = self._details(case)
        if past:
            columns |= {"change": past.change.label, "was": past.case.verdict}
            details["before"] = _safe(self._outcome(past.case))
        for name, value in columns.items():
            values = self._values[name]
            self._codes[name].append(values.setdefault(value, len(values)))
        self._pending.append(details)
        if len(self._pending) == CHUNK:
            self._chunks.append(_packed(self._pending))
            self._pending = []

    def index(self) -> str:
        columns = {
            name: {"values": _safe(list(values)), "codes": self._codes[name]} for name, values in self._values.items()
        }
        harms = [harm.label for harm in Harm]
        ratios = strict_json.spell(self._ratios)  # or one infinity would have all the rest searched for others
        return _packed({"ids": self._ids, "ratios": ratios, "columns": columns, "harms": harms, "chunk": CHUNK})

    def chunks(self) -> list[str]:
        return [*self._chunks, _packed(self._pending)]

    def _message(self, case: CaseResult) -> str:
        model = None if is_wrong(case) else self._models.get(case.id)  # a failure's detail has its place
        lines = [case.detail, *(place_lines(case.id, model) if model else ()), *wording.hint_lines(case)]
        return "\n".join(filter(None, lines))

    def _outcome(self, case: CaseResult) -> dict[str, Any]:
        mismatch = case.mismatch and _mismatch(case.mismatch)
        return {"message": self._message(case), "mismatch": mismatch, "stderr": case.stderr.rstrip()}

    def _details(self, case: CaseResult) -> dict[str, Any]:
        shown = {
            "stderr": case.stderr.rstrip(),
            "stage": case.stage,
            "composed": wording.composed_words(case) if case.composed else "",
            "attrs": _attributes(case.attrs),
            "undrawn": UNDRAWN if case.is_graph and case.wiring is None else "",
            "rerun": wording.rerun_command(self._results, case),
            "ms": round(case.seconds * 1000, 1),
            "graph": case.wiring and _graph(case, case.wiring),
        }
        return {name: _safe(value) for name, value in shown.items()} | {
            "mismatch": case.mismatch and _mismatch(case.mismatch)
        }


def _attributes(attrs: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} = {json.dumps(value)}" for name, value in attrs.items())


def _graph(case: CaseResult, wiring: Wiring) -> dict[str, Any]:
    """Each part has what its box shows, and `words`, which say all of it."""
    inputs = [
        {"name": name, "type": _type(tensor), "constant": tensor.constant, "words": f"{name}: {tensor}"}
        for name, tensor in case.operands.items()
    ]
    is_the_only = case.verdict is Verdict.FAIL and len(wiring.returns) == 1
    wrong = case.mismatch.output if case.mismatch else 0 if is_the_only else None
    outputs = [
        {"name": name, "wrong": at == wrong, "words": f"output {at}: {name}{', wrong' if at == wrong else ''}"}
        for at, name in enumerate(wiring.returns)
    ]
    return {"inputs": inputs, "nodes": list(map(_node, wiring.nodes)), "outputs": outputs}


def _node(step: Step) -> dict[str, Any]:
    operands = ", ".join(f"{operand}: {source}" for operand, source in step.sources.items())
    arguments = "; ".join(filter(None, [operands, _attributes(step.attrs)]))
    return {
        "op": step.op,
        "sources": list(step.sources.items()),
        "results": [(name, _type(tensor)) for name, tensor in step.results.items()],
        "words": f"{', '.join(step.results)} = {step.op}({arguments}) -> {'; '.join(map(str, step.results.values()))}",
    }


def _type(tensor: Tensor) -> str:
    return str(replace(tensor, runs=(), constant=False, quantized=None))


def _mismatch(mismatch: Mismatch) -> dict[str, Any]:
    """Elements go as text, since JavaScript would round a 64-bit integer."""
    samples = [[str(list(one.index)), *map(str, (one.got, one.expected, one.lo, one.hi))] for one in mismatch.samples]
    return vars(mismatch) | {"samples": samples}


def _safe(value: Any) -> Any:
    """With the control characters of all its texts spelled out."""
    if isinstance(value, dict):
        return {key: _safe(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_safe, value))
    return printable(value) if isinstance(value, str) else value


def _packed(value: Any) -> str:
    return base64.b64encode(zlib.compress(strict_json.dumps(value).encode())).decode()

"""Format 1 of the results JSON, as docs/running.md describes it."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from opcert_core import strict_json
from opcert_core.errors import OpcertError
from opcert_core.forms import validated
from opcert_core.paths import read_text
from opcert_core.places import Place, Problem
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.model_verdict import ModelVerdict, State
from opcert_runner.results.results import BackendInfo, Results, SuiteInfo
from opcert_runner.results.verdicts import CaseResult
from opcert_runner.selection import Selection

FORMAT = 1
_LEFT_OUT_IF_EMPTY = (
    *("deviation", "passes_under", "diagnosis", "culprits", "node_by_node", "after"),
    *("operands", "results", "wiring"),
)


@dataclass(frozen=True)
class _Stored:
    backend: BackendInfo
    platform: dict[str, str]
    suites: tuple[SuiteInfo, ...]
    selection: Selection
    complete: bool
    summary: dict[str, int]
    cases: list[CaseResult]
    archives: dict[str, str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    from_folder: bool = False


def results_json(results: Results) -> Iterator[str]:
    """The file's text in pieces, with a line for each case."""
    head = {
        "format": FORMAT,
        "backend": vars(results.backend),
        "platform": results.platform,
        "suites": [suite.plain() for suite in results.suites],
        "archives": results.archives,
        "from_folder": results.from_folder,
        "settings": results.settings,
        "selection": vars(results.selection),
        "complete": results.complete,
        "summary": results.summary,
    }
    if results.models:
        head["models"] = list(map(_model_answer, results.models))
    yield "{\n" + "".join(f'"{key}": {strict_json.dumps(value)},\n' for key, value in head.items()) + '"cases": ['
    for number, case in enumerate(results.cases):
        yield ("," if number > 0 else "") + "\n" + strict_json.dumps(_plain(case))
    yield "\n]}\n"


def _plain(case: CaseResult) -> dict[str, Any]:
    fields = vars(case) | {
        "mismatch": case.mismatch and asdict(case.mismatch),
        "deviation": case.deviation and vars(case.deviation),
        "operands": {name: tensor.plain() for name, tensor in case.operands.items()},
        "results": [tensor.plain() for tensor in case.results],
        "wiring": case.wiring and case.wiring.plain(),
    }
    del fields["outputs"]
    for key in _LEFT_OUT_IF_EMPTY:
        if not fields[key]:
            del fields[key]
    return fields


def _model_answer(verdict: ModelVerdict) -> dict[str, Any]:
    """For programs. opcert itself works it out from the cases again."""
    wrong = [
        {"name": node.name, "op": node.op, "shapes": node.shapes}
        | {"blame": node.fault.blame, "case": node.fault.case.id, "verdict": node.fault.case.verdict}
        for node in verdict.nodes
        if node.fault
    ]
    return {
        "suite": verdict.suite,
        "file": verdict.model.file,
        "answer": verdict.answer,
        "nodes": {state.value: verdict.counts[state] for state in State},
        "windows": {state.value: verdict.window_counts[state] for state in State},
        "whole": State.of(verdict.whole),
        "first_wrong": wrong[0] if wrong else None,
        "wrong": wrong,
    }


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise OpcertError(f"{path}: not valid JSON: {error}") from error


def parse_results(document: Any, source: str) -> Results:
    """`document` is the parsed JSON, and `source` is what messages call it."""
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise OpcertError(f"{source}: results format {version} is newer than this opcert reads; upgrade opcert")
    if version != FORMAT or "cases" not in document:
        raise OpcertError(f"{source}: not an opcert results file")
    try:
        stored = validated(TypeAdapter(_Stored).validate_python, document)
    except Problem as problem:
        raise Place(source).at(*problem.keys).error(str(problem)) from problem
    cases = CaseLog(
        replace(case, params=strict_json.unspell(case.params), attrs=strict_json.unspell(case.attrs))
        for case in stored.cases
    )
    fields = {name: value for name, value in vars(stored).items() if name not in ("summary", "cases")}
    return Results(cases=cases, **fields)

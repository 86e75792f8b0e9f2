"""A score as JSON values. Their layout is not part of the contract."""

from collections import defaultdict
from typing import Any

from opcert_reference.definition.registry import all_operators, find_operator
from opcert_strength.fault import Fault, faults_of
from opcert_strength.graphs.rewrite import all_rewrites
from opcert_strength.scoring import GraphScore, Score


def summarize(score: Score) -> dict[str, Any]:
    """An operator-fault pair counts as caught only if it is caught in every dtype that it is planted in."""
    pairs: dict[str, dict[str, dict[str, str | None]]] = defaultdict(lambda: defaultdict(dict))
    for mutant, case in score.catches.items():
        pairs[mutant.op][mutant.fault][mutant.dtype] = case
    operators = {op: _operator(op, faults, score) for op, faults in pairs.items()}
    return {
        "caught": sum(operator["caught"] for operator in operators.values()),
        "survived": sum(operator["survived"] for operator in operators.values()),
        "kernels": {"caught": sum(map(bool, score.catches.values())), "planted": len(score.catches)},
        "honest_runs": score.honest_runs,
        "false_alarms": [vars(alarm) for alarm in score.false_alarms],
        "untested_operators": sorted(all_operators().keys() - score.ops),
        "unplanted_operators": sorted(score.ops - operators.keys()),
        "operators": operators,
        "graphs": score.graphs and _graphs(score.graphs),
    }


def _operator(op: str, faults: dict[str, dict[str, str | None]], score: Score) -> dict[str, Any]:
    known = faults_of(find_operator(op))
    described = {name: _pair(known[name], cases) for name, cases in faults.items()}
    caught = sum(not pair["survives_in"] for pair in described.values())
    untested = sorted({dtype for cases in faults.values() for dtype in cases if (op, dtype) not in score.tested})
    return {"caught": caught, "survived": len(described) - caught, "untested_dtypes": untested, "faults": described}


def _pair(fault: Fault, cases: dict[str, str | None]) -> dict[str, Any]:
    return {
        "kind": fault.kind.value,
        "story": fault.story,
        "needs": fault.needs,
        "caught_by": {dtype: case for dtype, case in cases.items() if case},
        "survives_in": [dtype for dtype, case in cases.items() if not case],
    }


def _graphs(score: GraphScore) -> dict[str, Any]:
    rewrites: dict[str, Any] = {
        name: {"story": one.story, "applied": score.applied.get(name, 0), "guards": {}}
        for name, one in all_rewrites().items()
    }
    for (name, guard), case in score.catches.items():
        rewrites[name]["guards"][guard] = {"needs": all_rewrites()[name].guards[guard], "caught_by": case}
    caught = sum(map(bool, score.catches.values()))
    counts = {"cases": score.cases, "caught": caught, "survived": len(score.catches) - caught}
    return counts | {"honest_runs": score.honest_runs, "rewrites": rewrites}

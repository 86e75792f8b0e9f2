"""Results made up, for what a real run would be slow or unable to give."""

from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.results import BackendInfo, Results, SuiteInfo
from opcert_runner.results.verdicts import CaseResult, Stage, Verdict
from opcert_runner.selection import Selection


def made_case(verdict, params, **fields):
    point = ",".join(f"{name}={value}" for name, value in params.items()).replace(" ", "")
    usual = {"id": f"made/grid/{point}", "op": "conv2d", "dtype": "float32", "tags": ("core",), "attrs": {}}
    return CaseResult(params=params, verdict=Verdict(verdict), stage=Stage.CHECK, **usual | fields)


def made_results(cases, baseline=None, name="made", description=None):
    log = CaseLog(cases)
    suite = SuiteInfo("made", "f" * 64, "d" * 64, 0, "standard", len(log))
    backend = BackendInfo(name, {}, description or {})
    return Results(backend, {"system": "Linux"}, (suite,), Selection(), True, log, baseline)

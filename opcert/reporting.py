"""`opcert.report`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from opcert.baselines import open_baseline, rewrite_baseline
from opcert.outputs import Outputs
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths, find_files
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.envelope import is_envelope, unseal
from opcert_runner.certificate.statement import decode_statement
from opcert_runner.results.file import parse_results, read_json
from opcert_runner.results.merging import merge_shards
from opcert_runner.results.results import Results


@takes_limits
def report(
    results: Paths,
    *,
    baseline: PathName | None = None,
    update_baseline: bool = False,
    json: PathName | None = None,
    junit: PathName | None = None,
    html: PathName | None = None,
    markdown: PathName | None = None,
    limits: Mapping[str, int] | None = None,
) -> list[Results | Certificate]:
    """Merge the shards among some results files, write reports, and return one `Results` for each run.

    A certificate is rendered as a certificate, and returned as one. Its signature is for `verify` to check.
    """
    outputs = Outputs(json, junit, html, markdown)
    paths = find_files(results, (".json",), repeats=True)
    outputs.check([*paths, None if update_baseline else baseline], baseline=baseline if update_baseline else None)
    known = open_baseline(baseline, update=update_baseline)
    files = [(str(path), _read(path)) for path in paths]
    certificates = {one.results: one for _, one in files if isinstance(one, Certificate)}

    runs = merge_shards([(name, one.results if isinstance(one, Certificate) else one) for name, one in files])
    owners = [certificates.get(run) for run in runs]
    if baseline is not None:
        if len(runs) > 1:
            raise OpcertError(f"a baseline is for one run, but these files hold {len(runs)}")
        runs = [replace(runs[0], baseline=known)]
        if update_baseline:
            if not (runs[0].complete and runs[0].selection.is_everything) or any(one.excerpt for one in runs[0].suites):
                raise OpcertError("only `opcert run` can update a baseline from part of the cases")
            runs = [rewrite_baseline(baseline, runs[0], runs[0].cases.__iter__)]
    reported = [run if owner is None else replace(owner, results=run) for run, owner in zip(runs, owners, strict=True)]
    outputs.write(runs, [one for one in reported if isinstance(one, Certificate)])
    return reported


def _read(path: Path) -> Results | Certificate:
    document = read_json(path)
    if not is_envelope(document):
        results = parse_results(document, str(path))
        if results.summary != document["summary"]:
            raise OpcertError(f"{path}: its summary does not match its cases")
        return results
    certificate, problems = decode_statement(unseal(document, str(path)), str(path))
    if problems:
        raise OpcertError(f"{path}: the certificate has been altered: {'; '.join(problems)}")
    return certificate

"""`opcert.certify` and `opcert.verify`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from opcert.allowances import admitting_allowances
from opcert.cores import jobs_to_use
from opcert.generating import archives_named, open_archives, suite_files
from opcert.outputs import Outputs, plugin_files
from opcert.own_operators import check_named, takes_operators
from opcert.progress import watching_run
from opcert.provenance import provenance_of
from opcert_core.archive.reader import Archive
from opcert_core.atomic import write_text
from opcert_core.backend import Backend
from opcert_core.errors import OpcertError, unknown
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths, find_files
from opcert_reference.own.choice import Modules, chosen
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.claim import DEFAULT_CLAIM, Claim, without_labels
from opcert_runner.certificate.claim_file import read_claim
from opcert_runner.certificate.envelope import read_private_key, seal
from opcert_runner.certificate.levels import built_in_levels
from opcert_runner.certificate.statement import encode_statement
from opcert_runner.certificate.subjects import hash_files
from opcert_runner.certificate.verification import Verification, verify_certificate
from opcert_runner.plugins import Plugin
from opcert_runner.results.results import BackendInfo
from opcert_runner.selection import Selection
from opcert_runner.session import Control, describe, opened, run_cases
from opcert_runner.supply import Supply


@takes_limits
@takes_operators
def certify(
    archives: Paths | None = None,
    *,
    backend: str | type[Backend] | Backend,
    certificate: PathName,
    options: Mapping[str, Any] | None = None,
    key: PathName | None = None,
    claim: PathName | None = None,
    subjects: Paths = (),
    jobs: int | None = None,
    timeout: float = 60.0,
    scheduler: str | None = None,
    json: PathName | None = None,
    junit: PathName | None = None,
    html: PathName | None = None,
    markdown: PathName | None = None,
    out: PathName = "out",
    operators: Modules | None = None,
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> Certificate:
    """Run whole archives and write a certificate, whether or not its claim is met (see `Certificate.ok`).

    `claim` is the name of a level, or a claim file. `subjects` are the runtime's own files, named by their hashes.
    """
    outputs = Outputs(json, junit, html, markdown)
    archives = archives_named(archives)
    files = _files(subjects)
    reads = [*suite_files(archives, out), *plugin_files(backend, options), *files, key, claim]
    outputs.check(reads, certificate=certificate)
    _claim(claim, None)  # a slip in the file is reported before the suite is generated
    hashed = hash_files(files)
    signer = None if key is None else read_private_key(Path(key))
    control = Control(jobs_to_use(jobs, scheduler), timeout, scheduler=scheduler)
    plugin = Plugin(backend, dict(options or {}))
    if BackendInfo(plugin.name, {}, describe(plugin, control)).self_check:
        raise OpcertError(f"{plugin.name} is a self-check, which is evidence of nothing and cannot be certified")

    with open_archives(archives, out, Selection(), jobs, progress=progress) as suites:
        claimed = _claim(claim, suites)
        supply = Supply.of(suites, Selection())
        check_named(supply)
        provenance = provenance_of(suites, jobs, progress=progress)
        with watching_run(supply, progress, breaches=False) as watcher:
            results = run_cases(supply, plugin, control, None, watcher, chosen().bind(admitting_allowances))

    for before, after in zip(hashed, hash_files(files), strict=True):
        if before != after:
            raise OpcertError(f"{before.name} changed during the run, so the results are not those of one file")
    issued = Certificate(
        results=results,
        claim=claimed,
        level_claims=tuple(built_in_levels().values()),
        provenance=provenance,
        subjects=hashed,
        signed=signer is not None,
        signature_checked=signer is not None,
        issued=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        version=version("opcert"),
    )
    write_text(Path(certificate), [seal(encode_statement(issued), signer)])
    outputs.write([results], [issued])
    return issued


@takes_limits
def verify(
    certificate: PathName,
    *,
    key: PathName | None = None,
    archives: Paths | None = None,
    subjects: Paths = (),
    limits: Mapping[str, int] | None = None,
) -> Verification:
    """Check a certificate's signature, that its conclusions follow from its results, and the given files' digests."""
    with opened([] if archives is None else find_files(archives, (".zip",))) as suites:
        files = hash_files(_files(subjects))
        return verify_certificate(Path(certificate), None if key is None else Path(key), suites or None, files)


def _claim(claim: PathName | None, suites: Sequence[Archive] | None) -> Claim:
    levels = built_in_levels()
    if claim is None:
        return DEFAULT_CLAIM
    if isinstance(claim, str) and claim in levels:
        return levels[claim]
    path = Path(claim)
    if not path.exists() and not path.suffix:
        raise OpcertError(f"{path} is no file, and an {unknown('level', str(path), levels)}")
    if suites is None:
        return read_claim(path)
    return read_claim(path, without_labels(entry.heading for suite in suites for entry in suite.entries()))


def _files(paths: Paths) -> list[Path]:
    return list(dict.fromkeys(map(Path, [paths] if isinstance(paths, str | PathLike) else paths)))

"""`opcert.certify` and `opcert.verify`."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from opcert.cores import jobs_to_use
from opcert.generating import archives_named, open_archives, suite_files
from opcert.outputs import Outputs, plugin_files
from opcert.progress import progress_of
from opcert.provenance import provenance_of
from opcert_core.atomic import write_text
from opcert_core.backend import Backend
from opcert_core.errors import OpcertError
from opcert_core.limits import takes_limits
from opcert_core.paths import PathName, Paths, find_files
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.claim import read_claim
from opcert_runner.certificate.conformance import keys_of
from opcert_runner.certificate.envelope import read_private_key, seal
from opcert_runner.certificate.statement import encode_statement
from opcert_runner.certificate.verification import Verification, verify_certificate
from opcert_runner.plugins import Plugin
from opcert_runner.results import BackendInfo
from opcert_runner.selection import Selection
from opcert_runner.session import Control, describe, opened, run_archives


@takes_limits
def certify(
    archives: Paths | None = None,
    *,
    backend: str | type[Backend] | Backend,
    certificate: PathName,
    options: Mapping[str, Any] | None = None,
    key: PathName | None = None,
    claim: PathName | None = None,
    jobs: int | None = None,
    timeout: float = 60.0,
    scheduler: str | None = None,
    json: PathName | None = None,
    junit: PathName | None = None,
    html: PathName | None = None,
    markdown: PathName | None = None,
    out: PathName = "out",
    limits: Mapping[str, int] | None = None,
    progress: bool = False,
) -> Certificate:
    """Run whole archives and write a certificate, whether or not its claim is met (see `Certificate.ok`)."""
    outputs = Outputs(json, junit, html, markdown)
    archives = archives_named(archives)
    outputs.check([*suite_files(archives, out), *plugin_files(backend, options), key, claim], certificate=certificate)
    signer = None if key is None else read_private_key(Path(key))
    control = Control(jobs_to_use(jobs, scheduler), timeout, scheduler=scheduler)
    plugin = Plugin(backend, dict(options or {}))
    if BackendInfo(plugin.name, {}, describe(plugin, control)).self_check:
        raise OpcertError(f"{plugin.name} is a self-check, which is evidence of nothing and cannot be certified")

    with open_archives(archives, out, Selection(), jobs, progress=progress) as suites:
        tested = {key for suite in suites for entry in suite.entries() for key in keys_of(entry.heading)}
        claimed = None if claim is None else read_claim(Path(claim), tested)
        standard, whole = provenance_of(suites, jobs, progress=progress)
        with progress_of("running", progress) as advance:
            results = run_archives(suites, plugin, Selection(), control, None, {}, advance)

    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    issued = Certificate(results, claimed, standard, whole, signer is not None, now, version("opcert"))
    write_text(Path(certificate), [seal(encode_statement(issued), signer)])
    outputs.write([results], issued)
    return issued


@takes_limits
def verify(
    certificate: PathName,
    *,
    key: PathName | None = None,
    archives: Paths | None = None,
    limits: Mapping[str, int] | None = None,
) -> Verification:
    """Check a certificate's signature, that its conclusions follow from its results, and the digests of `archives`."""
    with opened([] if archives is None else find_files(archives, (".zip",))) as suites:
        return verify_certificate(Path(certificate), None if key is None else Path(key), suites or None)

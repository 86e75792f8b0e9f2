"""`opcert certify` and `opcert verify`."""

import sys
from typing import Any

import click

import opcert
from opcert.cli import options
from opcert.cli.printing import say


@click.command()
@options.backend
@options.jobs
@options.scheduler
@options.archives
@options.operators
@options.file_option("--certificate", "Where to write the certificate.", required=True)
@options.file_option("--key", "An Ed25519 private key in PEM form. Without one, the certificate is unsigned.")
@click.option(
    "--claim",
    metavar="LEVEL|FILE",
    help="The cases that must pass: a level, such as cnn-float32, or a claim file.  "
    "[default: the ordinary cases of each operator and dtype that the backend supports]",
)
@click.option(
    "--subject", "subjects", multiple=True, metavar="FILE", help="A file of the runtime, whose hash to record."
)
@options.outputs
def certify(**arguments: Any) -> None:
    """Run whole archives, and write a certificate of what they showed.

    Without ARCHIVE, it runs the standard suite. The exit status is 0 only if every case that --claim covers passed.
    """
    from opcert_runner.reports.certificate.terminal import terminal_certificate

    certificate = opcert.certify(**arguments, progress=True)
    wrote = f"Wrote {arguments['certificate']}{', signed' if certificate.signed else ''}."
    say([*terminal_certificate(certificate, in_full=False), wrote])
    sys.exit(0 if certificate.ok else 1)


@click.command()
@click.argument("certificate", metavar="FILE")
@click.argument("more", nargs=-1, metavar="")
@options.file_option("--key", "The issuer's Ed25519 public key in PEM form.")
@click.option("--archives", multiple=True, metavar="PATH...", help="The archives that it must be about, or a folder.")
@click.option("--subject", "subjects", multiple=True, metavar="FILE", help="A file whose hash it must record.")
@options.limits
def verify(
    certificate: str, more: tuple[str, ...], key: str | None, archives: tuple[str, ...], subjects: tuple[str, ...]
) -> None:
    """Check that a certificate is genuine.

    The exit status is 0 if it is, even where it records a claim that is not met, and 1 if it is not.
    """
    from opcert_runner.reports.certificate.terminal import terminal_certificate

    if more and not archives:
        raise click.UsageError("give one certificate; archives follow --archives")
    verification = opcert.verify(certificate, key=key, archives=archives + more or None, subjects=subjects)
    if verification.certificate is None or not verification.ok:
        say(f"NOT VERIFIED {certificate}: {problem}" for problem in verification.problems)
        sys.exit(1)
    checked = (["the signature"] if key else []) + ["the conclusions"] + (["the archives"] if archives else [])
    if subjects:
        checked.append(f"the runtime's files ({', '.join(subjects)})")
    say(terminal_certificate(verification.certificate, in_full=False))
    say([f"Verified: {', '.join(checked)}." + (" The certificate is unsigned." if not key else "")])
    if verification.unchecked:
        say([f"Not checked, for want of --subject: {', '.join(verification.unchecked)}."])

"""The `opcert` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import errno
import shutil
import signal
import sys
import traceback
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from opcert.cli import browse, certify, diff, export, fuzz, generate, import_model, report, run, serve, shrink, strength
from opcert.cli.printing import outlive_readers, say
from opcert_core.errors import OpcertError
from opcert_runner.reports.invocation import PLAIN, invoked_as

COULD_NOT_RUN = 2
INTERRUPTED = 130

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except KeyboardInterrupt:
            say(["Interrupted."], err=True)
            sys.exit(INTERRUPTED)
        except OpcertError as error:
            say([f"error: {error}"], err=True)
        except OSError as error:
            unnamed = error.errno in _NO_ROOM and not error.filename
            cause = f"cannot write the output, or a temporary file (see TMPDIR): {error.strerror}" if unnamed else error
            say([f"error: {cause}"], err=True)
        except Exception:  # status 1 would blame the backend for a fault of opcert's own
            traceback.print_exc()
        sys.exit(COULD_NOT_RUN)


@click.group(
    cls=_Commands,
    commands=[
        generate.generate,
        import_model.import_model,
        run.run,
        report.report,
        diff.diff,
        certify.certify,
        certify.verify,
        shrink.shrink,
        fuzz.fuzz,
        strength.strength,
        export.export,
        serve.serve,
        browse.list_cases,
        browse.show,
        browse.ops,
        browse.schema,
        browse.backends,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="opcert")
def opcert() -> None:
    """Does this backend compute tensor operators correctly?

    Start with `opcert run --backend onnxruntime -k conv2d --sample 1`. Its exit status is 0 if some case passed and
    none went wrong (with --baseline, if nothing changed), 1 otherwise, and 2 if the run could not be made.
    """


def main() -> None:
    for ending in signal.Signals:  # a cancelled CI job or a closed terminal ends as after Ctrl-C
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) is signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)
    outlive_readers()
    warnings.showwarning = lambda message, *_, **__: say([f"warning: {message}"], err=True)
    with invoked_as(_invocation()):
        opcert(prog_name="opcert")


def _invocation() -> Sequence[str]:
    """`opcert` if the shell finds this one by that name, and else whatever started it."""
    script, found = Path(sys.argv[0]), shutil.which("opcert")
    if script.name == "__main__.py":
        is_beside = found is not None and Path(found).parent == Path(sys.executable).parent
        return PLAIN if is_beside else (sys.orig_argv[0], "-m", "opcert")
    is_found = found is not None and Path(found).resolve().with_suffix("") == script.resolve().with_suffix("")
    return PLAIN if is_found or script.stem != "opcert" else (sys.argv[0],)

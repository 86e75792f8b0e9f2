"""Drive opcert as a user does."""

import json
import subprocess
import sys
import textwrap
import warnings
import zipfile
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

import opcert
from opcert.cli import opcert as commands
from opcert_core.archive.reader import Archive

PLUGINS = Path(__file__).with_name("plugins.py")
COMMAND = [sys.executable, "-m", "opcert"]

ROLLS = """
    op: roll
    inputs:
      x: {dtype: $dtype, shape: [2, 7], data: arange}
      shift: {dtype: int64, value: $shift}
      axis: {dtype: int64, value: $axis}
    grids:
      valid:
        let: {axis: 1}
        params: {dtype: [float32, int32], shift: [1, 2, 3]}
      invalid:
        reject: true
        let: {dtype: float32, shift: 1}
        params: {axis: [2]}
"""
SHIFTS = """
    op: roll
    inputs:
      x: {dtype: float32, shape: [7], data: arange}
      shift: {dtype: int64, value: $shift, const: true}
      axis: {dtype: int64, value: 0}
    grids:
      g:
        params: {shift: [1, 2, 3, 4]}
"""


@dataclass
class Ended:
    status: int
    output: str


def plugin(name):
    return f"{PLUGINS}:{name}"


def delayed(name):
    return f"{PLUGINS.with_name('delayed_plugins.py')}:{name}"


def cli(*arguments):
    """Run a command in this process."""
    result = CliRunner().invoke(commands, [str(argument) for argument in arguments], catch_exceptions=False)
    return Ended(result.exit_code, result.output)


def shell(*arguments, **options):
    """Run a command in a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    return Ended(done.returncode, done.stdout)


def write_spec(folder, text, name="demo"):
    path = Path(folder) / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def archive_of(folder, text, name="demo", **options):
    with warnings.catch_warnings(action="error", category=opcert.SpecWarning):
        (path,) = opcert.generate(write_spec(folder, text, name), Path(folder) / "out", **options)
    return path


def cases_of(folder, text, **options):
    return list(opcert.load(archive_of(folder, text, **options)))


def entries(archives):
    """Their cases, each to be loaded before the next is asked for, or not at all."""
    for path in archives:
        with Archive(path) as archive:
            yield from archive.entries()


def headings(archives):
    return [entry.heading for entry in entries(archives)]


def manifest_of(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))


def rezip(path, target, edit):
    """Copy a zip through `edit`, which changes a dict from names to contents."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    edit(members)
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return target

"""An installed opcert works away from its checkout, standard suite included."""

import json
import os
import subprocess
import sys

import pytest

from harness import manifest_of
from project import ROOT, some_and_all

pytestmark = pytest.mark.slow

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def call(*command, cwd):
    return subprocess.run(command, cwd=cwd, env=ENVIRONMENT, check=True, stdout=subprocess.PIPE, text=True).stdout


def pip(*arguments, cwd):
    return call(sys.executable, "-m", "pip", "--python", "venv/bin/python", *arguments, cwd=cwd)


def installed(folder, *requirements):
    call(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    pip("install", "--quiet", "--no-compile", *requirements, cwd=folder)
    return "venv/bin/opcert"


def test_a_git_url_with_no_extra(tmp_path):
    opcert = installed(tmp_path, "--constraint", ROOT / "constraints.txt", f"git+{ROOT.as_uri()}")
    assert "The gate holds." in call(
        opcert, "run", "--backend", "reference", "-k", "roll", "--html", "r.html", cwd=tmp_path
    )
    listing = call(opcert, "backends", cwd=tmp_path)
    assert "Install the extra opcert[onnxruntime]" in listing
    assert f"baseline: {tmp_path}/venv/" in listing


@some_and_all("step", 25, 1)
def test_a_wheel_on_the_oldest_numpy_gives_the_same_suite(tmp_path, step, standard_archives):
    ours = {path.stem: manifest_of(path)["fingerprint"] for path in standard_archives(".")[::step]}
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    oldest = ["numpy==1.26.4"] if sys.version_info < (3, 13) else []
    opcert = installed(tmp_path, *tmp_path.glob("*.whl"), *oldest)
    assert "ml_dtypes==0.7.0" not in pip("freeze", cwd=tmp_path)
    chosen = [f"-k{name}" for name in ours]
    call(opcert, "run", "--backend", "reference", *chosen, "--sample", "3", "--json", "results.json", cwd=tmp_path)
    theirs = {
        suite["name"]: suite["fingerprint"] for suite in json.loads((tmp_path / "results.json").read_text())["suites"]
    }
    assert theirs == ours
    assert "No new failure." in call(
        opcert, "fuzz", "--backend", "reference", "--minutes", "0.02", "--seed", "0", cwd=tmp_path
    )

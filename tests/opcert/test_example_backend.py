"""The life of a third party's backend, from its installation to its certificate."""

import base64
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from harness import shell
from project import ROOT

BUG, FIX = "shift.astype(np.int32)", "shift"


class Vendor:
    """A copy of the example package, installed into a folder of its own."""

    def __init__(self, folder):
        self.folder = Path(shutil.copytree(ROOT / "examples/tinyrt", folder / "tinyrt"))
        self.site = folder / "site"
        self.environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(self.site), os.environ.get("PYTHONPATH")])),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONSAFEPATH": "1",
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        }

    def install(self):
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation"]
        subprocess.run([*pip, "--no-compile", "--target", self.site, self.folder], check=True)

    def edit(self, old, new):
        kernels = self.site / "tinyrt/kernels.py"
        assert old in kernels.read_text()
        kernels.write_text(kernels.read_text().replace(old, new))

    def opcert(self, *arguments):
        return shell(*arguments, cwd=self.folder, env=self.environment)


@pytest.mark.slow
def test_life(tmp_path, standard_archives):
    vendor = Vendor(tmp_path)
    run = ["run", *standard_archives("roll"), "--backend", "tinyrt", "-j1"]
    gate = [*run, "--baseline", "known.yaml"]

    def expect(status, text, *arguments):
        ended = vendor.opcert(*arguments)
        assert (ended.status, text in ended.output) == (status, True), ended.output

    expect(2, "unknown backend 'tinyrt'", *run)
    vendor.install()
    expect(1, "FAIL roll/wide_shifts", *run)
    expect(0, "Updated known.yaml", *gate, "--update-baseline")
    expect(0, "0 new", *gate)

    vendor.edit("-x.ndim <= along", "0 <= along")
    expect(1, "Regression:", *gate)
    vendor.edit("0 <= along", "-x.ndim <= along")
    vendor.edit(BUG, FIX)
    expect(1, "STALE known.yaml:", *gate)
    expect(0, "The gate holds", *gate, "--update-baseline")
    assert [entry["verdict"] for entry in yaml.safe_load((vendor.folder / "known.yaml").read_text())["entries"]] == [
        "unsupported"
    ]

    subprocess.run(["openssl", "genpkey", "-algorithm", "ed25519", "-out", "key.pem"], cwd=vendor.folder, check=True)
    subprocess.run(["openssl", "pkey", "-in", "key.pem", "-pubout", "-out", "pub.pem"], cwd=vendor.folder, check=True)
    archives = [*standard_archives("roll"), *standard_archives("weights")]
    certify = ["certify", *archives, "--backend", "tinyrt", "--key", "key.pem", "--certificate", "c.json", "-j1"]
    expect(0, "The claim is met", *certify, "--claim", "claim.yaml")
    expect(
        0,
        "Verified: the signature, the conclusions, the archives",
        "verify",
        "c.json",
        "--key",
        "pub.pem",
        "--archives",
        *archives,
    )

    envelope = json.loads((vendor.folder / "c.json").read_text())
    payload = base64.b64decode(envelope["payload"]).replace(b'"verdict":"unsupported"', b'"verdict":"pass"', 1)
    (vendor.folder / "c.json").write_text(json.dumps(envelope | {"payload": base64.b64encode(payload).decode()}))
    expect(1, "NOT VERIFIED", "verify", "c.json", "--key", "pub.pem")


@pytest.mark.slow
def test_the_workflows_commands_gate_the_example(tmp_path):
    vendor = Vendor(tmp_path)
    vendor.install()
    workflow = yaml.safe_load((ROOT / "examples/github-actions/conformance.yml").read_text())
    scripts = {step.get("name"): step.get("run") for job in workflow["jobs"].values() for step in job["steps"]}
    scripts["Run one shard"] = scripts["Run one shard"].replace("opcert run", "opcert run -k roll -k weights")
    variables = vendor.environment | {"BACKEND": workflow["env"]["BACKEND"], "GITHUB_STEP_SUMMARY": "summary.md"}

    def step(name, **more):
        return subprocess.run(["bash", "-e", "-c", scripts[name]], cwd=vendor.folder, env=variables | more).returncode

    def workflow_status():
        for shard in workflow["jobs"]["shard"]["strategy"]["matrix"]["shard"]:
            assert step("Run one shard", SHARD=str(shard)) == 0
        return step("Merge and gate")

    update = ["--baseline", "baseline.yaml", "--update-baseline"]
    assert vendor.opcert("run", "-k", "roll", "-k", "weights", "--backend", "tinyrt", *update).status == 0
    assert workflow_status() == 0
    vendor.edit(BUG, FIX)
    assert workflow_status() == 1
    assert "Stale baseline entries" in (vendor.folder / "summary.md").read_text()

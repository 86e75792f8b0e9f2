"""Every command, on the archive of a user's own operator."""

import re
import shlex
import subprocess
import sys

import numpy as np
import pytest

import opcert
from harness import COMMAND, archive_of, cli, manifest_of
from own_modules import SOFTSIGN, SOFTSIGNS, install, write_module
from project import ROOT

FLOAT32 = "demo/valid/bias=1,dtype=float32"


class Softsign(opcert.Backend):
    def run(self, node, inputs):
        if node.attrs["bias"] <= 0:
            raise opcert.Rejected
        return [self.spoil(inputs["x"] * (1 / (abs(inputs["x"]) + node.attrs["bias"])))]

    def spoil(self, y):
        return y


class Estimated(Softsign):
    def spoil(self, y):
        return y.astype(np.float16).astype(y.dtype)


WITHOUT_ABS = """
class Signed(opcert.Backend):
    def run(self, node, inputs):
        return [inputs["x"] / (inputs["x"] + node.attrs["bias"])]
"""


@pytest.fixture
def module(tmp_path):
    return write_module(tmp_path)


@pytest.fixture
def archive(tmp_path, module):
    return archive_of(tmp_path, SOFTSIGNS, operators=module)


def test_an_archive_needs_no_module(tmp_path, module, archive):
    module.unlink()
    assert manifest_of(archive)["format"] == 1
    assert opcert.run(archive, backend=Softsign, in_process=True).summary["pass"] == 5
    reports = {name: tmp_path / f"report.{name}" for name in ("json", "junit", "html", "markdown")}
    assert opcert.run(archive, backend=Estimated, in_process=True, **reports).summary["fail"] == 3
    assert "my_ops.softsign" in reports["markdown"].read_text()
    assert cli("show", FLOAT32, archive).output.count("my_ops.softsign(bias=1.0)") == 1


def test_the_module_lets_a_failure_name_its_allowance(module, archive):
    def hints(**more):
        return [
            case.passes_under
            for case in opcert.run(archive, backend=Estimated, ids=FLOAT32, in_process=True, **more).cases
        ]

    assert (hints(operators=module), hints()) == ([("fast_math",)], [()])


@pytest.mark.parametrize("command", [["list"], ["run", "--backend", "reference"]], ids=lambda c: c[0])
def test_a_spec_in_place_of_its_archive_is_told_to_be_generated(tmp_path, archive, command):
    done = cli(*command, tmp_path / "demo.yaml")
    assert (done.status, f"opcert generate {tmp_path / 'demo.yaml'}" in done.output) == (2, True)


def test_what_the_module_prints_stays_out_of_the_output(tmp_path, capsys):
    module = write_module(tmp_path, f"{SOFTSIGN.replace('return', 'print(2); return')}\n    print(1)")
    archive_of(tmp_path, SOFTSIGNS, operators=module)
    printed = capsys.readouterr()
    assert (printed.out, set(printed.err.split())) == ("", {"1", "2"})


def test_ops_describes_it(module):
    assert "my_ops.softsign(x; bias=1.0)" in cli("ops", "--operators", module).output
    assert "bias must be positive" in cli("ops", "my_ops.softsign", "--operators", module).output
    assert "my_ops" not in cli("ops").output


@pytest.mark.parametrize("command", [["strength"], ["shrink", FLOAT32, "--backend", "reference"]], ids=lambda c: c[0])
def test_commands_that_evaluate_refuse_a_missing_or_edited_module(tmp_path, module, archive, command):
    missing = cli(*command, archive)
    assert (missing.status, "--operators my_ops.py" in missing.output) == (2, True)
    write_module(tmp_path, SOFTSIGN.replace("return x", "return -x"))
    edited = cli(*command, archive, "--operators", module)
    assert (edited.status, "generate it again" in edited.output) == (2, True)


EDITS = {
    "result": ("return x", "return -x"),
    "stricter rule": ("ulps(4)", "ulps(3)"),
    "looser rule": ("ulps(4)", "ulps(5)"),
    "constraint dropped": ("bias > 0", "bias >= 0"),
    "constraint added": ("bias > 0", "bias > 0.7"),
    "attribute added": ("bias=1.0", "bias=1.0, gain=1.0"),
    "operand added": ("(x, *", "(x, y, *"),
    "dtype dropped": ("opcert.FLOATS", "['float32']"),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_run_that_names_the_module_refuses_a_stale_archive(tmp_path, module, archive, edit):
    write_module(tmp_path, SOFTSIGN.replace(*edit))
    with pytest.raises(opcert.OpcertError, match="softsign has changed"):
        opcert.run(archive, backend=Softsign, in_process=True, operators=module)


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("dtype", ["bfloat16", "float64"])
def test_only_an_edit_that_matters_makes_it_stale(tmp_path, module, dtype):
    spec = SOFTSIGNS.replace("float16, float32", dtype).replace("17]", "17], data: {plant: [nan, inf, 0, max]}")
    archive = archive_of(tmp_path, spec, operators=module)
    write_module(tmp_path, SOFTSIGN.replace("bias + np.abs(x)", "abs(x) + bias"))
    assert opcert.run(archive, backend=Softsign, in_process=True, operators=module).complete
    write_module(tmp_path, SOFTSIGN.replace("ulps(4)", "ulps(3)"))
    with pytest.raises(opcert.OpcertError, match="softsign has changed"):
        opcert.run(archive, backend=Softsign, in_process=True, operators=module, dtypes=dtype)


@pytest.mark.slow
def test_certify_and_pytest_refuse_a_stale_archive(tmp_path, module, archive):
    write_module(tmp_path, SOFTSIGN.replace("return x", "return -x"))
    backend = f"{write_module(tmp_path, WITHOUT_ABS, 'kernels')}:Signed"
    with pytest.raises(opcert.OpcertError, match="softsign has changed"):
        opcert.certify(archive, backend=backend, certificate=tmp_path / "c.json", operators=module, jobs=1)
    command = [sys.executable, "-m", "pytest", archive, f"--opcert-backend={backend}", f"--opcert-operators={module}"]
    assert "softsign has changed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout


@pytest.mark.parametrize("name", ["onnxruntime", "litert"])
def test_a_bundled_backend_declines_it(archive, name):
    assert opcert.run(archive, backend=name, in_process=True).summary["unsupported"] == 5


def test_importing_opcert_loads_nothing():
    subprocess.run([sys.executable, "-c", "import opcert, sys; sys.exit('numpy' in sys.modules)"], check=True)


def test_the_page_reaches_a_verdict_in_under_twenty_lines():
    """test_docs.py runs them."""
    first_section = (ROOT / "docs/own-operators.md").read_text().partition("\n## ")[0]
    lines = [
        line for block in re.findall(r"```.+?\n(.*?)```", first_section, re.S) for line in block.splitlines() if line
    ]
    assert lines[-1].startswith("opcert run") and len(lines) < 20


@pytest.mark.slow
def test_a_failure_shrinks_to_a_spec_that_generates(tmp_path, module, archive):
    backend = f"{write_module(tmp_path, WITHOUT_ABS, 'kernels')}:Signed"
    shrunk = opcert.shrink(FLOAT32, archive, backend=backend, operators=module, out=tmp_path)
    assert shrunk.case.runs[0].inputs["x"].size == 1
    (again,) = opcert.generate(shrunk.files[0], tmp_path / "again", operators=module)
    report = cli("run", again, "--backend", backend).output
    assert "FAIL minimal/case/" in cli(*shlex.split(re.search("rerun: opcert (.*)", report)[1])).output


@pytest.mark.slow
@pytest.mark.parametrize("installed", [False, True])
def test_workers_load_it(tmp_path, monkeypatch, module, installed):
    monkeypatch.setattr("opcert_generator.generate.POINTS_WORTH_A_POOL", 1)
    if installed:
        install(tmp_path, monkeypatch, "my_ops")
    given = {} if installed else {"operators": module}
    alone, pooled = (archive_of(tmp_path / str(jobs), SOFTSIGNS, jobs=jobs, **given) for jobs in (1, 2))
    assert alone.read_bytes() == pooled.read_bytes()
    assert opcert.run(pooled, backend="reference", jobs=2, **given).summary["pass"] == 5


@pytest.mark.slow
def test_serve_and_pytest_load_it(tmp_path, archive):
    module = write_module(tmp_path, f"{SOFTSIGN}\n    print('chatter')")
    serve = shlex.join([*COMMAND, "serve", "--backend", "reference", "--operators", str(module)])
    assert opcert.run(archive, backend="command", options={"cmd": serve}, jobs=1).summary["pass"] == 5
    command = [sys.executable, "-m", "pytest", archive, "--opcert-backend=reference", f"--opcert-operators={module}"]
    assert "5 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_a_certificate_can_claim_it(tmp_path, archive):
    backend = write_module(tmp_path, WITHOUT_ABS.replace('(inputs["x"] +', '(abs(inputs["x"]) +'), "kernels")
    (claim := tmp_path / "claim.yaml").write_text("claims: [{op: my_ops.softsign, tag: core}]")
    certificate = tmp_path / "certificate.json"
    assert opcert.certify(archive, backend=f"{backend}:Signed", claim=claim, certificate=certificate, jobs=1).ok
    assert opcert.verify(certificate, archives=archive).ok

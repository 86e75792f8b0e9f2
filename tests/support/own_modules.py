"""Modules of a user's own operators, and specs that use them."""

import textwrap

import opcert
from harness import archive_of

HEAD = "import numpy as np\nimport opcert\n"
"""So the text that follows starts on line 3."""
SOFTSIGN = """
    @opcert.operator(opcert.FLOATS, accuracy=opcert.ulps(4))
    def softsign(x, *, bias=1.0):
        opcert.require(bias > 0, "bias must be positive")
        return x / (bias + np.abs(x))
"""
SOFTSIGNS = """
    op: my_ops.softsign
    inputs: {x: {dtype: $dtype, shape: [3, 17]}}
    attrs: {bias: $bias}
    grids:
      valid: {params: {dtype: [float16, float32], bias: [1, 0.5]}}
      invalid: {reject: true, let: {dtype: float32, bias: 0}}
"""


def write_module(folder, text=SOFTSIGN, name="my_ops"):
    path = folder / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HEAD + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def one_case(op="my_ops.f", attrs="{}", dtype="float32", more=""):
    return f"{{op: {op}, inputs: {{x: {{dtype: {dtype}, value: [1, 3]}}}}, attrs: {attrs}, grids: {{g: {{{more}}}}}}}"


def result_of(folder, operators, spec=None):
    """What the archive of a spec with one case expects."""
    (case,) = opcert.load(archive_of(folder, spec or one_case(), operators=operators))
    return case.runs[0].expected[0].tolist()


def install(folder, monkeypatch, module):
    """Make `folder` look like a place where a package with an entry point is installed."""
    info = folder / "acme-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[opcert.operators]\nacme = {module}\n")
    monkeypatch.syspath_prepend(folder)

"""Loading a user's operators, and what is said when their code is wrong."""

import os
import py_compile
import re
import sys

import pytest

import opcert
from harness import ROLLS, archive_of, cases_of, cli
from own_modules import SOFTSIGN, SOFTSIGNS, install, one_case, result_of, write_module

EXACT = "@opcert.operator(opcert.FLOATS, accuracy=opcert.exact)\n"
ULPS = "@opcert.operator(opcert.FLOATS, accuracy=opcert.ulps(1))\n"


def times(factor):
    return f"{EXACT}def f(x): return x * {factor}\n"


def test_an_edit_is_seen_whatever_the_pyc_files_say(tmp_path):
    """Each edit keeps the size and the time of its file, which is all that a .pyc file is checked by."""
    module = write_module(
        tmp_path,
        f"import early\n{EXACT}def f(x):\n    from late.part import K\n    return x * 1 * early.K * K * TABLE\n"
        f"TABLE = float(open({str(tmp_path / 'table.txt')!r}).read())",
    )
    early, late = write_module(tmp_path, "K = 1", "early"), write_module(tmp_path / "late", "K = 1", "part")
    (table := tmp_path / "table.txt").write_text(" 1")
    for path in (module, early, late):
        py_compile.compile(path)
    assert result_of(tmp_path, module) == [1, 3]
    for factor, path in ((2, module), (4, early), (8, late), (16, table)):
        before = path.stat()
        path.write_text(path.read_text().replace(" 1", " 2"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert result_of(tmp_path, module) == [factor, 3 * factor]


def test_archives_that_would_not_change_are_left_alone(tmp_path):
    module = write_module(tmp_path, times(2))
    archives = [archive_of(tmp_path, one_case(), operators=module), archive_of(tmp_path, ROLLS, "rolls")]
    before = [(path.stat().st_ino, path.stat().st_mtime_ns) for path in archives]
    write_module(tmp_path, times("2.0"))
    opcert.generate([tmp_path / "demo.yaml", tmp_path / "rolls.yaml"], tmp_path / "out", operators=module)
    assert [(path.stat().st_ino, path.stat().st_mtime_ns) for path in archives] == before


def test_a_call_leaves_nothing_behind(tmp_path):
    path, finders = list(sys.path), list(sys.meta_path)
    for factor in (2, 5):
        write_module(tmp_path / str(factor), f"K = {factor}", "factors")
        module = write_module(tmp_path / str(factor), f"import factors\n{times('factors.K')}")
        assert result_of(tmp_path, module) == [factor, 3 * factor]
    assert (sys.path, sys.meta_path, {"my_ops", "factors"} & sys.modules.keys()) == (path, finders, set())
    with pytest.raises(opcert.OpcertError, match=r"demo.yaml:1: op: .* --operators my_ops.py"):
        result_of(tmp_path, None)


def test_a_spec_loads_no_module(tmp_path, monkeypatch):
    write_module(tmp_path, f"open('loaded', 'w').close()\n{times(2)}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(opcert.OpcertError, match="unknown operator"):
        result_of(tmp_path, ())
    assert not (tmp_path / "loaded").exists()


@pytest.mark.parametrize(
    ("op", "advice"), [("softsign", ": my_ops.softsign"), ("my_ops.sofsign", "'my_ops.softsign'?")]
)
def test_a_wrong_name_is_told_the_full_one(tmp_path, op, advice):
    with pytest.raises(opcert.OpcertError, match=re.escape(advice)):
        result_of(tmp_path, write_module(tmp_path), one_case(op))


@pytest.mark.parametrize(
    ("name", "prefix"),
    [("my-ops", "my-ops"), ("mes opérateurs", "mes_opérateurs"), *[(n, n) for n in ("operator", "numpy")]],
)
def test_the_prefix_is_the_name_of_the_file(tmp_path, name, prefix):
    module = write_module(tmp_path / "a földer", f"import operator\n{times('operator.add(1, int(np.sqrt(4)))')}", name)
    module.write_bytes(b"\xef\xbb\xbf" + module.read_bytes().replace(b"\n", b"\r\n"))
    assert result_of(tmp_path, [module, module], one_case(f"{prefix}.f")) == [3, 9]


def test_a_package_gives_its_name_to_what_it_imports(tmp_path, monkeypatch):
    write_module(tmp_path / "acme", "from .parts import f", "__init__")
    write_module(tmp_path / "acme", times(2), "parts")
    assert result_of(tmp_path, tmp_path / "acme", one_case("acme.f")) == [2, 6]
    monkeypatch.chdir(tmp_path)
    assert result_of(tmp_path, "acme.parts", one_case("acme.parts.f")) == [2, 6]


def test_an_installed_module_needs_no_option(tmp_path, monkeypatch):
    install(tmp_path / "site", monkeypatch, "my_ops")
    for factor in (2, 3):
        module = write_module(tmp_path / "site", times(factor))
        assert result_of(tmp_path, None) == result_of(tmp_path, module) == [factor, 3 * factor]


def test_a_broken_installed_module_stops_only_what_needs_it(tmp_path, monkeypatch):
    install(tmp_path / "site", monkeypatch, "my_ops")
    write_module(tmp_path / "site", "1 / 0")
    assert len(cases_of(tmp_path, ROLLS)) == 7
    assert re.match(r"warning: .*my_ops.py:3: .*ZeroDivisionError", cli("ops", "add").output)
    with pytest.raises(opcert.OpcertError, match=r"my_ops.py:3: .*ZeroDivisionError"):
        result_of(tmp_path, None)


def test_attributes_take_their_types_from_their_defaults(tmp_path):
    module = write_module(
        tmp_path,
        f"{EXACT}def f(x, *, gain=1.0, n=1, axes=(0,), on=True, mode='a', any=None): return x.sum(axes) * gain",
    )
    (case,) = cases_of(tmp_path, one_case(attrs="{gain: 2, any: [1, b]}"), operators=module)
    assert repr(case.attrs) == repr({"gain": 2.0, "n": 1, "axes": [0], "on": True, "mode": "a", "any": [1, "b"]})
    assert case.runs[0].expected[0] == 8
    for name, value in {"gain": "a", "n": 1.5, "axes": [0.5], "on": 2, "mode": 3}.items():
        with pytest.raises(opcert.OpcertError, match=f"demo.yaml:1: attrs.{name}"):
            result_of(tmp_path, module, one_case(attrs=f"{{{name}: {value}}}"))


def test_an_attribute_may_be_annotated_as_a_tuple(tmp_path):
    signature = "x, *, pair: tuple[int, int] = (1, 2), more: tuple[float, ...] | None = None, bare: tuple = ()"
    module = write_module(tmp_path, f"{EXACT}def f({signature}): return x * pair[1]")
    (case,) = cases_of(tmp_path, one_case(attrs="{pair: [1, 5], more: [2, inf]}"), operators=module)
    assert repr(case.attrs) == "{'pair': [1, 5], 'more': [2.0, inf], 'bare': []}"
    assert case.runs[0].expected[0].tolist() == [5, 15]
    for wrong in ("[1]", "[1, 2, 3]", "[1, 2.5]", "3"):
        with pytest.raises(opcert.OpcertError, match=r"demo.yaml:1: attrs.pair"):
            result_of(tmp_path, module, one_case(attrs=f"{{pair: {wrong}}}"))


def test_indices_and_masks_have_dtypes_of_their_own(tmp_path):
    text = (
        "@opcert.operator(opcert.FLOATS, accuracy=opcert.summed)\n"
        "def f(x, ids: opcert.Index, keep: opcert.Mask): return np.where(keep, x[ids], 0).sum()"
    )
    more = "inputs: {ids: {dtype: int32, value: [1, 1, 0, 0]}, keep: {dtype: bool, value: [true, true, true, false]}}"
    assert result_of(tmp_path, write_module(tmp_path, text), one_case(more=more)) == 7
    with pytest.raises(opcert.OpcertError, match=r"inputs.ids.dtype: .* `ids: opcert.Index`"):
        result_of(tmp_path, write_module(tmp_path, text.replace(": opcert.Index", "")), one_case(more=more))


def test_all_runs_must_fit_the_one_node(tmp_path):
    spec = "{op: my_ops.f, inputs: {x: {dtype: float32, shape: [9]}}, grids: {g: {runs: 8}}}"
    module = write_module(tmp_path, f"{EXACT}def f(x): return x[x > 0]")
    with pytest.raises(opcert.OpcertError, match=r"grids.g.runs: .* `hide: dims`"):
        cases_of(tmp_path, spec, operators=module)
    (case,) = cases_of(tmp_path, spec.replace("[9]", "[9], hide: dims"), operators=module)
    assert case.node.output.shape is None
    write_module(tmp_path, f"{EXACT}def f(x): return tuple(x[x > 0])")
    with pytest.raises(opcert.OpcertError, match="same number and dtypes of outputs"):
        cases_of(tmp_path, spec, operators=module)


def test_an_invalid_case_has_a_control(tmp_path):
    *_, invalid = cases_of(tmp_path, SOFTSIGNS, operators=write_module(tmp_path))
    assert (invalid.violation, invalid.attrs) == ("bias must be positive", {"bias": 0.0})
    assert invalid.control.attrs == {"bias": 1.0}


def test_a_wider_result_must_be_declared(tmp_path):
    module = write_module(tmp_path, f"{EXACT}def f(x): return x.astype(np.float64)")
    assert result_of(tmp_path, module, one_case(more="outputs: [{dtype: float64}]")) == [1, 3]
    (case,) = cases_of(tmp_path, one_case(), operators=module)
    assert case.node.outputs[0].dtype == "float32"


def decorated(arguments):
    return f"@opcert.operator({arguments})\ndef f(x): return x"


MISTAKES = {
    "syntax": ("x = 1\ndef f(:", 4, "SyntaxError"),
    "import": ("import nothing_of_the_kind", 3, "No module named 'nothing_of_the_kind'"),
    "exit": ("raise SystemExit(0)", 3, "SystemExit"),
    "recursion": ("opcert.generate(operators=__file__)", 3, "__main__"),
    "bare decorator": ("@opcert.operator\ndef f(x): return x", 3, "'accuracy'"),
    "class": (f"{EXACT}class F: pass", 3, "`def`"),
    "lambda": (f"f = {EXACT[1:-1]}(lambda x: x)", 3, "`def`"),
    "dtype": (decorated("['flaot32'], accuracy=opcert.exact"), 3, "did you mean 'float32'"),
    "no dtype": (decorated("[], accuracy=opcert.exact"), 3, "at least one dtype"),
    "rule": (decorated("opcert.FLOATS, accuracy=opcert.ulps"), 3, "opcert.ulps(N)"),
    "example": (decorated("np.float32, accuracy=opcert.exact, example={'y': 1}"), 3, "attribute 'y'"),
    "size": (
        decorated("np.float32, accuracy=opcert.exact, size=lambda shapes, attrs: shapes['y']"),
        3,
        "`size` of my_ops.f",
    ),
    "size of no list": (decorated("'f32', accuracy=opcert.exact, size=lambda *_: (2, 3)"), 3, "list of shapes"),
    "operand with a default": (f"{EXACT}def f(x, bias=1.0): return x", 3, "put `*,` before it"),
    "no operand": (f"{EXACT}def f(*, n=1): return np.ones(n)", 3, "needs an operand"),
    "keywords": (f"{EXACT}def f(x, **rest): return x", 3, "**rest"),
    "array attribute": (f"{EXACT}def f(x, *, w=np.ones(2)): return x", 3, "attribute w"),
    "default of another type": (f"{EXACT}def f(x, *, n: int = 'a'): return x", 3, "default of n"),
    "annotation": (f"{EXACT}def f(x: 'Tensor'): return x", 3, "'Tensor' is not defined"),
    "twice": (times(1) + times(2), 5, "already defined at my_ops.py:3"),
    "raises": (f"{ULPS}def f(x):\n    y = x\n    return np.stack([y, y[1:]])", 6, "raised ValueError"),
    "mutates": (f"{ULPS}def f(x):\n    x *= 2\n    return x", 5, "must not change its operands"),
    "returns nothing": (f"{ULPS}def f(x): pass", 3, "returned None"),
    "returns a list": (f"{ULPS}def f(x): return x.tolist()", 3, "a Python float in a list"),
    "returns complex": (f"{ULPS}def f(x): return x * 1j", 3, "complex128"),
    "returns float32": (f"{ULPS}def f(x): return x.astype(np.float32)", 3, "returned float32 for float64"),
    "rejects": (f"{ULPS}def f(x): raise opcert.Rejected('no')", 4, "opcert.require"),
    "random": (f"{ULPS}def f(x): return x + np.random.rand()", 3, "deterministic"),
}


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_put_down_to_its_line(tmp_path, monkeypatch, text, line, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(opcert.OpcertError, match=rf"^my_ops.py:{line}: .*{re.escape(cause)}"):
        result_of(tmp_path, write_module(tmp_path, text))


def test_two_files_cannot_share_a_name(tmp_path):
    modules = [write_module(tmp_path / folder, SOFTSIGN) for folder in "ab"]
    with pytest.raises(
        opcert.OpcertError, match=r"b/my_ops.py:3: my_ops.softsign is already defined at .*a/my_ops.py:3"
    ):
        result_of(tmp_path, modules)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("folder", "name the Python files"),
        ("gone.py", "no such file"),
        ("gone", "No module named"),
        ("my_ops.py", "defines no operator"),
        (3, "not 3"),
    ],
)
def test_a_source_without_operators_is_refused(tmp_path, monkeypatch, source, cause):
    monkeypatch.chdir(tmp_path)
    write_module(tmp_path, "def f(x): return x")
    write_module(tmp_path / "folder")
    with pytest.raises(opcert.OpcertError, match=cause):
        result_of(tmp_path, source)

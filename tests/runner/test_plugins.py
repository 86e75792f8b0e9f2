import sys

import numpy as np
import pytest

import opcert
from harness import PLUGINS, cli, plugin, shell


def test_options_take_the_types_that_the_constructor_asks_for(rolls):
    options = {"threads": "2", "fast": "true", "label": "007", "untyped": "1e-3"}
    results = opcert.run(rolls, backend=plugin("Configured"), options=options, in_process=True)
    assert results.backend.description == {"threads": 2, "fast": True, "label": "007", "untyped": 0.001}


def test_a_module_is_found_in_the_current_folder(rolls, tmp_path):
    (tmp_path / "mine.py").write_text(PLUGINS.read_text())
    assert shell("run", rolls, "--backend", "mine:Correct", cwd=tmp_path).status == 0


def test_a_class_from_the_calling_script_reaches_the_workers(rolls):
    class Local(opcert.Backend):
        def run(self, node, inputs):
            return [np.roll(inputs["x"], inputs["shift"], int(inputs["axis"]))]

    assert opcert.run(rolls, backend=Local, tags="core", jobs=1).summary["pass"] == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["onnxruntim"], "unknown backend 'onnxruntim'; did you mean 'onnxruntime'?"),
        (["mine.py"], "class too, as in mine.py:Mine"),
        (["nowhere.py:Mine"], "there is no file nowhere.py"),
        (["no_such_module:Mine"], "No module named 'no_such_module'"),
        ([plugin("Corect")], "did you mean 'Correct'?"),
        ([plugin("NotABackend")], "not a subclass of opcert.Backend"),
        (["opcert:Backend"], "must override run() or compile()"),
        ([plugin("NeedsPackage")], "No module named 'a_runtime_that_is_not_installed'"),
        ([plugin("Faulty")], "it needs -o fault=VALUE"),
        ([plugin("Configured"), "-o", "thread=2"], "did you mean 'threads'?"),
        ([plugin("Configured"), "-o", "threads=many"], "-o threads=many: Input should be a valid integer"),
        ([plugin("Configured"), "-o", "threads"], "not of the form KEY=VALUE"),
    ],
)
def test_a_plugin_that_cannot_load_says_why(rolls, arguments, message):
    ended = cli("run", rolls, "--in-process", "--backend", *arguments)
    assert ended.status == 2
    assert message in ended.output
    assert "Traceback" not in ended.output


def test_a_plugin_that_dies_while_loading_shows_what_it_printed(rolls):
    ended = cli("run", rolls, "--backend", plugin("DiesLoading"))
    assert ended.status == 2
    assert "SIGABRT" in ended.output
    assert "no device found" in ended.output


@pytest.mark.parametrize(("backend", "module"), [("litert", "ai_edge_litert"), ("onnxruntime", "onnxruntime")])
def test_a_missing_runtime_names_its_extra(rolls, tmp_path, monkeypatch, backend, module):
    (tmp_path / f"{module}.py").write_text(f"raise ModuleNotFoundError(\"No module named '{module}'\")")
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    ended = cli("run", rolls, "--backend", backend, "--jobs", 1)
    assert ended.status == 2
    assert f"opcert[{backend}]" in ended.output

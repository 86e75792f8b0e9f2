"""Released names, arguments and flags. More may be added, but none of these may go."""

import inspect

import pytest

import opcert
from opcert.cli import opcert as commands
from opcert_core.limits import in_force, limited

SELECTION = "ids ops dtypes tags skip_tags sample shard"
CONTROL = "jobs timeout maxfail in_process scheduler"
OUTPUTS = "json junit html markdown"
WORK = "out operators progress"
FUNCTIONS = {
    "generate": "specs out seed profile allow jobs operators progress",
    "import_model": "model out dims inputs seed profile allow json progress",
    "check": f"function op arrays device layouts {SELECTION.replace(' ops', '')} specs operators seed profile allow",
    "load": "path",
    "run": f"archives backend options {SELECTION} {CONTROL} layouts baseline update_baseline {OUTPUTS} {WORK}",
    "report": f"results baseline update_baseline {OUTPUTS}",
    "certify": f"archives backend certificate options key claim subjects jobs timeout scheduler {OUTPUTS} {WORK}",
    "export": f"archives format out options {SELECTION}",
    "verify": "certificate key archives subjects",
    "diff": "old new html",
    "shrink": "case_id archives backend options layouts budget timeout out operators",
    "fuzz": f"specs backend options minutes seed {SELECTION} baseline profile allow layouts jobs timeout {WORK}",
    "strength": "archives json honest jobs out operators progress",
}
CLASSES = {
    "Backend": "run compile compile_many composed describe export standalone compile_graph diagnose export_graph",
    "Graph": "inputs nodes returns outputs constants ops apply of decomposed",
    "GraphNode": "op attrs inputs outputs name sources results",
    "Node": "op attrs inputs outputs output quantized decomposition",
    "Lowerings": "register calls lower bind has composed",
    "Window": "size strides padding dilations spans pads transposed_pads",
    "TensorSpec": "dtype shape quant value dim_names",
    "Quant": "scale zero_point axis arrays",
    "Case": "id op dtype tags params node runs violation control graph ops",
    "Run": "inputs expected check",
    "Results": "ok summary complete cases",
    "Certificate": "ok results levels",
    **dict.fromkeys(["Kernel", "Remote", "Crashed", "Unsupported", "Rejected", "OpcertError", "SpecWarning"], ""),
    **dict.fromkeys(["activation_limits", "has_own_bias_scale", "Index", "Mask"], ""),
    **dict.fromkeys(
        ["operator", "composite", "require", "assume", "FLOATS", "INTEGERS", "ulps", "exact", "summed"], ""
    ),
}
LIMITS = "points elements bytes nodes depth values cost text unpacked leak"

SELECT = "-k --op --dtype --tag --skip-tag --sample --shard"
WRITE = "--json --junit --html --markdown"
BACKEND = "--backend -o --timeout"
GATE = "--baseline --update-baseline --verbose -v"
COMMANDS = {
    "generate": "--out --seed --profile --allow --limit --jobs -j",
    "import": "--out --dim --inputs --seed --profile --allow --json",
    "run": f"{BACKEND} {SELECT} {GATE} {WRITE} --out --jobs -j --maxfail --in-process --scheduler --layouts",
    "report": f"{GATE} {WRITE}",
    "certify": f"{BACKEND} {WRITE} --out --jobs -j --certificate --key --claim --subject --scheduler",
    "verify": "--key --archives --subject",
    "diff": "--verbose -v --html",
    "shrink": f"{BACKEND} --out --budget --layouts",
    "fuzz": f"{BACKEND} {SELECT} --minutes --seed --baseline --out --profile --allow --layouts --jobs -j",
    "strength": "--out --jobs -j --json --honest --no-honest --verbose -v",
    "export": f"{SELECT} --format --out -o",
    "serve": "--backend -o",
    "list": f"{SELECT} --out --shapes --count",
    "show": "--out",
    "ops": "--spec",
    "schema": "",
    "backends": "",
}


def test_every_public_name_is_listed_here():
    assert sorted(opcert.__all__) == sorted([*FUNCTIONS, *CLASSES])
    assert sorted(commands.commands) == sorted(COMMANDS)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_arguments(name):
    assert {*FUNCTIONS[name].split(), "limits"} <= inspect.signature(getattr(opcert, name)).parameters.keys()


@pytest.mark.parametrize("name", CLASSES)
def test_attributes(name):
    cls = getattr(opcert, name)
    assert set(CLASSES[name].split()) <= {*dir(cls), *getattr(cls, "__dataclass_fields__", ())}


@pytest.mark.parametrize("name", COMMANDS)
def test_flags(name):
    flags = {flag for option in commands.commands[name].params for flag in option.opts + option.secondary_opts}
    assert set(COMMANDS[name].split()) <= flags
    assert "--limit" in flags or name in ("serve", "ops", "schema", "backends")


@pytest.mark.parametrize("name", ["generate", "run", "certify", "shrink", "strength", "serve", "list", "ops"])
def test_commands_that_take_operators(name):
    assert any("--operators" in option.opts for option in commands.commands[name].params)


def test_the_decorator():
    assert {"dtypes", "accuracy", "example", "size"} <= inspect.signature(opcert.operator).parameters.keys()


def test_limits():
    with limited(dict.fromkeys(LIMITS.split(), 1)):
        assert in_force().points == 1

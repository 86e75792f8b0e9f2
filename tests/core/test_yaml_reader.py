import math

import pytest

from opcert import OpcertError
from opcert_core.yaml_reader import parse_yaml


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e-5", 1e-5),
        ("1.E+3", 1000.0),
        ("010", 10),
        ("0x1F", 31),
        ("1_000", 1000),
        ("9007199254740993", 2**53 + 1),
        ("y", "y"),
        ("no", "no"),
        ("12:30", "12:30"),
        ("2026-01-01", "2026-01-01"),
        ("True", True),
        ("FALSE", False),
        ("~", None),
        ("-inf", -math.inf),
        (".inf", math.inf),
        ("NaN", math.nan),
        ("'1e-5'", "1e-5"),
    ],
)
def test_scalars_read_as_a_person_means_them(text, value):
    assert repr(parse_yaml(f"key: {text}", "f").value["key"]) == repr(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{shape:[1, 2]}", {"shape": [1, 2]}),
        ("{op: add, attrs:}", {"op": "add", "attrs": None}),
        ("{op: add, attrs: }", {"op": "add", "attrs": None}),
        ("shape:\t[1,\t2]", {"shape": [1, 2]}),
    ],
)
def test_flow_collections_read_as_they_are_typed(text, value):
    assert parse_yaml(text, "f").value == value


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}"
    assert parse_yaml(text, "f").value["c"] == {"x": 3, "y": 1, "z": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "f:3: a: duplicate key; it is also on line 1"),
        ("a:\n\tb: 1", "f:2: YAML does not allow a tab"),
        ("a: 1\nb: {{ a }}", "f:2: b: an expression needs quotes"),
        ("a: 1\nb: {{ [1] * a }}", "f:2: an expression needs quotes"),
        ("a:\xa01\nb: 2", "f:1: a no-break space"),
        ("a: [1, 2\nb: 3", "f:2: invalid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "f:1: a: YAML tags"),
        ("a: 1\nwhere: ! n == 1", "f:2: YAML tags such as ! are not supported; write `not`"),
        ("where: !(n == 1)", "write `not`"),
        ("where: ! '{{ n }}'", "write `not`"),
        ("!a: 1\n!b c: 2", "f:1: YAML tags"),
        ("a: 1\nreason: &x is dropped", "f:2: YAML drops &x"),
        ("tags: [&x ]", "f:1: YAML drops &x"),
        ("a: 1\nattrs: {scale: 0,5}", "f:2: attrs: a comma cuts '5' off '0'"),
        ("a: {reason: slow, then wrong, b: 1}", "a comma cuts 'then wrong' off 'slow'"),
        ("a: &a [*a]", "an alias holds itself"),
        ("a: &a {<<: *a}", "an alias holds itself"),
        ("[" * 5000, "f:1: more than the limit of 40 levels of nesting"),
        ('a: 1\nb: "\\UFFFFFFFF"', "f:2: \\U is followed by the code of no character"),
        ("a: \x07", "f:1: YAML does not allow the character U+0007"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_yaml_names_line_and_cause(text, message):
    with pytest.raises(OpcertError) as raised:
        parse_yaml(text, "f")
    assert message in str(raised.value)


@pytest.mark.filterwarnings("error")
def test_anchors_comments_and_blanks_that_are_meant_still_work():
    text = "a: &a n > 1 # why\nb: *a #so\nc: &unused int8\nd: {x: 1, y: , z: n != 1}\ne: 'bug #7' #8"
    expected = {"a": "n > 1", "b": "n > 1", "c": "int8", "d": {"x": 1, "y": None, "z": "n != 1"}, "e": "bug #7"}
    assert parse_yaml(text, "f").value == expected


@pytest.mark.parametrize("text", ["name: see bug #12", "name: #12"])
def test_a_number_that_becomes_a_comment_is_pointed_out(text):
    with pytest.warns(UserWarning, match="f:1: name: YAML reads #12 and what follows as a comment"):
        parse_yaml(text, "f")


def test_a_reason_keeps_its_ticket_number():
    assert parse_yaml("reason: see bug #12, and #13\n", "f").value == {"reason": "see bug #12, and #13"}


def test_pyyaml_may_lack_libyaml(monkeypatch):
    monkeypatch.delattr("yaml.CBaseLoader")
    assert parse_yaml("a: [1, b]", "file").value == {"a": [1, "b"]}

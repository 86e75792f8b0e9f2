import pytest

from harness import ROLLS, archive_of, cli


def listed(*arguments):
    ended = cli("list", *arguments)
    assert ended.status == 0, ended.output
    return ended.output.split()


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ([], 7),
        (["-k", "demo"], 7),
        (["-k", "demo/valid"], 6),
        (["-k", "*/invalid"], 1),
        (["-k", "*int32*", "-k", "*shift=1"], 4),
        (["--op", "roll", "--tag", "core"], 6),
        (["--skip-tag", "core"], 1),
        (["--dtype", "int32"], 3),
        (["--dtype", "f32", "--dtype", "int8"], 4),
        (["--sample", "2"], 3),
    ],
)
def test_selection(rolls, arguments, count):
    assert len(listed(rolls, *arguments)) == count


def test_an_id_globs_to_itself_alone(rolls):
    for case_id in listed(rolls):
        assert listed(rolls, "-k", case_id) == [case_id]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-k", "demo/val"], "matches nothing"),
        (["-k", "dmeo/values"], "unknown suite 'dmeo'; did you mean 'demo'?"),
        (["-k", "*float32*", "-k", "*itn32*"], "-k *itn32* matches nothing"),
        (["--op", "rol"], "did you mean 'roll'?"),
        (["--skip-tag", "invlid"], "did you mean 'invalid'?"),
        (["--dtype", "flaot32"], "did you mean 'float32'?"),
        (["--shard", "0/2"], "1 <= I <= N"),
        (["--shard", "2"], "I/N"),
        (["--sample", "0"], "at least 1"),
    ],
)
def test_a_bad_selection_cannot_be_run(rolls, arguments, message):
    ended = cli("run", rolls, "--backend", "reference", *arguments)
    assert ended.status == 2
    assert message in ended.output


@pytest.mark.parametrize("count", [2, 3, 5, 20])
def test_shards_are_even_and_complete_in_any_order_of_archives(rolls, tmp_path, count):
    other = archive_of(tmp_path, ROLLS, "other")
    shards = [listed(rolls, other, "--shard", f"{index}/{count}") for index in range(1, count + 1)]
    assert sorted(case for shard in shards for case in shard) == sorted(listed(rolls, other))
    assert max(map(len, shards)) - min(map(len, shards)) <= 1
    assert listed(other, rolls, "--shard", f"1/{count}") == shards[0]

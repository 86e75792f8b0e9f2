import pytest

from opcert_runner.workers.output_log import FLOOD, HEAD, TAIL, new_log, stem_flood, take_output


@pytest.fixture
def log():
    with new_log() as file:
        yield file


def test_short_output_is_kept_whole_and_taken_once(log):
    log.write(b"x" * (HEAD + TAIL))
    assert [take_output(log.fileno()), take_output(log.fileno())] == ["x" * (HEAD + TAIL), ""]
    log.write(b"next")
    assert take_output(log.fileno()) == "next"


@pytest.mark.parametrize("middle", [[1], [FLOOD, FLOOD, 5]])
def test_long_output_keeps_both_ends_and_counts_what_lay_between(log, middle):
    log.write(b"h" * HEAD)
    for size in middle:
        log.write(b"m" * size)
        stem_flood(log.fileno())
    log.write(b"t" * TAIL)
    assert log.seek(0, 2) < FLOOD
    assert take_output(log.fileno()).split("\n") == [
        "h" * HEAD,
        f"[... {sum(middle):,} bytes left out ...]",
        "t" * TAIL,
    ]

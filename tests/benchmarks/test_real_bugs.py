"""A bug counts as exposed only if its case fails for the bug's own reason."""

import pytest

from known_bugs import ORT_1_23, Bug
from real_bugs import Judged, Status, conclude, examine

BUG = Bug(ORT_1_23, "the sum is NaN", "sums/long/", "got nan")
PASS, NAN = Judged(BUG.case, "pass", ""), Judged(BUG.case, "fail", "got nan, expected 1")


@pytest.mark.parametrize(
    ("cases", "controls", "status"),
    [
        ([NAN], [], Status.EXPOSED),
        ([NAN], [PASS], Status.EXPOSED),
        ([NAN], [NAN], Status.MISSED),
        ([NAN, PASS], [], Status.MISSED),
        ([Judged(BUG.case, "fail", "got 2, expected 1")], [], Status.MISSED),
        ([Judged(BUG.case, "unsupported", "no kernel")], [], Status.MISSED),
    ],
)
def test_the_symptom_must_show_and_the_fix_must_pass(cases, controls, status):
    assert conclude(BUG, cases, "on the next release", controls).status is status


def test_a_case_that_left_the_suite_is_not_exposed(rolls, tmp_path):
    bug = Bug(ORT_1_23, "anything", f"{rolls.stem}/no_such_grid/*", "")
    assert examine(bug, [rolls], tmp_path).status is Status.MISSED

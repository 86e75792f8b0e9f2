"""Where the project's own files are."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SPECS = ROOT / "specs"

_MARKS = {name: [pytest.mark.slow] for name in ("caches", "graphs")}  # they take longest to generate
FAMILIES = [
    pytest.param(folder.name, marks=[pytest.mark.xdist_group(folder.name), *_MARKS.get(folder.name, ())])
    for folder in sorted(SPECS.iterdir())
    if folder.is_dir() and folder.name != "drawn"
]
"""For `parametrize`. A family's tests run on one xdist worker, which generates its archives once."""
OPERATOR_FAMILIES = [one for one in FAMILIES if one.values[0] != "graphs"]
DRAWN = pytest.param("drawn", marks=pytest.mark.xdist_group("drawn"))
"""They take as long to generate as all the families together, so a test asks for them by name."""
SEEDS = [0, pytest.param(1, marks=pytest.mark.thorough)]


def some_and_all(name, some, every):
    """Gives a test's argument one value in CI, and another under `make test-thorough`."""
    return pytest.mark.parametrize(name, [some, pytest.param(every, marks=pytest.mark.thorough)], ids=["some", "all"])


def seeds(quick, slow, thorough):
    """For `parametrize`: the seeds below each of three counts."""
    marks = [()] * quick + [pytest.mark.slow] * (slow - quick) + [pytest.mark.thorough] * (thorough - slow)
    return [pytest.param(seed, marks=mark) for seed, mark in enumerate(marks)]

"""Where the project's own files are."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SPECS = ROOT / "specs"

FAMILIES = [
    pytest.param(folder.name, marks=pytest.mark.xdist_group(folder.name))
    for folder in sorted(SPECS.iterdir())
    if folder.is_dir()
]
"""For `parametrize`. A family's tests run on one xdist worker, which generates its archives once."""

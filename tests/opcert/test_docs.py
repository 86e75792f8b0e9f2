"""The docs' examples work. A block with a title is saved under it; any other Python or shell block is run.

The lines of an `output` block must be among those that the last block printed, in order. `...` stands for anything.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from opcert_reference.definition.documentation import operators_page
from project import ROOT

BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page):
    return [block for block in BLOCK.findall(page.read_text()) if block[1] or block[0] in ("python", "sh", "output")]


def first_missing(shown, printed):
    lines = iter(printed.splitlines())
    for line in shown.splitlines():
        pattern = ".*".join(map(re.escape, line.split("...")))
        if line.strip(". ") and not any(re.fullmatch(pattern, one.rstrip()) for one in lines):
            return line
    return None


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")

    def run(command, status=0):
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
        assert "warning:" not in done.stderr
        return done.stdout

    printed = ""
    for language, title, code in blocks(page):
        if title:
            (tmp_path / title).write_text(code)
        elif language == "python":
            printed = run([sys.executable, "-c", code])
        elif language == "sh":
            lines = filter(None, code.replace("\\\n", "").splitlines())
            printed = "".join(run(["bash", "-c", line], status=int(line.endswith("# status 1"))) for line in lines)
        else:
            assert first_missing(code, printed) is None, printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", BLOCK.sub("", page.read_text())):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_operators_page_is_current():
    assert (ROOT / "docs/operators.md").read_text() == operators_page() + "\n", "run `make docs`"

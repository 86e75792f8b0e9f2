"""An output flag replaces nothing that the command reads, and writes into a stream."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import opcert
from harness import COMMAND, cli
from opcert_core.atomic import write_text

PLUGIN = "from opcert.self_check import Reference\nclass B(Reference): pass\n"
RUN = "run suite --in-process --backend"


@pytest.fixture
def folder(rolls, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("suite").mkdir()
    shutil.copy(rolls, "suite/a.zip")
    for name in ("p.py", "helper.py", "key.pem", "claim.yaml", "known.yaml", "r.json", "program"):
        Path(name).write_text(PLUGIN)
    Path("soft").symlink_to("suite/a.zip")
    Path("hard").hardlink_to("suite/a.zip")
    Path("hard-plugin").hardlink_to("p.py")
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        f"{RUN} reference --json suite/a.zip",
        f"{RUN} reference --junit soft",
        f"{RUN} reference --html hard",
        f"{RUN} reference --html absent/../suite/a.zip",
        f"{RUN} reference --baseline known.yaml --markdown known.yaml",
        f"{RUN} p.py:B --baseline p.py --update-baseline",
        f"{RUN} p.py:B --json hard-plugin",
        f"{RUN} p:B --json helper.py",
        f"{RUN} command -o cmd=./program --json program",
        "run --backend reference --json out/roll.zip",
        "certify suite --backend p.py:B --certificate soft",
        "certify suite --backend p.py:B --key key.pem --certificate key.pem",
        "certify suite --backend p.py:B --claim claim.yaml --certificate c --json claim.yaml",
        "report . --html r.json",
        "report r.json --baseline r.json --update-baseline",
        "strength suite --json hard",
    ],
)
def test_an_input_is_not_replaced(folder, command):
    before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
    ended = cli(*command.split())
    assert ended.status == 2
    assert "would replace" in ended.output
    assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before


def test_archives_may_be_named_by_an_iterator(folder):
    assert opcert.run(Path("suite").glob("*.zip"), backend="reference", in_process=True, json="r.json").ok


def test_reports_sent_to_standard_output_join_its_log(folder):
    with Path("log").open("w") as log:
        print("before", file=log, flush=True)
        flags = ["--json", "/dev/stdout", "--junit", "/dev/fd/1"]
        subprocess.run([*COMMAND, *RUN.split(), "reference", *flags], stdout=log, check=True)
        print("after", file=log)
    text = Path("log").read_text()
    assert text.startswith("before\n{")
    assert "</testsuites>" in text
    assert text.endswith("\nafter\n")


@pytest.mark.parametrize("table", ["/dev/fd", "/proc/self/fd"])
def test_a_descriptor_is_written_where_it_stands(tmp_path, table):
    if not Path(table).exists():
        pytest.skip(f"this system has no {table}")
    with (tmp_path / "log").open("wb", buffering=0) as log:
        (tmp_path / "link").symlink_to(f"{table}/{log.fileno()}")
        log.write(b"1")
        write_text(tmp_path / "link", ["2"])
        log.write(b"3")
    assert (tmp_path / "log").read_text() == "123"


def test_a_named_pipe_gets_the_report(folder):
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(Path("pipe").read_text)
        assert cli(*RUN.split(), "reference", "--json", "pipe").status == 0
    assert json.loads(read.result())["summary"]["pass"] == 7
    assert Path("pipe").is_fifo()


def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch()
    file.chmod(0o660)
    link.symlink_to(file)
    write_text(link, ["new"])
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (True, "new", 0o660)

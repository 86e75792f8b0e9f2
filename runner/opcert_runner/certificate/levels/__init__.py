"""The built-in levels. Each file in this folder is the claim that one kind of model needs."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from opcert_runner.certificate.claim import Claim, Kind
from opcert_runner.certificate.claim_file import read_claim


def level_files() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*.yaml"))


@cache
def built_in_levels() -> dict[str, Claim]:
    return {path.stem: replace(read_claim(path), kind=Kind.LEVEL, name=path.stem) for path in level_files()}


def purpose_of(name: str) -> str:
    """Which models a built-in level is for: the comment with which its file begins."""
    text = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    return text.partition("\n")[0].removeprefix("# ")

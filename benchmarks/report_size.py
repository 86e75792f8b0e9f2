"""How the HTML report's cost grows from 5,000 to 50,000 cases. It needs chromium on PATH.

python benchmarks/report_size.py
"""

import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from opcert_core.atomic import write_text
from opcert_core.mismatch import Mismatch, Sample
from opcert_runner.reports.html import html_report
from opcert_runner.reports.terminal import table
from opcert_runner.results.case_log import CaseLog
from opcert_runner.results.outline import Tensor
from opcert_runner.results.results import BackendInfo, Results, SuiteInfo
from opcert_runner.results.verdicts import CaseResult, Stage, Verdict
from opcert_runner.selection import Selection

FILTER = """() => {
    const form = document.querySelector('.view:not([hidden]) form'), start = performance.now();
    form.elements.text.value = 'depth=1';
    form.elements.text.dispatchEvent(new Event('input', {bubbles: true}));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def made_cases(count: int, failing: float) -> Iterator[CaseResult]:
    """100 operators that fail at random, which is the worst case for finding causes and for compression."""
    chance = random.Random(0)
    for number in range(count):
        op, dtype = f"op{number * 100 // count}", chance.choice(["float32", "float16", "int8", "int32"])
        params = {"depth": chance.randint(1, 70), "n": number}
        tensor, mismatch = Tensor(dtype, (chance.randint(1, 70), params["depth"])), None
        if chance.random() < failing:
            samples = tuple(Sample((index,), *(round(chance.random(), 6) for _ in range(4))) for index in range(8))
            strips = tuple(f"{chance.randrange(10**32):032}" for _ in range(17))
            mismatch = Mismatch(0, (512,), 99, samples, strips[1:], strips[:1])
        yield CaseResult(
            *(f"made/{op}/depth={params['depth']},n={number}", op, dtype, ("core",), params, {}),
            verdict=Verdict.FAIL if mismatch else Verdict.PASS,
            stage=Stage.CHECK,
            operands={"x": tensor},
            results=(tensor,),
            detail=f"output 0: 99 elements are wrong\nworst {samples[0]}" if mismatch else "",
            mismatch=mismatch,
            error_ratio=chance.random() + bool(mismatch),
        )


def measure(browser: Browser, path: Path, count: int, failing: float) -> list[str]:
    suite = SuiteInfo("made", "", "", 0, "standard", count)
    results = Results(BackendInfo("made", {}, {}), {}, (suite,), Selection(), True, CaseLog(made_cases(count, failing)))
    started = time.perf_counter()
    write_text(path, html_report([results]))
    writing = time.perf_counter() - started
    page = browser.new_page()
    page.goto(path.as_uri())
    page.wait_for_selector(".case")
    loading, filtering = page.evaluate("performance.now()"), page.evaluate(FILTER)
    page.close()
    costs = [
        f"{path.stat().st_size / 1e6:.1f} MB",
        f"{writing:.1f} s",
        f"{loading / 1000:.1f} s",
        f"{filtering:.0f} ms",
    ]
    return [f"{count:,}", f"{failing:.0%}", *costs]


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
        sizes = [(5_000, 0.02), (50_000, 0.02), (50_000, 0.9)]
        rows = [measure(browser, Path(folder, "report.html"), *size) for size in sizes]
    print("\n".join(table([["cases", "failing", "file", "writing", "loading", "a filter"], *rows], text_columns=0)))


if __name__ == "__main__":
    main()

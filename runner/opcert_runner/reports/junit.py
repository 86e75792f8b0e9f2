"""Results as JUnit XML, which is red exactly when the gate does not hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from opcert_core.text import printable
from opcert_runner.gate.standing import Standing, standing_of
from opcert_runner.reports import wording
from opcert_runner.results import Results
from opcert_runner.verdicts import CaseResult, Verdict


def junit_report(runs: Sequence[Results]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="opcert">\n'
    for results in runs:
        prefix = f"{wording.backend_label(results)}." * (len(runs) > 1)
        for suite, cases in groupby(results.cases, key=lambda case: case.suite):
            yield _suite(prefix + suite, results, (_case(results, case, prefix) for case in cases))
        if breaches := list(_breaches(results, prefix)):
            yield _suite(f"{prefix}gate", results, breaches)
    yield "</testsuites>\n"


def _suite(name: str, results: Results, cases: Iterable[Element]) -> str:
    suite = Element("testsuite", name=printable(name))
    properties = SubElement(suite, "properties")
    facts = {"backend": wording.backend_label(results), "suite": wording.suite_label(results)}
    for key, value in (facts | results.backend.description).items():
        SubElement(properties, "property", name=printable(key), value=printable(str(value)))
    tests = list(cases)
    suite.extend(tests)
    ends = Counter(child.tag for test in tests for child in test)
    counts = {"tests": len(tests), "failures": ends["failure"], "errors": ends["error"], "skipped": ends["skipped"]}
    suite.attrib |= {key: str(count) for key, count in counts.items()}
    suite.set("time", f"{sum(float(test.attrib['time']) for test in tests):.3f}")
    indent(suite, " ")
    return tostring(suite, "unicode") + "\n"


def _test(classname: str, name: str, seconds: float = 0.0) -> Element:
    return Element("testcase", classname=printable(classname), name=printable(name), time=f"{seconds:.3f}")


def _end(test: Element, tag: str, message: str, text: str = "", **attributes: str) -> Element:
    SubElement(test, tag, attributes, message=printable(message.partition("\n")[0])).text = printable(text) or None
    return test


def _case(results: Results, case: CaseResult, prefix: str) -> Element:
    test = _test(prefix + case.grid.replace("/", "."), case.id, case.seconds)
    if standing_of(case, results.baseline) is Standing.NEW:
        tag = "failure" if case.verdict in (Verdict.FAIL, Verdict.UNSUPPORTED) else "error"
        return _end(test, tag, case.detail, wording.failure_text(results, case), type=case.verdict.value)
    if case.verdict is Verdict.PASS:
        return test
    entry = results.baseline and results.baseline.entry_for(case)
    return _end(test, "skipped", f"known {case.verdict}: {entry.reason}" if entry else f"unsupported: {case.detail}")


def _breaches(results: Results, prefix: str) -> Iterator[Element]:
    """The reasons for a red gate that are no case's own."""
    for stale in results.gate.stale:
        yield _end(_test(f"{prefix}gate", wording.stale_label(stale)), "failure", stale.cause, type="stale")
    if not results.ok and not (results.gate.new or results.gate.stale):
        yield _end(_test(f"{prefix}gate", "gate"), "failure", wording.gate_verdict(results), type="gate")

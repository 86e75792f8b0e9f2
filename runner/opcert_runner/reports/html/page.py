"""Render the page from its templates, with its styles and script inlined."""

import base64
import hashlib
import json
import math
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from opcert_core.tags import Tag
from opcert_core.text import counted, printable, some_of
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.reports import assessment, model_wording, tables, wording
from opcert_runner.reports import difference as difference_wording
from opcert_runner.reports.caveats import caveat_lines
from opcert_runner.reports.certificate import wording as certificate_wording
from opcert_runner.reports.comparison import Comparison
from opcert_runner.reports.html.certificate_view import CertificateView
from opcert_runner.reports.html.difference_view import DifferenceView
from opcert_runner.reports.html.run_view import RunView
from opcert_runner.reports.runtime_names import runtime_names
from opcert_runner.reports.score import Score
from opcert_runner.results.difference import SETBACKS, Difference
from opcert_runner.results.model_verdict import State
from opcert_runner.results.results import Results
from opcert_runner.results.topics import Topic
from opcert_runner.results.verdicts import Verdict

PACKAGE = "opcert_runner.reports.html"
STYLES = ("theme.css", "page.css", "findings.css", "tables.css", "cases.css", "model.css", "scores.css", "print.css")
SCRIPTS = (
    *("dom.js", "address.js", "case_store.js", "mismatch.js", "graph_layout.js", "graph.js", "case_details.js"),
    *("case_list.js", "model_map.js", "tables.js", "print.js", "navigation.js"),
)


def html_report(runs: Sequence[Results], certificates: Sequence[Certificate] = ()) -> Iterable[str]:
    """The page's text in pieces. Several runs are set side by side."""
    names = runtime_names(runs)
    views = [RunView(results, f"run{number}", str(names[number])) for number, results in enumerate(runs)]
    by_results = {view.results: view for view in views}
    return _page(
        "page.html",
        runs=views,
        comparison=Comparison(runs) if len(runs) > 1 else None,
        certificates=[CertificateView(one, by_results[one.results]) for one in certificates],
    )


def html_difference(difference: Difference) -> Iterable[str]:
    comparison = Comparison([difference.old, difference.new])
    view = DifferenceView(difference, str(comparison.columns[1].name))
    return _page("difference.html", run=view, comparison=comparison)


def _page(template: str, **context: object) -> Iterable[str]:
    style, script = _joined(STYLES), _joined(SCRIPTS)
    inlined = {"style": Markup(style), "script": Markup(script), "policy": _policy(style, script)}
    return _environment().get_template(template).generate(context | inlined)


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(PACKAGE),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(wording=wording, counted=counted, cases_link=_cases_link, Tag=Tag, Verdict=Verdict)
    environment.globals.update(certificate_wording=certificate_wording, caveat_lines=caveat_lines, Score=Score)
    environment.globals.update(model_wording=model_wording, tables=tables, some_of=some_of, State=State)
    environment.globals.update(assessment=assessment)
    environment.globals.update(difference_wording=difference_wording, SETBACKS=SETBACKS)
    environment.filters.update(number="{:,}".format, ratio=_ratio, plain=_plain)
    return environment


def _joined(names: Sequence[str]) -> str:
    return "\n".join((files(PACKAGE) / "assets" / name).read_text(encoding="utf-8") for name in names)


def _policy(style: str, script: str) -> str:
    """Nothing is fetched, and only this style and this script apply."""
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script)
    )
    return (
        "default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'"
    )


def _cases_link(run: RunView | DifferenceView, topic: Topic | None = None, **filters: object) -> str:
    if topic is not None:
        filters = {"op": topic.name} | ({"tags": Tag.GRAPH} if topic.is_graph else {}) | filters
    query = urlencode({name: printable(str(value)) for name, value in filters.items()})
    return f"#{run.key}-cases?{query}"


def _ratio(value: float) -> str:
    return "infinite" if math.isinf(value) else f"{value:.3g}" if value > 1 else f"{value:.2f}"


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)

"""The tables of a certificate. The first row of each is its head."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from opcert_core.tags import Tag
from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.conformance import Cell, Status
from opcert_runner.reports.tables import Table
from opcert_runner.results.topics import Topic


def conformance(certificate: Certificate) -> Table:
    """A row for each operator or graph suite and each status, in which dtypes that fared alike stand together."""
    tags: dict[tuple[Topic, Status, str], list[str]] = defaultdict(list)
    for cell in certificate.cells:
        tags[Topic(cell.tag == Tag.GRAPH, cell.op), cell.status, cell.dtype].append(cell.tag)
    dtypes: dict[tuple[Topic, Status, str], list[str]] = defaultdict(list)
    for (topic, status, dtype), some in tags.items():
        dtypes[topic, status, " ".join(tag for tag in certificate.tags if tag in some)].append(dtype)
    table: Table = []
    for noun, rows in groupby(sorted(dtypes.items()), key=lambda row: row[0][0].noun):
        table.append([noun, "status", "dtypes", "tags"])
        for (topic, status, names), some in rows:
            is_composed = topic.name in (certificate.composed_graphs if topic.is_graph else certificate.composed)
            table.append([topic.name + " *" * is_composed, status, " ".join(some), names])
    return table


def counts(cells: Iterable[Cell]) -> Table:
    rows = [[*cell.key, cell.status, *map(str, (cell.passed, cell.declined, cell.failed))] for cell in cells]
    return [["operator", "dtype", "tag", "status", "passed", "declined", "failed"], *rows]

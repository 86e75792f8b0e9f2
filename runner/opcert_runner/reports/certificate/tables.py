"""The tables of a certificate. The first row of each is its head."""

from collections import defaultdict
from collections.abc import Iterable

from opcert_runner.certificate.certificate import Certificate
from opcert_runner.certificate.conformance import Cell, Status
from opcert_runner.reports.tables import Table


def conformance(certificate: Certificate) -> Table:
    """A row for each operator and status, in which dtypes that fared alike stand together."""
    tags: dict[tuple[str, Status, str], list[str]] = defaultdict(list)
    for cell in certificate.cells:
        tags[cell.op, cell.status, cell.dtype].append(cell.tag)
    dtypes: dict[tuple[str, Status, str], list[str]] = defaultdict(list)
    for (op, status, dtype), some in tags.items():
        dtypes[op, status, " ".join(tag for tag in certificate.tags if tag in some)].append(dtype)
    rows = [
        [op + (" *" if op in certificate.composed else ""), status, " ".join(some), names]
        for (op, status, names), some in sorted(dtypes.items())
    ]
    return [["operator", "status", "dtypes", "tags"], *rows]


def counts(cells: Iterable[Cell]) -> Table:
    rows = [[*cell.key, cell.status, *map(str, (cell.passed, cell.declined, cell.failed))] for cell in cells]
    return [["operator", "dtype", "tag", "status", "passed", "declined", "failed"], *rows]

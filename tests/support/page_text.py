"""What a reader sees of a page, without a browser."""

import html
import re

from opcert_runner.reports.html import html_report


def visible(markup):
    markup = re.sub(r"<(style|script|title)\b.*?</\1>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub("<.*?>", "", markup, flags=re.DOTALL)).split())


def page_of(*runs, **options):
    return "".join(html_report(runs, **options))


def part_of(markup, opening):
    """From a tag, given by how it begins, to the next one that closes its kind."""
    start = markup.index(opening)
    return markup[start : markup.index(f"</{opening[1:].split()[0]}>", start)]


def rows_of(markup):
    """The text of each cell of each row."""
    rows = re.findall("<tr>(.*?)</tr>", markup, re.DOTALL)
    return [[visible(cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.DOTALL)] for row in rows]

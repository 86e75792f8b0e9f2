"""What a vendor claims: some operators, dtypes and tags."""

from collections.abc import Collection, Sequence
from itertools import product
from pathlib import Path

from opcert_core.dtypes import NAMES
from opcert_core.errors import unknown
from opcert_core.forms import DTypeName, Form, OneOrMore, read_form
from opcert_core.places import Place
from opcert_core.tags import Tag
from opcert_runner.certificate.conformance import Key


class _ItemForm(Form):
    op: OneOrMore[str] | None = None
    dtype: OneOrMore[DTypeName] | None = None
    tag: OneOrMore[str] = [Tag.CORE.value]


class _ClaimForm(Form):
    format: int = 1
    claims: list[_ItemForm]


def read_claim(path: Path, tested: Collection[Key]) -> frozenset[Key]:
    """The keys among `tested` that a claim file names. To name what the archives do not test is an error."""
    form, document = read_form(path, _ClaimForm, "claim", version=1)
    place = document.place.at("claims")
    if not form.claims:
        raise place.error("nothing is claimed")
    return frozenset(key for index, item in enumerate(form.claims) for key in _named(item, tested, place.at(index)))


def _named(item: _ItemForm, tested: Collection[Key], place: Place) -> set[Key]:
    dtypes = None if item.dtype is None else [NAMES[dtype] for dtype in item.dtype]
    for key, names, known in (("op", item.op, {op for op, _, _ in tested}), ("tag", item.tag, set(map(str, Tag)))):
        for name in (name for name in names or () if name not in known):
            raise place.at(key).error(f"in these archives: {unknown(key, name, sorted(known))}")
    keys: set[Key] = set()
    fields: list[Sequence[str | None]] = [[None] if names is None else names for names in (item.op, dtypes, item.tag)]
    for wanted in product(*fields):
        found = {key for key in tested if all(want in (None, part) for want, part in zip(wanted, key, strict=True))}
        if not found:
            raise place.error(f"the archives hold no case of {' '.join(filter(None, wanted))}, so it cannot be shown")
        keys |= found
    if not keys:
        raise place.error("an empty list claims nothing")
    return keys

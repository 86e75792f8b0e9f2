"""Read a claim that a person wrote, and refuse one that would not mean what it seems to say."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, model_validator

from opcert_core import strict_json
from opcert_core.case import Heading
from opcert_core.dtypes import NAMES
from opcert_core.errors import unknown
from opcert_core.forms import DTypeName, Form, OneOrMore, read_form, sketch
from opcert_core.places import Place, Problem
from opcert_runner.certificate.claim import TAGS, Claim, Item, Kind, Waiver, admits, negated
from opcert_runner.selection import id_matches


def _some(values: list[Any]) -> list[Any]:
    if not values:
        raise ValueError("an empty list names nothing")
    return values


_Names: TypeAlias = Annotated[OneOrMore[str], AfterValidator(_some)]


class _FullForm(Form):
    """To leave a key out claims more, so a key whose value was lost must not pass for that."""

    @model_validator(mode="before")
    @classmethod
    def _no_blank_keys(cls, value: Any) -> Any:
        for key, item in value.items() if isinstance(value, dict) else ():
            if item is None and key in cls.model_fields:
                raise Problem("this key has no value; give it one, or delete it", key)
        return value


class _ItemForm(_FullForm):
    op: _Names = []
    dtype: Annotated[OneOrMore[DTypeName], AfterValidator(_some)] = []
    tag: _Names = list(Item.tag)
    only_tags: bool = False
    attrs: dict[str, Any] = {}
    params: dict[str, Any] = {}

    def item(self) -> Item:
        dtypes = tuple(NAMES[dtype] for dtype in self.dtype)
        attrs, params = strict_json.spell([self.attrs, self.params])
        return Item(tuple(self.op), dtypes, tuple(self.tag), self.only_tags, attrs, params)


class _WaiverForm(_FullForm):
    id: _Names
    reason: str


class _ClaimForm(_FullForm):
    format: int = 1
    claims: list[_ItemForm]
    waivers: list[_WaiverForm] = []


def read_claim(path: Path, cases: Sequence[Heading] | None = None) -> Claim:
    """Given the archives' `cases`, `without_labels`, it is an error to name anything that they do not test."""
    form, document = read_form(path, _ClaimForm, "claim", version=1)
    if not form.claims:
        raise document.place.at("claims").error("nothing is claimed")
    waivers = tuple(Waiver(tuple(waiver.id), waiver.reason.strip()) for waiver in form.waivers)
    claim = Claim(Kind.FILE, tuple(item.item() for item in form.claims), waivers)
    if cases is not None:
        _check(claim, cases, document.place)
    return claim


def _check(claim: Claim, cases: Sequence[Heading], place: Place) -> None:
    claimed: set[Heading] = set()
    for index, item in enumerate(claim.claims):
        claimed.update(_cases_of(item, cases, place.at("claims", index)))
    for index, waiver in enumerate(claim.waivers):
        _check_waiver(waiver, cases, claimed, place.at("waivers", index))
    if all(any(waiver.covers(case) for waiver in claim.waivers) for case in claimed):
        raise place.at("waivers").error("every claimed case is waived, so nothing is claimed")


def _cases_of(item: Item, cases: Sequence[Heading], place: Place) -> list[Heading]:
    for key, names, known in (
        ("op", item.op, {op for case in cases for op in (case.op, *case.ops)}),
        ("tag", item.tag, set(TAGS)),
    ):
        if strangers := [name for name in names if name not in known]:
            raise place.at(key).error(f"in these archives: {unknown(key, strangers[0], sorted(known))}")
    unlimited = list(filter(replace(item, attrs={}, params={}).covers, cases))
    _check_tested(item, unlimited, place, "")
    covered = list(filter(item.covers, unlimited))
    for key, noun in (("attrs", "attribute"), ("params", "parameter")):
        for name, limit in getattr(item, key).items():
            # A value must be tested within the other limits too, unless they leave nothing, which is said below.
            among = unlimited if negated(limit) or not any(name in getattr(one, key) for one in covered) else covered
            _check_limit(noun, name, limit, [getattr(case, key) for case in among], place.at(key, name))
    _check_tested(item, covered, place, " within these limits")
    return covered


def _check_tested(item: Item, cases: Sequence[Heading], place: Place, qualifier: str) -> None:
    tested = {
        (op if item.op else "", case.dtype if item.dtype else "", tag)
        for case in cases
        for op in {case.op, *case.ops}
        for tag in case.tags
    }
    for wanted in product(item.op or [""], item.dtype or [""], item.tag):
        if wanted not in tested:
            words = " ".join(filter(None, wanted))
            raise place.error(f"the archives hold no case of {words}{qualifier}, so it cannot be shown")


def _check_limit(noun: str, name: str, limit: Any, cases: Sequence[Mapping[str, Any]], place: Place) -> None:
    """`cases` has the attributes, or the parameters, of each case."""
    values = [strict_json.spell(case[name]) for case in cases if name in case]
    if not values:
        raise place.error(f"among the claimed cases: {unknown(noun, name, sorted(set().union(*cases)))}")
    limit = limit["not"] if negated(limit) else limit
    several = isinstance(limit, list) and limit not in values and any(admits(limit, value) for value in values)
    for wanted in limit if several else [limit]:
        if wanted not in values:
            raise place.error(f"none of these cases has the {noun} {name}: {sketch(wanted)}")


def _check_waiver(waiver: Waiver, cases: Sequence[Heading], claimed: set[Heading], place: Place) -> None:
    if not waiver.reason:
        raise place.at("reason").error("a waiver needs a reason, which the certificate prints")
    for index, glob in enumerate(waiver.id):
        if "=" in glob and "/" not in glob and index and not any(id_matches(case.id, glob) for case in cases):
            cause = f"{glob!r} looks like the end of an id. YAML splits an id at its commas inside [...], so quote it"
            raise place.at("id", index).error(cause)
    for glob in waiver.id:
        if not any(id_matches(case.id, glob) for case in claimed):
            exists = any(id_matches(case.id, glob) for case in cases)
            cause = "only cases that are not claimed" if exists else "no case of these archives"
            raise place.at("id").error(f"{glob!r} matches {cause}")

"""Names that read other names can multiply a small spec as aliases can, so their reach is measured before any use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from opcert_core.limits import in_force
from opcert_generator.language.expressions import names_in
from opcert_generator.language.templates import Constant, Container, Expression, Overlay, Reference, Template


def check_expansion(templates: Iterable[Template], tables: Iterable[Mapping[str, Template]]) -> None:
    """Refuse what nests too deep or expands too far, whichever of its values in `tables` each name takes."""
    limits = in_force()
    bindings: dict[str, list[Template]] = defaultdict(list)
    for table in tables:
        for name, template in table.items():
            if not isinstance(template, Constant):
                bindings[name].append(template)
    known: dict[str, tuple[int, int]] = {}

    def named(name: str, above: int) -> tuple[int, int]:
        if name not in known:
            known[name] = 1, 0  # a name that depends on itself is reported when it is read
            counts, depths = zip((1, 0), *(measure(one, above) for one in bindings.get(name, ())), strict=True)
            known[name] = max(counts), max(depths)
        return known[name]

    def measure(template: Template, above: int) -> tuple[int, int]:
        """How many values a template gives, and in how many levels. An expression answers for its own size."""
        inner: list[tuple[int, int]] = []
        match template if above <= limits.depth else None:
            case Reference(name=name):
                inner = [named(name, above + 1)]
            case Expression(source=source):
                inner = [(0, named(name, above + 1)[1]) for name in sorted(names_in(source))]
            case Container(items=items):
                inner = [measure(item, above + 1) for item in items.values() if not isinstance(item, Constant)]
                inner.append((len(items) - len(inner), 0))
            case Overlay(under=under, over=over):
                inner = [measure(under, above), measure(over, above)]
        count, depth = 1 + sum(one[0] for one in inner), max((1 + one[1] for one in inner), default=0)
        if cause := limits.excess("depth", above + depth, or_more=True) or limits.excess("values", count, or_more=True):
            raise template.place.error(cause)
        return count, depth

    for template in templates:
        measure(template, 0)
    for name in bindings:
        named(name, 0)

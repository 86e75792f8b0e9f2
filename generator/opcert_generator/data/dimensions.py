"""Dynamic dimensions: their sizes in each run, and what a backend is told of them."""

from collections.abc import Collection, Mapping

from opcert_core.errors import unknown
from opcert_core.places import Problem
from opcert_generator.language.declaration import Fed, OperandForm

UNNAMED = "null"
DEFAULT_SIZES = (4, 1, 7)


def sizes_by_run(declaration: Fed) -> list[dict[str, int]]:
    """The size of every named dimension, for each entry of `sizes`."""
    forms = declaration.operands.values()
    names = [size or UNNAMED for form in forms for size in form.shape or () if not isinstance(size, int)]
    if declaration.sizes is None and not names:
        return [{}]
    sized = {name for entry in declaration.sizes or () for name in entry}
    names = [*dict.fromkeys(names), *(name for form in forms for name in _named_in_value(form, sized))]
    if declaration.sizes == []:
        raise Problem("expected at least one entry", "sizes")
    entries = declaration.sizes or [{} for _ in DEFAULT_SIZES]
    for index, entry in enumerate(entries):
        for name in entry:
            if name not in names:
                raise Problem(unknown("dimension", name, names), "sizes", index, name)
        for name in sorted(set(names) - entry.keys() - {UNNAMED}):
            cause = f"`sizes` gives no size for the dimension {name!r}; {_remedy(name)}"
            raise Problem(cause, *(("sizes", index) if declaration.sizes else _first_use(declaration, name)))
    return [{UNNAMED: DEFAULT_SIZES[index % len(DEFAULT_SIZES)]} | entry for index, entry in enumerate(entries)]


def shape_at(form: OperandForm, sizes: Mapping[str, int]) -> tuple[int, ...] | None:
    if form.shape is None:
        return None
    return tuple([size if isinstance(size, int) else sizes[size or UNNAMED] for size in form.shape])


def planned_shape(form: OperandForm, sizes: Mapping[str, int]) -> tuple[int, ...]:
    """Before any value is read. Without a `shape`, it goes by the first item of each nested list."""
    shape, value = [], form.real if form.value is None else form.value
    while isinstance(value, list) and value:
        shape.append(len(value))
        value = value[0]
    return shape_at(form, sizes) or tuple(shape)


def with_sizes(form: OperandForm, sizes: Mapping[str, int]) -> OperandForm:
    """`form`, with the size of each dimension that its `value` names."""
    names = _named_in_value(form, sizes)
    if not names:
        return form
    if form.const:
        raise Problem(f"a constant is known at compile time, so it cannot hold the dimension {names[0]!r}", "const")
    return form.model_copy(update={"value": [sizes[item] if item in names else item for item in form.value]})


def _named_in_value(form: OperandForm, dimensions: Collection[str]) -> list[str]:
    items = form.value if isinstance(form.value, list) else []
    return [item for item in items if isinstance(item, str) and item in dimensions]


def declared_shape(form: OperandForm, actual: tuple[int, ...]) -> tuple[int | None, ...] | None:
    """The shape that the backend sees when it compiles."""
    if form.hide:
        return None if form.hide == "rank" else (None,) * len(actual)
    return actual if form.shape is None else tuple(size if isinstance(size, int) else None for size in form.shape)


def _remedy(name: str) -> str:
    if name == "None":
        return "for a dynamic dimension with no name write null, as in `shape: [null, 3]`"
    return f"write `sizes: [{{{name}: 2}}, {{{name}: 5}}]` in the grid or, if a parameter is meant, write ${name}"


def _first_use(declaration: Fed, dimension: str) -> tuple[str, ...]:
    name = next(name for name, form in declaration.operands.items() if dimension in (form.shape or ()))
    return "inputs", name, "shape"

"""Moves that are dropped, merged or pushed through other nodes, and reductions that absorb them."""

from collections.abc import Sequence

import numpy as np

from opcert_core.dtypes import is_float
from opcert_reference.numerics.axes import reduced_axes
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.terms import Term, places


def _same_moves(one: Term, other: Term, x: Term) -> bool:
    return np.array_equal(places(one, x), places(other, x))


def _perm(transpose: Term) -> list[int]:
    return [axis % transpose.rank for axis in transpose.attrs["perm"]]


def _axes(reduction: Term) -> list[int]:
    return sorted(reduced_axes(reduction.attrs["axes"], reduction.args[0].rank))


@rewrite(
    "slice(x) | transpose(x) | gather(x) | reshape(x) | broadcast_to(x)",
    slice_forward="a slice that reverses a whole axis",
    transpose_in_order="a transpose of axes of equal lengths",
    gather_in_order="a gather that permutes a whole axis",
    every_size="a slice that takes a whole dynamic axis in the first run, and not in a later one",
)
def idle_move_dropped(m: Match, x: Term) -> Term:
    """A move whose result has the shape of its operand is dropped."""
    if m.root.shape != x.shape:
        m.guard("every_size", False)
        need(m.earlier(m.root).shape == m.earlier(x).shape)
        return x
    guard = "slice_forward" if m.root.op == "slice" else f"{m.root.op}_in_order"
    m.guard(guard, all(one.is_constant for one in m.root.args[1:]) and _same_moves(m.root, x, x))
    return x


@rewrite("RESHAPE(RESHAPE(x))", *INNER)
def reshapes_merged(m: Match, x: Term) -> Term:
    """Two reshapes become one."""
    return x.reshaped(m.root.shape)


@rewrite("squeeze(inner := expand_dims(x)) | expand_dims(inner := squeeze(x))", same_axis="two different axes")
def unit_axis_cancelled(m: Match, x: Term) -> Term:
    """A `squeeze` and an `expand_dims` cancel."""
    need(m.root.rank == x.rank)
    m.guard("same_axis", m.root.shape == x.shape)
    return x


@rewrite("dynamic_reshape(x, sizes)", "constant")
def sizes_folded(m: Match, x: Term, sizes: Term) -> Term:
    """A reshape to constant sizes becomes a static one."""
    return x.reshaped(m.constant(sizes).value.tolist())


@rewrite(
    "transpose(inner := transpose(x))",
    *INNER,
    order="two permutations that do not commute",
    own_inverse="the same rotation of three axes twice",
)
def transposes_composed(m: Match, inner: Term, x: Term) -> Term:
    """Two transposes become one."""
    first, second = _perm(inner), _perm(m.root)
    if first == second and not m.heeds("own_inverse"):
        return x
    first, second = (first, second) if m.heeds("order") else (second, first)
    return m.root.but(x, perm=[first[axis] for axis in second])


@rewrite("transpose(x)", only_unit_axes="a transpose that moves an axis of length 1, and others too")
def transpose_as_reshape(m: Match, x: Term) -> Term:
    """A transpose that moves only axes of length 1 becomes a reshape."""
    need(1 in x.shape)
    longer = [axis for axis in _perm(m.root) if x.shape[axis] != 1]
    m.guard("only_unit_axes", longer == sorted(longer))
    return x.reshaped(m.root.shape)


@rewrite(
    "REDUCE(inner := transpose(x))",
    axes_follow="a reduction over an axis that the transpose has moved",
    rest_reordered="a transpose that also reorders the axes that stay",
)
def transpose_through_reduction(m: Match, inner: Term, x: Term) -> Term:
    """A transpose moves from before a reduction to after it."""
    perm, axes = _perm(inner), _axes(m.root)
    made = m.root.but(x, axes=[perm[axis] for axis in axes] if m.heeds("axes_follow") else axes, keepdims=True)
    return (inner.but(made) if m.heeds("rest_reordered") else made).reshaped(m.root.shape)


@rewrite(
    "SOFTMAX(inner := transpose(x)) | cumsum(inner := transpose(x))",
    axis_follows="an axis that the transpose has moved",
    not_inverted="a permutation that is not its own inverse",
)
def transpose_through_axis(m: Match, inner: Term, x: Term) -> Term:
    """A transpose moves from before a softmax or a scan to after it."""
    perm, axis = _perm(inner), m.root.attrs["axis"] % x.rank
    moved = perm[axis] if m.heeds("not_inverted") else perm.index(axis)
    return inner.but(m.root.but(x, axis=moved if m.heeds("axis_follows") else axis))


@rewrite(
    "concat(a := transpose(x), b := transpose(y))",
    same_permutation="operands that are transposed in different ways",
    axis_follows="an axis that the transposes have moved",
)
def transpose_through_concat(m: Match, a: Term, b: Term, x: Term, y: Term) -> Term:
    """Two transposes before a concat become one after it."""
    need(len(m.root.args) == 2)
    m.guard("same_permutation", _perm(a) == _perm(b))
    axis = m.root.attrs["axis"]
    return a.but(m.root.but(x, y, axis=_perm(a)[axis] if m.heeds("axis_follows") else axis))


@rewrite("pad(inner := transpose(x))", pads_follow="pads that differ between the axes")
def transpose_through_pad(m: Match, inner: Term, x: Term) -> Term:
    """A transpose moves from before a pad to after it."""
    pads = m.root.attrs["pads"]
    return inner.but(
        m.root.but(x, pads=[pads[i] for i in np.argsort(_perm(inner))] if m.heeds("pads_follow") else pads)
    )


@rewrite("BINARY(inner := transpose(x), y)", operand_follows="a second operand that is no scalar, on equal axes")
def transpose_through_binary(m: Match, inner: Term, x: Term, y: Term) -> Term:
    """A transpose moves from before an elementwise operator to after it."""
    need(y.rank <= x.rank)
    y = y.reshaped((1,) * (x.rank - y.rank) + y.shape)
    y = y.then("transpose", perm=np.argsort(_perm(inner)).tolist()) if m.heeds("operand_follows") else y
    return inner.but(m.root.but(x, y))


@rewrite(
    "BINARY(inner := RESHAPE(x) | gather(x), c)",
    "shape",
    scalar="a constant that is no scalar, and that also fits the tensor before the move",
)
def binary_before_move(m: Match, inner: Term, x: Term, c: Term) -> Term:
    """An elementwise operator with a constant moves from after a reshape or a gather to before it."""
    need(c.is_constant and is_float(x.dtype))
    m.guard("scalar", c.value.size == 1)
    return inner.but(m.root.but(x, c.reshaped([]) if c.value.size == 1 else c))


@rewrite("BINARY(inner := broadcast_to(x) | tile(x), y)", "shape")
def broadcast_dropped(m: Match, inner: Term, x: Term, y: Term) -> Term:
    """A broadcast before an operator that broadcasts anyway is dropped."""
    need(inner.op == "broadcast_to" or all(1 in pair for pair in zip(x.shape, inner.attrs["repeats"], strict=True)))
    return m.root.but(x, y)


def _ranges(part: Term) -> list[range]:
    """What a slice takes of each axis."""
    given = [slice(*ends) for ends in zip(*(part.attrs[name] for name in ("starts", "ends", "steps")), strict=True)]
    return [range(size)[one] for size, one in zip(part.args[0].shape, given + [slice(None)] * part.rank, strict=False)]


def _sliced(x: Term, ranges: Sequence[range]) -> Term:
    ends = [one.stop if one.stop >= 0 else -size - 1 for one, size in zip(ranges, x.shape, strict=True)]
    need(all(ranges))
    return x.then("slice", starts=[one.start for one in ranges], ends=ends, steps=[one.step for one in ranges])


@rewrite(
    "slice(inner := slice(x))",
    steps_multiplied="two slices with steps",
    start_scaled="a slice with a start, of one with a step",
    inner_end_kept="an outer end beyond the inner slice",
    from_inner_end="a negative start in the outer slice",
)
def slices_composed(m: Match, inner: Term, x: Term) -> Term:
    """Two slices become one."""
    merged = []
    for axis, (first, second) in enumerate(zip(_ranges(inner), _ranges(m.root), strict=True)):
        start, end = ([*m.root.attrs[name], *[0] * x.rank][axis] for name in ("starts", "ends"))
        count = len(range(second.start, end, second.step)) if end > len(first) else 0
        count = count if count and not m.heeds("inner_end_kept") else len(second)
        step = second.step * (first.step if m.heeds("steps_multiplied") else 1)
        at = first.start + second.start * (first.step if m.heeds("start_scaled") else 1)
        at = x.shape[axis] + start if start < 0 and not m.heeds("from_inner_end") else at
        merged.append(range(at, at + count * step, step))
    return _sliced(x, merged)


@rewrite(
    "gather(inner := slice(x), i) | gather(flat := RESHAPE(inner := slice(x)), i)",
    step_applied="a strided slice before a gather",
    from_inner_end="a negative index into a slice that ends early",
    axis_remapped="a squeeze between the slice and the gather",
)
def slice_into_gather(m: Match, inner: Term, flat: Term | None, x: Term, i: Term) -> Term:
    """A gather from a slice reads the tensor itself."""
    source, ranges = flat or inner, _ranges(inner)
    axis = m.root.attrs["axis"] % source.rank
    if flat:
        kept = [one for one, size in enumerate(inner.shape) if size != 1]
        need([inner.shape[one] for one in kept] == list(flat.shape))
        axis = kept[axis] if m.heeds("axis_remapped") else axis
    along, ranges[axis] = ranges[axis], range(x.shape[axis])
    wrapped = i.value.astype(np.int64) % len(along) if m.heeds("from_inner_end") else i.value.astype(np.int64)
    indices = np.where(wrapped < 0, wrapped, along.start + wrapped * (along.step if m.heeds("step_applied") else 1))
    made = m.root.but(_sliced(x, ranges), i.literal(indices, np.dtype(np.int64)), axis=axis)
    return made.reshaped(m.root.shape) if made.value.size == m.root.value.size else made


@rewrite(
    "concat(a := slice(x), b := slice(y))",
    one_source="slices of two tensors",
    adjacent="slices with a gap or an overlap between them",
    ordered="adjacent slices in the other order",
    unstrided="slices with a step",
)
def slices_joined(m: Match, a: Term, b: Term, x: Term, y: Term) -> Term:
    """A concat of neighbouring slices becomes one slice."""
    need(len(m.root.args) == 2 and x.shape == y.shape)
    axis, ranges, others = m.root.attrs["axis"] % x.rank, _ranges(a), _ranges(b)
    first, second = ranges.pop(axis), others.pop(axis)
    need(ranges == others)
    m.guard("one_source", x is y)
    m.guard("unstrided", first.step == second.step == 1)
    m.guard("ordered", first.start <= second.start)
    m.guard("adjacent", first.stop == second.start or second.stop == first.start)
    start = min(first.start, second.start)
    return _sliced(x, [*ranges[:axis], range(start, start + len(first) + len(second)), *ranges[axis:]])


@rewrite("split(inner := concat(x))", same_axis="another axis of the same length", same_boundaries="other boundaries")
def split_of_concat(m: Match, inner: Term) -> Term:
    """The results of a split of a concat become the concat's operands."""
    sizes = [one.shape[inner.attrs["axis"]] for one in inner.args]
    need(len(sizes) == len(m.root.attrs["sizes"]))
    m.guard("same_axis", (m.root.attrs["axis"] - inner.attrs["axis"]) % inner.rank == 0)
    m.guard("same_boundaries", sizes == list(m.root.attrs["sizes"]))
    return inner.args[m.root.index]


@rewrite("concat(first := split(x))", same_axis="another axis", ordered="the parts in another order")
def concat_of_split(m: Match, first: Term, x: Term) -> Term:
    """A concat of all the results of a split becomes the split's operand."""
    parts = m.root.args
    need(all(one.op == "split" and one.args[0] is x and one.attrs == first.attrs for one in parts))
    need(len(parts) == len(first.attrs["sizes"]))
    m.guard("same_axis", (m.root.attrs["axis"] - first.attrs["axis"]) % x.rank == 0)
    m.guard("ordered", [one.index for one in parts] == list(range(len(parts))))
    return x


@rewrite(
    "gather(x, i)",
    "constant",
    evenly_spaced="constant indices that rise unevenly",
    normalized="negative indices that run on into positive ones",
    axis_dropped="a scalar index",
)
def gather_as_slice(m: Match, x: Term, i: Term) -> Term:
    """A gather of evenly spaced constant indices becomes a slice."""
    need(i.rank <= 1 and i.value.size)
    axis, indices = m.root.attrs["axis"] % x.rank, m.constant(i).value.astype(np.int64).ravel()
    indices = indices % x.shape[axis] if m.heeds("normalized") else indices
    start, step = int(indices[0]), int(indices[1] - indices[0]) if len(indices) > 1 else 1
    need(step > 0 and (np.diff(indices) > 0).all())
    m.guard("evenly_spaced", (np.diff(indices) == step).all())
    end = start + step * len(indices)
    made = x.then("slice", starts=[0] * axis + [start], ends=[*x.shape[:axis], end], steps=[1] * axis + [step])
    return made.then("squeeze", axes=[axis]) if not i.rank and m.heeds("axis_dropped") else made


@rewrite(
    "concat(x, c) | concat(c, x)",
    uniform="a constant whose elements differ",
    value_kept="a uniform constant other than zero",
    side="the constant in front",
)
def concat_as_pad(m: Match, x: Term, c: Term) -> Term:
    """A concat with a uniform constant becomes a pad."""
    need(len(m.root.args) == 2 and not x.is_constant and is_float(x.dtype))
    axis, pads = m.root.attrs["axis"], [[0, 0] for _ in x.shape]
    pads[axis][not (c is m.root.args[0] and m.heeds("side"))] = c.shape[axis]
    value = m.number(c)
    return x.then("pad", pads=pads, value=value if m.heeds("value_kept") else 0)


@rewrite("pad(inner := pad(x))", same_value="two pads with different values", constant_mode="two pads that reflect")
def pads_merged(m: Match, inner: Term, x: Term) -> Term:
    """Two pads become one."""
    need(inner.attrs["mode"] == m.root.attrs["mode"])
    m.guard("constant_mode", inner.attrs["mode"] in ("constant", "edge"))
    m.guard("same_value", inner.attrs["value"] == m.root.attrs["value"])
    return m.root.but(x, pads=np.add(inner.attrs["pads"], m.root.attrs["pads"]).tolist())


@rewrite(
    "reshape(transpose(reshape(x)))",
    depth_order="a shuffle into space whose channels are in neither order of `depth_to_space`",
    mode="a shuffle into space with the channel outermost",
    space_order="a shuffle into depth whose channels are not in the order of `space_to_depth`",
)
def shuffle_as_block_move(m: Match, x: Term) -> Term:
    """A reshape, a transpose and a reshape become `depth_to_space` or `space_to_depth`."""
    need(x.rank == m.root.rank == 4 and x.value.size and x.shape[1] != m.root.shape[1])
    if x.shape[1] > m.root.shape[1]:
        made, guard = x.then("space_to_depth", block=x.shape[1] // m.root.shape[1]), "space_order"
    else:
        made, guard = x.then("depth_to_space", block=m.root.shape[1] // x.shape[1]), "depth_order"
        if _same_moves(m.root, other := made.but(mode="CRD"), x):
            return other if m.heeds("mode") else made
    need(made.shape == m.root.shape)
    m.guard(guard, _same_moves(m.root, made, x))
    return made


@rewrite(
    "reshape(tile(RESHAPE(x)) | broadcast_to(RESHAPE(x)))",
    each_pixel="an image that is repeated as a whole, and not pixel by pixel",
)
def repeats_as_resize(m: Match, x: Term) -> Term:
    """Pixels that are repeated by a reshape, a tile and a reshape become a nearest resize."""
    need(x.rank == m.root.rank == 4 and x.shape[::3] == m.root.shape[::3] and x.value.size)
    repeated = places(x, x).repeat(m.root.shape[1] // x.shape[1], 1).repeat(m.root.shape[2] // x.shape[2], 2)
    m.guard("each_pixel", np.array_equal(places(m.root, x), repeated))
    return x.then("resize_nearest", size=list(m.root.shape[1:3]))


@rewrite("REDUCE(x)", axes_dropped="a reduction over an axis of length 1, without `keepdims`")
def unit_reduction_dropped(m: Match, x: Term) -> Term:
    """A reduction over axes of length 1 becomes a reshape."""
    need(not x.quant and all(x.shape[axis] == 1 for axis in _axes(m.root)))
    return x.reshaped(m.root.shape) if m.heeds("axes_dropped") else x


@rewrite("cumsum(x)", inclusive="an exclusive scan along an axis of length 1")
def unit_scan_dropped(m: Match, x: Term) -> Term:
    """A scan along an axis of length 1 is dropped."""
    need(x.shape[m.root.attrs["axis"]] == 1)
    m.guard("inclusive", not m.root.attrs["exclusive"])
    return x


@rewrite(
    "REDUCE(inner := REDUCE(x))",
    *INNER,
    same_operator="two different reductions",
    axes_remapped="an inner reduction that drops an axis before the outer one's",
    normalized="the same negative axis twice, without `keepdims`",
    same_keepdims="one reduction with `keepdims` and one without",
)
def reductions_merged(m: Match, inner: Term, x: Term) -> Term:
    """Two reductions become one."""
    need(not x.quant and (is_float(x.dtype) or inner.op != "reduce_mean"))
    m.guard("same_operator", inner.op == m.root.op)
    m.guard("same_keepdims", inner.attrs["keepdims"] == m.root.attrs["keepdims"])
    left = [axis for axis in range(x.rank) if inner.attrs["keepdims"] or axis not in _axes(inner)]
    outer = [left[axis] for axis in _axes(m.root)] if m.heeds("axes_remapped") else _axes(m.root)
    if min(m.root.attrs["axes"] or [0]) < 0 and not m.heeds("normalized"):
        outer = [axis % x.rank for axis in m.root.attrs["axes"]]
    return m.root.but(x, axes=sorted({*_axes(inner), *outer}))


@rewrite("REDUCE(inner := RESHAPE(x))", axes_intact="a reshape that changes the reduced axes, or their place")
def reduction_absorbs_reshape(m: Match, inner: Term, x: Term) -> Term:
    """A reduction over the last axes reads the tensor before it is reshaped."""
    count = len(axes := _axes(m.root))
    need(0 < count <= x.rank and axes == list(range(inner.rank - count, inner.rank)))
    m.guard("axes_intact", x.shape[-count:] == inner.shape[-count:])
    made = m.root.but(x, axes=list(range(-count, 0)))
    return made.reshaped(m.root.shape) if made.value.size == m.root.value.size else made


@rewrite("REDUCE(inner := concat(a, b))", equal_parts="the mean of two parts of different lengths")
def reduction_of_parts(m: Match, inner: Term, a: Term, b: Term) -> Term:
    """A reduction along a concat becomes the reduction of its parts' reductions."""
    need(len(inner.args) == 2 and is_float(a.dtype) and inner.attrs["axis"] % a.rank in _axes(m.root))
    m.guard("equal_parts", m.root.op != "reduce_mean" or a.shape == b.shape)
    return m.root.but(inner.but(*(m.root.but(one, keepdims=True) for one in (a, b))))

"""Choose few points, such that every allowed pair of values of two axes occurs in one of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import TypeAlias

Choice: TypeAlias = tuple[int, int]
"""An axis, and the index of one of its values."""
Pair: TypeAlias = tuple[Choice, Choice]

_CANDIDATES = 200


def pairwise(sizes: Sequence[int], allowed: Sequence[dict[int, int]]) -> list[tuple[int, ...]]:
    """`allowed` lists the permitted settings of the constrained axes; it is `[{}]` if no axis is constrained."""
    if not allowed:
        return []
    free = [axis for axis in range(len(sizes)) if axis not in allowed[0]]
    uncovered = _needed(sizes, allowed, free)
    used: Counter[Choice] = Counter()
    points = []
    for target in sorted(uncovered, key=lambda pair: (-sizes[pair[0][0]] * sizes[pair[1][0]], pair)):
        if target not in uncovered:
            continue
        fitting = [setting for setting in allowed if all(setting.get(axis, value) == value for axis, value in target)]
        candidates = (setting | dict(target) for setting in fitting[:: -(-len(fitting) // _CANDIDATES)])
        point = max(candidates, key=lambda candidate: _merit(candidate, uncovered, used))
        for axis in free:
            if axis not in point:
                options = (point | {axis: value} for value in range(sizes[axis]))
                point = max(options, key=lambda option: _merit(option, uncovered, used))
        uncovered.difference_update(_pairs(point))
        used.update(point.items())
        points.append(tuple(point[axis] for axis in range(len(sizes))))
    return sorted(points)


def _pairs(point: dict[int, int]) -> Iterator[Pair]:
    return combinations(sorted(point.items()), 2)


def _merit(point: dict[int, int], uncovered: set[Pair], used: Counter[Choice]) -> tuple[int, int]:
    """More new pairs first; then values that have been used less."""
    return sum(pair in uncovered for pair in _pairs(point)), -sum(used[choice] for choice in point.items())


def _needed(sizes: Sequence[int], allowed: Sequence[dict[int, int]], free: Sequence[int]) -> set[Pair]:
    loose = {(axis, value) for axis in free for value in range(sizes[axis])}
    every = loose | {choice for setting in allowed for choice in setting.items()}
    needed = {(min(one, other), max(one, other)) for one, other in product(loose, every) if one[0] != other[0]}
    return needed | {pair for setting in allowed for pair in _pairs(setting)}

"""Random histories of runs, updates and regressions, against a plain table of what each update saw."""

import itertools
import random

import pytest

import opcert
from harness import archive_of, manifest_of
from opcert_runner.gate.standing import standing_of
from project import seeds
from scripted import GRID, Scripted

WIDTHS = {"a": [5, 6], "b": [7, 8]}
BEHAVIOURS = ["pass", "unsupported", "slight", "fail", "error", "crash"]
POINTS = list(itertools.product(["float16", "float32"], [5, 6, 7, 8], [1, 2, 3]))
SELECTIONS = [
    {},
    {},
    {"shard": (1, 2)},
    {"shard": (3, 3)},
    {"sample": 3},
    {"ids": "a"},
    {"ids": ["*shift=2*", "b/g/dtype=float32,shift=1,width=8"]},
    {"dtypes": "float16"},
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("histories")
    for name, widths in WIDTHS.items():
        spec = GRID.replace("[5, 6, 7, 8]", str(widths)).replace(", int32]", "]").replace(", 3, 4]", ", 3]")
        archive_of(home, spec, name)
    return home / "out"


def point_of(case):
    return case.dtype, case.params["width"], case.params["shift"]


def id_of(dtype, width, shift):
    return f"{'a' if width in WIDTHS['a'] else 'b'}/g/dtype={dtype},shift={shift},width={width}"


def mutated(rng, backend):
    """One behaviour for a slice of the cases, or for a scattering of them."""
    wanted = [rng.choice([value, None]) for value in rng.choice(POINTS)]
    share, behaviour = rng.choice([1, 1, 0.4]), rng.choice(["pass", *BEHAVIOURS])
    hit = [point for point in POINTS if all(one in (None, value) for one, value in zip(wanted, point, strict=True))]
    return backend | {point: behaviour for point in hit if rng.random() < share}


def right_standing(known, now):
    if known is None:
        return "fine" if now in ("pass", "unsupported") else "new"
    if now == "pass":
        return "fine" if known == "pass" else "fixed"
    return "known" if now == known or (known, now) == ("fail", "slight") else "new"


def format_1(folder, backend):
    suites = "".join(f"  {name}: '{manifest_of(folder / f'{name}.zip')['fingerprint']}'\n" for name in WIDTHS)
    entries = "".join(
        f"- {{match: {{id: {ids}}}, verdict: {verdict}, count: {len(ids)}, reason: Old}}\n"
        for verdict in ("unsupported", "fail", "error", "crash")
        if (ids := [id_of(*point) for point in POINTS if backend[point].replace("slight", "fail") == verdict])
    )
    return f"format: 1\nsuites:\n{suites}entries:\n{entries}"


@pytest.mark.parametrize("seed", seeds(5, 20, 80))
def test_no_regression_stays_green_in_any_mode(folder, tmp_path, seed):
    rng, baseline = random.Random(seed), tmp_path / "known.yaml"
    backend = mutated(rng, mutated(rng, dict.fromkeys(POINTS, "pass")))
    known = {}

    def run(**options):
        archives = rng.choice([folder, folder, folder / "b.zip"]) if "ids" not in options else folder
        script = Scripted(lambda *point: backend[point])
        return opcert.run(archives, backend=script, in_process=True, baseline=baseline, **options)

    def update():
        try:
            results = run(update_baseline=True, **rng.choice(SELECTIONS))
        except opcert.OpcertError as error:
            assert "nothing passed" in str(error)
            return
        assert set(results.gate.breaches) <= {"nothing passed"}
        known.update({point_of(case): backend[point_of(case)] for case in results.cases})

    if seed % 3:
        update()
    else:
        baseline.write_text(format_1(folder, backend))
        known = {point: behaviour.replace("slight", "fail") for point, behaviour in backend.items()}

    for _ in range(6):
        backend = mutated(rng, backend)
        for selection in rng.sample(SELECTIONS, 2):
            results = run(**selection)
            right = [right_standing(known.get(point_of(case)), backend[point_of(case)]) for case in results.cases]
            assert [standing_of(case, results.baseline) for case in results.cases] == right
            assert not (results.ok and {"new", "fixed"} & set(right))
        update()

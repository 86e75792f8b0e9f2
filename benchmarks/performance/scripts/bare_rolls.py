"""Write the operands and the result of each roll of a grid to a zip, compressed as an archive's tensors are."""

import io
import json
import sys
import zipfile
from itertools import product

import numpy as np


def main(params: str) -> None:
    grid = json.loads(params)
    points = product(*(grid[name] for name in ("shift", "dtype", "shape", "axis", "const")))
    random = np.random.default_rng(0)
    with zipfile.ZipFile("rolls.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number, (shift, dtype, shape, axis, _) in enumerate(points):
            x = random.uniform(-100, 100, shape).astype(dtype)
            arrays = {"x": x, "shift": np.int64(shift), "axis": np.int64(axis), "y": np.roll(x, shift, axis)}
            for name, array in arrays.items():
                file = io.BytesIO()
                np.save(file, array)
                archive.writestr(f"{number}/{name}.npy", file.getvalue())


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A backend that tells where it runs. It imports a neighbour, which must travel with it."""

import os
import time
from pathlib import Path

from plugins import Correct


class Watched(Correct):
    """Logs each case with its Dask worker and its own process, and is wrong where the shift is a multiple of 7.

    While `hold` exists it waits in its third case, until its Dask worker is gone.
    """

    def __init__(self, log: Path, hold: Path = Path("nothing")):
        self.log, self.hold, self.host, self.count = log, hold, os.getppid(), 0

    def describe(self):
        return {"driver": os.environ.get("DRIVER", "1.0")}

    def run(self, node, inputs):
        self.count += 1
        with self.log.open("a") as file:
            file.write(f"{self.host} {os.getpid()}\n")
        while self.count == 3 and self.hold.exists() and os.getppid() == self.host:
            time.sleep(0.02)
        (y,) = super().run(node, inputs)
        return [y + int(inputs["shift"] % 7 == 0)]

"""A real Dask cluster on the loopback interface, started with Dask's own commands."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

# Without a host, Dask looks for its own address by aiming a socket at a public one, and listens on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


class LoopbackCluster:
    """Each process works in an empty folder of its own."""

    def __init__(self, folder):
        self._folder, self._processes = Path(folder), []
        contact = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", ["--port", "0", "--scheduler-file", contact], {})
        assert eventually(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self._processes:
            self.kill(process)

    def add_workers(self, *environments, threads=1):
        """One for each dict of environment variables. Returns their processes, each with its `address`."""
        options = [self.address, "--no-nanny", "--nthreads", str(threads), "--memory-limit", "0"]
        workers = [self._start("worker", [*options, "--local-directory", "."], one) for one in environments]
        for worker in workers:
            assert eventually(lambda worker=worker: "Registered to" in worker.log.read_text()), worker.log.read_text()
            worker.address = worker.log.read_text().partition("Start worker at:")[2].split()[0]
        return workers

    def kill(self, process):
        if process.poll() is None:
            with suppress(ProcessLookupError):
                process.send_signal(signal.SIGKILL)
        process.wait()

    def _start(self, command, arguments, environment):
        home = self._folder / f"{command}-{len(self._processes)}"
        home.mkdir(parents=True)
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [Path(sys.executable).with_name("dask"), command, *arguments, *LOOPBACK],
                cwd=home,
                env=os.environ | environment,
                stdout=log,
                stderr=log,
            )
        process.home, process.log = home, home / "log"
        self._processes.append(process)
        return process

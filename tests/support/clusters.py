"""A real Dask cluster on the loopback interface, started with Dask's own commands."""

import json
import os
import subprocess
import sys
from pathlib import Path

from waiting import eventually

# Without a host, Dask looks for its own address by aiming a socket at a public one, and listens on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WITHOUT_OPCERT = "import sys; sys.modules.update(opcert=None, opcert_core=None, opcert_runner=None)"


def children_of(*processes):
    table = subprocess.run(["ps", "-A", "-o", "ppid=,pid="], capture_output=True, text=True, check=True).stdout
    parents = {str(process.pid) for process in processes}
    return [pid for parent, pid in map(str.split, table.splitlines()) if parent in parents]


class LoopbackCluster:
    """Each process works in an empty folder of its own."""

    def __init__(self, folder):
        self._folder, self._processes = Path(folder), []
        contact = self._folder / "scheduler.json"
        options = ["--port", "0", "--scheduler-file", contact, "--preload", WITHOUT_OPCERT]
        self.scheduler = self._start("scheduler", options, {})
        assert eventually(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self._processes:
            self.kill(process)

    def add_workers(self, *environments, threads=1, preload="import os"):
        """One for each dict of environment variables. Returns their processes, each with its `address`."""
        options = [self.address, "--no-nanny", "--nthreads", str(threads), "--memory-limit", "0"]
        workers = [self._start("worker", [*options, "--preload", preload], one) for one in environments]
        for worker in workers:
            assert eventually(lambda worker=worker: "Registered to" in worker.log.read_text()), worker.log.read_text()
            worker.address = worker.log.read_text().partition("Start worker at:")[2].split()[0]
        return workers

    def clients_seen(self):
        return self.scheduler.log.read_text().count("Receive client connection")

    def kill_workers(self):
        for process in self._processes[1:]:
            self.kill(process)

    def kill(self, process):
        process.kill()
        process.wait()

    def _start(self, command, arguments, environment):
        home = self._folder / f"{command}-{len(self._processes)}"
        home.mkdir(parents=True)
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                [Path(sys.executable).with_name("dask"), command, *arguments, *LOOPBACK],
                cwd=home,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(home)} | environment,
                stdout=log,
                stderr=log,
            )
        process.home, process.log = home, home / "log"
        self._processes.append(process)
        return process

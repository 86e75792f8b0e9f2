"""Runs on a real Dask scheduler and workers, none of which can see the archives or the plugin's file."""

import json
import os
import platform
import shutil
import signal
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client

import opcert
import opcert_runner
from clusters import WITHOUT_OPCERT, LoopbackCluster, children_of
from graph_plugins import BLOCKS
from harness import COMMAND, PLUGINS, archive_of, cases_of, cli, delayed, plugin
from opcert_core.limits import limited
from opcert_runner.plugins import Plugin
from opcert_runner.session import BackendLost, Watcher
from opcert_runner.workers.cluster.executor import Cluster
from opcert_runner.workers.pool import Batch
from waiting import eventually, has_ended

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("cluster"),
    pytest.mark.filterwarnings("ignore:lost the Dask worker"),
]

MANY = f"""
    op: roll
    inputs:
      x: {{dtype: int32, shape: [2, 7], data: arange}}
      shift: {{dtype: int64, value: $shift}}
      axis: {{dtype: int64, value: 1}}
    grids:
      valid:
        params: {{shift: {list(range(1, 201))}}}
"""
RIGHT = [(f"demo/valid/shift={shift}", "pass" if shift % 7 else "fail") for shift in range(1, 201)]
ELSEWHERE = "import platform; platform.release = lambda: 'elsewhere'"


def patience(seconds):
    return dask.config.set({"distributed.comm.timeouts.connect": f"{seconds}s"})


def verdicts(results):
    return [(case.id, case.verdict) for case in results.cases]


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("many"), MANY)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Two workers with a thread each, which no test harms. They claim another kernel release than the client's."""
    with LoopbackCluster(tmp_path_factory.mktemp("cluster")) as started:
        started.workers = started.add_workers({}, {}, preload=ELSEWHERE)
        yield started


@pytest.fixture(scope="module")
def spare_scheduler(tmp_path_factory):
    with LoopbackCluster(tmp_path_factory.mktemp("spare")) as started:
        yield started


@pytest.fixture
def empty(spare_scheduler):
    """A cluster with no workers but those that the test adds."""
    yield spare_scheduler
    spare_scheduler.kill_workers()


class Watch:
    """Runs the `Watched` backend, named by a path that leads nowhere from the workers' folders."""

    def __init__(self, archive):
        self.archive, self.recorded = Path(shutil.copy(archive, ".")), 0
        self.log, self.hold = Path("log").resolve(), Path("hold").resolve()
        for name in ("plugins.py", "cluster_plugins.py"):
            shutil.copy(PLUGINS.with_name(name), ".")
        self.log.touch()
        self.arguments = {"backend": "cluster_plugins.py:Watched", "options": {"log": self.log, "hold": self.hold}}

    def run(self, **arguments):
        return opcert.run(self.archive, **self.arguments, **arguments)

    @contextmanager
    def watching_run(self, supply, shown):
        watcher = Watcher()
        watcher.on_progress = lambda verdicts: setattr(self, "recorded", sum(verdicts.values()))
        yield watcher

    def cases_on(self, worker):
        """The process of each case that began there."""
        return [pid for host, pid in map(str.split, self.log.read_text().splitlines()) if host == str(worker.pid)]

    @contextmanager
    def held(self, cluster, workers):
        """A run in which each of `workers` has judged two cases and waits in its third."""
        self.hold.touch()
        with ThreadPoolExecutor(1) as thread:
            run = thread.submit(self.run, scheduler=cluster.address)
            try:
                assert eventually(lambda: run.done() or all(len(self.cases_on(one)) == 3 for one in workers))
                assert eventually(lambda: self.recorded == 2 * len(workers))
                yield run
            finally:
                self.hold.unlink(missing_ok=True)


@pytest.fixture
def watch(many, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    watch = Watch(many)
    monkeypatch.setattr("opcert.running.watching_run", watch.watching_run)
    return watch


def test_a_killed_worker_loses_and_doubles_nothing_and_a_late_one_joins(empty, watch):
    killed, survivor = empty.add_workers({}, {})
    with pytest.warns(match=f"lost the Dask worker {killed.address}"), watch.held(empty, [killed, survivor]) as run:
        empty.kill(killed)
        (late,) = empty.add_workers({})
        assert eventually(lambda: watch.cases_on(late))
    results = run.result()

    assert results.complete
    assert verdicts(results) == verdicts(watch.run(jobs=1)) == RIGHT
    assert len(set(watch.cases_on(survivor))) == 1
    assert eventually(lambda: not children_of(survivor, late) and has_ended(watch.cases_on(killed)[0]))


def test_a_batch_queue_that_ends_each_process_of_a_worker_blames_no_case(empty, watch):
    ended, survivor = empty.add_workers({}, {})
    with watch.held(empty, [ended, survivor]) as run:
        os.kill(int(watch.cases_on(ended)[0]), signal.SIGTERM)
        time.sleep(0.1)
        ended.terminate()
    assert verdicts(run.result()) == RIGHT


@pytest.mark.parametrize(("fault", "verdict"), [("segfault", "crash"), ("hang", "timeout")])
def test_a_crash_or_a_hang_costs_one_case_and_no_dask_worker(cluster, rolls, fault, verdict):
    options = {"fault": fault}
    results = opcert.run(rolls, backend=plugin("Faulty"), options=options, timeout=1.5, scheduler=cluster.address)

    (bad,) = (case for case in results.cases if case.verdict != "pass")
    assert (bad.id, bad.verdict, len(results.cases)) == ("demo/valid/dtype=float32,shift=2", verdict, 7)
    assert "last words" in bad.stderr
    assert [worker.poll() for worker in cluster.workers] == [None, None]


@pytest.mark.parametrize(("backend", "bad"), [("DiesReleasing", 2), ("DiesAtExit", [2])])
def test_a_crash_that_comes_later_is_put_down_to_its_case(cluster, shifts, backend, bad):
    results = opcert.run(shifts, backend=delayed(backend), options={"bad": bad}, scheduler=cluster.address)
    assert [case.verdict for case in results.cases] == ["pass", "crash", "pass", "pass"]


def test_a_crash_that_is_no_cases_is_a_warning_at_the_client(cluster, shifts):
    with pytest.warns(UserWarning, match="even if it is given no case"):
        assert opcert.run(shifts, backend=delayed("DiesAtExit"), options={"bad": [0]}, scheduler=cluster.address).ok


def test_two_runs_share_a_cluster_and_leave_nothing_on_it(cluster, watch, many):
    with ThreadPoolExecutor(1) as thread, watch.held(cluster, cluster.workers) as first:
        clients = cluster.clients_seen()
        second = thread.submit(opcert.run, many, backend=plugin("DeclinesAll"), scheduler=cluster.address)
        assert eventually(lambda: cluster.clients_seen() > clients)

    assert verdicts(first.result()) == RIGHT
    assert verdicts(second.result()) == [(name, "unsupported") for name, _ in RIGHT]
    assert eventually(lambda: not children_of(*cluster.workers))
    assert eventually(lambda: not [path for worker in cluster.workers for path in worker.home.rglob("opcert-*")])


def test_maxfail_counts_only_what_the_baseline_does_not_list(cluster, watch):
    watch.run(ids="*shift=?", baseline="known.yaml", update_baseline=True, jobs=1)
    results = watch.run(baseline="known.yaml", maxfail=2, scheduler=cluster.address)

    assert not results.complete
    assert len([one for one in verdicts(results) if one[1] == "fail" and one != RIGHT[6]]) == 2
    with Client(cluster.address, set_as_default=False) as client:
        assert eventually(lambda: not client.who_has())


def test_memory_does_not_grow_with_the_cases_sent(cluster, tmp_path):
    (case,) = cases_of(tmp_path, MANY.replace("[2, 7]", "[2, 25000]").replace(str(list(range(1, 201))), "[1]"))
    processes, sizes = [psutil.Process(), psutil.Process(cluster.scheduler.pid)], []

    executor = Cluster(cluster.address, Plugin(plugin("DeclinesAll")), 60, 200)
    batches = (Batch(position, [case]) for position in range(200))  # 0.4 MB each
    executor.judge(batches, lambda *_: sizes.append([process.memory_info().rss for process in processes]))

    assert all(late - early < 20e6 for early, late in zip(sizes[20], sizes[-1], strict=True))


def test_only_a_few_batches_are_read_ahead(cluster, rolls):
    case, read, ahead = next(iter(opcert.load(rolls))), [], []

    def batches():
        for position in range(60):
            read.append(position)
            yield Batch(position, [case])

    executor = Cluster(cluster.address, Plugin(plugin("Correct")), 60, 60)
    executor.judge(batches(), lambda position, result: ahead.append(len(read) - len(ahead)))

    assert len(ahead) == 60
    assert max(ahead) == 4  # for each worker, one in hand and one to spare


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_client_that_is_interrupted_or_killed_leaves_no_process(cluster, rolls, tmp_path, how):
    pids, results = tmp_path / "pids", tmp_path / "results.json"
    arguments = [rolls, "-k", "*float32,shift=2", "--backend", plugin("Lingering"), "-o", f"pids={pids}"]
    with subprocess.Popen(
        [*COMMAND, "run", *arguments, "--timeout", "600", "--scheduler", cluster.address, "--json", results],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
    ) as client:
        assert eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
        client.send_signal(how)
        output, errors = client.communicate(timeout=60)

    assert eventually(lambda: all(map(has_ended, pids.read_text().split())) and not children_of(*cluster.workers))
    if how == signal.SIGINT:
        assert client.returncode == 130
        assert "the run stopped early" in output
        assert "distributed" not in output
        assert errors.splitlines() == ["running: 0 of 1 cases", "Interrupted."]
        assert json.loads(results.read_text())["complete"] is False


def test_ctrl_c_keeps_the_verdicts_of_unfinished_batches(cluster, watch):
    def interrupt():
        eventually(lambda: watch.recorded == 4)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    watch.hold.touch()
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)  # a background job ignores SIGINT
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt) as stop:
        watch.run(scheduler=cluster.address)
    signal.signal(signal.SIGUSR1, before)

    assert verdicts(stop.value.results) == RIGHT[:2] + RIGHT[32:34]


def test_the_limits_of_the_client_hold(cluster, rolls, tmp_path):
    log = tmp_path / "log"
    with limited({"leak": 2**23}):
        opcert.run(rolls, backend=plugin("Leaking"), options={"log": log}, scheduler=cluster.address)
    assert len(set(log.read_text().split())) > len(cluster.workers)

    with limited({"bytes": 1}), pytest.raises(opcert.OpcertError, match="--limit bytes="):
        opcert.run(rolls, backend=plugin("Correct"), scheduler=cluster.address)


def test_a_certificate_states_the_platform_of_the_workers(cluster, rolls, tmp_path):
    path = tmp_path / "certificate.json"
    ended = cli("certify", rolls, "--backend", plugin("Correct"), "--certificate", path, "--scheduler", cluster.address)

    assert ended.status == 0, ended.output
    stated = opcert.verify(path).certificate.results.platform
    assert (stated["release"], stated["machine"]) == ("elsewhere", platform.machine())


def test_a_backend_that_a_worker_cannot_load_names_the_worker(cluster, rolls):
    with pytest.raises(opcert.OpcertError, match=r"on the Dask worker tcp://127.0.0.1:\d+: .*unknown backend") as error:
        opcert.run(rolls, backend="installed_nowhere", scheduler=cluster.address)
    assert not isinstance(error.value, BackendLost)


def test_a_worker_with_another_backend_is_refused_whenever_it_comes(empty, watch):
    (first,) = empty.add_workers({})
    with watch.held(empty, [first]) as run:
        (odd,) = empty.add_workers({"DRIVER": "2.0"})
        error = run.exception()
        assert eventually(lambda: not children_of(first, odd))

    assert f'{odd.address} describes another backend than {first.address}: driver is "2.0", not "1.0"' in str(error)
    assert verdicts(error.results) == RIGHT[:2]

    with pytest.raises(opcert.OpcertError, match="describes another backend"):
        watch.run(scheduler=empty.address)
    assert (len(watch.cases_on(first)), watch.cases_on(odd)) == (3, [])


def test_a_worker_without_the_same_opcert_is_named(empty, watch, tmp_path):
    edited = shutil.copytree(Path(opcert_runner.__file__).parent, tmp_path / "other/opcert_runner")
    with (edited / "judging.py").open("a") as file:
        file.write("LONGEST_DETAIL = 1\n")
    path = os.pathsep.join([str(edited.parent), os.environ.get("PYTHONPATH", "")])

    (other,) = empty.add_workers({"PYTHONPATH": path})
    with pytest.raises(opcert.OpcertError, match=rf"{other.address} cannot take part: it runs opcert .*code.*, not"):
        watch.run(scheduler=empty.address)

    empty.kill(other)
    (bare,) = empty.add_workers({}, preload=WITHOUT_OPCERT)
    with pytest.raises(opcert.OpcertError, match=rf"(?s){bare.address} cannot take part.*Install opcert"):
        watch.run(scheduler=empty.address)


def test_no_workers_and_the_loss_of_all_end_the_run(empty, watch):
    with patience(2), pytest.raises(opcert.OpcertError, match="has no workers, and none came in 2 s"):
        watch.run(scheduler=empty.address)

    (only,) = empty.add_workers({})
    with patience(2), watch.held(empty, [only]) as run:
        empty.kill(only)
        error = run.exception()

    assert "the run ended after 2 cases: the Dask cluster lost all its workers" in str(error)
    assert (verdicts(error.results), error.results.complete) == (RIGHT[:2], False)


def test_a_scheduler_that_dies_ends_the_run_and_the_backend(tmp_path, watch):
    with LoopbackCluster(tmp_path / "cluster") as cluster:
        (worker,) = cluster.add_workers({})
        with watch.held(cluster, [worker]) as run:
            cluster.kill(cluster.scheduler)
            error = run.exception()
            assert eventually(lambda: has_ended(watch.cases_on(worker)[0]))

    assert f"after 2 cases: lost the Dask scheduler at {cluster.address}" in str(error)
    assert verdicts(error.results) == RIGHT[:2]


@pytest.mark.parametrize("listens", [False, True])
def test_an_unreachable_or_silent_scheduler_is_an_error(rolls, listens):
    with socket.socket() as deaf, patience(0.5):
        deaf.bind(("127.0.0.1", 0))
        if listens:
            deaf.listen()
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        ended = cli("run", rolls, "--backend", plugin("Correct"), "--scheduler", address)

    assert ended.status == 2
    assert f"error: cannot reach a Dask scheduler at {address}: no answer in 0.5 s" in ended.output


def test_a_graph_comes_back_with_its_operators_and_diagnosis(cluster, tmp_path):
    backend = f"{PLUGINS.with_name('graph_plugins.py')}:Fusing"
    results = opcert.run(archive_of(tmp_path, BLOCKS), backend=backend, ids="*n=4*", scheduler=cluster.address)
    assert [(case.verdict, len(case.ops), "SwapNeg" in case.diagnosis) for case in results.cases] == [
        ("pass", 2, False),
        ("fail", 4, True),
        ("pass", 4, False),
    ]

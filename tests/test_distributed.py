"""Executors."""

import multiprocessing
import os
import re
import threading
from concurrent.futures import (
    BrokenExecutor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import pytest
from helpers import ROOT, Counting, everything, needs_process_pool, run

import bullscows as bc
from bullscows.solver import scheduler as crew

LEFT = bc.Candidates(bc.MASTERMIND)
CLASSIC = bc.Candidates(bc.BULLS_AND_COWS)
SPAWN = multiprocessing.get_context("spawn")


@pytest.mark.parametrize(
    "make",
    [
        ThreadPoolExecutor,
        pytest.param(lambda n: ProcessPoolExecutor(n, SPAWN), marks=needs_process_pool),
    ],
)
def test_an_executor_gets_many_tasks_and_gives_the_same_tree(make):
    with make(2) as pool:
        counting = Counting(pool)
        best = bc.solve(LEFT, executor=counting)
        assert pool.submit(abs, -1).result() == 1
    assert best.proven and best.tree == bc.solve(LEFT).tree and counting.count > 50


@pytest.mark.slow
@needs_process_pool
def test_a_killed_process_pool_raises_and_the_checkpoint_resumes(tmp_path):
    def kill_a_worker(number):
        if number == 40:
            multiprocessing.active_children()[0].kill()

    with ProcessPoolExecutor(2, SPAWN) as pool, pytest.raises(BrokenExecutor):
        bc.solve(LEFT, executor=Counting(pool, kill_a_worker), checkpoint=tmp_path / "run")
    resumed, whole = Counting(), Counting()
    best = bc.solve(LEFT, executor=resumed, checkpoint=tmp_path / "run")
    assert best.tree == bc.solve(LEFT, executor=whole).tree and resumed.count < whole.count


@needs_process_pool
def test_a_worker_process_keeps_its_table_between_tasks():
    with ProcessPoolExecutor(1, SPAWN) as pool:
        first, again = (bc.solve(LEFT, executor=pool).nodes for _ in range(2))
    assert again < first / 2


@pytest.mark.slow
@needs_process_pool
def test_worker_processes_are_sent_no_clock_and_only_short_tasks():
    cancel, sent = threading.Event(), []

    class Noting(Counting):
        def submit(self, function, /, task, *arguments):
            sent.append(task.most_work)
            return super().submit(function, task, *arguments)

    with ProcessPoolExecutor(2, SPAWN) as pool:
        executor = Noting(pool, lambda number: number < 3000 or cancel.set())
        assert not bc.solve(everything(5, 10), executor=executor, cancel=cancel).proven
    assert max(sent) <= 1 << 29


@pytest.mark.parametrize("lost", [{3, 4, 30}, range(3, 10**6)])
def test_a_failed_task_is_sent_again_but_not_for_ever(lost):
    class Losing(Counting):
        def submit(self, *arguments):
            done, failed = super().submit(*arguments), Future()
            failed.set_exception(ConnectionError("lost"))
            return failed if self.count in lost else done

    try:
        outcome = bc.solve(LEFT, executor=Losing()).total
    except ConnectionError as error:
        outcome = str(error)
    assert outcome == (5625 if len(lost) == 3 else "lost")


@pytest.fixture
def dask_client():
    distributed = pytest.importorskip("distributed")
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


@pytest.mark.slow
def test_a_dask_cluster_survives_a_killed_worker(dask_client):
    victim = min(dask_client.run(os.getpid).values())

    def kill_a_worker(number):
        if number == 60:
            os.kill(victim, 9)

    counting = Counting(dask_client.get_executor(), kill_a_worker)
    best = bc.solve(CLASSIC, executor=counting)
    assert (best.total, best.proven) == (26274, True) and counting.count > 60


@pytest.mark.slow
def test_a_stop_lets_the_tasks_on_dask_end_and_cancels_none(dask_client, monkeypatch):
    executor, cancel, futures = dask_client.get_executor(), threading.Event(), []
    submit = executor.submit

    def submit_and_soon_stop(*arguments):
        futures.append(submit(*arguments))
        if len(futures) == 10:
            cancel.set()
        return futures[-1]

    monkeypatch.setattr(executor, "submit", submit_and_soon_stop)
    monkeypatch.setattr(crew, "_WIND_DOWN_SECONDS", 120)
    assert not bc.solve(everything(5, 10), executor=executor, cancel=cancel).proven
    assert all(future.done() and not future.cancelled() for future in futures)


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["width=64", "time_limit=3"])
def test_the_dask_script_of_the_docs_runs_and_logs_no_failure(tmp_path, stop):
    pytest.importorskip("distributed")
    source = (
        (ROOT / "docs/solver.md").read_text(encoding="utf-8").split("```py\n")[1].split("```")[0]
    )
    if stop != "width=64":
        source = source.replace("width=64", stop).replace("BULLS_AND_COWS", "Rules(length=5)")
    (tmp_path / "script.py").write_text(source)
    preload = {"DASK_DISTRIBUTED__WORKER__PRELOAD": repr([str(ROOT / "tests/dask_preload.py")])}
    done = run("script.py", cwd=tmp_path, env=preload)
    assert done.returncode == 0 and int(done.stdout) >= 26274 and (tmp_path / "run.jsonl").exists()
    assert not re.search("fail|error|exception|traceback", done.stderr, re.IGNORECASE)

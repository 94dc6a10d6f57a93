"""A resume gives the right total or a FormatError, whatever happened to its file."""

import json
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest
from helpers import DATA, Counting, command, everything, posix_only, script

import bullscows as bc
from bullscows import _core
from bullscows.search.goal import make_goal
from bullscows.solver import checkpoint

LEFT = bc.Candidates(bc.MASTERMIND)
CLASSIC = bc.Candidates(bc.BULLS_AND_COWS)


def test_a_finished_checkpoint_leaves_next_to_no_work(tmp_path):
    first = bc.solve(LEFT, checkpoint=tmp_path / "run", width=3)
    again = bc.solve(LEFT, checkpoint=tmp_path / "run", width=3)
    assert again.tree == first.tree and again.nodes < first.nodes / 10
    assert os.listdir(tmp_path) == ["run"]


@pytest.mark.slow
def test_a_killed_run_resumes(tmp_path):
    path = tmp_path / "run"
    arguments = ["-m", "bullscows", "solve", "--width", "64", "--checkpoint", str(path)]
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and (not path.exists() or path.stat().st_size < 30_000):
            time.sleep(0.005)
        process.kill()
    resumed, whole = bc.solve(CLASSIC, width=64, checkpoint=path), bc.solve(CLASSIC, width=64)
    assert resumed.tree == whole.tree and resumed.nodes < whole.nodes


@pytest.mark.parametrize(
    ("left", "options"),
    [
        (LEFT.after("1122", (1, 0)), {}),
        (bc.Candidates(bc.Rules(symbols="ABCDEF", repeats=True)), {}),
        (LEFT, {"max_guesses": 6}),
        (LEFT, {"costs": (1, 2, 4)}),
        (LEFT, {"probes": False}),
    ],
)
def test_a_checkpoint_from_another_problem_is_refused_and_kept(tmp_path, left, options):
    path = tmp_path / "run"
    bc.solve(LEFT, width=1, checkpoint=path)
    before = path.read_bytes()
    with pytest.raises(bc.FormatError, match="another problem"):
        bc.solve(left, checkpoint=path, **options)
    assert path.read_bytes() == before


def test_a_checkpoint_cut_short_anywhere_resumes_to_the_same_tree(tmp_path):
    path = tmp_path / "run"
    whole = bc.solve(LEFT, checkpoint=path)
    written = path.read_bytes()
    for length in len(written) - 1, len(written) - 9, len(written) // 2, written.index(b"\n"):
        path.write_bytes(written[:length])
        assert bc.solve(LEFT, checkpoint=path).tree == whole.tree
        assert bc.solve(LEFT, checkpoint=path).nodes < whole.nodes / 10


def test_a_checkpoint_is_only_ever_added_to(tmp_path):
    path, seen = tmp_path / "run", [b""]
    bc.solve(
        LEFT, checkpoint=path, executor=Counting(on_task=lambda _: seen.append(path.read_bytes()))
    )
    assert len(set(seen)) > 5 and all(map(bytes.startswith, seen[1:], seen))


def test_the_first_guesses_may_come_in_another_order(tmp_path):
    left, path = CLASSIC.after("0123", (2, 0)), tmp_path / "run"
    first = ["0456", "1435", "0245"]
    best = bc.solve(left, first=first, checkpoint=path)
    lines = path.read_bytes().splitlines(keepends=True)
    for count in range(len(lines), 0, -1):
        for order in first[::-1], first[1:] + first[:1], first[:2]:
            path.write_bytes(b"".join(lines[:count]))
            expected = bc.solve(left, first=order).total if len(order) < 3 else best.total
            assert bc.solve(left, first=order, checkpoint=path).total == expected


def test_records_stay_in_their_file_when_the_working_folder_changes(tmp_path, monkeypatch):
    (other := tmp_path / "other").mkdir()
    bc.solve(LEFT, width=1, checkpoint=other / "run")
    before = (other / "run").read_bytes()
    monkeypatch.chdir(tmp_path)
    bc.solve(LEFT, probes=False, checkpoint="run", progress=lambda _: os.chdir(other))
    assert (other / "run").read_bytes() == before
    assert (tmp_path / "run").read_text().count("\n") > 5


def draw_options(rng, left):
    return {
        "costs": rng.choice([(1, 2), (1, 2), (0, 1, 3, 7)]),
        "max_guesses": rng.choice([None, None, 6]),
        "probes": rng.random() < 0.6,
    }, {
        "first": rng.choice([None, rng.sample(left[:4], rng.randint(1, 4))]),
        "width": rng.choice([None, None, None, 2]),
        "time_limit": rng.choice([None, 600]),
        "workers": rng.choice([1, 1, 2]),
    }


def damage(rng, lines, foreign):
    """Anything but the header, and whether that spoilt the header too."""
    header, *lines = lines
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(lines))
        match rng.randrange(5):
            case 0:
                rng.shuffle(lines)
            case 1:
                lines[at:] = [line[: rng.randint(0, len(line))] for line in lines[at : at + 1]]
            case 2:
                lines[at:at] = foreign[rng.randint(0, 1) :]
            case 3:
                lines[at : at + 3] = [bytes(len(line)) for line in lines[at : at + 3]]
            case 4:
                lines = [line.replace(b"1", b"2", rng.random() < 0.2) for line in lines]
    return b"\n".join([header, *lines])


@pytest.mark.parametrize("seed", range(6))
def test_a_resume_under_any_options_and_damage_gives_the_right_total(tmp_path, thresholds, seed):
    rng, left, path = random.Random(seed), everything(3, 5, repeats=True), tmp_path / "run"

    def written(problem, way):
        path.write_bytes(b"")
        bc.solve(left, checkpoint=path, **problem, **way)
        return path.read_bytes().splitlines()

    for _ in thresholds():
        for _ in range(5):
            problem, way = draw_options(rng, left)
            foreign, lines = written(*draw_options(rng, left)), written(problem, way)
            path.write_bytes(damage(rng, lines, foreign))
            way = draw_options(rng, left)[1] | {"width": None}
            resumed = bc.solve(left, checkpoint=path, **problem, **way)
            assert resumed.proven and resumed.total == bc.solve(left, **problem, **way).total


@pytest.mark.parametrize("zeroed", [slice(0, 1), slice(1, 2), slice(3, 9), slice(0, 3)])
def test_zeroed_lines_lose_only_work(tmp_path, zeroed):
    path = tmp_path / "run"
    whole = bc.solve(LEFT, checkpoint=path)
    lines = path.read_bytes().splitlines(keepends=True)
    lines[zeroed] = [bytes(len(line)) for line in lines[zeroed]]
    path.write_bytes(b"".join(lines))
    assert bc.solve(LEFT, checkpoint=path).tree == whole.tree
    assert bc.solve(LEFT, checkpoint=path).nodes < whole.nodes / 10


@pytest.mark.parametrize(
    "content",
    [b"my diary", b'{"format":"bullscows-check', b"\0\0\0 ftypmp4", bytes(4096), b"\0\n\n"],
    ids=lambda content: repr(content[:9]),
)
def test_any_other_file_is_refused_and_kept(tmp_path, content):
    (path := tmp_path / "run").write_bytes(content)
    with pytest.raises(bc.FormatError):
        bc.solve(LEFT, checkpoint=path)
    assert path.read_bytes() == content


def rewritten(path, left, change):
    """With true checksums, as a search with a bug would write it."""
    with closing(checkpoint.Checkpoint(path, left, make_goal(left))) as old:
        records = change(old.records)
    path.unlink()
    with closing(checkpoint.Checkpoint(path, left, make_goal(left))) as new:
        for record in records:
            new.append(record)


@pytest.mark.parametrize(
    ("options", "false_bound"),
    [({}, 5000), ({}, 1 << 52), ({"time_limit": 600}, 1 << 59), ({"width": 2}, 1 << 52)],
)
def test_a_stored_bound_that_a_tree_disproves_is_damage(tmp_path, options, false_bound):
    path, left = tmp_path / "run", everything(3, 6)
    total, written = bc.solve(left, checkpoint=path, **options).total, path.read_bytes()
    count, refusals = written.count(b"\n"), 0
    for last in range(count)[:: -1 - count // 8]:
        path.write_bytes(written)
        rewritten(
            path,
            left,
            lambda old, last=last: [*old[:last], old[last]._replace(total=false_bound, plan=None)],
        )
        try:
            assert bc.solve(left, checkpoint=path, **options).total == total
        except bc.FormatError as error:
            refusals += "disproves" in str(error)
    assert refusals


def test_the_bounds_of_an_unknown_search_are_not_used(tmp_path):
    first = bc.solve(LEFT, checkpoint=tmp_path / "run")
    rewritten(tmp_path / "run", LEFT, lambda old: [each._replace(search=999) for each in old])
    assert bc.solve(LEFT, checkpoint=tmp_path / "run").nodes == first.nodes


@posix_only
def test_a_write_that_fails_loses_no_tree_and_is_made_up_for(tmp_path):
    path = tmp_path / "run"
    assert (
        script(f"""
        import resource, warnings
        def limit(size):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        warnings.showwarning = lambda message, *_: (print(message), limit(1 << 30))
        limit(2000)
        print(bc.solve(bc.Candidates(bc.MASTERMIND), checkpoint={str(path)!r}).total)
    """)
        == "the checkpoint is behind: [Errno 27] File too large\n5625"
    )
    bc.solve(LEFT, checkpoint=tmp_path / "whole")
    assert len(list(map(json.loads, path.read_text().splitlines()))) > 5
    assert path.stat().st_size == (tmp_path / "whole").stat().st_size


@pytest.mark.parametrize("name", sorted(path.name for path in DATA.glob("checkpoint-*")))
def test_stored_checkpoints_resume(tmp_path, name):
    path = shutil.copy(DATA / name, tmp_path)
    left = bc.Candidates(bc.Rules(length=3, symbols="012345"))
    for _ in "as stored", "as it was left":
        resumed, fresh = bc.solve(left, checkpoint=path), bc.solve(left)
        assert resumed.total == fresh.total and resumed.nodes < fresh.nodes


def test_a_cut_checkpoint_of_version_2_resumes_with_its_guesses_in_any_order(tmp_path):
    left, path = CLASSIC.after("0123", (2, 0)), tmp_path / "run"
    lines = (DATA / "first-guesses-v2.jsonl").read_bytes().splitlines(keepends=True)
    for count in range(1, len(lines) + 1):
        for first in ["0245", "0456", "1435"], ["1435", "0245", "0456"]:
            path.write_bytes(b"".join(lines[:count]))
            assert bc.solve(left, first=first, checkpoint=path).total == 659
    path.write_bytes(b"".join(lines + lines))
    assert "damaged" in command("solve", "0123=2A0B", "--checkpoint", path).stderr


def stop_after(tasks):
    """Options that call a search off once it has sent so many tasks."""
    stop = threading.Event()
    executor = Counting(on_task=lambda number: number >= tasks and stop.set())
    return {"cancel": stop, "executor": executor}


@pytest.mark.parametrize("tasks", [1, 10, 20, 40, 80, 160])
def test_a_stopped_search_for_the_least_worst_case_resumes(tmp_path, tasks):
    options = {"max_guesses": "least", "checkpoint": tmp_path / "run"}
    bc.solve(LEFT, **options, **stop_after(tasks))
    best = bc.solve(LEFT, **options)
    assert (best.total, best.tree.report.worst, best.proven) == (5626, 5, True)


def test_the_search_for_the_cap_is_kept_and_reported(tmp_path):
    options, reports = {"max_guesses": "least", "checkpoint": tmp_path / "run"}, []
    first = bc.solve(LEFT, **options, progress=reports.append)
    assert {report.max_guesses for report in reports} == {None, 4, 5}
    assert all(report.total >= 5625 for report in reports if report.total is not None)
    assert [report.nodes for report in reports] == sorted(report.nodes for report in reports)
    tasks = Counting()
    again = bc.solve(LEFT, **options, executor=tasks)
    assert again.tree == first.tree and tasks.count == 0


def test_the_least_worst_case_resumes_from_a_file_that_was_begun_under_a_cap(tmp_path):
    for cap in 5, 7:
        capped = bc.solve(LEFT, max_guesses=cap, checkpoint=(path := tmp_path / f"run{cap}"))
        assert bc.solve(LEFT, max_guesses="least", checkpoint=path).total == 5626
        again = bc.solve(LEFT, max_guesses=cap, checkpoint=path)
        assert again.tree == capped.tree and again.nodes < capped.nodes / 10


def test_a_search_for_the_least_worst_case_that_is_out_of_time_builds_one_tree(monkeypatch):
    built, build = [], _core.one_step_plan
    monkeypatch.setattr(_core, "one_step_plan", lambda *given: built.append(1) or build(*given))
    assert not bc.solve(CLASSIC, max_guesses="least", time_limit=0).proven and len(built) == 1

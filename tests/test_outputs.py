"""No command loses its work, or fails in silence, whatever its output is tied to."""

import errno
import io
import json
import os
import re
import subprocess
import sys
import tempfile
from functools import partial

import pytest
from helpers import DATA, command, posix_only

import bullscows as bc
from bullscows.console import solve
from bullscows.console.main import main

SOLVE = ("solve", "--length", "2")
TOTAL = bc.solve(bc.Candidates(bc.Rules(length=2))).total


def total_in(text):
    return bc.StrategyTree.from_json(text).report.total


def start(*arguments, **streams):
    """With Python's usual buffering, which decides when a broken stream is noticed."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    program = [sys.executable, "-m", "bullscows", *arguments]
    return subprocess.run(program, **{"stderr": subprocess.PIPE} | streams, env=environment)


@pytest.fixture
def broken_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@posix_only
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/stderr", "/dev/fd/{}", "link", "log"])
def test_output_to_an_open_file_is_added_to_it(tmp_path, name):
    (log := tmp_path / "log").write_text("earlier\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    with log.open("a") as file:
        streams = {"stdout": subprocess.DEVNULL, "pass_fds": [file.fileno()], "cwd": tmp_path}
        streams |= {} if "fd" in name else {"stderr" if "err" in name else "stdout": file}
        assert start(*SOLVE, "--output", name.format(file.fileno()), **streams).returncode == 0
    earlier, tree, *_ = log.read_text().splitlines()
    assert (earlier, total_in(tree)) == ("earlier", TOTAL)


def test_a_dash_is_a_standard_stream_and_never_a_file(tmp_path):
    done = command(*SOLVE, "--output", "-", cwd=tmp_path)
    assert total_in(done.stdout) == TOTAL and "proven optimal" in done.stderr
    for reader in ("solve", "--verify"), ("evaluate",):
        assert f"total {TOTAL}" in command(*reader, "-", stdin=done.stdout).stdout
    for refused in (*SOLVE, "--checkpoint", "-"), ("--solo", "--save", "-"):
        assert "read again" in command(*refused, cwd=tmp_path).stderr
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("flag", ["--output", "--checkpoint"])
@pytest.mark.parametrize(
    ("locked", "cause"),
    [("file", "read-only"), pytest.param(".", "folder cannot be written", marks=posix_only)],
)
def test_a_file_that_cannot_be_written_is_refused_before_the_search(
    tmp_path, monkeypatch, flag, locked, cause
):
    monkeypatch.setattr("bullscows.solver.solve.Driver", lambda *_: pytest.fail("it searched"))
    (tmp_path / "file").write_text("old")
    (tmp_path / locked).chmod(0o555)
    done = command(*SOLVE, flag, tmp_path / "file")
    (tmp_path / locked).chmod(0o755)
    assert done.returncode == 2 and cause in done.stderr
    assert (tmp_path / "file").read_text() == "old"


def test_output_never_replaces_the_log_under_another_name(tmp_path):
    (tmp_path / "log").write_text("01 0A1B")
    os.link(tmp_path / "log", tmp_path / "other")
    assert "overwrite" in command("solve", "log", "--output", "other", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    "sample", ["game-v1.json", "checkpoint-v2.jsonl", "logs.json", "notes.dot"]
)
def test_output_refuses_any_file_but_a_tree_before_the_search(tmp_path, monkeypatch, sample):
    monkeypatch.setattr(solve, "solve", lambda *_, **__: pytest.fail("it searched"))
    content = b"digraph strategy { a }" if "notes" in sample else (DATA / sample).read_bytes()
    (path := tmp_path / sample).write_bytes(content)
    done = command(*SOLVE, "--output", path)
    assert done.returncode == 2 and "overwrite" in done.stderr and path.read_bytes() == content


@pytest.fixture(params=["tree.json", "tree.dot"])
def written(request, tmp_path, monkeypatch):
    """Solves Mastermind into one file. Gives what it then holds, and the way it was better in."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (path := tmp_path / request.param).touch()

    def solve_with(*flags):
        done = command("solve", "--rules", "mastermind", *flags, "--output", path)
        assert done.returncode == 0
        kept = re.search(r"has a tree with a lower (.*), and is kept.* in (.*)", done.stderr)
        assert not kept or os.path.getsize(kept[2])
        return path.read_text(), kept and kept[1]

    return solve_with


def test_output_replaces_a_worse_tree_but_never_one_with_a_lower_total(written):
    rough, best = written("--time-limit", 0), written()
    assert rough[0] != best[0] and best == written() and not best[1]
    worse = ("--width", 1), ("--first", "1111"), ("--no-probes",), ("--max-guesses", 5)
    assert {written(*flags) for flags in worse} == {(best[0], "total")}


def test_output_keeps_a_tree_with_a_lower_worst_case(written):
    within_five, _ = written("--max-guesses", 5)
    assert written() == (within_five, "worst case")


def test_output_keeps_a_tree_that_is_better_for_the_costs_that_it_was_made_for(written):
    most_in_three, _ = written("--costs", "0,0,0,1,1")
    assert written() == (most_in_three, "cost under --costs 0,0,0,1,1")


@pytest.mark.parametrize(
    ("name", "first", "second", "cause"),
    [
        ("tree.json", (), ("--symbols", "012345"), "other rules"),
        ("tree.dot", (), ("01=0A1B",), "other codes"),
        ("tree.dot", (), ("--depth", 3), "cuts shorter"),
        ("tree.dot", ("--depth", 3), ("--depth", 2), "cuts shorter"),
    ],
)
def test_output_refuses_a_certain_loss_before_the_search(
    tmp_path, monkeypatch, name, first, second, cause
):
    command(*SOLVE, *first, "--output", tmp_path / name)
    before = (tmp_path / name).read_text()
    monkeypatch.setattr(solve, "solve", lambda *_, **__: pytest.fail("it searched"))
    done = command(*SOLVE, *second, "--output", tmp_path / name)
    assert done.returncode == 2 and cause in done.stderr and (tmp_path / name).read_text() == before


def test_a_drawing_may_grow_but_never_replaces_a_tree_that_can_be_played(tmp_path):
    path = tmp_path / "tree.dot"
    sizes = []
    for flags in ("--depth", 1), ("--depth", 2), ():
        assert command(*SOLVE, *flags, "--output", path).returncode == 0
        sizes.append(path.stat().st_size)
    assert sizes[0] < sizes[1] < sizes[2]
    path.write_text(command(*SOLVE, "--output", "-").stdout)
    assert "cannot be played" in command(*SOLVE, "--output", path).stderr


@pytest.mark.parametrize(
    "arguments",
    [
        *((*SOLVE, flag, "") for flag in ("--output", "--checkpoint", "--verify")),
        *((*SOLVE, "--output", name) for name in ("tree.png", "tree.SVG", "tree.json.gz")),
        ("--solo", "--save", ""),
    ],
)
def test_a_name_that_would_keep_nothing_or_mislead_is_refused(tmp_path, arguments):
    done = command(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, os.listdir(tmp_path)) == (2, "", [])


@posix_only
def test_a_full_disk_leaves_no_cut_copy_of_a_secret(tmp_path):
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (170, 170))

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TMPDIR", str(tmp_path))
        options = {"cwd": tmp_path, "stdout": subprocess.DEVNULL, "preexec_fn": fill_disk}
        done = start("--solo", "--seed", "1", "--save", "save", input=b"0123\n4567\n", **options)
    assert done.returncode == 2 and b"not saved" in done.stderr and os.listdir(tmp_path) == []


def test_a_tree_whose_file_fails_at_the_end_is_kept_elsewhere(tmp_path, monkeypatch):
    def solve_and_block(*arguments, **options):
        (tmp_path / "tree.json").mkdir()
        return bc.solve(*arguments, **options)

    monkeypatch.setattr(solve, "solve", solve_and_block)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    done = command(*SOLVE, "--output", tmp_path / "tree.json")
    (spare,) = tmp_path.glob("bullscows-*.json")
    assert done.returncode == 2 and spare.name in done.stderr and "proven" in done.stdout
    assert total_in(spare.read_text()) == TOTAL


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_the_tree_is_written_when_a_reader_has_gone(tmp_path, broken_pipe, stream):
    (tmp_path / "log").write_text("guess,bulls,cows\n123,0,4\n4567,0,0\n")  # for its warning
    streams = {"stdout": subprocess.DEVNULL, stream: broken_pipe}
    done = start("solve", "log", "--output", "tree", cwd=tmp_path, **streams)
    assert done.returncode == 0 and b"Error" not in (done.stderr or b"")
    assert len(bc.StrategyTree.from_json((tmp_path / "tree").read_text()).candidates) == 9


@posix_only
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_the_tree_is_written_when_a_stream_is_closed(tmp_path, closed):
    close = partial(os.close, closed)
    done = start(*SOLVE, "--output", tmp_path / "tree", stdout=subprocess.DEVNULL, preexec_fn=close)
    assert done.returncode == 0 and total_in((tmp_path / "tree").read_text()) == TOTAL


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_behind_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        done = start("hint", "0123=0A4B", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1) and b"No space" in done.stderr


@pytest.mark.parametrize("arguments", [SOLVE, ("hint", "0123=0A4B"), ("--solo",), ("--help",)])
def test_a_broken_pipe_as_windows_reports_it(monkeypatch, capsys, arguments):
    class Broken(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Broken())
    assert main(arguments) == 0 and capsys.readouterr().err == ""


def test_evaluate_takes_a_stored_tree(tmp_path):
    command(*SOLVE, "--output", tmp_path / "tree")
    assert json.loads(command("evaluate", tmp_path / "tree", "--json").stdout)["total"] == TOTAL
    assert "do not fit" in command("evaluate", tmp_path / "tree", "--length", 3).stderr
    assert "neither a file nor one of easy" in command("evaluate", "minimux").stderr


@pytest.mark.parametrize("given", [(), ("--seed", "monday"), ("--seed", 2**70 + 1)])
def test_the_seed_of_evaluate_survives_a_reader_that_has_only_floats(given):
    evaluate = partial(command, "evaluate", "easy", "--length", 2, "--json")
    first = evaluate(*given).stdout
    rounded = json.loads(first, parse_int=lambda text: int(float(text)))
    assert evaluate("--seed", rounded["seed_text" if given else "seed"]).stdout == first

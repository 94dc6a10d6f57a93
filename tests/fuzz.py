"""Fuzzes one reader with atheris: python tests/fuzz.py TARGET -max_total_time=180

Any exception but one of ours is a finding; turn it into a test.
"""

import contextlib
import hashlib
import json
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bullscows"]):
    import bullscows as bc
    from bullscows.console import save_file
    from bullscows.engine.json_rpc import respond
    from bullscows.model import documents

DATA = Path(__file__).parent / "data"
SCRATCH = tempfile.TemporaryDirectory()
SMALL = bc.Candidates(bc.Rules(length=3, symbols="012345"))
RULES = [bc.Rules(leading_zero=False), bc.Rules(length=2, symbols="aAßİ０", repeats=True)]


def code(data):
    for rules in RULES:
        with contextlib.suppress(bc.NotationError):
            assert len(bc.Game(rules, secret=data.decode(errors="replace")).secret) == rules.length


def answer(data):
    SMALL.after("012", data.decode(errors="replace"))


def log(data):
    found = bc.read_log(data)
    if found.rules.length <= 3:
        bc.hint(found)


def save(data):
    game = save_file.parse(data).game
    assert type(game).from_json(game.to_json()).history == game.history


def view(data):
    found = bc.View.from_json(data)
    assert bc.View.from_json(found.to_json()) == found
    if found.rules.size < 6000:
        bc.Computer("hard", seed=1).move(found)


def engine(data):
    reply = respond(data.replace(b"effort", b"effect"))  # an effort may ask for any time
    assert '"code":-32603' not in (reply or "")


def request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()


def tree(data):
    found = bc.StrategyTree.from_json(data)
    assert bc.evaluate(found, found.candidates) == found.report and found.to_dot()


def signed_again(line):
    """To get past the checksums."""
    with contextlib.suppress(ValueError, RecursionError, TypeError, AttributeError, IndexError):
        value = json.loads(line)
        if isinstance(value, list) and isinstance(value[-1], int):
            value[-1:] = [zlib.crc32(documents.to_text(value[:-1]).encode())]
        elif value.pop("sha256", None):
            value["sha256"] = hashlib.sha256(documents.to_text(value).encode()).hexdigest()
        return documents.to_text(value).encode()
    return line


def checkpoint(data):
    data = b"\n".join(map(signed_again, data.split(b"\n")))
    path = Path(SCRATCH.name, "checkpoint")
    path.write_bytes(data)
    bc.solve(SMALL, checkpoint=path)


SEEDS = {
    code: [b"[1, 0, 2, 3]", "１-２".encode(), b'"a A"'],
    answer: [b"1A2B", b"Bulls: 1, Cows: 2", b"+1 -2", b"(1, 2)", "2볼 1스트라이크".encode()],
    log: [
        b"title\n1. 012 -> 1 bull, 1 cow\nshot 5 2\nshuffle\nchange 1 low\nhigh-low HLL\nslash 4",
        "Guess #1: red red blue green\nResult: ●○\n>>> RRGB\nYou win!".encode(),
        b'[{"guess": "0123", "bulls": 0, "cows": 2}]',
        b'turn;guess;bulls;cows\n1;"12";0;2\n2;345;1.0;0',
    ],
    save: [(DATA / name).read_bytes() for name in ("game-v1.json", "duel-v1.json")],
    view: [(DATA / "view-v1.json").read_bytes()],
    engine: [
        request("new_duel", rules={"length": 2}, secrets=["12", None], items={"0": ["shot"]}),
        request(
            "play", state=json.loads((DATA / "duel-v1.json").read_text()), move={"guess": "123"}
        ),
        request(
            "move", view=json.loads((DATA / "view-v1.json").read_text()), level="easy", seed="1"
        ),
        b"[" + request("score", rules="mastermind", secret="1122", guess=[1, 2, 3, 4]) + b"]",
    ],
    tree: [(DATA / "tree-v1.json").read_bytes()],
    checkpoint: [path.read_bytes() for path in sorted(DATA.glob("checkpoint-*"))],
}


def main():
    target = next(function for function in SEEDS if function.__name__ == sys.argv[1])
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_bytes(seed)

    def test_one(data):
        with contextlib.suppress(bc.BullsCowsError):
            target(data)

    atheris.Setup([sys.argv[0], str(corpus), "-timeout=30", *sys.argv[2:]], test_one)
    atheris.Fuzz()


main()

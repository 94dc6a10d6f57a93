"""Uses the installed command as a person would, in the platform's own encoding.

The quick tests run these uses. The Windows check runs this file, with the expected code page.
"""

import json
import locale
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ENCODING = locale.getencoding()
PROGRAM = [sys.executable, "-X", "utf8=0", "-m", "bullscows"]


def bullscows(*arguments, stdin="", encoding=ENCODING):
    done = subprocess.run([*PROGRAM, *arguments], input=stdin.encode(encoding), capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(ENCODING)


def a_duel_with_a_save():
    flags, save = ("--rules", "hit-and-blow", "--level", "master", "--seed", "5"), "jeu à 二.json"
    assert "Saved in" in bullscows(*flags, "--save", save, stdin="\r\nshot 5\r\n987\r\nquit\r\n")
    later = "".join(f"9{second}{third}\n" for second in "87" for third in "012345")
    resumed = bullscows("--save", save, stdin=later.replace("\n", "\r\n"))
    whole = bullscows(*flags, stdin=f"\nshot 5\n987\n{later}")
    assert "The computer wins" in whole and resumed[-400:] == whole[-400:]
    assert json.loads(bullscows("review", save, "--json"))["rows"][0]["guess"] == "987"
    assert os.listdir() == [save]


def symbols_that_the_code_page_lacks():
    flags = "--solo", "--symbols", "🔴🟢🔵🟡🟠", "--seed", "1", "--max-guesses", "1"
    assert "Nobody wins" in bullscows(*flags, stdin="🔴🟢🔵🟡\n", encoding="utf-8")


def logs_in_legacy_encodings():
    for header, encoding in ("Tipp;Kühe;Bullen", "cp1252"), ("予想;ブロー;ヒット", "cp932"):
        Path("log.csv").write_bytes(f"{header}\r\n0123;2;0\r\n1245;2;1\r\n".encode(encoding))
        assert "65 codes left" in bullscows("hint", "log.csv")


def the_engine():
    params = {"rules": {"symbols": "🔴🟢🔵🟡"}, "secret": "🔴🟢🔵🟡", "guess": "🔴🟢🟡🔵"}
    request = {"jsonrpc": "2.0", "id": "二é", "method": "score", "params": params}
    line = json.dumps(request, ensure_ascii=False) + "\r\n"
    reply = json.loads(bullscows("engine", stdin=line, encoding="utf-8"))
    assert (reply["id"], reply["result"]) == ("二é", {"bulls": 2, "cows": 2})


def a_solve_with_a_checkpoint():
    flags = "--rules", "mastermind", "--workers", "2", "--checkpoint", "run", "--output", "tree"
    first, again = (json.loads(bullscows("solve", *flags, "--json")) for _ in range(2))
    assert first["total"] == again["total"] == 5625 and again["nodes"] < first["nodes"] / 10
    assert "total 5625" in bullscows("solve", "--verify", "tree")


USES = [
    a_duel_with_a_save,
    symbols_that_the_code_page_lacks,
    logs_in_legacy_encodings,
    the_engine,
    a_solve_with_a_checkpoint,
]

if __name__ == "__main__":
    assert sys.argv[1:] == [ENCODING], f"the code page is {ENCODING}"
    start = os.getcwd()
    for use in USES:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                use()
            finally:
                os.chdir(start)
    print(f"All {len(USES)} uses work in {ENCODING}.")

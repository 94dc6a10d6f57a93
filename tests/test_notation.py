import codecs
import random

import pytest
from helpers import random_code

import bullscows as bc
from bullscows.logs.answer_style import read_written_answer

CLASSIC = bc.Candidates(bc.BULLS_AND_COWS)
HEX = bc.Rules(symbols="0123456789ABCDEF")
TWO_ROWS = (bc.Turn(0, "0123", (0, 2)), bc.Turn(0, "1245", (1, 2)))

ANSWER_FORMS = [
    *("{b}A{c}B", "{b} a {c} b", "{b}B{c}C", "{c}C {b}B", "{b}b, {c}c", "{b} bull and {c} cows"),
    *("Bulls: {b}, Cows: {c}", "{b}H{c}B", "{b} Hit {c} Blow", "Hit:{b},Blow:{c}"),
    *(
        "{b}ヒット{c}ブロー",
        "{b}ﾋｯﾄ{c}ﾌﾞﾛｰ",
        "{b}EAT-{c}BITE",
        "{b}EAT、{c}BITE",
        "{b}E{c}B",
        "{b}-{c}",
    ),
    *(
        "{b}S {c}B",
        "{b} strike {c} balls",
        "{c}볼 {b}스트라이크",
        "{b}b{c}w",
        "{b} black {c} white",
    ),
    *(
        "{b}Б {c}К",
        "+{b} -{c}",
        "-{c}, +{b}",
        "+{b}−{c}",
        "{b} {c}",
        "{b},{c}",
        "({b}, {c})",
        "{b}/{c}",
    ),
    *("{c}B{b}A", "{b}Ａ{c}Ｂ", "A{b} B{c}", "cows={c} bulls={b}", "{b} bulls, {c} cows."),
]
CODE_FORMS = [
    "".join,
    " ".join,
    ",".join,
    "-".join,
    lambda code: f"[{' '.join(code)}]",
    lambda code: str(list(map(int, code))),
    lambda code: f'"{code}"',
    lambda code: "".join(chr(0xFEE0 + ord(digit)) for digit in code),
]
ROW_FORMS = ["{g} {a}", "{n}. {g} -> {a}", "{g}: {a}", "{g} => {a}", "{g}={a}", "{n}) {g}\t{a}"]
ROW_FORMS += ["Guess {n}: {g} - {a}", "{g} → {a}  # a remark", "- {g} | {a}"]


@pytest.mark.parametrize("write", CODE_FORMS)
def test_codes(write):
    assert bc.Game(secret="0421").guess(f" \t{write('0421')}\u3000\n") == (4, 0)


def test_letters_match_in_either_case_unless_the_rules_hold_both():
    assert HEX.score("abc1", "ABC1") == (4, 0)
    assert bc.Rules(length=2, symbols="aAb").score("aA", "Aa") == (0, 2)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("421", "leading zero"),
        (421, "leading zero"),
        ("²³45", "'²'"),
        ("①234", "'①'"),
        ("1１23", "repeats"),
        ("10 2 3", "holds"),
        ("", "has 0 digits"),
        ("12\x1b4", r"\\x1b"),
    ],
)
def test_bad_codes(code, cause):
    with pytest.raises(bc.NotationError, match=cause):
        bc.Game().guess(code)


@pytest.mark.parametrize("form", ANSWER_FORMS)
def test_answers(form):
    assert read_written_answer(bc.BULLS_AND_COWS, form.format(b=1, c=2)) == (1, 2)


@pytest.mark.parametrize("text", ["1A2B", " 1a 2b", "1 2", "1,2", "(1, 2)", "[1, 2]"])
def test_the_model_reads_the_plain_text_of_an_answer(text):
    assert CLASSIC.after("0123", text) == CLASSIC.after("0123", (1, 2))


@pytest.mark.parametrize("text", ["1B2A", "12", "2 cows", "1A2B3C"])
def test_the_model_reads_no_other_text(text):
    with pytest.raises(bc.NotationError, match="not an answer such as 1A2B"):
        CLASSIC.after("0123", text)


@pytest.mark.parametrize(
    ("text", "answer"),
    {
        "2 cows": (0, 2),
        "3EAT": (3, 0),
        "1A": (1, 0),
        "+2": (2, 0),
        "-2": (0, 2),
        "0": (0, 0),
    }.items(),
)
def test_a_part_left_out_is_zero(text, answer):
    assert read_written_answer(bc.BULLS_AND_COWS, text) == answer
    assert bc.read_log(f"0123 {text}").turns[0].answer == answer


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2B", "ambiguous"),
        ("3A1B", "cannot occur"),
        *((t, "not an answer") for t in ("2", "12", "1A2A", "1B2B", "1A2B3C", "-1A")),
    ],
)
def test_bad_answers(text, cause):
    with pytest.raises(bc.NotationError, match=cause):
        read_written_answer(bc.BULLS_AND_COWS, text)


def test_a_lone_b_takes_its_meaning_from_the_other_rows():
    assert bc.read_log("0123 2B\n1245 1A2B").turns[0].answer == (0, 2)
    assert bc.read_log("0123 2B\n1245 1B1C").turns[0].answer == (2, 0)
    assert bc.read_log("0123 2B\n1245 1 cow").turns[0].answer == (2, 0)
    for text in "0123 2B\n1245 1 2", "0123 2B\n1245 1A2B\n1246 1B2C":
        with pytest.raises(bc.NotationError, match=r"line 1.*ambiguous"):
            bc.read_log(text)


@pytest.mark.parametrize(
    "text",
    [
        "0123 0A2B\n1245 1A2B",
        "1. 0123 -> 2 cows\n2. 1245 -> 1 bull, 2 cows",
        "guess;bulls;cows\n0123;0;2\n1245;1;2",
        "0123: 0 Hit 2 Blow\n1245 => 1 Hit 2 Blow",
        "Bulls and Cows, game 12\n\n# mine\n0123 0A2B\n\n1245 1A2B # close",
        "2026-01-02 on the train\n0123,0,2\n1245,1,2\n,,",
        '"guess","bulls","cows"\n"0123","0","2"\n"1245","1","2"',
        "1\t0123\t0\t2\n2\t1245\t1\t2",
        "1: 0123 0A2B\n2: 1245 1A2B",
        "Turn,Cows,Guess,Bulls,Note\n1,2,0123,0,\n2,2,1245,1,nice",
        "cows bulls guess\n2 0 0123\n2 1 1245",
        "Zahl;B;A\n0123;2;0\n1245;2;1",
        "Guess Result\n0123 0 Hit 2 Blow\n1245 1 Hit 2 Blow",
        "| guess | answer |\n|---|---|\n| 0123 | 0A2B |\n| 1245 | 1A2B |",
        "sep=;\nguess;bulls;cows\n123;0;2\n1245.0;1.0;2.0",
        "guess,bulls,cows\n0123,0E+00,2\n1.245E+03,1,2.00E+00",
        "#,guess,cows,bulls\n1,0123,2,0\n2,1245,2,1",
        "Guess #,Guess (4 digits),numCows,# bulls\n1,0123,2,0\n2,1245,2,1",
        "My guess  white pegs  black pegs Notes\n0123 2 0\n1245 2 1 so close",
        "25 Dec 2026\n12/25/26\n1A2B game log\nHigh-Low game\n0,0123,0,2\n01 1245 1A2B",
        "Game on 2026-12-25 10:30\nGuess 0123: Bulls: 0, Cows: 2\nGuess #2: 1245 1A2B",
        "1\t0 1 2 3\t0A2B\n2\t1 2 4 5\t1A2B",
        "0 1 2 3 0 2\n1 2 4 5 1 2",
        "0123-0A2B\n1245-1-2",
    ],
)
def test_logs(text):
    for stored in (
        text,
        "\ufeff" + text.replace("\n", "\r\n"),
        text.replace("\n", "\r").encode("utf-8-sig"),
        text.encode("utf-16"),
        text.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ):
        for rules in None, bc.BULLS_AND_COWS:
            log = bc.read_log(stored, rules)
            assert (log.rules, log.turns) == (bc.BULLS_AND_COWS, TWO_ROWS)


def test_a_zero_that_a_spreadsheet_dropped():
    table = "guess,bulls,cows\n123,0,2\n"
    for log in bc.read_log(table, bc.BULLS_AND_COWS), bc.read_log(table + "1245,1,2"):
        assert log.turns[0].move == "0123" and "leading zero" in log.warnings[0]
    with pytest.raises(bc.NotationError, match=r"line 1.*leading zero"):
        bc.read_log("123 0A2B\n1245 1A2B")


def test_the_first_field_is_the_code():
    assert bc.read_log("1A2B 0A1B", HEX).turns == (bc.Turn(0, "1A2B", (0, 1)),)


@pytest.mark.parametrize(
    "row",
    [
        "4567",
        "4567 1A2X",
        "45x7 1A0B",
        "abcd 1A0B",
        "4457 1A0B",
        "4567 5A0B",
        "4567 1-1 shuffle",
        "Item: shot 5 2",
        "shot 5",
        "shot 5 5",
        "high-low HL",
        "change 0 low",
        "4 5 6 7",
    ],
)
def test_a_bad_move_is_never_skipped(row):
    for text, line in (f"{row}\n0123 0A2B\n1245 1A2B", 1), (f"0123 0A2B\n\n{row}\n1245 1A2B", 3):
        with pytest.raises(bc.NotationError, match=f"line {line}:"):
            bc.read_log(text)


def test_a_comma_in_an_answer_does_not_lose_the_cows():
    assert bc.read_log("guess,result,time\n0123,0 bulls, 2 cows,10:30").turns == TWO_ROWS[:1]


def test_a_title_is_not_a_code_of_letters():
    assert len(bc.read_log("Game 1\nFACE 1A0B", HEX).turns) == 1


def test_item_rows():
    log = bc.read_log("shot 5 2\nShot 7 absent\nhigh-low HHL\n4. shuffle\nchange 1 low\nslash=7")
    assert log.rules == bc.HIT_AND_BLOW
    assert [turn[1:] for turn in log.turns] == [
        (bc.Shot("5"), 1),
        (bc.Shot("7"), None),
        (bc.HighLow(), "HHL"),
        (bc.Shuffle(None), None),
        (bc.Change(0, None), "L"),
        (bc.Slash(), 7),
    ]


def test_a_true_log_in_any_notation_is_read_truly():
    rng = random.Random(9)
    for _ in range(1500):
        rules = bc.Rules(length=rng.randint(2, 6))
        write, answer_form, row_form = map(rng.choice, (CODE_FORMS, ANSWER_FORMS, ROW_FORMS))
        game, lines = bc.Game(rules, seed=rng.randrange(10**6)), []
        while len(lines) < rng.randint(1, 5) and game.outcome is None:
            guess = random_code(rng, rules)
            bulls, cows = game.guess(guess)
            answer = answer_form.format(b=bulls, c=cows)
            lines.append(row_form.format(n=len(lines) + 1, g=write(guess), a=answer))
        log = bc.read_log("\n".join(lines), rng.choice([None, rules]))
        assert (log.rules, log.turns) == (rules, game.history), lines
        assert rules.length > 4 or game.secret in bc.Candidates(rules).after(*log.turns[0][1:])


@pytest.mark.parametrize("count", [1500, pytest.param(6000, marks=pytest.mark.slow)])
def test_any_text_gives_a_result_or_one_of_our_errors(count):
    rng = random.Random(10)
    pieces = [*"0123456789AB ,;:\t\n\n\r\"'[(-+>#=.|\0²１\ud800", "0123", "567", "1A2B", " 0 1\n"]
    pieces += ["guess", "bulls", "cows", "shot ", "shuffle", "change ", " low", "high-low ", "HL"]
    read = 0
    for _ in range(count):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 9)))
        try:
            log = bc.read_log(rng.choice([text, text.encode(errors="surrogatepass")]))
            if log.turns and log.rules.length < 5:
                read += len(bc.hint(log).candidates) > 0
        except bc.BullsCowsError as error:
            assert str(error).isprintable()
    assert read > count / 300


@pytest.mark.parametrize(
    ("secret", "guess", "answer"),
    [
        ("1234", "1122", (1, 1)),
        ("1234", "1111", (1, 0)),
        ("1122", "2211", (0, 4)),
        ("0567", "2130", (0, 1)),
    ],
)
def test_scores_that_others_got_wrong(secret, guess, answer):
    assert bc.Rules(repeats=True).score(secret, guess) == answer

"""Reads a stored view, and checks all that can be checked without the rival's secret."""

from itertools import islice
from typing import Any

from ..model import documents
from ..model.candidates import Candidates
from ..model.items import Defence
from ..model.moves import Move, Turn, check_item_answer, defend, public_part
from ..model.odds import after_turns, turns_about
from ..model.rules import Rules, read_answer, read_guess, read_secret
from ..support.errors import BullsCowsError
from . import saves
from .referee import SEATS, Referee, check_seat

_LARGEST_CHECKED = 1 << 20
"""In a larger game, answers that contradict each other are found when the codes are listed."""
_MOST_EARLIER_SECRETS = 1000


def read_view(document: documents.Document) -> tuple[Referee, int, str]:
    rules, player = documents.rules_in(document), check_seat(document["player"])
    secret = documents.field(document, "secret", str) and read_secret(rules, document["secret"])
    moves, limit = saves.stored_moves(document), documents.field(document, "max_guesses", int)
    # Each side began with the items that it has left, and those that it has used.
    left = [documents.field(document, name, list) for name in ("items_left", "rival_items_left")]
    dealt = {seat: [*left[seat != player]] for seat in SEATS}
    for move, entry in zip(moves, document["history"], strict=True):
        dealt[check_seat(entry["player"])] += [] if isinstance(move, str) else [move.name]
    ties = document["ties"]
    referee = Referee(rules, limit, ties, dealt) if secret else Referee(rules, limit, seats=1)
    for move, entry in zip(moves, document["history"], strict=True):
        referee.check_move(move, entry["player"])
        turn = _turn_for(rules, referee.turn, move, entry["answer"])
        referee.record(turn if turn.player == player else public_part(turn))
    saves.finish_replay(document, referee)
    derived = referee.turn, referee.ties, [*referee.items[player]], [*referee.items[1 - player]]
    if derived != tuple(
        document[name] for name in ("turn", "ties", "items_left", "rival_items_left")
    ) or (player and not secret):
        raise ValueError("its moves do not lead to the turn and the items that it states")
    if secret:
        _check_own_secret(rules, secret, turns_about(referee.history, player))
    if rules.size <= _LARGEST_CHECKED and not referee.clues[1 - player].odds.left:
        raise ValueError("no code fits the answers to this player's moves")
    return referee, player, secret


def _turn_for(rules: Rules, player: int, move: Move, answer: Any) -> Turn:
    if isinstance(move, str):
        return Turn(player, read_guess(rules, move), read_answer(rules, answer))
    check_item_answer(rules, move, answer)
    if not isinstance(answer, int | str | None) or (isinstance(answer, str) and answer.strip("HL")):
        raise ValueError(f"the answer to a {move.name} is not as the game gives it")
    return Turn(player, move, answer)


def _check_own_secret(rules: Rules, secret: str, turns: tuple[Turn, ...]) -> None:
    """Backwards, since a defence can be undone by another of its kind."""
    if all(isinstance(turn.move, str) for turn in turns):
        fits = all(rules.score(secret, str(turn.move)) == turn.answer for turn in turns)
    else:
        later = Candidates(rules, [secret])
        for turn in reversed(turns):
            earlier = after_turns(later, [public_part(turn)])
            if isinstance(turn.move, Defence) and not _can_lead_to(earlier, turn, turn.move, later):
                raise ValueError(f"this player's {turn.move.name} does not lead to its secret")
            later = earlier
        fits = bool(later)
    if not fits:
        raise ValueError("this player's secret does not fit the answers that it gave")


def _can_lead_to(earlier: Candidates, turn: Turn, move: Defence, later: Candidates) -> bool:
    for code in islice(earlier, _MOST_EARLIER_SECRETS):
        try:
            secret, made = defend(earlier.rules, code, turn.player, move)
        except BullsCowsError:
            continue
        if secret in later and made == turn:
            return True
    return len(earlier) > _MOST_EARLIER_SECRETS

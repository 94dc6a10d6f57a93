"""The duel by brute force, in fractions. Odds are a sorted tuple of codes, each with its chance."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import oracle

import bullscows as bc

HALF = Fraction(1, 2)
ATTACKS = {
    "high-low": [bc.HighLow()],
    "slash": [bc.Slash()],
    "shot": [bc.Shot(digit) for digit in "0123456789"],
}


def as_odds(weights):
    total = sum(weights.values())
    return tuple(sorted((code, Fraction(weight) / total) for code, weight in weights.items()))


def answer_to(move, code):
    return oracle.score(code, move) if isinstance(move, str) else oracle.item_answer(move, code)


@cache
def outcomes(rules, odds, move):
    """For each answer or announcement: its chance, and the odds after it."""
    found = defaultdict(Counter)
    for code, chance in odds:
        if isinstance(move, bc.Shuffle):
            answer, results = None, oracle.shuffled(rules, [code])
        elif isinstance(move, bc.Change):
            answer = "H" if code[move.position] >= "5" else "L"
            results = oracle.changed(rules, [code], move.position, answer == "H")
        else:
            answer, results = answer_to(move, code), [code]
        for result in results:
            found[answer][result] += chance / len(results)
    total = sum(sum(group.values()) for group in found.values())
    return {
        answer: (sum(group.values()) / total, as_odds(group)) for answer, group in found.items()
    }


def odds_after(rules, turns):
    odds = as_odds(dict.fromkeys(oracle.secrets(rules), 1))
    for _, move, answer in turns:
        odds = outcomes(rules, odds, move)[answer][1]
    return odds


@cache
def useful_guesses(rules, odds):
    """One for each way to hit or split."""
    ways = {}
    for guess in oracle.guesses(rules):
        groups = frozenset(map(tuple, oracle.groups(dict(odds), guess).values()))
        if len(groups) > 1 or guess in dict(odds):
            ways.setdefault((groups, guess in dict(odds) and guess), guess)
    return list(ways.values())


def misses(rules, odds, guess):
    found = outcomes(rules, odds, guess)
    return [each for (bulls, _), each in found.items() if bulls < rules.length]


@cache
def mean_after(rules, odds, guess):
    return 1 + sum(chance * least_mean(rules, rest) for chance, rest in misses(rules, odds, guess))


def least_mean(rules, odds):
    return min(mean_after(rules, odds, guess) for guess in useful_guesses(rules, odds))


@cache
def chance_within(rules, odds, guesses):
    return guesses and max(
        dict(odds).get(guess, 0)
        + sum(p * chance_within(rules, rest, guesses - 1) for p, rest in misses(rules, odds, guess))
        for guess in useful_guesses(rules, odds)
    )


class Solved:
    """A position is (own odds, rival's odds, own items, rival's items, seat, guesses left), for
    the mover. After the first seat has hit, the second has `None` for the rival's odds."""

    def __init__(self, rules, ties):
        self.rules, self.ties = rules, ties
        self.value = cache(self.value)

    def uses(self, position):
        changes = [bc.Change(place, None) for place in range(self.rules.length)]
        by_name = {**ATTACKS, "shuffle": [bc.Shuffle(None)], "change": changes}
        names = [name for name in position[2] if position[1] or name in ATTACKS]
        return [use for name in names for use in by_name[name]]

    def value(self, position, may_use_item=True):
        moves = useful_guesses(self.rules, position[0]) + self.uses(position) * may_use_item
        best = 0
        for move in moves:
            best = max(best, self.value_of(position, move)) if best < 1 else best
        return best

    def value_of(self, position, move):
        own, rivals, items, rival_items, seat, left = position
        if not isinstance(move, str):
            rest = tuple(name for name in items if name != move.name), rival_items, seat, left
            if move.name in ATTACKS:
                after = [
                    (p, (odds, rivals)) for p, odds in outcomes(self.rules, own, move).values()
                ]
            else:
                after = [
                    (p, (own, odds)) for p, odds in outcomes(self.rules, rivals, move).values()
                ]
            return sum(chance * self.value((*sets, *rest), False) for chance, sets in after)

        def handed_over(odds):
            if left and left - seat == 0:
                return HALF
            return 1 - self.value(
                (rivals, odds, rival_items, items, 1 - seat, left and left - seat)
            )

        hit = dict(own).get(move, 0)
        if rivals is None:
            return hit * HALF
        if hit and self.ties == "draw" and seat == 0:
            hit *= handed_over(None)
        return hit + sum(p * handed_over(odds) for p, odds in misses(self.rules, own, move))


def position_in(view):
    """From the view of the mover. Returns it, and whether an item may still be used."""
    seat, history = view.player, view.history

    def about(owner):
        turns = [t for t in history if (t.player == owner) == isinstance(t.move, bc.Defence)]
        return odds_after(view.rules, turns)

    guesses = [turn for turn in history if isinstance(turn.move, str)]
    is_found = any(turn.answer.bulls == view.rules.length for turn in guesses)
    left = view.max_guesses - len(guesses) // 2
    sets = about(1 - seat), None if is_found else about(seat)
    position = *sets, view.items_left, view.rival_items_left, seat, left if left < 50 else None
    return position, not history or isinstance(history[-1].move, str)

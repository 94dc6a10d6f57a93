"""A chat bot that keeps nothing between messages but one JSON string for each user."""

import json
import sys

import bullscows as bc


def reply(state: str | None, message: str) -> tuple[str | None, str]:
    """Returns the new state, to store where the user cannot read it, and the bot's answer."""
    if state is None:
        duel, computer = bc.Duel(bc.HIT_AND_BLOW), bc.Computer("expert")
        text = f"New duel! Your code is {duel.view(0).secret}. Guess my three digits."
    else:
        stored = json.loads(state)
        duel, computer = (
            bc.Duel.from_json(stored["duel"]),
            bc.Computer("expert", seed=stored["seed"]),
        )
        try:
            text = f"You: {duel.play(message, player=0).answer}."
        except bc.BullsCowsError as error:
            return state, str(error)
        if duel.outcome is None:
            turn = duel.play(computer.move(duel.view(1)))
            text += f" I guess {turn.move}: {turn.answer}."
    if duel.outcome is not None:
        return None, f"{text} {'You win' if duel.outcome.winner == 0 else 'I win'}!"
    return json.dumps({"duel": duel.to_json(), "seed": computer.seed}), text


if __name__ == "__main__":
    state, answer = reply(None, "hello")
    print(answer)
    for line in sys.stdin:
        state, answer = reply(state, line.strip())
        print(answer)

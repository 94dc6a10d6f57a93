"""Bulls and Cows as a Gymnasium environment. Needs `pip install gymnasium`."""

from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import bullscows as bc

Observation = NDArray[np.int8]


class BullsAndCowsEnv(gym.Env[Observation, np.int64]):
    """An action is the index of a code. The observation marks the codes that are still possible."""

    def __init__(self, rules: bc.Rules = bc.HIT_AND_BLOW, max_guesses: int = 20) -> None:
        self.rules, self.max_guesses = rules, max_guesses
        self.everything = bc.Candidates(rules)
        self.codes = list(self.everything)
        self.action_space = gym.spaces.Discrete(rules.size)
        self.observation_space = gym.spaces.MultiBinary(rules.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        secret = self.codes[self.np_random.integers(self.rules.size)]
        self.game = bc.Game(self.rules, secret=secret, max_guesses=self.max_guesses)
        self.possible = np.ones(self.rules.size, np.int8)
        return self.possible, {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        guess = self.codes[action]
        answer = self.game.guess(guess)
        scores = self.rules.score_matrix(self.everything, [guess])[:, 0]
        self.possible = self.possible & (scores == self.rules.feedbacks.index(answer))
        won = answer.bulls == self.rules.length
        return self.possible, -1.0, won, self.game.outcome is not None and not won, {}


if __name__ == "__main__":
    environment = BullsAndCowsEnv()
    possible, _ = environment.reset(seed=1)
    while environment.game.outcome is None:
        possible, *_ = environment.step(np.flatnonzero(possible)[0])
    print(f"Found {environment.game.secret} in {len(environment.game.history)} guesses.")

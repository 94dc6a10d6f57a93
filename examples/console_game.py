"""The smallest playable duel: you against the computer, with random secrets."""

import bullscows as bc


def play() -> None:
    duel = bc.Duel(bc.BULLS_AND_COWS)
    computer = bc.Computer("hard")
    print(f"Guess four different digits. Your own code is {duel.view(0).secret}.")
    while duel.outcome is None:
        if duel.turn == 1:
            turn = duel.play(computer.move(duel.view(1)))
            print(f"The computer guesses {turn.move}: {turn.answer}")
            continue
        try:
            print(duel.play(input("Your guess: ")).answer)
        except bc.BullsCowsError as error:
            print(error)
    print("You win!" if duel.outcome.winner == 0 else "The computer wins.")
    print(f"Its code was {duel.secrets[1]}.")


if __name__ == "__main__":
    try:
        play()
    except (EOFError, KeyboardInterrupt):
        print()

"""Can a Shot that halves the candidates be worth no more than one that tells nothing?"""

from collections.abc import Collection
from fractions import Fraction

import bullscows as bc


def argued_value(left: bc.Candidates) -> Fraction:
    """The argument's recurrence. It charges for the hit only in sets of three or more."""
    if len(left) <= 2:
        return Fraction(len(left) - 1, 2)
    return 1 + sum(argued_mean(left.partition(guess).values()) for guess in left) / Fraction(
        len(left)
    )


def argued_mean(groups: Collection[bc.Candidates]) -> Fraction:
    total = sum(len(group) * argued_value(group) for group in groups)
    return total / Fraction(sum(map(len, groups)))


def main() -> None:
    six = bc.Candidates(bc.HIT_AND_BLOW, ["670", "680", "690", "750", "850", "950"])
    print("From", *six)
    for shot in bc.Shot("0"), bc.Shot("6"):
        argued = argued_mean(six.partition(shot).values())
        true = Fraction(bc.expected_guesses(six, play="random", item=shot)).limit_denominator(1000)
        print(f"  Shot {shot.digit}: the argument gives {argued}, the true value is {true}")
    print("The tie comes from leaving the winning guess uncounted in small sets only.")

    ten = bc.Candidates(bc.HIT_AND_BLOW).after("012", (0, 0)).after("034", (1, 1))
    print("Yet fewer codes left is not always better. From", *ten)
    for shot in bc.Shot("3"), bc.Shot("5"):
        left = sum(len(group) ** 2 for group in ten.partition(shot).values()) / len(ten)
        needed = bc.expected_guesses(ten, item=shot)
        print(f"  Shot {shot.digit} leaves {left:.1f} codes on average, and {needed:.1f} guesses")


if __name__ == "__main__":
    main()

"""Times long proofs beside another build of bullscows, on one thread, each in a fresh process."""

import argparse
import sys

from measure import HEADING, Row, first_call, name_of, rules_of

import bullscows as bc

TARGETS = {
    bc.BULLS_AND_COWS: 1.5,
    bc.Rules(leading_zero=False): 2,
    rules_of(5, 6, True): 2,
    rules_of(4, 10, True): 3,
}
PROOFS = [(name_of(rules), f"bc.Candidates({rules!r})", low) for rules, low in TARGETS.items()]
_SUPER = f"bc.Candidates({rules_of(5, 8, True)!r})"
PROOFS += [("MM(5,8) after 00112 1A2B", f"{_SUPER}.after('00112', (1, 2))", 2)]
SHORT_SECONDS = 10
"""A proof that takes less is timed three times."""


def best_time(given: str, python: str) -> tuple[int, float]:
    total, taken = first_call(given, "bc.solve(given)", 1, python)
    if taken < SHORT_SECONDS:
        taken = min(taken, first_call(given, "bc.solve(given)", 2, python)[1])
    return total, taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the Python that has the other build")
    other = parser.parse_args().other
    print(HEADING)
    for name, given, target in PROOFS:
        (total, theirs), (our_total, ours) = (
            best_time(given, other),
            best_time(given, sys.executable),
        )
        assert our_total == total
        print(Row(f"proving {name}", "the other build", theirs, ours, target), flush=True)


if __name__ == "__main__":
    main()

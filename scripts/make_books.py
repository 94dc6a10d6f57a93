"""Regenerates the books of up to four places. docs/strategies.md says how the others are made."""

import bullscows as bc
from bullscows.search.books import BOOKS, FOLDER


def main() -> None:
    for rules, book in BOOKS.items():
        if rules.length > 4:
            continue
        everything = bc.Candidates(rules)
        for place, opening in enumerate(bc.rank_guesses(everything, top=100, effort=100)):
            solution = bc.solve(everything, first=[opening.guess])
            assert opening.proven and solution.total == opening.total
            name = f"{book}.{opening.guess}.json" if place else f"{book}.json"
            (FOLDER / name).write_text(solution.tree.to_json() + "\n")
            print(name, solution.total)


if __name__ == "__main__":
    main()

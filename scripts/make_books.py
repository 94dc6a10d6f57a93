"""Regenerates the opening books of the three presets with `solve`.

The two best-known books take far longer; docs/solver.md gives their commands.
"""

import json

import bullscows as bc
from bullscows.books import BOOKS, FOLDER


def distinct_openings(rules: bc.Rules) -> list[str]:
    """The lowest guess for each pattern of repeats."""
    lowest: dict[tuple[int, ...], str] = {}
    for code in bc.Candidates(rules):
        lowest.setdefault(tuple(sorted(map(code.count, set(code)))), code)
    return list(lowest.values())


def best_tree_after(rules: bc.Rules, opening: str) -> bc.StrategyTree:
    cells = bc.Candidates(rules).partition(opening)
    trees = [bc.solve(cell).tree for answer, cell in cells.items() if answer.bulls < rules.length]
    document = json.loads(trees[0].to_json())
    document["candidates"] = None
    document["guesses"] = [opening]
    document["distribution"] = [1] + [0] * max(tree.report.worst for tree in trees)
    for tree in trees:
        document["guesses"] += json.loads(tree.to_json())["guesses"]
        for guesses, wins in enumerate(tree.report.distribution, 1):
            document["distribution"][guesses] += wins
    return bc.StrategyTree.from_json(json.dumps(document))


def main() -> None:
    for rules, book in BOOKS.items():
        if not book.proven:
            continue
        trees = {opening: best_tree_after(rules, opening) for opening in distinct_openings(rules)}
        best = min(trees, key=lambda opening: trees[opening].report.total)
        for opening, tree in trees.items():
            name = f"{book.name}.json" if opening == best else f"{book.name}.{opening}.json"
            (FOLDER / name).write_text(tree.to_json() + "\n")
            print(name, tree.report.total)


if __name__ == "__main__":
    main()

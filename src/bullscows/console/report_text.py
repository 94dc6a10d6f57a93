"""How a strategy did against every secret, as a line and a bar chart."""

import math

from ..search.report import Report
from .output import show
from .terminal import console, say

_LONGEST_BAR = 50


def show_report(report: Report) -> None:
    say(
        f"{sum(report.distribution)} secrets: total {report.total}, mean {report.mean:.4f}, "
        f"worst {report.worst} with this strategy"
    )
    most_wins = max(report.distribution)
    for guesses, wins in enumerate(report.distribution, 1):
        label = f"{guesses:>3} {wins:>{len(str(most_wins)) + 1}} "
        longest_bar = min(_LONGEST_BAR, console().width - len(label))
        bar = "#" * math.ceil(wins * longest_bar / most_wins)
        show(f"{label}{bar}".rstrip())

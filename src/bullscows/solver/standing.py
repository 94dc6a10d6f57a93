"""How far a search has come."""

from dataclasses import dataclass

from .. import _core
from ..search.goal import FULL_WIDTH, Plan
from .incumbent import Draft


@dataclass
class Standing:
    """Totals are in the core's terms."""

    plan: Plan | None = None
    draft: Draft | None = None
    """While it is being improved, it takes the place of the plan."""
    lower_bound: int = 0
    width: int = FULL_WIDTH
    stopped: bool = False
    """Whether it ran out of time or work, or was called off."""

    @property
    def total(self) -> int:
        best = self.draft or self.plan
        return best.total if best else _core.INFINITY

    @property
    def best(self) -> Plan | None:
        if self.total == _core.INFINITY:
            return None
        return Plan(self.total, self.draft.packed()) if self.draft else self.plan

    def take(self, plan: Plan) -> None:
        self.plan, self.draft = plan, None

    def raise_lower_bound(self, bound: int) -> None:
        self.lower_bound = max(self.lower_bound, min(bound, _core.INFINITY))

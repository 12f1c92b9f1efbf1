"""What gains and cards are roughly worth to one seat, in VP at the end of the game."""

from collections.abc import Iterable

from civcore.engine import Effect

from ..game.view import View
from ..model.components import Card, Leader, Technology
from ..model.effects import Income, OnGrowth, OnMatchingForce, OnPurchase, Price, UnitPower
from ..model.gain import Gain
from ..model.ids import ROUNDS, TYPES
from ..model.ruleset import Ruleset
from ..outcomes import AdvancePhilosophy, Receive, Reserve, TakeTechnology, TakeWonder

_LEFTOVER = 0.5
"""What the score pad gives for an ambassador, a builder or a philosopher."""
_REIGN = 2.5
"""How many rounds a leader tends to live."""
_SERVICE = 3
"""How many rounds a technology tends to be among the best in its hand."""


class Appraisal:
    """Prices for the position in a view. A plugin's own effect counts as a small plus."""

    def __init__(self, rules: Ruleset, view: View, seat: int) -> None:
        self.rules, me = rules, view.players[seat]
        self.rounds_left = ROUNDS - view.round
        """How many rounds follow this one."""
        self.challenges: list[str | None] = [
            rules.challenges[c].type
            for c in view.challenges
            if f"challenge:{c}" not in view.resolved
        ]
        battles = sum(f"battle:{each}" not in view.resolved for each in view.battles)
        markets = self.rounds_left + (view.phase in ("project", "deployment"))
        libraries = self.rounds_left + (view.phase not in ("technology", "event"))
        climb = rules.philosophy[me.philosophy : me.philosophy + markets]
        research = 0.9 if libraries else 0.0

        def purchasing_agent(held: int) -> float:
            return 1.3 if held < 4 * markets + 3 and held < 9 and markets else _LEFTOVER

        self.prices: dict[str, float] = {
            "ambassadors": purchasing_agent(me.ambassadors),
            "builders": purchasing_agent(me.builders),
            "philosophers": 1.3 if me.philosophers < sum(x.cost for x in climb) else _LEFTOVER,
            "sages": (1.35 if len(self.challenges) > 1 else 1.15) if self.challenges else 0.0,
            "units": (1.0 if battles > 2 else 1.4) if battles else 0.0,
            **dict.fromkeys(TYPES, research),
            "free_research": 1.2 * research,
            "synergies": 0.3 * research,
            "population": (me.population < len(rules.population) - 1)
            * (1 + 0.1 * self.rounds_left),
            "legacy": 0.5 * battles,
            "vp": 1.0,
        }

    def gain(self, gain: Gain) -> float:
        return sum([self.prices[name] * amount for name, amount in gain.amounts])

    def service(self, card: Technology) -> float:
        """Return what having a technology in hand is worth from the next round on."""
        return 0.5 * (card.deployment.size + card.research.size) * min(self.rounds_left, _SERVICE)

    def card(self, card: Card, vp: int) -> float:
        """Price a card that scores ``vp`` at the end."""
        worth = vp + 1.3 * self.challenges.count(card.type) + self._effects(card.effects)
        if isinstance(card, Technology):
            return worth + self.gain(card.bonus) + self.service(card)
        return worth + (
            0.3 * self.rounds_left if isinstance(card, Leader) and card.graveyard else 0
        )

    def _effects(self, effects: Iterable[Effect]) -> float:
        return sum([self._effect(each) for each in effects])

    def _effect(self, effect: Effect) -> float:
        reign = min(self.rounds_left, _REIGN)
        match effect:
            case Receive(gain=gain):
                return self.gain(gain)
            case Income(gain=gain):
                return 0.6 * reign * self.gain(gain)
            case OnGrowth(gain=gain) | OnMatchingForce(gain=gain) | OnPurchase(gain=gain):
                return 0.4 * reign * self.gain(gain)
            case Price(change=change):
                return -0.3 * reign * change
            case UnitPower(bonus=bonus):
                return 1.5 * bonus
            case Reserve(count=count, rounds=rounds):
                return count * sum(due >= ROUNDS - self.rounds_left for due in rounds)
            case TakeTechnology(level=level) | TakeWonder(level=level):
                return 3.0 * level
            case AdvancePhilosophy():
                return 5.0
        return 0.5

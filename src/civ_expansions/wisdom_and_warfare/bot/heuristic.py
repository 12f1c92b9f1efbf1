"""The ``heuristic`` bot, taught the expansion. It knows no component by its id."""

from math import fsum

from civcore import Action
from civcore.civ2010 import Cost, Outcome
from civcore.civ2010 import actions as base
from civcore.civ2010 import bot as base_bot
from civcore.civ2010.bot import Position
from civcore.engine import Effect

from .. import actions as wisdom
from .. import outcomes as do
from . import battles, cities, policies, world
from .worth import effect_worth, outcome_worth

_A_VILLAGE = 10.0
_FIRST = 100.0
"""A rating above any city action's or move's, for a card that should come before them."""


class HeuristicBot(base_bot.HeuristicBot):
    """Also adopts policies, starts building programs, plays the new events and counts health."""

    def rate(self, position: Position, action: Action) -> float:
        p = position
        match action:
            case wisdom.AdoptPolicy():
                return policies.policy_worth(p, action.policy)
            case wisdom.DropPolicy():
                return policies.rate_dropping(p, action.policy)
            case wisdom.StartProgram():
                return cities.rate_program(p, action.city, self.rate)
            case base.PlayUnit():
                return battles.rate_unit(p, action)
            case base.PickUnit():
                unit = p.rules.units[action.unit]
                return (unit.strength + (unit.health or unit.strength)) / 2
            case base.Use() if (gain := _gain_now(p, action)) is not None:
                return _FIRST + gain if gain > 0 else -1.0
            case base.Move() if world.route_to_village(p, action):
                return _A_VILLAGE
            case base.Go() if world.route_to_village(p, action)[:1] == (action.square,):
                return _A_VILLAGE
            case base.PickSquare() | base.PickFigure():
                if (rating := _rate_target(p, action)) is not None:
                    return rating
        return super().rate(p, action)

    def worth(self, position: Position, part: Effect | Outcome) -> float:
        p = position
        worth = outcome_worth(p, part) if isinstance(part, Outcome) else effect_worth(p, part)
        return super().worth(p, part) if worth is None else worth


def _gain_now(p: Position, use: base.Use) -> float | None:
    """Return the gain of a free ability that does good only at some moments, or else None."""
    ability = p.rules.cards[use.source].abilities[use.ability]
    match ability.do:
        case [do.SwitchPolicies(up_to=up_to)] if ability.cost == Cost():
            return fsum(list(policies.switches(p).values())[:up_to])
        case [do.ShiftFigure()] if ability.cost == Cost():
            return max(world.shifting_gain(p, figure) for figure in p.me.figures)
    return None


def _choosing_for(p: Position) -> Outcome | None:
    """Return the outcome that the pending pick is for."""
    card = p.rules.cards.get(str(p.asked.get("source"))) if p.question == "choose" else None
    outcomes = [each for ability in (card.abilities if card else ()) for each in ability.do]
    return next((each for each in outcomes if each.describe() == p.asked.get("effect")), None)


def _rate_target(p: Position, pick: base.PickSquare | base.PickFigure) -> float | None:
    """Rate the target of one of the expansion's outcomes. Return None for any other pick."""
    match _choosing_for(p), pick:
        case do.ShiftFigure(), base.PickFigure(index=index):
            return world.shifting_gain(p, p.me.figures[index])
        case do.ShiftFigure(), base.PickSquare(square=square):
            return world.rate_destination(p, square)
        case do.PlaceVillage(), base.PickSquare(square=square):
            return world.rate_village(p, square)
        case do.LooseBarbarians(), base.PickSquare(square=square):
            return world.rate_raid(p, square)
    return None

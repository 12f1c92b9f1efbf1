"""A bot that settles, grows and researches, and ends the game when it would win."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ..actions import DeclareEnding
from ..game.entry import Seat
from . import dealing, fighting
from .buying import spending
from .endings import lead
from .moving import orders, settlers
from .outlook import Outlook
from .style import Style

Policy = Callable[[Outlook, Sequence[Action], Random], Action]

POLICIES: Mapping[str, Policy] = {
    "place-village": settlers.starting_region,
    "moving": orders.move,
    "grouping": orders.step,
    "intercepting": fighting.intercept,
    "attacking": fighting.attack,
    "naming-opponents": fighting.name_opponent,
    "joining": fighting.join,
    "duel": fighting.duel,
    "trading": dealing.trade,
    "draft-deal": dealing.draft,
    "answer-deal": dealing.answer,
    "swapping": dealing.swap,
    "purchasing": spending.spend,
    "placing-recruit": spending.place,
    "launching": spending.place,
    "place-free-piece": spending.place,
    "choose-free-technology": spending.free_technology,
    "choose-free-army": spending.free_army,
}

_BY_THUMB = Style()


class HeuristicBot:
    """Plays by rules of thumb, from its seat's view alone. It keeps nothing between decisions."""

    def __init__(self, style: Style = _BY_THUMB, policies: Mapping[str, Policy] = POLICIES) -> None:
        self.style, self.policies = style, policies

    def choose(self, seat: Seat, rng: Random) -> Action:
        outlook, legal = Outlook(seat, self.style), seat.legal_actions()
        view = outlook.view
        assert view.question is not None
        if view.phase == "end-of-round":
            # Only now is a lead safe from the other players' purchases.
            for action in legal:
                if isinstance(action, DeclareEnding) and lead(outlook, action.ending) > 0:
                    return action
        menu = [action for action in legal if not isinstance(action, DeclareEnding)]
        if policy := self.policies.get(view.question.kind):
            return policy(outlook, menu, rng)
        return DONE if DONE in menu else rng.choice(menu)

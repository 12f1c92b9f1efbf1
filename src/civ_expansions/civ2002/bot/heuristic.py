"""A bot that settles, grows and researches, and ends the game when it would win."""

from collections.abc import Callable, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ..actions import DeclareEnding
from ..game.entry import Seat
from . import dealing, fighting, marching, spending
from .outlook import Outlook

_POLICIES: dict[str, Callable[[Outlook, Sequence[Action], Random], Action]] = {
    "place-village": marching.starting_region,
    "moving": marching.move,
    "grouping": marching.step,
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
    "place-free-piece": spending.place,
    "choose-free-technology": spending.free_technology,
    "choose-free-army": spending.free_army,
}


class HeuristicBot:
    """Plays by rules of thumb, from its seat's view alone. It keeps nothing between decisions."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        outlook, legal = Outlook(seat), seat.legal_actions()
        view = outlook.view
        assert view.question is not None
        if view.phase == "end-of-round":
            # Only now is a lead safe from the other players' purchases.
            for action in legal:
                if isinstance(action, DeclareEnding) and outlook.lead(action.ending) > 0:
                    return action
        menu = [action for action in legal if not isinstance(action, DeclareEnding)]
        if policy := _POLICIES.get(view.question.kind):
            return policy(outlook, menu, rng)
        return DONE if DONE in menu else rng.choice(menu)

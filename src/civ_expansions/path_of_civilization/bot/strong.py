"""A bot that plays its best few plans out to the end of the game."""

from collections import Counter
from random import Random

from civcore import Action, Bot
from civcore.toolkit import bot_named

from ..game.entry import Game, Seat
from ..model.ids import ROUNDS
from .plans import Plan, shortlist

_FIRST_ROUND = 4
"""Before this round, a playout tells more of the cards to be drawn than of the plan."""
_WORK = 90
"""Rounds played out for one decision. A search ends with the sweep that passes it."""
_TRUST = 0.2
"""How many playouts the heuristic's price of a plan counts for, by the square of their rounds."""

Script = dict[tuple[object, ...], Action]
"""The rivals' answers in one sampled game: by seat, round, menu, and how often they had met it."""


class StrongBot:
    """Searches projects, purchases and rewards, and leaves the rest to ``heuristic``."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        policy = bot_named(seat.rules, "heuristic")
        usual = policy.choose(seat, rng)
        if seat.view().round < _FIRST_ROUND:
            return usual
        plans = shortlist(seat, usual)
        sharing = Counter(step for plan in plans for step in dict.fromkeys(plan.openers))
        if max(sharing.values()) == len(plans):
            return max(sharing, key=sharing.__getitem__)
        # Open with the step that fewest plans share, which leaves least to search at the next.
        return min(_best(seat, plans, policy, rng).openers, key=sharing.__getitem__)


def _best(seat: Seat, plans: list[Plan], policy: Bot, rng: Random) -> Plan:
    """Try the plans on the same sampled games, dropping the worst as the budget is spent."""
    rounds = ROUNDS + 1 - seat.view().round
    # Few cards are still to be drawn late in the game, so more samples would tell little.
    budget, entrants = min(_WORK // rounds, len(plans) * rounds), len(plans)
    merits = {plan: -_TRUST * rounds * rounds * plan.deficit for plan in plans}
    spent = 0
    while len(plans) > 1:
        world, dice, script = seat.sample(rng.getrandbits(64)), rng.getrandbits(64), Script()
        for plan in plans:
            end = _play_out(world.copy(), seat.number, plan, policy, Random(dice), script)
            merits[plan] += _lead(end, seat.number)
        spent += len(plans)
        kept = 1 if spent >= budget else max(2, entrants - 3 * entrants * spent // (2 * budget))
        plans = sorted(plans, key=lambda each: -merits[each])[:kept]
    return plans[0]


def _play_out(game: Game, me: int, plan: Plan, policy: Bot, rng: Random, script: Script) -> Game:
    """Finish a game. A rival with the menu that it had under another plan answers as it did."""
    for step in plan.steps:
        # A lone answer is given for the seat, and a plugin may forbid another.
        if step not in game.legal_actions(me):
            break
        game.apply(me, step)
    met: Counter[object] = Counter()
    while not game.is_over:
        seat = game.to_act[0]
        if seat == me:
            game.apply(me, policy.choose(game.seat(me), rng))
            continue
        occasion = (seat, game.state.round, game.legal_actions(seat))
        met[occasion] += 1
        key = (*occasion, met[occasion])
        if key not in script:
            script[key] = policy.choose(game.seat(seat), rng)
        game.apply(seat, script[key])
    return game


def _lead(game: Game, me: int) -> int:
    """Return how far the seat ends ahead of its best rival, who may be the Automa."""
    view = game.view(me)
    rivals = [n for seat, n in enumerate(view.scores) if seat != me and seat not in view.resigned]
    return view.scores[me] - max(rivals, default=view.automa_score or 0)

"""Which abilities a seat can use, and which it might, judging by what is public."""

from collections.abc import Sequence

from civcore.engine import Phrase, Refusal
from civcore.toolkit import OncePerTurn, memoized

from ...general.cards import possible_faces
from ...general.effects_in_force import EffectsInForce, effects_in_force
from ...model.components import Card
from ...model.effects import Play, Timing
from ...model.ruleset import CardAbility, Context, Ruleset, face_of
from .payment import can_afford, owed_for
from .targets import possible

ALREADY_USED = Phrase("already-used", "That has been used as often as it can be for now.")
NOT_ENOUGH_TRADE = Phrase("not-enough-trade", "You do not have enough trade.")
NOT_ENOUGH_CULTURE = Phrase("not-enough-culture", "You do not have enough culture.")
NOT_ENOUGH_RESOURCES = Phrase("not-enough-resources", "You do not have the resources.")
NO_EFFECT = Phrase("no-effect", "That has nothing to act on now.")


ABILITY_USED = OncePerTurn("used")
"""Marks an ability, by its source and its index."""


def _is_used_up(g: Context, seat: int, card: CardAbility) -> bool:
    """Say whether an ability in play has had its one use of this battle, or of this turn."""
    battle = g.state.battle
    if card.ability.limit == "battle" and battle and (side := battle.side_of(seat)) is not None:
        return ABILITY_USED.mark(card.source, card.index) in battle.sides[side].used
    return ABILITY_USED.is_used(g, seat, card.source, card.index)


def ability_refusal(g: Context, seat: int, card: CardAbility, *, public: bool = False) -> Refusal:
    """Return why an ability that the seat has, and whose time it is, cannot be used, or None."""
    player, source, cost = g.state.players[seat], card.source, card.ability.cost
    if source in effects_in_force(g, seat).sources:
        if _is_used_up(g, seat, card):
            return ALREADY_USED
    elif refusal := g.rules.cards[source].refusal(g, seat):
        return refusal
    if cost.trade > player.trade:
        return NOT_ENOUGH_TRADE
    if cost.culture > player.culture:
        return NOT_ENOUGH_CULTURE
    if (owed := owed_for(cost)) and not can_afford(g, seat, owed, public=public):
        return NOT_ENOUGH_RESOURCES
    return None if possible(g, card.ability.do[0], Play(seat=seat, source=source)) else NO_EFFECT


def _shortlist_inputs(g: Context, seat: int, public: bool) -> tuple[object, ...]:
    player, faces = g.state.players[seat], []
    for secret in player.hand + player.markers + player.face_down:
        faces.append(possible_faces(g, secret) if public else [face_of(g, secret)])
    return g.rules, effects_in_force(g, seat), player.resources, faces


@memoized(_shortlist_inputs)
def _shortlist(
    rules: Ruleset, own: EffectsInForce, resources: tuple[str, ...], faces: list[list[Card]]
) -> dict[str, list[CardAbility]]:
    """Return, by timing, the abilities that a seat may have and might find the resources for."""
    refs = sorted({card.ref for cards in faces for card in cards})
    found = [each for abilities in own.abilities.values() for each in abilities]
    found += [each for ref in refs for each in rules._abilities[ref] if each not in found]
    tokens = len(resources) + len(faces)
    kinds = {*resources, *[kind for ref in refs for kind in rules._pays_for.get(ref, ())]}
    shortlist: dict[str, list[CardAbility]] = {}
    for each in found:
        cost = each.ability.cost
        if own.substitutes or (cost.any_resources <= tokens and kinds.issuperset(cost.resources)):
            shortlist.setdefault(each.ability.timing, []).append(each)
    return shortlist


def worth_judging(g: Context, seat: int, timings: Sequence[Timing]) -> list[CardAbility]:
    """Return the abilities with those timings that a seat has, and might find the resources for."""
    shortlist, cards = _shortlist(g, seat, False), []
    for timing in timings if shortlist else ():
        if timing in shortlist:
            cards += shortlist[timing]
    return cards


def could_use(g: Context, seat: int, timings: Sequence[Timing]) -> bool:
    """Say whether, judging by what is public, a seat might be able to use an ability."""
    shortlist = _shortlist(g, seat, True)
    for timing in timings:
        for card in shortlist.get(timing, ()):
            if ability_refusal(g, seat, card, public=True) is None:
                return True
    return False

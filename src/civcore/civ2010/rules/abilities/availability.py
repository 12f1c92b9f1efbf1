"""Which abilities a seat can use, and which it might, judging by what is public."""

from collections.abc import Sequence

from civcore.engine import Phrase, Refusal
from civcore.toolkit import memoized

from ...general.cards import possible_faces
from ...general.effects_in_force import EffectsInForce, effects_in_force
from ...model.components import Card
from ...model.effects import Ability, Play, Timing
from ...model.ruleset import Context, Ruleset, face_of
from .payment import can_afford, owed_for
from .targets import possible

ALREADY_USED = Phrase("already-used", "That has been used as often as it can be for now.")
NOT_ENOUGH_TRADE = Phrase("not-enough-trade", "You do not have enough trade.")
NOT_ENOUGH_CULTURE = Phrase("not-enough-culture", "You do not have enough culture.")
NOT_ENOUGH_RESOURCES = Phrase("not-enough-resources", "You do not have the resources.")
NO_EFFECT = Phrase("no-effect", "That has nothing to act on now.")


def ability_mark(source: str, index: int) -> str:
    return f"used:{source}:{index}"


def _is_spent(g: Context, seat: int, source: str, index: int, ability: Ability) -> bool:
    battle = g.state.battle
    if ability.limit == "battle" and battle and (side := battle.side_of(seat)) is not None:
        return ability_mark(source, index) in battle.sides[side].used
    return ability_mark(source, index) in g.state.players[seat].used


def ability_refusal(
    g: Context, seat: int, source: str, index: int, ability: Ability, *, public: bool = False
) -> Refusal:
    """Why an ability that the seat has, and whose time it is, cannot be used."""
    player, cost = g.state.players[seat], ability.cost
    if source in effects_in_force(g, seat).sources:
        if _is_spent(g, seat, source, index, ability):
            return ALREADY_USED
    elif refusal := g.rules.cards[source].refusal(g, seat):
        return refusal
    if cost.trade > player.trade:
        return NOT_ENOUGH_TRADE
    if cost.culture > player.culture:
        return NOT_ENOUGH_CULTURE
    if (owed := owed_for(cost)) and not can_afford(g, seat, owed, public=public):
        return NOT_ENOUGH_RESOURCES
    return None if possible(g, ability.do[0], Play(seat=seat, source=source)) else NO_EFFECT


Shortlist = dict[str, list[tuple[str, int, Ability]]]


def _shortlist_inputs(g: Context, seat: int, public: bool) -> tuple[object, ...]:
    player = g.state.players[seat]
    secrets = player.hand + player.markers + player.face_down
    faces = [possible_faces(g, each) if public else [face_of(g, each)] for each in secrets]
    return g.rules, effects_in_force(g, seat), player.resources, faces


@memoized(_shortlist_inputs)
def _shortlist(
    rules: Ruleset, own: EffectsInForce, resources: tuple[str, ...], faces: list[list[Card]]
) -> Shortlist:
    """By timing, the abilities that a seat has, or may have, and might find the resources for."""
    refs = sorted({card.ref for cards in faces for card in cards})
    found = [each for abilities in own.abilities.values() for each in abilities]
    found += [each for ref in refs for each in rules._abilities[ref] if each not in found]
    tokens = len(resources) + len(faces)
    kinds = {*resources, *[kind for ref in refs for kind in rules._pays_for.get(ref, ())]}
    shortlist: Shortlist = {}
    for each in found:
        cost = each[2].cost
        if own.substitutes or (cost.any_resources <= tokens and kinds.issuperset(cost.resources)):
            shortlist.setdefault(each[2].timing, []).append(each)
    return shortlist


def usable(g: Context, seat: int, timings: Sequence[Timing]) -> list[tuple[str, int]]:
    """The abilities that a seat can use, each as its source and its index."""
    shortlist = _shortlist(g, seat, False)
    if shortlist.keys().isdisjoint(timings):
        return []
    return [
        (source, index)
        for timing in timings
        for source, index, ability in shortlist.get(timing, ())
        if ability_refusal(g, seat, source, index, ability) is None
    ]


def could_use(g: Context, seat: int, timings: Sequence[Timing]) -> bool:
    """Whether, judging by what is public, a seat might be able to use an ability."""
    shortlist = _shortlist(g, seat, True)
    for timing in timings:
        for source, index, ability in shortlist.get(timing, ()):
            if ability_refusal(g, seat, source, index, ability, public=True) is None:
                return True
    return False

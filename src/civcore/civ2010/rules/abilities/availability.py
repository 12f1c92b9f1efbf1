"""Which abilities a seat can use, and which it might, judging by what is public."""

from collections.abc import Sequence
from functools import partial

from civcore.engine import Phrase, Refusal

from ...general.cards import possible_faces
from ...general.effects_in_force import effects_in_force
from ...model.effects import Ability, Play, Timing
from ...model.ruleset import Context, face_of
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


def _shortlist(g: Context, seat: int, public: bool) -> Shortlist:
    """By timing, the abilities that a seat has, or may have, and might find the resources for."""
    player, own, rules = g.state.players[seat], effects_in_force(g, seat), g.rules
    cards = [
        c for s in player.secrets for c in (possible_faces(g, s) if public else [face_of(g, s)])
    ]
    found = [each for abilities in own.abilities.values() for each in abilities]
    found += [
        e for ref in sorted({c.ref for c in cards}) for e in rules._abilities[ref] if e not in found
    ]
    tokens = len(player.resources) + len(player.secrets)
    kinds = {
        *player.resources,
        *[kind for card in cards for kind in rules._pays_for.get(card.ref, ())],
    }
    shortlist: Shortlist = {}
    for each in found:
        cost = each[2].cost
        if own.substitutes or (cost.any_resources <= tokens and kinds.issuperset(cost.resources)):
            shortlist.setdefault(each[2].timing, []).append(each)
    return shortlist


_HELD, _SUSPECTED = partial(_shortlist, public=False), partial(_shortlist, public=True)


def _candidates(g: Context, seat: int, timings: Sequence[Timing], public: bool) -> Shortlist:
    player, own = g.state.players[seat], effects_in_force(g, seat)
    secrets = player.hand + player.markers + player.face_down
    if not secrets and own.abilities.keys().isdisjoint(timings):
        return {}
    inputs: tuple[object, ...] = (own.abilities, own.substitutes, player.resources, secrets)
    slot, shortlist = ("held", seat), _HELD
    if public and secrets:
        slot, shortlist = ("suspected", seat), _SUSPECTED
        for secret in secrets:
            inputs += (g.state.decks[secret.deck].discards,)
    return g.derived(slot, inputs, shortlist, seat)


def usable(g: Context, seat: int, timings: Sequence[Timing]) -> list[tuple[str, int]]:
    """The abilities that a seat can use, each as its source and its index."""
    shortlist = _candidates(g, seat, timings, False)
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
    shortlist = _candidates(g, seat, timings, True)
    for timing in timings:
        for source, index, ability in shortlist.get(timing, ()):
            if ability_refusal(g, seat, source, index, ability, public=True) is None:
                return True
    return False

"""The moments at which a face-down lasting card would apply, when its owner has no decision.

At a decision the card can simply be turned up. At each of these, its owner is asked.
"""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import Card, Modifier, Permission, Quantity, Ruleset, When, toolkit
from civcore.civ2010.events import BattleBegan, Cancelled, PhaseBegan
from civcore.civ2010.toolkit import (
    COINS_TO_WIN,
    Announcement,
    Context,
    SpendTrade,
    can_be_cancelled,
    has_coins,
    in_force,
    turn_order,
    whose_go,
)
from civcore.engine import Amendment, Event, Step, after, instead, tag_of
from civcore.toolkit import OncePerTurn, memoized

from ... import events
from ...model.components import GreatPersonCard
from .abilities import MayTurnUp, offer_cards_granting, possible_lasting_cards, triggers_set_off

_ASKED = OncePerTurn("asked-to-turn-up")
"""Marks a moment at which a seat has been asked, so that the moment can then go ahead."""

_IN_BATTLE = (
    Quantity.BATTLE_HAND_SIZE,
    Quantity.CITY_DEFENCE,
    Quantity.COMBAT_BONUS,
    Quantity.LOOT_GIVEN,
    Quantity.UNIT_STRENGTH,
)
_IN_PHASE = {"trade": Quantity.TRADE_INCOME, "research": Quantity.RESEARCH_COST}
_PROTECTIONS = {
    "city-action": Permission.UNCANCELLABLE_CITY_ACTIONS,
    "culture-event": Permission.UNCANCELLABLE_EVENTS,
}


def _modifiers(card: Card, *quantities: str) -> list[Modifier]:
    return [e for e in card.effects if isinstance(e, Modifier) and e.quantity in quantities]


def _offer_cards_modifying(g: Context, seat: int, *quantities: str) -> bool:
    """Queue a chance to turn up each card that changes one of the quantities. Say if any does."""
    cards = [card for card in possible_lasting_cards(g, seat) if _modifiers(card, *quantities)]
    g.then(*[MayTurnUp(seat, card.id) for card in cards])
    return bool(cards)


@memoized(lambda g: (g.rules,))
def _modified_quantities(rules: Ruleset) -> set[str]:
    """Return the quantities that some great person card changes."""
    effects = [effect for card in rules.all(GreatPersonCard).values() for effect in card.effects]
    return {effect.quantity for effect in effects if isinstance(effect, Modifier)}


@memoized(lambda g: (g.rules,))
def _awaited_events(rules: Ruleset) -> dict[str, list[str]]:
    """Return, for each event that triggers some great person card, whose event it must be."""
    awaited: dict[str, list[str]] = {}
    for card in rules.all(GreatPersonCard).values():
        for effect in card.effects:
            if isinstance(effect, When):
                awaited.setdefault(effect.event, []).append(effect.whose)
    return awaited


def _counts_coins(g: Context, seat: int, event: Event) -> bool:
    """Say whether an event sets off an effect of a seat that gives so much for each coin."""
    return any(
        when.event == tag_of(type(event)) and getattr(outcome, "per", None) == "coins"
        for _, when in in_force(g, seat, When)
        for outcome in when.do
    )


def _offer_triggered_cards(
    inner: Callable[[Context, Event], None], g: Context, event: Event
) -> None:
    """Fire an event's triggers, then offer each face-down card that it would have set off."""
    actor = getattr(event, "seat", None)
    if actor is not None and g.state.players[actor].face_down and _counts_coins(g, actor, event):
        _offer_cards_modifying(g, actor, Quantity.COINS)
    inner(g, event)
    awaited = _awaited_events(g).get(tag_of(type(event)), ())
    for seat in turn_order(g) if awaited else ():
        if actor in (seat, None) or "opponent" in awaited:
            for card in possible_lasting_cards(g, seat):
                if triggers_set_off(g, seat, card, event):
                    g.then(MayTurnUp(seat, card.id, event))


def _before_discarding(inner: Callable[[Context, int], None], g: Context, seat: int) -> None:
    """Offer each card that widens the hand, before a culture event has to be discarded."""
    _offer_cards_modifying(g, seat, Quantity.CULTURE_HAND_SIZE)
    inner(g, seat)


def _before_battle(g: Context, battle: BattleBegan) -> None:
    """Offer each card that helps in battle: by itself, or by a coin that another card counts."""
    for seat in (battle.seat, battle.defender):
        if seat is not None and g.state.players[seat].face_down:
            counted = [m.per for _, m in in_force(g, seat, Modifier) if m.quantity in _IN_BATTLE]
            _offer_cards_modifying(g, seat, *_IN_BATTLE, *filter(None, counted))


def _before_phase(g: Context, began: PhaseBegan) -> None:
    if (name := _IN_PHASE.get(began.phase)) and name in _modified_quantities(g):
        for seat in turn_order(g):
            _offer_cards_modifying(g, seat, name)


def _before_spending_trade(g: Context, research: SpendTrade) -> bool:
    """Offer each card with a coin, which would let its owner keep more trade after research."""
    seat = research.seat
    if _ASKED.is_used(g, seat, "research") or not _offer_cards_modifying(g, seat, Quantity.COINS):
        return False
    _ASKED.use(g, seat, "research")
    g.then(research)
    return True


def _cards_that_would_win(g: Context, seat: int) -> Iterable[GreatPersonCard]:
    """Return the cards whose coins would, together, bring a seat to an economic victory."""
    coins_of = _coins_by_card(g)
    backs = {secret.back for secret in g.state.players[seat].face_down}
    most = sum([coins for card, coins in coins_of if card.back in backs])
    if not most or not has_coins(g, seat, COINS_TO_WIN - most):
        return ()
    return [card for card in possible_lasting_cards(g, seat) if _modifiers(card, Quantity.COINS)]


@memoized(lambda g: (g.rules,))
def _coins_by_card(rules: Ruleset) -> list[tuple[GreatPersonCard, int]]:
    cards = rules.all(GreatPersonCard).values()
    return [(card, each.add) for card in cards for each in _modifiers(card, Quantity.COINS)]


def _before_missing_victory(inner: Callable[[Context], None], g: Context) -> None:
    """Offer, once a turn, each card that would win its owner the game outside their own go."""
    inner(g)
    for seat in range(g.rules.players) if g.state.result is None else ():
        for card in _cards_that_would_win(g, seat):
            if whose_go(g) != seat and not _ASKED.is_used(g, seat, card.id):
                _ASKED.use(g, seat, card.id)
                g.then(MayTurnUp(seat, card.id))


def _before_cancelling(g: Context, cancelled: Cancelled) -> None:
    """Offer each card that would have protected what has just been cancelled."""
    protection = _PROTECTIONS.get(cancelled.what)
    if protection and offer_cards_granting(g, cancelled.victim, protection):
        g.then(Uphold())


class Uphold(Step):
    """What was cancelled stands after all, if its owner has turned up a card that protects it."""

    def run(self, g: Context) -> None:
        declared = g.pending(Announcement)
        if declared and not can_be_cancelled(g, declared):
            g.amend(declared, replace(declared, cancelled=False))
            g.emit(events.CancellationFailed(declared.seat))


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.trigger.wrap(_offer_triggered_cards)
    yield toolkit.enforce_hand_limit.wrap(_before_discarding)
    yield toolkit.check_victory_and_hand_limits.wrap(_before_missing_victory)
    yield after(BattleBegan, _before_battle)
    yield after(PhaseBegan, _before_phase)
    yield after(Cancelled, _before_cancelling)
    yield instead(SpendTrade, _before_spending_trade)

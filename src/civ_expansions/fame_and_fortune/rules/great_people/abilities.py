"""Turning a lasting great person card face up: in its owner's go, or when it would apply.

A seat is asked whenever it could hold the card, judging by what is public.
"""

from collections.abc import Callable, Iterable, Iterator

from civcore.civ2010 import Card, Modifier, Play, Quantity, Ruleset, When, toolkit
from civcore.civ2010.actions import Accept
from civcore.civ2010.events import TurnStarted
from civcore.civ2010.outcomes import Gain
from civcore.civ2010.toolkit import (
    CityManagement,
    Context,
    Movement,
    StartOfTurn,
    Trading,
    count,
    face_of,
    held,
    perform,
    possible,
    possible_faces,
    release,
    turn_order,
    unblockaded_pieces,
)
from civcore.engine import (
    Action,
    Amendment,
    Event,
    Message,
    Offer,
    Open,
    Phrase,
    Question,
    Refusal,
    Secret,
    tag_of,
)
from civcore.toolkit import ACCEPT, DECLINE, memoized

from ... import events
from ...general.tableau import lay_down
from ...model.components import CardId, GreatPersonCard, grants
from ...model.keys import FamePermission

NOT_HELD = Phrase("not-face-down", "You do not hold {card:name} face down.")
NOT_LASTING = Phrase("not-lasting", "{card:name} is turned face up by using it.")
_TURN_UP = Phrase("turn-up", "Turn {card:name} face up. {effect}")


def card_ref(card: str) -> str:
    """Return a great person card's ``"kind:id"``, given its id."""
    return f"{GreatPersonCard.kind}:{card}"


def turn_up(g: Context, seat: int, secret: Secret) -> None:
    """Move a card from face down to its owner's tableau."""
    release(g, seat, secret)
    g.show(secret)
    lay_down(g, seat, card_ref(secret.face))
    g.emit(events.CardTurnedUp(seat, secret.face))


def possible_lasting_cards(g: Context, seat: int) -> list[GreatPersonCard]:
    """Return the lasting cards that a seat might be able to turn up, for all that others know."""
    secrets = g.state.players[seat].face_down
    if not secrets:
        return []
    pieces = unblockaded_pieces(g, seat)
    cards = {
        card.id: card
        for secret in secrets
        if f"great-person:{secret.back}" in pieces
        for card in possible_faces(g, secret)
        if isinstance(card, GreatPersonCard) and card.is_lasting
    }
    return [card for card in cards.values() if card.refusal(g, seat) is None]


def offer_cards_granting(g: Context, seat: int, permission: FamePermission) -> bool:
    """Queue a chance to turn up each card that gives a permission, and say if there is any."""
    cards = [card for card in possible_lasting_cards(g, seat) if grants(card, permission)]
    g.then(*[MayTurnUp(seat, card.id) for card in cards])
    return bool(cards)


class TurnUp(Offer):
    """Turn a great person card face up, which puts its lasting effects in force."""

    questions = (StartOfTurn, Trading, CityManagement, Movement)
    card: CardId

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        secrets = g.state.players[seat].face_down
        if not secrets:
            return ()
        cards = {secret.face for secret in secrets if secret.deck == GreatPersonCard.kind}
        return map(cls, sorted(cards))

    @classmethod
    def conceals(cls, g: Context, seat: int) -> bool:
        return bool(possible_lasting_cards(g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        secret = held(g, seat, card_ref(self.card))
        if secret is None:
            return NOT_HELD
        card = face_of(g, secret)
        lasting = isinstance(card, GreatPersonCard) and card.is_lasting
        return card.refusal(g, seat) if lasting else NOT_LASTING

    def label(self, g: Context, seat: int) -> Message:
        card = g.rules.cards[card_ref(self.card)]
        return g.say(_TURN_UP, card=self.card, effect=card.describe())

    def perform(self, g: Context, seat: int) -> None:
        if secret := held(g, seat, card_ref(self.card)):
            turn_up(g, seat, secret)
            # A player orders their own Start of Turn freely, so the card is not too late for it.
            if g.state.phase == "start-of-turn":
                _fire_missed_triggers(g, seat, self.card, TurnStarted(seat))


def _fire_missed_triggers(g: Context, seat: int, card_id: str, event: Event) -> None:
    """Fire the triggers that a card has just missed by being face down."""
    card = g.rules.cards[card_ref(card_id)]
    for when in _triggers_set_off(g, seat, card, event):
        perform(g, Play(seat=seat, source=card.ref, event=event), when.do)


def _triggers_set_off(g: Context, seat: int, card: Card, event: Event) -> list[When]:
    """Return the card's triggers that the event would set off to some purpose, were it face up."""
    actor, tag = getattr(event, "seat", seat), tag_of(type(event))
    if actor is None:
        return []
    whose = "own" if actor == seat else "opponent"
    return [
        effect
        for effect in card.effects
        if isinstance(effect, When) and effect.event == tag and effect.whose == whose
        if _would_do_something(g, effect, Play(seat=seat, source=card.ref, event=event))
    ]


def _would_do_something(g: Context, when: When, play: Play) -> bool:
    """Say whether a trigger is worth asking about: it can be done, and is no gain of nothing."""
    first = when.do[0]
    if isinstance(first, Gain) and first.per and len(when.do) == 1:
        return count(g, play.seat, first.per, play.source, None) >= first.every
    return possible(g, first, play)


class MayTurnUp(Question):
    """The moment at which a card would apply, had it been face up."""

    text = "Turn {card:name} face up, if you hold that card?"
    card: CardId
    event: Open[Event] | None = None

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        if all(card.id != self.card for card in possible_lasting_cards(g, seat)):
            return ()
        return (DECLINE, ACCEPT) if held(g, seat, card_ref(self.card)) else (DECLINE,)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return g.say(NOT_HELD, card=self.card) if isinstance(action, Accept) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def answer(self, g: Context, action: Action) -> None:
        seat = self.seat
        if isinstance(action, Accept) and (secret := held(g, seat, card_ref(self.card))):
            turn_up(g, seat, secret)
            if self.event:
                _fire_missed_triggers(g, seat, self.card, self.event)


@memoized(lambda g: (g.rules,))
def _awaited_events(rules: Ruleset) -> dict[str, list[str]]:
    """Return, for each event that triggers some great person card, whose event it must be."""
    awaited: dict[str, list[str]] = {}
    for card in rules.all(GreatPersonCard).values():
        for effect in card.effects:
            if isinstance(effect, When):
                awaited.setdefault(effect.event, []).append(effect.whose)
    return awaited


def _offer_triggered_cards(
    inner: Callable[[Context, Event], None], g: Context, event: Event
) -> None:
    """Fire an event's triggers, then offer each face-down card that it would have set off."""
    inner(g, event)
    awaited, actor = _awaited_events(g).get(tag_of(type(event)), ()), getattr(event, "seat", None)
    for seat in turn_order(g) if awaited else ():
        if actor in (seat, None) or "opponent" in awaited:
            for card in possible_lasting_cards(g, seat):
                if _triggers_set_off(g, seat, card, event):
                    g.then(MayTurnUp(seat, card.id, event))


def _offer_cards_before_discarding(
    inner: Callable[[Context, int], None], g: Context, seat: int
) -> None:
    """Offer each card that widens the hand, before a culture event has to be discarded."""
    for card in possible_lasting_cards(g, seat):
        modified = [effect.quantity for effect in card.effects if isinstance(effect, Modifier)]
        if Quantity.CULTURE_HAND_SIZE in modified:
            g.then(MayTurnUp(seat, card.id))
    inner(g, seat)


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.trigger.wrap(_offer_triggered_cards)
    yield toolkit.enforce_hand_limit.wrap(_offer_cards_before_discarding)

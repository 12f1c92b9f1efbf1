"""Turning a lasting great person card face up: in its owner's go, or when it would apply.

A seat is asked whenever it could hold the card, judging by what is public.
"""

from collections.abc import Callable, Iterable, Iterator

from civcore.civ2010 import Modifier, Permit, Play, Quantity, When, toolkit
from civcore.civ2010.actions import Accept, Decline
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

from ... import events
from ...general.tableau import lay_down
from ...model.components import CardId, GreatPersonCard

NOT_HELD = Phrase("not-face-down", "You do not hold {card:name} face down.")
NOT_LASTING = Phrase("not-lasting", "{card:name} is turned face up by using it.")
_TURN_UP = Phrase("turn-up", "Turn {card:name} face up. {effect}")


def _ref(card: str) -> str:
    return f"{GreatPersonCard.kind}:{card}"


def turn_up(g: Context, seat: int, secret: Secret) -> None:
    """Move a card from face down to its owner's tableau."""
    release(g, seat, secret)
    g.show(secret)
    lay_down(g, seat, _ref(secret.face))
    g.emit(events.CardTurnedUp(seat, secret.face))


def suspects(g: Context, seat: int) -> list[GreatPersonCard]:
    """The lasting cards that a seat might be able to turn up, for all that others know."""
    cards = {
        card.id: card
        for secret in g.state.players[seat].face_down
        if f"great-person:{secret.back}" in unblockaded_pieces(g, seat)
        for card in possible_faces(g, secret)
        if isinstance(card, GreatPersonCard) and card.is_lasting
    }
    return [card for card in cards.values() if card.refusal(g, seat) is None]


def cue_permission(g: Context, seat: int, permission: str) -> bool:
    """Queue the chance to turn up a card that gives a permission. Say whether there is one."""
    cards = [
        card
        for card in suspects(g, seat)
        if any(isinstance(e, Permit) and e.permission == permission for e in card.effects)
    ]
    g.then(*[MayTurnUp(seat, card.id) for card in cards])
    return bool(cards)


class TurnUp(Offer):
    """Turn a great person card face up, which puts its lasting effects in force."""

    questions = (StartOfTurn, Trading, CityManagement, Movement)
    card: CardId

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        secrets = g.state.players[seat].face_down
        return map(cls, sorted({s.face for s in secrets if s.deck == GreatPersonCard.kind}))

    @classmethod
    def conceals(cls, g: Context, seat: int) -> bool:
        return bool(suspects(g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        secret = held(g, seat, _ref(self.card))
        if secret is None:
            return NOT_HELD
        card = face_of(g, secret)
        lasting = isinstance(card, GreatPersonCard) and card.is_lasting
        return card.refusal(g, seat) if lasting else NOT_LASTING

    def label(self, g: Context, seat: int) -> Message:
        return g.say(_TURN_UP, card=self.card, effect=g.rules.cards[_ref(self.card)].describe())

    def perform(self, g: Context, seat: int) -> None:
        if secret := held(g, seat, _ref(self.card)):
            turn_up(g, seat, secret)
            if g.state.phase == "start-of-turn":  # The steps of this go come in any order.
                _catch_up(g, seat, self.card, TurnStarted(seat))


def _catch_up(g: Context, seat: int, card_id: str, event: Event) -> None:
    """Fire the triggers that a card has just missed by being face down."""
    card = g.rules.all(GreatPersonCard)[card_id]
    for when in _set_off(g, seat, card, event):
        perform(g, Play(seat=seat, source=card.ref, event=event), when.do)


def _set_off(g: Context, seat: int, card: GreatPersonCard, event: Event) -> list[When]:
    """The card's triggers that the event would set off to some purpose, were it face up."""
    actor, tag = getattr(event, "seat", seat), tag_of(type(event))
    play = Play(seat=seat, source=card.ref, event=event)

    def is_void(when: When) -> bool:
        first = when.do[0]
        if isinstance(first, Gain) and first.per and len(when.do) == 1:
            return count(g, seat, first.per, card.ref, None) < first.every
        return not possible(g, first, play)

    return [
        when
        for when in card.effects
        if isinstance(when, When) and when.event == tag and actor is not None
        if (when.whose == "own") == (actor == seat) and not is_void(when)
    ]


class MayTurnUp(Question):
    """The moment at which a card would apply, had it been face up."""

    text = "Turn {card:name} face up, if you hold that card?"
    card: CardId
    event: Open[Event] | None = None

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        if all(card.id != self.card for card in suspects(g, seat)):
            return ()
        return (Decline(), Accept()) if held(g, seat, _ref(self.card)) else (Decline(),)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return g.say(NOT_HELD, card=self.card) if isinstance(action, Accept) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def answer(self, g: Context, action: Action) -> None:
        seat = self.seat
        if isinstance(action, Accept) and (secret := held(g, seat, _ref(self.card))):
            turn_up(g, seat, secret)
            if self.event:
                _catch_up(g, seat, self.card, self.event)


def _trigger(inner: Callable[[Context, Event], None], g: Context, event: Event) -> None:
    inner(g, event)
    for seat in turn_order(g):
        if g.state.players[seat].face_down:
            cards = [card for card in suspects(g, seat) if _set_off(g, seat, card, event)]
            g.then(*[MayTurnUp(seat, card.id, event) for card in cards])


def _enforce_hand_limit(inner: Callable[[Context, int], None], g: Context, seat: int) -> None:
    """A card that widens the hand may be turned up before a culture event is discarded."""
    for card in suspects(g, seat):
        modifiers = [each for each in card.effects if isinstance(each, Modifier)]
        if any(each.quantity == Quantity.CULTURE_HAND_SIZE for each in modifiers):
            g.then(MayTurnUp(seat, card.id))
    inner(g, seat)


def amendments() -> Iterator[Amendment]:
    yield toolkit.trigger.wrap(_trigger)
    yield toolkit.enforce_hand_limit.wrap(_enforce_hand_limit)

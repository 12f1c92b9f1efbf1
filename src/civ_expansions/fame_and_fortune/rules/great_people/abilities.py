"""Turning a lasting great person card face up: at any decision, or when it would apply.

A seat is asked whenever it could hold the card, judging by what is public.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from civcore.civ2010 import Card, Play, Quantity, When
from civcore.civ2010.actions import Accept
from civcore.civ2010.events import TurnStarted
from civcore.civ2010.outcomes import Gain
from civcore.civ2010.toolkit import (
    CityManagement,
    Context,
    Movement,
    StartOfTurn,
    Trading,
    Travel,
    count,
    face_of,
    held,
    perform,
    possible,
    possible_faces,
    quantity,
    release,
    unblockaded_pieces,
    whose_go,
)
from civcore.engine import (
    Action,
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
from civcore.toolkit import ACCEPT, DECLINE

from ... import events
from ...general.tableau import lay_down
from ...model.components import CardId, GreatPersonCard, grants

NOT_HELD = Phrase("not-face-down", "You do not hold {card:name} face down.")
NOT_LASTING = Phrase("not-lasting", "{card:name} is turned face up by using it.")
ASKED_ALREADY = Phrase("asked-already", "Accept, to turn {card:name} face up.")
_TURN_UP = Phrase("turn-up", "Turn {card:name} face up. {component:described}")


def card_ref(card: str) -> str:
    """Return a great person card's ``"kind:id"``, given its id."""
    return f"{GreatPersonCard.kind}:{card}"


def turn_up(g: Context, seat: int, secret: Secret) -> None:
    """Move a card from face down to its owner's tableau. A group under way gains any speed."""
    speed = quantity(g, seat, Quantity.TRAVEL_SPEED)
    release(g, seat, secret)
    g.show(secret)
    lay_down(g, seat, card_ref(secret.face))
    g.emit(events.CardTurnedUp(seat, secret.face))
    if (travel := g.pending(Travel)) and travel.seat == seat:
        gained = max(0, quantity(g, seat, Quantity.TRAVEL_SPEED) - speed)
        g.amend(travel, replace(travel, left=travel.left + gained))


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


def offer_cards_granting(g: Context, seat: int, permission: str) -> bool:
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
    def offered_at_any_time(cls, g: Context, seat: int) -> Iterable[Action]:
        player, question = g.state.players[seat], g.state.stack[-1]
        if not player.face_down or isinstance(question, cls.questions):
            return ()
        return cls.offered(g, seat)

    @classmethod
    def conceals(cls, g: Context, seat: int) -> bool:
        return bool(possible_lasting_cards(g, seat))

    def refusal(self, g: Context, seat: int) -> Refusal:
        secret, question = held(g, seat, card_ref(self.card)), g.state.stack[-1]
        if secret is None:
            return NOT_HELD
        card = face_of(g, secret)
        lasting = isinstance(card, GreatPersonCard) and card.is_lasting
        if isinstance(question, MayTurnUp) and question.card == self.card:
            return ASKED_ALREADY
        return card.refusal(g, seat) if lasting else NOT_LASTING

    def label(self, g: Context, seat: int) -> Message:
        card = g.rules.cards[card_ref(self.card)]
        return g.say(_TURN_UP, card=self.card, component=card.ref, effect=card.describe())

    def perform(self, g: Context, seat: int) -> None:
        if secret := held(g, seat, card_ref(self.card)):
            turn_up(g, seat, secret)
            for event in _events_not_yet_missed(g, seat, self.card):
                _fire_missed_triggers(g, seat, self.card, event)


def _awaited_by(g: Context, seat: int, card: str) -> list[Event]:
    """Return the events for which a seat has yet to be asked about a card."""
    return [
        step.event
        for step in reversed(g.state.stack)
        if isinstance(step, MayTurnUp) and (step.seat, step.card) == (seat, card) and step.event
    ]


def _events_not_yet_missed(g: Context, seat: int, card: str) -> Iterable[Event]:
    """Return the events for which a card that is turned up now is still in time."""
    waiting = _awaited_by(g, seat, card)
    # A player orders their own Start of Turn freely.
    if (
        g.state.phase == "start-of-turn"
        and whose_go(g) == seat
        and TurnStarted(seat) not in waiting
    ):
        waiting.append(TurnStarted(seat))
    return waiting


def _fire_missed_triggers(g: Context, seat: int, card_id: str, event: Event) -> None:
    """Fire the triggers that a card has just missed by being face down."""
    card = g.rules.cards[card_ref(card_id)]
    for when in triggers_set_off(g, seat, card, event):
        perform(g, Play(seat=seat, source=card.ref, event=event), when.do)


def triggers_set_off(g: Context, seat: int, card: Card, event: Event) -> list[When]:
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
    is_window = True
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
            for event in filter(None, (self.event, *_awaited_by(g, seat, self.card))):
                _fire_missed_triggers(g, seat, self.card, event)

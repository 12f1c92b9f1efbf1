"""The great person deck: drawing cards, using them, and losing them with their markers."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import GreatPerson, toolkit
from civcore.civ2010.actions import PickItem
from civcore.civ2010.events import CardDiscarded, CardDrawn, PieceRemoved
from civcore.civ2010.toolkit import (
    Context,
    GreatPersonId,
    cities_of,
    discard_held,
    face_of,
    held,
    hold,
    quantity,
    receive_great_person,
    without,
)
from civcore.engine import (
    Action,
    Amendment,
    Message,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    Secret,
    Step,
    after,
)

from ... import events
from ...general.tableau import take_up
from ...model.components import CardId, GreatPersonCard
from ...model.keys import FameQuantity
from ...options import Options
from .abilities import card_ref, turn_up

CARDS = GreatPersonCard.kind
MARKERS = GreatPerson.kind
"""The names of two decks: the great person cards, and the supply of their markers."""

NOT_DRAWN = Phrase("not-drawn", "That is not one of those that you drew.")
_KEEP = Phrase("keep-card", "Keep {card:name}. {component:described}")


def _set_out_deck(inner: Callable[[Context], None], g: Context) -> None:
    """Set the table, with the great person deck on it."""
    inner(g)
    g.state.decks[CARDS] = g.rules.deck(CARDS, g.rules.all(GreatPersonCard).values())


def _draw_card_with_marker_left(g: Context, seat: int) -> Secret | None:
    """Draw until a card's type still has a marker, and return that card, or None if none has.

    The other cards drawn go face up under the deck.
    """
    markers_left, deck = g.state.decks[MARKERS].drawable, g.state.decks[CARDS]
    cards = g.rules.components[CARDS]
    if all(cards[face].back not in markers_left for face in deck.pool + deck.discards):
        return None
    while (card := g.deal(CARDS, seat)) and card.back not in markers_left:
        _put_under_deck(g, seat, card.face)
    if card:
        drawn = CardDrawn(seat=seat, deck=CARDS, card=face_of(g, card).ref)
        g.emit(drawn, to=(seat,), others=replace(drawn, card=None))
    return card


def _put_under_deck(g: Context, seat: int, card: str) -> None:
    g.discard(CARDS, card)
    g.emit(CardDiscarded(seat, card_ref(card)))


def _take_card_and_marker(g: Context, seat: int, card: Secret) -> None:
    """Give a seat a card face down, and a marker of the card's type from the supply."""
    supply = g.state.decks[MARKERS]
    g.state.decks[MARKERS] = replace(supply, pool=without(supply.pool, card.back))
    hold(g, seat, card)
    receive_great_person(g, seat, card.back)


def _number_to_choose_from(g: Context, seat: int) -> int:
    """Return how many great people a seat draws to keep one: two for Greece, otherwise one."""
    return quantity(g, seat, FameQuantity.GREAT_PEOPLE_TO_CHOOSE_FROM)


def _gain_great_person_by_card(g: Context, seat: int) -> None:
    g.then(DrawGreatPerson(seat))


class DrawGreatPerson(Step):
    """The draw for one great person: a step, so that any gained before it has taken its marker."""

    seat: SeatNumber

    def run(self, g: Context) -> None:
        seat = self.seat
        draws = _number_to_choose_from(g, seat)
        drawn = [card for _ in range(draws) if (card := _draw_card_with_marker_left(g, seat))]
        if len(drawn) > 1:
            g.emit(events.GreatPeopleOffered(seat, tuple(card.back for card in drawn)))
        g.then(ChooseCard(seat, tuple(drawn)))


def _gain_great_person_by_marker(
    inner: Callable[[Context, int], None], g: Context, seat: int
) -> None:
    """Draw a marker, or several to keep one, in a game without the great person deck."""
    draws = _number_to_choose_from(g, seat)
    if draws == 1:
        inner(g, seat)
    else:
        drawn = [person for _ in range(draws) if (person := g.draw(MARKERS))]
        g.then(ChooseMarker(seat, tuple(drawn)))


class KeepCard(Action):
    """Keep one of the great person cards drawn."""

    card: CardId

    def label(self, g: Context, seat: int) -> Message:
        card = g.rules.cards[card_ref(self.card)]
        return g.say(_KEEP, card=self.card, component=card.ref, effect=card.describe())


class ChooseCard(Question):
    """The choice of one of the great person cards drawn. The others go under the deck."""

    text = "Keep one of these great people."
    drawn: tuple[Secret, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(KeepCard, sorted({card.face for card in self.drawn}))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_DRAWN if isinstance(action, KeepCard) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return len(self.drawn) > 1

    def answer(self, g: Context, action: KeepCard) -> None:
        kept = next(card for card in self.drawn if card.face == action.card)
        for card in without(self.drawn, kept):
            _put_under_deck(g, self.seat, card.face)
        _take_card_and_marker(g, self.seat, kept)


class ChooseMarker(Question):
    """The choice of one of the great person markers drawn. The others go back."""

    text = "Keep one of these great people."
    drawn: tuple[GreatPersonId, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return [PickItem(f"{MARKERS}:{person}") for person in sorted(set(self.drawn))]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_DRAWN if isinstance(action, PickItem) else None

    def answer(self, g: Context, action: PickItem) -> None:
        kept = g.rules.cards[action.item].id
        for person in without(self.drawn, kept):
            g.put_back(MARKERS, person)
        receive_great_person(g, self.seat, kept)

    def give_back(self, g: Context) -> None:
        for person in self.drawn:
            g.put_back(MARKERS, person)


def _leave_kept_card_face_up(
    inner: Callable[[Context, int, Secret, str], None],
    g: Context,
    seat: int,
    secret: Secret,
    mark: str,
) -> None:
    """Spend a face-down card that has been used. A ``kept`` one is turned up, not discarded."""
    card = face_of(g, secret)
    if isinstance(card, GreatPersonCard) and card.kept:
        turn_up(g, seat, secret)
        _mark_as_used(g, seat, card, mark)
    else:
        inner(g, seat, secret, mark)


def _mark_as_used(g: Context, seat: int, card: GreatPersonCard, mark: str) -> None:
    """Note that a card's ability has had its one use of this battle, or else of this turn."""
    battle = g.state.battle
    side = battle.side_of(seat) if battle else None
    once_a_battle = any(ability.limit == "battle" for ability in card.abilities)
    if battle and side is not None and once_a_battle:
        battle.sides[side].used += (mark,)
    elif mark:
        g.state.players[seat].used += (mark,)


def _count_markers(g: Context, seat: int, person: str) -> int:
    """Return how many markers of a type a seat has, on the map and in reserve."""
    on_map = [piece.item for city in cities_of(g, seat) for piece in city.pieces]
    return on_map.count(f"{MARKERS}:{person}") + g.state.players[seat].reserve.count(person)


def _cards_of_type(g: Context, seat: int, person: str) -> list[str]:
    """Return the ids of a seat's cards of a type, face up and face down."""
    player = g.state.players[seat]
    face_up = [g.rules.cards[card.ref] for card in player.tableau]
    face_down = [face_of(g, secret) for secret in player.face_down]
    return [
        card.id
        for card in face_up + face_down
        if isinstance(card, GreatPersonCard) and card.person == person
    ]


def _discard_card(g: Context, seat: int, card: str) -> None:
    """Put a seat's card under the deck, from face down or from face up."""
    if secret := held(g, seat, card_ref(card)):
        discard_held(g, seat, secret)
        g.emit(CardDiscarded(seat, card_ref(card)))
    else:
        take_up(g, seat, card_ref(card))
        _put_under_deck(g, seat, card)


def _discard_excess_cards(g: Context, removed: PieceRemoved) -> None:
    """After a great person is killed, discard cards of its type at random, down to one a marker."""
    kind, _, person = removed.item.partition(":")
    if kind != MARKERS or not removed.destroyed:
        return
    seat = removed.seat
    cards = _cards_of_type(g, seat, person)
    while len(cards) > _count_markers(g, seat, person):
        lost = cards.pop(g.choose("lost-great-person-card", cards))
        _discard_card(g, seat, lost)


def amendments(options: Options) -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules, with the deck or without it."""
    if options.great_person_deck:
        yield toolkit.set_table.wrap(_set_out_deck)
        yield toolkit.gain_great_person.replace(_gain_great_person_by_card)
        yield toolkit.spend_card.wrap(_leave_kept_card_face_up)
        yield after(PieceRemoved, _discard_excess_cards)
    else:
        yield toolkit.gain_great_person.wrap(_gain_great_person_by_marker)

"""The great person deck: drawing cards, using them, and losing them with their markers."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from civcore.civ2010 import toolkit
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
from ...options import Options
from .abilities import turn_up

DECK = GreatPersonCard.kind
NOT_DRAWN = Phrase("not-drawn", "That is not one of those that you drew.")

_MARKERS = "great-person"
_KEEP = Phrase("keep-card", "Keep {card:name}. {effect}")


def _set_table(inner: Callable[[Context], None], g: Context) -> None:
    inner(g)
    g.state.decks[DECK] = g.rules.deck(DECK, g.rules.all(GreatPersonCard).values())


def _draw_valid(g: Context, seat: int) -> Secret | None:
    """Draw until a card's type still has a marker. The others go face up under the deck."""
    available, deck = g.state.decks[_MARKERS].drawable, g.state.decks[DECK]
    cards = g.rules.components[DECK]
    if all(cards[face].back not in available for face in deck.pool + deck.discards):
        return None
    while (card := g.deal(DECK, seat)) and card.back not in available:
        _put_under(g, seat, card.face)
    if card:
        drawn = CardDrawn(seat=seat, deck=DECK, card=face_of(g, card).ref)
        g.emit(drawn, to=(seat,), others=replace(drawn, card=None))
    return card


def _put_under(g: Context, seat: int, face: str) -> None:
    g.discard(DECK, face)
    g.emit(CardDiscarded(seat, f"{DECK}:{face}"))


def _take(g: Context, seat: int, card: Secret) -> None:
    markers = g.state.decks[_MARKERS]
    g.state.decks[_MARKERS] = replace(markers, pool=without(markers.pool, card.back))
    hold(g, seat, card)
    receive_great_person(g, seat, card.back)


def _choices(g: Context, seat: int) -> range:
    return range(quantity(g, seat, "great-people-to-choose-from", 1))


def _gain_card(g: Context, seat: int) -> None:
    g.then(DrawGreatPerson(seat))


class DrawGreatPerson(Step):
    """Draws only in its turn, when every great person gained before has taken its marker."""

    seat: SeatNumber

    def run(self, g: Context) -> None:
        seat = self.seat
        drawn = [card for _ in _choices(g, seat) if (card := _draw_valid(g, seat))]
        if len(drawn) > 1:
            g.emit(events.GreatPeopleOffered(seat, tuple(card.back for card in drawn)))
        g.then(ChooseCard(seat, tuple(drawn)))


def _gain_marker(inner: Callable[[Context, int], None], g: Context, seat: int) -> None:
    if len(_choices(g, seat)) == 1:
        inner(g, seat)
    else:
        drawn = [person for _ in _choices(g, seat) if (person := g.draw(_MARKERS))]
        g.then(ChooseMarker(seat, tuple(drawn)))


class KeepCard(Action):
    """Keep one of the great person cards drawn."""

    card: CardId

    def label(self, g: Context, seat: int) -> Message:
        return g.say(_KEEP, card=self.card, effect=g.rules.components[DECK][self.card].describe())


class ChooseCard(Question):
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
            _put_under(g, self.seat, card.face)
        _take(g, self.seat, kept)


class ChooseMarker(Question):
    text = "Keep one of these great people."
    drawn: tuple[GreatPersonId, ...]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return [PickItem(f"{_MARKERS}:{person}") for person in sorted(set(self.drawn))]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_DRAWN if isinstance(action, PickItem) else None

    def answer(self, g: Context, action: PickItem) -> None:
        kept = g.rules.cards[action.item].id
        for person in without(self.drawn, kept):
            g.put_back(_MARKERS, person)
        receive_great_person(g, self.seat, kept)


def _spend_card(
    inner: Callable[[Context, int, Secret, str], None],
    g: Context,
    seat: int,
    secret: Secret,
    mark: str,
) -> None:
    card, battle = face_of(g, secret), g.state.battle
    if not (isinstance(card, GreatPersonCard) and card.kept):
        inner(g, seat, secret, mark)
        return
    turn_up(g, seat, secret)
    side = battle.side_of(seat) if battle else None
    if battle and side is not None and any(each.limit == "battle" for each in card.abilities):
        battle.sides[side].used += (mark,)
    elif mark:
        g.state.players[seat].used += (mark,)


def _lose_excess(g: Context, removed: PieceRemoved) -> None:
    """A player has at most one card for each marker of its type, on the map or in reserve."""
    kind, _, person = removed.item.partition(":")
    if kind != _MARKERS or not removed.destroyed:
        return
    seat, player = removed.seat, g.state.players[removed.seat]
    placed = [piece.item for city in cities_of(g, seat) for piece in city.pieces]
    owned = [g.rules.cards[card.ref] for card in player.tableau]
    owned += [face_of(g, secret) for secret in player.face_down]
    cards = [c.id for c in owned if isinstance(c, GreatPersonCard) and c.person == person]
    while len(cards) > placed.count(removed.item) + player.reserve.count(person):
        lost = cards.pop(g.choose("lost-great-person-card", cards))
        if secret := held(g, seat, f"{DECK}:{lost}"):
            discard_held(g, seat, secret)
            g.emit(CardDiscarded(seat, f"{DECK}:{lost}"))
        else:
            take_up(g, seat, f"{DECK}:{lost}")
            _put_under(g, seat, lost)


def amendments(options: Options) -> Iterator[Amendment]:
    if options.great_person_deck:
        yield toolkit.set_table.wrap(_set_table)
        yield toolkit.gain_great_person.replace(_gain_card)
        yield toolkit.spend_card.wrap(_spend_card)
        yield after(PieceRemoved, _lose_excess)
    else:
        yield toolkit.gain_great_person.wrap(_gain_marker)

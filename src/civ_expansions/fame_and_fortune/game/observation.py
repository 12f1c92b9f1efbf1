"""What the base game's observation leaves out: great person cards, and markers on cities."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from civcore.civ2010 import Ruleset, View

from ..model.components import CityMarker, GreatPersonCard

_DECK = GreatPersonCard.kind


def _marks(view: View) -> Iterator[Hashable]:
    """Seats are counted clockwise from the viewer, as in the base game."""
    who = [(seat - (view.seat or 0)) % len(view.players) for seat in range(len(view.players))]
    for deck in view.decks:
        if deck.name == _DECK:
            yield from (("discarded", card) for card in deck.discards)
    for seat, player in enumerate(view.players):
        for secret in player.face_down:
            if secret.deck == _DECK:
                yield who[seat], "back", secret.back
                yield who[seat], "face", secret.face
    for city in view.cities:
        yield from ((who[city.seat], city.number, marker) for marker in city.markers)


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """The function that encodes this ruleset's views."""
    cards, markers = rules.all(GreatPersonCard), rules.all(CityMarker).values()
    scales: dict[Hashable, int] = {("discarded", card): 1 for card in cards}
    for who in range(rules.players):
        scales |= {(who, "back", it.id): max(1, it.copies) for it in rules.great_people.values()}
        scales |= {(who, "face", card): 1 for card in cards}
        scales |= {
            (who, city, marker.ref): 1 for city in rules.domains["city"] for marker in markers
        }
    slots = {key: (index, scale) for index, (key, scale) in enumerate(scales.items())}

    def encode(view: View) -> Sequence[float]:
        values = [0.0] * len(slots)
        for key in _marks(view):
            if key in slots:
                index, scale = slots[key]
                values[index] = min(1.0, values[index] + 1 / scale)
        return values

    return encode

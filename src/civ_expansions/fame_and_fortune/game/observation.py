"""What the base game's observation leaves out: great person cards, and markers on cities.

Seats are counted clockwise from the viewer, as in the base game.
"""

from collections.abc import Callable, Sequence

from civcore.civ2010 import Ruleset, View
from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.components import CityMarker, GreatPersonCard


def _scales(rules: Ruleset) -> Features:
    """Yield every key of the observation, with the amount that counts as 1."""
    cards = rules.all(GreatPersonCard)
    markers = [marker.ref for marker in rules.all(CityMarker).values()]
    yield from each(("person-discarded",), cards)
    for who in seats_from(0, rules.players):
        for person in rules.great_people.values():
            yield (who, "person-back", person.id), max(1, person.copies)
        yield from each((who, "person"), cards)
        for city in rules.domains["city"]:
            yield from each((who, "city", city), markers)


def _features(view: View) -> Features:
    """Yield what a view shows of each key."""
    who = seats_from(view.seat, len(view.players))
    for deck in view.decks:
        if deck.name == GreatPersonCard.kind:
            yield from each(("person-discarded",), deck.discards)
    for seat, player in enumerate(view.players):
        for card in player.face_down:
            if card.deck == GreatPersonCard.kind:
                yield (who[seat], "person-back", card.back), 1
                yield (who[seat], "person", card.face), 1
    for city in view.cities:
        yield from each((who[city.seat], "city", city.number), city.markers)


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """Return the function that encodes this ruleset's views."""
    return NamedNumbers(_scales(rules), _features)

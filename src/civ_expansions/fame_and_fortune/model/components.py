"""The expansion's kinds of component, and its effects ``Privilege`` and ``Threshold``."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from civcore.civ2010 import (
    Ability,
    Card,
    CityKind,
    InPlay,
    Modifier,
    Permit,
    Quantity,
    Ruleset,
    toolkit,
)
from civcore.civ2010.toolkit import Amount, Context, FigureKind, GreatPersonId
from civcore.engine import Effect, Message, Phrase, Refusal, domain
from civcore.toolkit import memoized

from .keys import FamePermission

CardId = Annotated[str, domain("great-person-card")]
CityMarkerId = Annotated[str, domain("city-marker")]
InvestmentId = Annotated[str, domain("investment")]
MetropolisId = Annotated[str, domain("metropolis")]

NO_MARKER = Phrase("no-great-person", "You need a great person of that type on the map.")
FACE_UP = Phrase("face-up", "That card is face up already.")
_TWO_SQUARES = Phrase("about-metropolis", "A capital on two squares, with ten in its outskirts.")
_KEPT = Phrase("about-great-person-card-kept", "{great_person:name}. Stays face up once used.")
_DISCARDED = Phrase("about-great-person-card", "{great_person:name}. Discarded once used.")
_LEFT_BY = Phrase("about-city-marker", "Left in a city by a disbanded {figure:words}.")
_FOR_PRODUCTION = Phrase(
    "about-city-marker-production", "Discard it for {production} more production."
)
_SPENT_BY_DEFENCE = Phrase("about-city-marker-defence", "Discarded after a successful defence.")

_PRIVILEGES = {key.value: key for key in FamePermission}

_QUANTITIES_OF_ONE_CITY = (Quantity.ARTS, Quantity.CITY_DEFENCE, Quantity.PRODUCTION)


class Privilege(Permit):
    """A permission that the expansion's rules look for."""

    def in_words(self) -> Message:
        key = _PRIVILEGES.get(self.permission)
        return key.in_words() if key else super().in_words()


def grants(card: Card, permission: str) -> bool:
    """Say whether one of a card's effects gives that permission."""
    return any(
        isinstance(effect, Permit) and effect.permission == permission for effect in card.effects
    )


class Threshold(Effect):
    """The heading, on an investment card, of the effects that so many markers bring."""

    text = "With {markers} {markers:marker|markers}:"
    markers: Annotated[int, Meta(ge=1, le=99)]


class Metropolis(CityKind, frozen=True, kw_only=True):
    """A capital on two squares. Where there are several kinds, its owner chooses one.

    Its ``arts``, ``city-defence`` and ``production`` modifiers take the place of the capital's
    and apply to it alone. Its other effects are its owner's.
    """

    kind = "metropolis"

    @property
    def lasting(self) -> list[Effect]:
        """The effects that are its owner's, rather than the city's alone."""
        return [
            effect
            for effect in self.effects
            if not (isinstance(effect, Modifier) and effect.quantity in _QUANTITIES_OF_ONE_CITY)
        ]

    def in_force(self, card: InPlay, standing: Sequence[str]) -> Iterable[Effect]:
        return self.lasting

    def figures_in_words(self) -> Iterable[Message]:
        yield _TWO_SQUARES()


class Investment(Card, frozen=True, kw_only=True):
    """A card that every player has. Its ``effects`` come in runs, each headed by a ``Threshold``.

    Only the run of the highest threshold reached is in force. An ``AtOnce`` effect happens as
    its threshold is reached.
    """

    kind = "investment"
    has_own_row = True

    @cached_property
    def levels(self) -> dict[int, list[Effect]]:
        """The effects of each threshold."""
        levels: dict[int, list[Effect]] = {}
        run: list[Effect] = []
        for effect in self.effects:
            if isinstance(effect, Threshold):
                run = levels.setdefault(effect.markers, [])
            else:
                run.append(effect)
        return levels

    def in_force(self, card: InPlay, standing: Sequence[str]) -> Iterable[Effect]:
        levels = self.levels
        reached = [threshold for threshold in levels if threshold <= card.counters]
        return levels[max(reached)] if reached else ()

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from super().faults(rules)
        thresholds = [effect.markers for effect in self.effects if isinstance(effect, Threshold)]
        if not thresholds or not isinstance(self.effects[0], Threshold):
            yield "effects", "an investment's effects must begin with a threshold"
        elif thresholds != sorted(set(thresholds)):
            yield "effects", "the thresholds must rise"


@memoized(lambda g: ([(player.tableau, player.pyramid) for player in g.state.players],))
def _face_up_cards(tables: list[tuple[Sequence[InPlay], Sequence[Sequence[str]]]]) -> set[str]:
    """Return every card that is in some player's tableau or pyramid."""
    in_tableau = {card.ref for tableau, _ in tables for card in tableau}
    return in_tableau.union(*[row for _, pyramid in tables for row in pyramid])


class GreatPersonCard(Card, frozen=True, kw_only=True):
    """A secret card that works while its owner has a marker of its type on the map."""

    kind = "great-person-card"
    has_own_row = True
    person: GreatPersonId
    """Its type of marker, which everyone knows."""
    kept: bool = False
    """Whether it stays face up once used, rather than being discarded."""

    @property
    def back(self) -> str:
        return self.person

    @cached_property
    def is_lasting(self) -> bool:
        """Whether turning it face up does anything by itself."""
        return self.kept and not all(isinstance(effect, Ability) for effect in self.effects)

    def in_force(self, card: InPlay, standing: Sequence[str]) -> Iterable[Effect]:
        return self.effects if f"great-person:{self.person}" in standing else ()

    def refusal(self, g: Context, seat: int) -> Refusal:
        if f"great-person:{self.person}" not in toolkit.unblockaded_pieces(g, seat):
            return NO_MARKER
        return FACE_UP if self.copies == 1 and self.ref in _face_up_cards(g) else None

    def figures_in_words(self) -> Iterable[Message]:
        yield (_KEPT if self.kept else _DISCARDED)(great_person=self.person)


class CityMarker(Card, frozen=True, kw_only=True):
    """What a disbanded figure can leave in a city. Its modifiers apply to that city alone."""

    kind = "city-marker"
    left_by: FigureKind
    production: Amount = 0
    """What discarding it adds to a production action."""
    spent_by_defence: bool = False
    """Whether it is discarded once the city has held against an attack."""

    def figures_in_words(self) -> Iterable[Message]:
        yield _LEFT_BY(figure=self.left_by)
        if self.production:
            yield _FOR_PRODUCTION(production=self.production)
        if self.spent_by_defence:
            yield _SPENT_BY_DEFENCE()

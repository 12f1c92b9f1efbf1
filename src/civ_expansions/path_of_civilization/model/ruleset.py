"""The components of a ruleset, indexed as the rules look them up."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from civcore import engine
from civcore.engine import Assembly, Deck

from . import components as kinds
from .answers import Buy, PlaceLeft, PlaceRight
from .components import Card
from .counts import Cards
from .ids import MARKET_LEVELS, MARKETS, TYPES
from .state import Options, Player, State


def deck_name(kind: str, level: int) -> str:
    """Name the deck, and so the draw, of the wonders or leaders of one level."""
    return f"{kind}-{level}"


class Ruleset(engine.Ruleset):
    """The ruleset of a ``path`` game, with its components by kind, then by id unless noted."""

    options: Options
    state_type = State

    def __init__(self, assembly: Assembly) -> None:
        super().__init__(assembly)
        self.seats = tuple(range(self.players))
        self.solo = self.players == 1
        self.technologies = self.all(kinds.Technology)
        self.leaders = self.all(kinds.Leader)
        self.wonders = self.all(kinds.Wonder)
        self.challenges = self.all(kinds.Challenge)
        self.battles = self.all(kinds.Battle)
        self.benefits = self.all(kinds.Benefit)
        self.civilizations = self.all(kinds.Civilization)
        self.automas = self.all(kinds.Automa)
        self.automa_actions = self.all(kinds.AutomaAction)
        self.difficulties = {each.level: each for each in self.all(kinds.Difficulty).values()}
        """By level."""
        self.market_cards = {each.players: each for each in self.all(kinds.MarketCard).values()}
        """By number of players."""
        self.population = sorted(self.all(kinds.PopulationSpace).values(), key=lambda s: s.space)
        self.philosophy = sorted(self.all(kinds.PhilosophyLevel).values(), key=lambda s: s.level)
        """The levels from 1, so that a pawn's level is the index of the next."""
        self.starting = tuple(
            each.id for each in self.technologies.values() if not each.level and each.copies
        )
        self.piles = [each for each in self.technologies.values() if each.level]
        self.cards: dict[str, Card] = {
            card.ref: card for card in (*self.piles, *self.wonders.values(), *self.leaders.values())
        }
        """All that can be bought, by ``"kind:id"``."""
        self._costs = {ref: card.cost for ref, card in self.cards.items()}
        self._buys = {ref: Buy(ref) for ref in self.cards}
        self._placements = [
            {name: side(name) for name in self.technologies} for side in (PlaceLeft, PlaceRight)
        ]
        """The actions that fill a left slot, then those that fill a right one."""
        self._piles_by_track = [
            (track, [(p.id, p.ref, self._buys[p.ref]) for p in self.piles if p.type == track])
            for track in TYPES
        ]
        """The library, by the track that pays."""
        self._cards_have_powers = any(
            card.powers for card in (*self.technologies.values(), *self.wonders.values())
        )
        """Whether any technology or wonder has a lasting effect. None in the box does."""
        self._matches: dict[Cards, tuple[str, ...]] = {}

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        return {"purchase": self.cards}

    def _matching(self, cards: Cards) -> tuple[str, ...]:
        """Return the cards that fit, among all that can be bought, each as ``"kind:id"``."""
        if cards not in self._matches:
            fitting = [ref for ref, card in self.cards.items() if cards.matches(card)]
            self._matches[cards] = tuple(fitting)
        return self._matches[cards]

    def owned(self, player: Player) -> list[Card]:
        """Return a player's technologies, leaders and wonders, wherever they lie."""
        return [
            *map(self.technologies.__getitem__, player.technologies),
            *map(self.leaders.__getitem__, player.leaders),
            *map(self.wonders.__getitem__, player.wonders),
        ]

    @cached_property
    def decks(self) -> dict[str, Deck]:
        """The decks as a game starts."""
        decks = {"benefit": self.deck("benefit", self.benefits.values())}
        for kind in MARKETS:
            for level in MARKET_LEVELS:
                cards = [c for c in self.cards.values() if (c.kind, c.level) == (kind, level)]
                decks[deck_name(kind, level)] = self.deck(kind, cards)
        return decks


Context = engine.Context[State, Ruleset]

"""The components of a ruleset, indexed as the rules look them up."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache, partial

from civcore import engine
from civcore.engine import Assembly, Deck

from . import components as kinds
from .answers import Buy, PlaceLeft, PlaceRight
from .components import Card
from .counts import Cards
from .gain import Gain, combined
from .ids import MARKET_LEVELS, MARKETS, MAX_RESEARCH, TYPES
from .spare_spaces import population_track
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
        self.population = population_track(self.all(kinds.PopulationSpace).values())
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
        self._track_ends: dict[str, int] = dict.fromkeys(TYPES, MAX_RESEARCH)
        """The last space of each track that has one."""
        self._track_ends["population"] = len(self.population) - 1
        self._costs = {ref: card.cost for ref, card in self.cards.items()}
        self._market_buys = {
            "wonder": {name: Buy(card.ref) for name, card in self.wonders.items()},
            "leader": {name: Buy(card.ref) for name, card in self.leaders.items()},
        }
        self._placements = [
            {name: side(name) for name in self.technologies} for side in (PlaceLeft, PlaceRight)
        ]
        """The actions that fill a left slot, then those that fill a right one."""
        self._cheapest = {
            currency: min(
                (c.cost for c in self.cards.values() if c.currency == currency), default=0
            )
            for currency in ("builders", "ambassadors", *TYPES)
        }
        """The lowest printed cost, by what pays it."""
        self._piles_within = lru_cache(maxsize=256)(self._piles_costing)
        self._cards_have_powers = any(
            card.powers for card in (*self.technologies.values(), *self.wonders.values())
        )
        """Whether any technology or wonder has a lasting effect. None in the box does."""
        self._deployment_of = cache(partial(self._printed_on, "deployment"))
        self._research_of = cache(partial(self._printed_on, "research"))
        self._matches: dict[Cards, tuple[str, ...]] = {}
        self._id_matches: dict[Cards, list[set[str]]] = {}

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        return {"purchase": self.cards}

    def _piles_costing(self, track: str, most: int) -> list[tuple[str, Buy]]:
        """Return the piles that a track pays for, up to a printed cost, each with its purchase."""
        return [(p.id, Buy(p.ref)) for p in self.piles if p.type == track and p.cost <= most]

    def _printed_on(self, side: str, technologies: tuple[str, ...]) -> Gain:
        """Add up one side of some technologies."""
        return combined(*[getattr(self.technologies[each], side) for each in technologies])

    def _matching(self, cards: Cards) -> tuple[str, ...]:
        """Return the cards that fit, among all that can be bought, each as ``"kind:id"``."""
        if cards not in self._matches:
            fitting = [ref for ref, card in self.cards.items() if cards.matches(card)]
            self._matches[cards] = tuple(fitting)
        return self._matches[cards]

    def _ids_matching(self, cards: Cards) -> list[set[str]]:
        """Return the ids of the technologies, of the leaders and of the wonders that fit."""
        found = self._id_matches.get(cards)
        if found is None:
            found = self._id_matches[cards] = [
                {name for name, card in kind.items() if cards.matches(card)}
                for kind in (self.technologies, self.leaders, self.wonders)
            ]
        return found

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

"""The components of a ruleset, indexed as the rules look them up."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from civcore import SetupError, engine
from civcore.engine import Assembly, Deck, Effect, Secret
from civcore.toolkit import Key

from . import components as kinds
from .components import Card, Icons
from .effects import Ability, Modifier, Outcome, Substitute, When, While
from .grid import TILE_SIZE, Grid, printed_at, square_at
from .ids import AGES, MAX_CITIES
from .keys import COUNTS, PERMISSIONS, PROHIBITIONS, QUANTITIES, Quantity
from .state import Options, PlacedTile, State

T = TypeVar("T")


class Ground(Struct, frozen=True, kw_only=True):
    """What is printed on a square, or on the disaster marker that covers it."""

    terrain: str
    water: bool
    icons: Icons
    resource: str | None = None
    marker: str | None = None
    """The marker that is put there when the tile is discovered."""
    suggested: bool = False
    """Whether it is the capital's site recommended for beginners."""


class CardAbility(Struct, frozen=True):
    """An ability, with the component that has it and its index among that one's abilities."""

    source: str
    index: int
    ability: Ability


def _effects_in(value: object) -> Iterator[Effect]:
    """Yield every effect inside a component or a tuple, however deeply it is nested."""
    if isinstance(value, Effect):
        yield value
    parts = astuple(value) if isinstance(value, Struct) else value
    if isinstance(parts, tuple):
        for part in parts:
            yield from _effects_in(part)


_KEY_FIELDS = ("count", "per", "permission", "prohibition", "quantity")


def _with_keys(value: T, keys: Mapping[Any, Key]) -> T:
    """Put each plugin's ``Key`` in place of its plain string, so that descriptions can word it."""
    if isinstance(value, tuple):
        return cast(T, tuple([_with_keys(each, keys) for each in value]))
    if not isinstance(value, Card | Effect | Outcome):
        return value
    fields = {
        name: keys.get(held, held) if name in _KEY_FIELDS else _with_keys(held, keys)
        for name, held in asdict(value).items()
    }
    return cast(T, replace(value, **fields))


def _pays_for(card: Card) -> list[str]:
    """Return the resources as which a marker or a card can be spent."""
    resources = [card.resource] if isinstance(card, kinds.Reward) and card.resource else []
    for effect in card.effects:
        if isinstance(effect, Substitute):
            resources += effect.resources
    return resources


class Ruleset(engine.Ruleset):
    """The ruleset of a ``civ2010`` game, as ``game.rules`` and ``g.rules``. Each dict is by id."""

    options: Options
    state_type = State

    def __init__(self, assembly: Assembly) -> None:
        own_keys = {
            key: key for _, keys in assembly.domains for key in keys if isinstance(key, Key)
        }
        components = (
            [_with_keys(each, own_keys) for each in assembly.components] if own_keys else None
        )
        super().__init__(assembly._replace(components=components or assembly.components))
        quantities = (
            *Quantity,
            *[k for name, keys in assembly.domains if name == "quantity" for k in keys],
        )
        self._starts: dict[str, int | str] = {
            str(key): getattr(key, "start", 0) for key in reversed(quantities)
        }
        """The value at which each quantity starts."""
        self._descriptions: dict[object, engine.Message] = {}
        """The prompts and labels that quote an effect, which are slow to word."""
        self.cards = {ref: each for ref, each in self.catalogue.items() if isinstance(each, Card)}
        """Every component, by its ``"kind:id"``."""
        self.buildings = self.all(kinds.Building)
        self.city_kinds = self.all(kinds.CityKind)
        self.civilizations = self.all(kinds.Civilization)
        self.figures = self.all(kinds.FigureType)
        self.governments = self.all(kinds.Government)
        self.great_people = self.all(kinds.GreatPerson)
        self.markers = self.all(kinds.Marker)
        self.techs = self.all(kinds.Tech)
        self.terrains = self.all(kinds.Terrain)
        self.tiles = self.all(kinds.Tile)
        self.unit_types = self.all(kinds.UnitType)
        self.units = self.all(kinds.Unit)
        self.wonders = self.all(kinds.Wonder)
        self.improvements = {
            ref: card for ref, card in self.cards.items() if isinstance(card, kinds.Improvement)
        }
        """Buildings, wonders and great people, by ``"kind:id"``."""
        self.market_resources = [
            each.id for each in self.all(kinds.Resource).values() if each.market
        ]
        self.track = sorted(self.all(kinds.CultureSpace).values(), key=lambda space: space.number)
        """The culture track: ``track[n]`` is the space after space ``n``."""
        self._abilities = {
            ref: [CardAbility(ref, index, ability) for index, ability in enumerate(card.abilities)]
            for ref, card in self.cards.items()
        }
        """Each component's abilities, by its ``"kind:id"``."""
        self._pays_for = {
            ref: paid for ref, card in self.cards.items() if (paid := _pays_for(card))
        }
        """The resources that each marker or card can pay for."""
        self._effects = list(_effects_in(tuple(self.cards.values())))
        """Every effect that a component holds, however deeply."""
        self._watched_by_opponents = {
            effect.event
            for effect in self._effects
            if isinstance(effect, When) and effect.whose == "opponent"
        }
        """The events that can trigger an effect of someone other than their seat."""
        self._stacking_never_falls = not any(
            isinstance(effect, Modifier) and effect.quantity == Quantity.STACKING_LIMIT
            for card in self.cards.values()
            if not isinstance(card, kinds.Tech | kinds.Civilization)
            for effect in _effects_in(card)
        )
        """Whether only techs and sheets, which are never lost, change the stacking limit."""
        self.faq = self.options.rulings == "faq"
        """Whether the FAQ prevails over the rulebook."""
        self._timings = {
            ability.timing for card in self.cards.values() for ability in card.abilities
        }
        layouts = [each for each in self.all(kinds.Layout).values() if each.players == self.players]
        if not layouts:
            raise SetupError(f"there is no map layout for {self.players} players")
        self.layout = layouts[-1]
        self.grid = Grid(self.layout.slots)
        """Every square of the map, explored or not."""
        self._printed: dict[PlacedTile, dict[str, Ground]] = {}

    @cached_property
    def decks(self) -> Mapping[str, Deck]:
        """Every deck, full. A plugin adds its own to the state at set-up."""
        neutral_tiles = [tile for tile in self.tiles.values() if not tile.home]
        decks = {
            "tile": self.deck("tile", neutral_tiles),
            "hut": self.deck("hut", self.all(kinds.Hut).values(), recycles=False),
            "village": self.deck("village", self.all(kinds.Village).values(), recycles=False),
            "great-person": self.deck("great-person", self.great_people.values(), recycles=False),
        }
        for unit_type in self.unit_types:
            units = [unit for unit in self.units.values() if unit.unit_type == unit_type]
            decks[unit_type] = self.deck("unit", units)
        for age in AGES:
            events = [card for card in self.all(kinds.CultureEvent).values() if card.age == age]
            decks[f"{age}-event"] = self.deck("culture-event", events)
        for age in AGES:
            wonders = [wonder for wonder in self.wonders.values() if wonder.age == age]
            decks[f"{age}-wonder"] = self.deck("wonder", wonders, recycles=False)
        return decks

    @cached_property
    def _coins_on_tile(self) -> Mapping[str, int]:
        """The number of coins printed on each tile."""
        return {
            tile.id: sum(self._ground(each).icons.coins for each in " ".join(tile.rows).split())
            for tile in self.tiles.values()
        }

    def _condition_holds(self, g: "Context", seat: int, source: str, condition: While) -> bool:
        """Judge a ``While``. Counting rests on the effects in force, so the rules supply this."""
        raise NotImplementedError

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        def refs(*classes: type[Card]) -> list[str]:
            return [ref for ref, card in self.cards.items() if isinstance(card, classes)]

        cards = self.cards.items()
        return {
            "square": self.grid.position,
            "city": range(MAX_CITIES),
            "deck": self.decks,
            "item": refs(kinds.FigureType, kinds.UnitType, kinds.Improvement),
            "source": [ref for ref, card in cards if card.abilities],
            "token": [
                *refs(kinds.Resource, kinds.Reward, kinds.CultureEvent),
                *self._pays_for,
            ],
            "coin-holder": [ref for ref, card in cards if card.holds_coins],
            "quantity": QUANTITIES.values(),
            "count": COUNTS.values(),
            "permission": PERMISSIONS.values(),
            "prohibition": PROHIBITIONS.values(),
        }

    def printed(self, placed: PlacedTile) -> Mapping[str, Ground]:
        """Return the squares of a tile as it lies on the table."""
        if placed not in self._printed:
            rows = [row.split() for row in self.tiles[placed.tile].rows]
            top, left = self.grid.slots[placed.slot]
            squares = {}
            for row in range(TILE_SIZE):
                for column in range(TILE_SIZE):
                    printed_row, printed_column = printed_at(row, column, placed.facing)
                    written = rows[printed_row][printed_column]
                    squares[square_at(top + row, left + column)] = self._ground(written)
            self._printed[placed] = squares
        return self._printed[placed]

    def _ground(self, written: str) -> Ground:
        """Read a square as a tile writes it, such as ``"F+wheat"``."""
        letter, *marks = written.split("+")
        terrain = next(each for each in self.terrains.values() if each.letter == letter)
        icons = replace(
            terrain.icons,
            culture=terrain.icons.culture + marks.count("wonder"),
            coins=terrain.icons.coins + marks.count("coin"),
        )
        resource = next((mark for mark in marks if mark in self.market_resources), None)
        marker = next((mark for mark in marks if mark in self.markers), None)
        return Ground(
            terrain=terrain.id,
            water=terrain.water,
            icons=icons,
            resource=resource,
            marker=marker,
            suggested="capital" in marks,
        )


Context = engine.Context[State, Ruleset]
"""What every rule of this game is handed, as ``g``."""


def face_of(g: Context, secret: Secret) -> Card:
    """Return the component that a face-down card is."""
    return cast(Card, g.rules.components[g.state.decks[secret.deck].kind][secret.face])


def turn_order(g: Context) -> list[int]:
    """Return the seats, clockwise from the first player."""
    return [g.state.first_player, *opponents(g, g.state.first_player)]


def opponents(g: Context, seat: int) -> list[int]:
    """Return the other seats, clockwise from that one."""
    return [*range(seat + 1, g.rules.players), *range(seat)]

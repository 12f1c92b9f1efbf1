"""The kinds of component in the box."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from civcore.engine import Component, Effect, Fragment, Message, Phrase, Refusal, title, unknown

from .effects import Ability, AtOnce, Modifier, Outcome, Substitute, While, nested
from .grid import TILE_SIZE
from .ids import (
    Age,
    Amount,
    BuildingId,
    DeckName,
    Facing,
    GovernmentId,
    Level,
    Ref,
    ResourceId,
    TechId,
    TerrainId,
    TileId,
    UnitTypeId,
)
from .wording import all_of, amounts, tile_rows

MAX_ABILITIES = 3
Faults = Iterator[tuple[str, str]]
Coordinate = Annotated[int, Meta(ge=0, le=60)]


class Icons(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a square, or the marker on it, shows."""

    production: Amount = 0
    trade: Amount = 0
    culture: Amount = 0
    coins: Amount = 0
    combat: Amount = 0

    def in_words(self) -> Message:
        if shown := amounts(**asdict(self)):
            return Phrase("shows-icons", "Shows {icons}.")(icons=shown)
        return Phrase("shows-no-icons", "Shows no icons.")()

    def describe(self) -> str:
        return self.in_words().text


class InPlay(Struct, frozen=True, kw_only=True):
    """A face-up card in front of a player: a wonder, or whatever a plugin puts there."""

    ref: Ref
    counters: Annotated[int, Meta(ge=0)] = 0
    obsolete: bool = False


class Card(Component, frozen=True, kw_only=True):
    """The base of this game's components."""

    held_in: ClassVar[Literal["hand", "markers", "face_down"]] = "face_down"
    """The field of a player that holds it while it is face down."""
    holds_coins: ClassVar[bool] = False
    """Whether coin tokens can sit on it."""

    has_own_row: ClassVar[bool] = False
    """Whether its plugin's panels list it in front of a seat, so that the game's own need not."""

    @cached_property
    def abilities(self) -> list[Ability]:
        """Its abilities, which ``Use`` names by their index here."""
        inside = [
            each for effect in self.effects if isinstance(effect, While) for each in effect.effects
        ]
        return [effect for effect in (*self.effects, *inside) if isinstance(effect, Ability)]

    def in_force(self, card: InPlay, standing: Sequence[str]) -> Iterable[Effect]:
        """Return its effects in a tableau. ``standing`` is its owner's unblockaded pieces."""
        return () if card.obsolete else self.effects

    def in_pyramid(self) -> Iterable[Effect]:
        """Return its effects while it fills a slot of a pyramid: none, unless it is a tech."""
        return ()

    def refusal(self, g: Any, seat: int) -> Refusal:
        """Return why it may not be used from face down, or None. Judge only by what is public."""
        return None

    def faults(self, rules: Any) -> Faults:
        if len(self.abilities) > MAX_ABILITIES:
            yield "effects", f"a component has at most {MAX_ABILITIES} abilities"
        for effect in self.effects:
            if isinstance(effect, Modifier) and effect.quantity == effect.per == "coins":
                yield "effects", "coins cannot be counted per coin"
            if isinstance(effect, While) and any(
                isinstance(e, While | AtOnce) for e in effect.effects
            ):
                yield "effects", "a while holds only lasting effects, and no other while"
            if isinstance(effect, Substitute) and not (effect.pay or effect.once_a_turn):
                yield "effects", "a substitute that costs nothing must be once a turn"
        for outcome in nested(self.effects, Outcome):
            yield from (("effects", fault) for fault in outcome.faults(self))


class Civilization(Card, frozen=True, kw_only=True):
    """A civilization sheet."""

    kind = "civilization"
    holds_coins = True
    leader: str = ""
    home_tile: TileId
    starting_tech: TechId
    government: GovernmentId = "despotism"
    learning_game: bool = True
    """Whether it is dealt in the learning game."""

    def figures_in_words(self) -> Iterable[Message]:
        starts = Phrase("civilization-starts", "Starts with {tech:name}, under {government:name}.")
        yield starts(tech=self.starting_tech, government=self.government)


class Tech(Card, frozen=True, kw_only=True):
    """A tech card. Every player has their own copy."""

    kind = "tech"
    holds_coins = True
    level: Level

    def in_pyramid(self) -> Iterable[Effect]:
        return self.effects

    def figures_in_words(self) -> Iterable[Message]:
        yield Phrase("tech-level", "Level {level}.")(level=self.level)


class Government(Card, frozen=True, kw_only=True):
    """A government."""

    kind = "government"
    access: Literal["unlocked", "start", "transition"] = "unlocked"
    """Whether a tech unlocks it, everyone has it, or it is the way between the others."""

    def figures_in_words(self) -> Iterable[Message]:
        yield {
            "unlocked": Phrase("government-by-tech", "Unlocked by a tech."),
            "start": Phrase("government-for-all", "Open to everyone."),
            "transition": Phrase("government-between", "The way from one government to another."),
        }[self.access]()


class Improvement(Card, frozen=True, kw_only=True):
    """A marker in a city, whose icons take the place of its square's."""

    icons: Icons = Icons()

    def figures_in_words(self) -> Iterable[Message]:
        yield self.icons.in_words()


class Building(Improvement, frozen=True, kw_only=True):
    """One face of a building marker. Its effects apply to its city alone."""

    kind = "building"
    cost: Amount
    terrain: tuple[TerrainId, ...] = ()
    """Where it can stand; by default on any land."""
    limited: bool = False
    upgrades: BuildingId | None = None
    """The basic building on its other face, whose ``copies`` they share."""
    walls: bool = False
    """Whether it stands in the city centre, one to a city, and makes the attacker play first."""

    @cached_property
    def marker(self) -> str:
        """The id of the basic face, which names the supply."""
        return self.upgrades or self.id

    def figures_in_words(self) -> Iterable[Message]:
        if self.walls:
            yield Phrase(
                "walls-cost", "Costs {cost}, in the city centre. An attacker plays the first unit."
            )(cost=self.cost)
            return
        if self.terrain:
            costs = Phrase("building-cost", "Costs {cost}, on {terrain:words.or}.")
        else:
            costs = Phrase("building-cost-on-land", "Costs {cost}, on land.")
        yield costs(cost=self.cost, terrain=self.terrain)
        yield self.icons.in_words()
        if self.limited:
            yield Phrase("building-is-limited", "Limited.")()
        if self.upgrades:
            yield Phrase("building-upgrades", "Upgrades the {building:name}.")(
                building=self.upgrades
            )

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if self.upgrades and rules.buildings[self.upgrades].upgrades:
            yield "upgrades", f"{self.upgrades!r} is not a basic building"


class Wonder(Improvement, frozen=True, kw_only=True):
    """A wonder's card and marker."""

    kind = "wonder"
    holds_coins = True
    age: Age
    cost: Amount
    discount_tech: TechId | None = None
    discount: Amount = 0

    def in_force(self, card: InPlay, standing: Sequence[str]) -> Iterable[Effect]:
        return super().in_force(card, standing) if self.ref in standing else ()

    def figures_in_words(self) -> Iterable[Message]:
        if self.discount_tech:
            costs = Phrase(
                "wonder-cost-with-tech",
                "{age:name}. Costs {cost}, {discount} less with {tech:name}.",
            )
        else:
            costs = Phrase("wonder-age-and-cost", "{age:name}. Costs {cost}.")
        yield costs(age=self.age, cost=self.cost, discount=self.discount, tech=self.discount_tech)
        yield self.icons.in_words()


class GreatPerson(Improvement, frozen=True, kw_only=True):
    """A type of great person marker."""

    kind = "great-person"


class CultureEvent(Card, frozen=True, kw_only=True):
    """A culture event card."""

    kind = "culture-event"
    held_in = "hand"
    age: Age


class CultureSpace(Card, frozen=True, kw_only=True):
    """A space of the culture track, with what it costs to enter."""

    kind = "culture-space"
    number: Annotated[int, Meta(ge=1, le=99)]
    age: Age
    culture: Amount
    trade: Amount = 0

    def figures_in_words(self) -> Iterable[Message]:
        price = all_of(amounts(culture=self.culture, trade=self.trade))
        yield Phrase("space-cost", "Costs {price}.")(price=price)

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if [space.number for space in rules.track] != list(range(1, len(rules.track) + 1)):
            yield "number", "the spaces must be numbered from 1, with no gap or repeat"


class FigureType(Card, frozen=True, kw_only=True):
    """The army or the scout. ``copies`` is the number that each player has."""

    kind = "figure"
    cost: Amount

    def figures_in_words(self) -> Iterable[Message]:
        yield Phrase("figure-cost", "Costs {cost}.")(cost=self.cost)

    def faults(self, rules: Any) -> Faults:
        if self.id not in ("army", "scout"):
            yield "id", "the only figures are the army and the scout"


class UnitType(Card, frozen=True, kw_only=True):
    """A deck of unit cards."""

    kind = "unit-type"
    costs: Annotated[tuple[Amount, ...], Meta(min_length=1)]
    """At each rank."""
    ranks: tuple[str, ...] = ()
    """What a unit is called at each rank."""
    trumps: tuple[UnitTypeId, ...] = ()
    basic: bool = True
    """Whether players start with one, can produce it from the start, and barbarians have one."""

    def figures_in_words(self) -> Iterable[Message]:
        yield Phrase("unit-costs", "Costs {costs} by rank.")(costs=" / ".join(map(str, self.costs)))
        if self.trumps:
            yield Phrase("unit-trumps", "Trumps {unit_type:words.and}.")(unit_type=self.trumps)
        else:
            yield Phrase("unit-trumps-nothing", "Trumps nothing.")()


def rank_name(unit_type: UnitType, name: str) -> str | Message:
    """Return what a unit is called for a template's ``:name``: as an id, if one spells it."""
    if name not in unit_type.ranks:
        return unit_type.ref
    word = f"rank:{name.lower().replace(' ', '-')}"
    return word if title(word) == name else Fragment("rank-as-written", "{name}")(name=name)


class Unit(Card, frozen=True, kw_only=True):
    """A unit card."""

    kind = "unit"
    unit_type: UnitTypeId
    strength: Annotated[int, Meta(ge=1, le=99)]
    """At rank 1. Each further rank adds one."""
    health: Annotated[int, Meta(ge=1, le=99)] | None = None
    """The wounds that kill it at rank 1, where that is not simply its strength."""

    def figures_in_words(self) -> Iterable[Message]:
        if self.health:
            card = Phrase(
                "unit-card-with-health",
                "{unit_type:name} of strength {strength} and health {health} at rank 1.",
            )
        else:
            card = Phrase("unit-card", "{unit_type:name} of strength {strength} at rank 1.")
        yield card(unit_type=self.unit_type, strength=self.strength, health=self.health)


class Resource(Card, frozen=True, kw_only=True):
    """A resource. The market holds one token of each market resource per player."""

    kind = "resource"
    market: bool = True

    def figures_in_words(self) -> Iterable[Message]:
        if self.market:
            yield Phrase("resource-of-the-market", "Harvested from the market.")()
        else:
            yield Phrase("resource-of-markers", "Found in huts and villages only.")()


class Reward(Card, frozen=True, kw_only=True):
    """The face of a hut or village marker. With an ``AtOnce`` effect it is not kept."""

    held_in = "markers"
    resource: ResourceId | None = None

    def figures_in_words(self) -> Iterable[Message]:
        if self.resource:
            yield Phrase("spent-as", "Can be spent as {resource:words}.")(resource=self.resource)


class Hut(Reward, frozen=True, kw_only=True):
    """The face of a hut marker."""

    kind = "hut"


class Village(Reward, frozen=True, kw_only=True):
    """The face of a village marker."""

    kind = "village"


class Marker(Card, frozen=True, kw_only=True):
    """What a tile's symbol puts on a square. No city is founded beside one.

    It goes to the first group that ends its move there, and its ``AtOnce`` effects happen.
    """

    kind = "marker"
    deck: DeckName | None = None
    """The deck from which its hidden face is drawn."""
    halts: bool = True
    """Whether entering its square ends a move."""
    guarded: bool = False
    """Whether barbarians must be beaten first."""
    scouts: Literal["never", "permitted", "escorted", "freely"] = "never"
    """When scouts may enter. They claim it only if ``permitted`` by ``scouts-explore-huts``."""
    shields: bool = False
    """Whether no card or ability can touch its square."""
    stays: bool = False
    """Whether it is part of the map: never taken, no bar to figures, and fixing the terrain."""

    def figures_in_words(self) -> Iterable[Message]:
        if self.stays:
            return
        if self.guarded:
            yield Phrase("marker-is-guarded", "Won from barbarians.")()
        else:
            yield Phrase("marker-is-free", "Taken by an army that stops on it.")()


class CityKind(Card, frozen=True, kw_only=True):
    """A city marker. Its effects apply to that city alone."""

    kind = "city-kind"


class Terrain(Card, frozen=True, kw_only=True):
    """A type of terrain. Tiles write it by its ``letter``."""

    kind = "terrain"
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z")]
    icons: Icons = Icons()
    water: bool = False

    def figures_in_words(self) -> Iterable[Message]:
        yield self.icons.in_words()


class Disaster(Card, frozen=True, kw_only=True):
    """A two-sided marker that changes a square's terrain."""

    kind = "disaster"
    faces: tuple[TerrainId, ...]

    def figures_in_words(self) -> Iterable[Message]:
        yield Phrase("disaster-faces", "Turns a square to {terrain:words.or}.")(terrain=self.faces)


class Tile(Card, frozen=True, kw_only=True):
    """A map tile, written facing north: its entry arrow is below the last row.

    Each row is four squares. A square is a terrain's letter, then any of ``+wonder``, ``+coin``,
    ``+capital`` (the suggested site), a resource or a marker, as in ``"G+hut F+wheat W M"``.
    """

    kind = "tile"
    rows: Annotated[tuple[str, ...], Meta(min_length=TILE_SIZE, max_length=TILE_SIZE)]
    home: bool = False

    def figures_in_words(self) -> Iterable[Message]:
        if self.home:
            tile = Phrase("home-tile-rows", "Home tile: {rows}.")
        else:
            tile = Phrase("neutral-tile-rows", "Neutral tile: {rows}.")
        yield tile(rows=tile_rows(self.rows))

    def faults(self, rules: Any) -> Faults:
        letters = [terrain.letter for terrain in rules.terrains.values()]
        marks = ["wonder", "coin", "capital", *rules.market_resources, *rules.markers]
        water = [terrain.letter for terrain in rules.terrains.values() if terrain.water]
        central = [square for row in self.rows[1:3] for square in row.split()[1:3]]
        if self.home and all(square.partition("+")[0] in water for square in central):
            yield "rows", "a home tile needs a central square that is not water, for the capital"
        for row in self.rows:
            if len(row.split()) != TILE_SIZE:
                yield "rows", f"{row!r} must have {TILE_SIZE} squares"
            for letter, *shown in (square.split("+") for square in row.split()):
                if letter not in letters:
                    yield "rows", unknown("terrain letter", letter, letters)
                for mark in shown:
                    if mark not in marks:
                        yield "rows", unknown("mark", mark, marks)
                    elif self.home and mark in rules.markers:
                        yield "rows", f"a home tile cannot hold a {mark} marker"


class Layout(Card, frozen=True, kw_only=True):
    """The map for a number of players. The last layout listed for that number is used."""

    kind = "layout"
    players: Annotated[int, Meta(ge=1, le=12)]
    homes: tuple[tuple[Coordinate, Coordinate, Facing], ...]
    """The top left (row, column) and the facing of each seat's home tile, clockwise."""
    neutrals: tuple[tuple[Coordinate, Coordinate], ...]

    @property
    def slots(self) -> list[tuple[int, int]]:
        """Every place for a tile, the homes first."""
        return [*((row, column) for row, column, _ in self.homes), *self.neutrals]

    def figures_in_words(self) -> Iterable[Message]:
        yield Phrase(
            "layout-tiles",
            "{homes} home {homes:tile|tiles} and {neutrals} neutral {neutrals:tile|tiles}.",
        )(homes=self.players, neutrals=len(self.neutrals))

    def faults(self, rules: Any) -> Faults:
        if len(self.homes) != self.players:
            yield "homes", f"{self.players} players need as many home tiles"
        slots = self.slots
        for index, (row, column) in enumerate(slots):
            if any(
                abs(row - other_row) < TILE_SIZE and abs(column - other_column) < TILE_SIZE
                for other_row, other_column in slots[:index]
            ):
                yield "neutrals", f"the tile at ({row}, {column}) overlaps another"

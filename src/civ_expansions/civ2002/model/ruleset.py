"""The components of a ruleset, indexed as the rules look them up."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import get_args

from msgspec import Struct

from civcore import PluginError, SetupError, engine
from civcore.engine import Assembly, Effect, unknown

from . import components as kinds
from .effects import Discount, Permission, PermissionName, Permit, TradeRange
from .ids import ERA_NUMBER, MAX_PIECES
from .map import Board
from .state import Options, State

CardsByHolding = list[tuple[str, frozenset[str]]]
"""The ids of some cards, each set after the field of ``Player`` that would hold them."""


class CardFace(Struct, frozen=True, order=True, cache_hash=True, gc=False):
    """What a city card shows, before any happiness or productivity point is placed on it."""

    gold: tuple[int, int]
    """Unhappy, then happy."""
    always_happy: bool = False
    always_productive: bool = False


def _city_card(
    marker: kinds.Marker | None, size: kinds.SettlementSize
) -> tuple[CardFace, str | None]:
    """Return the card of a settlement of that size on that marker, and its resource if any."""
    if marker is None:
        return CardFace(size.plain), None
    if marker.role == "resource":
        return CardFace(size.resource, marker.happy, marker.productive), marker.id
    return CardFace(size.plain, marker.happy, marker.productive), None


class Ruleset(engine.Ruleset):
    """The ruleset of a ``civ2002`` game, as ``game.rules`` and ``g.rules``. Each dict is by id."""

    options: Options
    state_type = State

    def __init__(self, assembly: Assembly) -> None:
        super().__init__(assembly)
        self.eras = self.all(kinds.Era)
        self.improvements = self.all(kinds.Improvement)
        self.markers = self.all(kinds.Marker)
        self.piece_types = self.all(kinds.PieceType)
        self.technologies = self.all(kinds.Technology)
        self.wonders = self.all(kinds.Wonder)
        self.sizes = {each.size: each for each in self.all(kinds.SettlementSize).values()}
        """The sizes of settlement, by number."""
        self._largest_on: dict[str | None, int | None] = {
            name: marker.largest for name, marker in self.markers.items()
        }
        self._city_cards = {
            (marker.id if marker else None, size): _city_card(marker, row)
            for marker in (None, *self.markers.values())
            for size, row in self.sizes.items()
        }
        """A settlement's card and its resource, by its region's marker and its size."""

        levels = sorted(
            self.all(kinds.UnitLevel).values(),
            key=lambda level: (ERA_NUMBER[level.era], level.dice, level.modifier),
        )
        self.levels = {
            kind: [level for level in levels if level.piece_type == kind]
            for kind in self.piece_types
        }
        """Each piece type's levels, weakest first."""
        self.movement = {kind: each.movement for kind, each in self.piece_types.items()}
        self.settlers = self._with_role("settler")
        self.armies = self._with_role("infantry", "cavalry", "artillery")
        self.fleets = self._with_role("fleet")
        self.aircraft = self._with_role("aircraft")
        self._walkers = frozenset(self.piece_types) - self.fleets - self.aircraft

        self._cards_granting = {each: self._granting(each) for each in get_args(PermissionName)}
        self._cards_declaring = self._granting(
            Permission.DECLARE_DIPLOMATIC, Permission.DECLARE_MILITARY
        )
        self._cards_discounting = self._cards_with(lambda effect: isinstance(effect, Discount))
        self._technologies_after = {
            era: frozenset(
                key for key, card in self.technologies.items() if ERA_NUMBER[card.era] > now
            )
            for era, now in ERA_NUMBER.items()
        }
        """The technologies of the eras that follow each."""
        self._trade_ranges = [
            (card.id, effect)
            for card in self.technologies.values()
            for effect in card.effects
            if isinstance(effect, TradeRange)
        ]
        """Each trade range, after the technology that gives it."""

        maps = self.all(kinds.Map)
        if self.options.map not in maps:
            raise SetupError(f"option map: {unknown('map', self.options.map, maps)}")
        self.board = Board(maps[self.options.map])
        """The map in use."""
        seats = [*range(self.players)]
        self.clockwise = [tuple(seats[seat:] + seats[:seat]) for seat in seats]
        """All the seats in order of play, starting from each."""

    def _with_role(self, *roles: str) -> frozenset[str]:
        return frozenset(kind for kind, each in self.piece_types.items() if each.role in roles)

    def _cards_with(self, fits: Callable[[Effect], bool]) -> CardsByHolding:
        found = {
            holding: [
                key for key, card in getattr(self, holding).items() if any(map(fits, card.effects))
            ]
            for holding in ("technologies", "wonders", "improvements")
        }
        return [(holding, frozenset(cards)) for holding, cards in found.items() if cards]

    def _granting(self, *wanted: str) -> CardsByHolding:
        return self._cards_with(lambda each: isinstance(each, Permit) and each.permission in wanted)

    def fighters(self, space: str) -> frozenset[str]:
        """Return the piece types that fight in a space: fleets at sea, armies on land."""
        if space not in self.board.spaces:
            raise PluginError(unknown("space", space, self.board.spaces))
        return self.fleets if space in self.board.seas else self.armies

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        titles = [*self.technologies.values(), *self.wonders.values()]
        return {
            "space": self.board.spaces,
            "piece": range(1, MAX_PIECES + 1),
            "title": [each.ref for each in titles],
        }


Context = engine.Context[State, Ruleset]


def best_level(rules: Ruleset, kind: str, in_play: Container[str]) -> kinds.UnitLevel:
    """Return a military type's best level in play or, with none in play, its weakest."""
    weakest_first = rules.levels[kind]
    for level in reversed(weakest_first):
        if level.technology in in_play:
            return level
    return weakest_first[0]


def level_of(g: Context, kind: str) -> str:
    """Return the id by which players now call a type of piece: its level's, or a settler's own."""
    return best_level(g.rules, kind, g.state.in_play).id if g.rules.levels.get(kind) else kind


def seats_in_game(g: Context, start: int) -> list[int]:
    """Return the seats not eliminated, clockwise from ``start``."""
    players = g.state.players
    return [seat for seat in g.rules.clockwise[start] if not players[seat].eliminated]


def rivals(g: Context, seat: int) -> list[int]:
    """Return the other seats not eliminated, clockwise."""
    players = g.state.players
    return [other for other in g.rules.clockwise[seat][1:] if not players[other].eliminated]

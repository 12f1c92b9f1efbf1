"""The components of a ruleset, indexed as the rules look them up."""

from collections.abc import Iterable, Mapping
from typing import get_args

from civcore import SetupError, engine
from civcore.engine import Assembly, unknown

from . import components as kinds
from .effects import Permission, Permit
from .ids import ERA_NUMBER, MAX_PIECES
from .map import Board
from .state import Options, State

Face = tuple[tuple[int, int], bool, bool]
"""A card's gold, unhappy then happy, and whether it is happy and productive with no point."""


def _city_card(marker: kinds.Marker | None, row: kinds.SettlementSize) -> tuple[Face, str | None]:
    if marker is None:
        return (row.plain, False, False), None
    resource = marker.id if marker.role == "resource" else None
    return (row.resource if resource else row.plain, marker.happy, marker.productive), resource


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

        self._granting: dict[str, list[str]] = {each: [] for each in get_args(Permission)}
        """The ids of the cards that grant each permission."""
        for card in self.catalogue.values():
            for effect in card.effects:
                if isinstance(effect, Permit):
                    self._granting[effect.permission].append(card.id)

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

    def fighters(self, space: str) -> frozenset[str]:
        """The piece types that fight in a space."""
        return self.fleets if space in self.board.seas else self.armies

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        titles = [*self.technologies.values(), *self.wonders.values()]
        return {
            "space": self.board.spaces,
            "piece": range(1, MAX_PIECES + 1),
            "title": [each.ref for each in titles],
        }


Context = engine.Context[State, Ruleset]


def in_game(g: Context, start: int) -> list[int]:
    """The seats not eliminated, clockwise from ``start``."""
    players = g.state.players
    return [seat for seat in g.rules.clockwise[start] if not players[seat].eliminated]


def rivals(g: Context, seat: int) -> list[int]:
    """The other seats not eliminated, clockwise."""
    players = g.state.players
    return [other for other in g.rules.clockwise[seat][1:] if not players[other].eliminated]

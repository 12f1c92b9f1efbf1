"""The bot's reading of its view, worked out as far as one decision needs it."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import cast

from ..game.entry import Seat
from ..model.components import UnitLevel
from ..model.map import Board
from ..model.state import Piece
from ..rules.battle.strength import SETTLEMENT_BONUS
from ..rules.production import CRITICAL_GOLD, VARIETY_GOLD, monopoly_gold
from .style import Style

_WAYS_TO_ROLL_COLUMN = (3, 7, 16, 7, 3)
"""Of the 36 rolls of two dice, those that name each of an era's critical resources."""


def might_of(dice: int, modifier: int) -> int:
    """Rate a roll, so that two units destroy each other about in the ratio of their mights."""
    return (7 * dice + 2 * modifier + 6) ** 4 // 1000


def chance(might: float, enemy: float) -> float:
    """Return the rough chance that one force beats another."""
    return might * might / (might * might + enemy * enemy) if might > 0 else 0.0


@lru_cache(maxsize=16)
def land_masses(board: Board) -> dict[str, str]:
    """Return, for each region, the name that all those of its land mass share."""
    return {region: min(board.by_land(region)) for region in board.regions}


class Outlook:
    def __init__(self, seat: Seat, style: Style) -> None:
        self.handle = seat
        self.style = style
        self.seat = seat.number
        self.view = view = seat.view()
        self.query = seat.query
        self.rules = seat.rules
        self.board = self.rules.board
        self.me = view.players[seat.number]
        self.rivals = [
            other
            for other, player in enumerate(view.players)
            if other != seat.number and not player.eliminated
        ]
        self.point = style.point + style.ripening * view.round
        self.owners: dict[str, int] = {}
        """Who has a settlement in each settled region."""
        self.sizes: dict[str, int] = {}
        for owner, player in enumerate(view.players):
            for each in player.settlements:
                self.owners[each.region] = owner
                self.sizes[each.region] = each.size

    def piece(self, number: int, owner: int | None = None) -> Piece:
        player = self.me if owner is None else self.view.players[owner]
        return next(each for each in player.pieces if each.number == number)

    def own(self, kinds: frozenset[str]) -> list[Piece]:
        return [each for each in self.me.pieces if each.kind in kinds]

    def ready(self, kinds: frozenset[str]) -> list[Piece]:
        """Return the bot's pieces of those kinds that can still move."""
        movement, pinned = self.rules.movement, [each.space for each in self.view.interceptions]
        return [
            each
            for each in self.me.pieces
            if each.kind in kinds
            and each.spent < movement[each.kind]
            and (each.space not in pinned or each.kind in self.rules.aircraft)
        ]

    # Land and what it yields.

    @cached_property
    def sites(self) -> dict[str, float]:
        """Return the regions that a settler might settle, each with its promise from 0 to 1."""
        found, explored = {}, self.view.explored
        for region in self.board.regions:
            if region in self.owners:
                continue
            if region not in explored:
                found[region] = 0.7
            elif (marker := self.rules.markers.get(explored[region] or "")) is None:
                found[region] = self.style.bare_land
            elif marker.largest != 0:
                found[region] = (
                    1
                    if marker.role == "resource" or marker.productive
                    else self.style.bare_land / 2
                )
        return found

    @cached_property
    def income(self) -> int:
        return self.query.income(self.seat).total

    @cached_property
    def targets(self) -> list[str]:
        """Return the regions of the rivals' settlements."""
        return [region for region, owner in self.owners.items() if owner != self.seat]

    @cached_property
    def _resources(self) -> list[Counter[str | None]]:
        explored = self.view.explored
        return [
            Counter([explored.get(each.region) for each in player.settlements])
            for player in self.view.players
        ]

    def resource_gold(self, resource: str, cards: int) -> float:
        """Return what so many cards of a resource bring in a round, beyond their own gold."""
        if not cards:
            return 0
        row = zip(self.rules.eras[self.view.era].critical, _WAYS_TO_ROLL_COLUMN, strict=True)
        critical = CRITICAL_GOLD * sum([ways for each, ways in row if each == resource]) / 36
        return critical + VARIETY_GOLD * self.rules.options.variety_bonus + monopoly_gold(cards)

    def card_gold(self, region: str, size: int) -> int:
        """Return the gold of a settlement's card, with no point placed on it."""
        face, _ = self.rules._city_cards[self.view.explored.get(region), size]
        return face.gold[face.always_happy] * (1 + face.always_productive)

    def worth_to(self, seat: int, region: str) -> float:
        """Return what a settlement, or a village founded there, is worth to a player."""
        size, style = self.sizes.get(region, 1), self.style
        income: float = self.card_gold(region, size)
        if resource := self.rules._city_cards[self.view.explored.get(region), size][1]:
            others = self._resources[seat][resource] - (self.owners.get(region) == seat)
            income += self.resource_gold(resource, others + 1)
            income -= self.resource_gold(resource, others)
        return style.foothold + self.point * size + style.payback * income

    def stake(self, region: str) -> float:
        """Return how far a settlement moves the bot's lead by changing hands."""
        owner = self.owners[region]
        other = self.rivals[0] if owner == self.seat else owner
        return self.worth_to(self.seat, region) + self.worth_to(other, region) / len(self.rivals)

    # Forces.

    def level(self, kind: str) -> UnitLevel:
        return cast(UnitLevel, self.rules.components["unit-level"][self.view.levels[kind]])

    def might(self, kind: str) -> int:
        level = self.level(kind)
        return might_of(level.dice, level.modifier)

    @cached_property
    def _forces(self) -> tuple[list[dict[str, int]], dict[str, int]]:
        """Return each seat's might by space, and what settlements add to that of their owners."""
        rules, seas, owners = self.rules, self.board.seas, self.owners
        forces: list[dict[str, int]] = []
        walls: dict[str, int] = {}
        rated: dict[str, tuple[int, int]] = {}
        for seat, player in enumerate(self.view.players):
            force: dict[str, int] = {}
            aircraft = []
            for piece in player.pieces:
                kind, space = piece.kind, piece.space
                if kind in (rules.fleets if space in seas else rules.armies):
                    if kind not in rated:
                        level, might = self.level(kind), self.might(kind)
                        at_home = might_of(level.dice, level.modifier + SETTLEMENT_BONUS)
                        rated[kind] = might, at_home - might
                    might, bonus = rated[kind]
                    force[space] = force.get(space, 0) + might
                    if owners.get(space) == seat:
                        walls[space] = walls.get(space, 0) + bonus
                elif kind in rules.aircraft:
                    aircraft.append(piece)
            for piece in aircraft:
                if piece.space in force:
                    force[piece.space] += self.escort_might(piece.kind, seat, piece.space)
            forces.append(force)
        return forces, walls

    def escort_might(self, aircraft: str, seat: int, space: str) -> int:
        """Return what an aircraft adds to the best unit that a player has in a space."""
        fighters, escort = self.rules.fighters(space), self.level(aircraft)
        pieces = self.view.players[seat].pieces
        kinds = [each.kind for each in pieces if each.space == space and each.kind in fighters]
        if not kinds:
            return 0
        best = self.level(max(kinds, key=self.might))
        together = might_of(best.dice + escort.dice, best.modifier + escort.modifier)
        return together - might_of(best.dice, best.modifier)

    def force(self, seat: int, space: str) -> int:
        """Return the might with which a player would fight in a space."""
        forces, walls = self._forces
        might = forces[seat].get(space, 0)
        return might + walls.get(space, 0) if self.owners.get(space) == seat else might

    @cached_property
    def mine(self) -> dict[str, int]:
        """Return the bot's might, in the spaces where it has any."""
        return {space: self.force(self.seat, space) for space in self._forces[0][self.seat]}

    @cached_property
    def guards(self) -> dict[str, int]:
        """Return the rivals' might, in the spaces where they have any."""
        guards: dict[str, int] = {}
        for other in self.rivals:
            for space in self._forces[0][other]:
                guards[space] = guards.get(space, 0) + self.force(other, space)
        return guards

    @cached_property
    def threats(self) -> dict[str, int]:
        """Return the most that one rival's armies could bring to a region in their next move."""
        threats: dict[str, int] = {}
        land, seas, armies = self.board.land, self.board.seas, self.rules.armies
        for other in self.rivals:
            near: dict[str, int] = {}
            columns = [each for each in self._forces[0][other].items() if each[0] not in seas]
            for piece in self.view.players[other].pieces:
                if piece.aboard and piece.kind in armies:
                    columns.append((piece.space, self.might(piece.kind)))
            for space, might in columns:
                for each in (space, *land[space]):
                    near[each] = near.get(each, 0) + might
            for region, might in near.items():
                if might > threats.get(region, 0):
                    threats[region] = might
        return threats

    def is_exposed(self, region: str) -> bool:
        """Say whether a rival could take a region in their next move, and would."""
        return self.threats.get(region, 0) > self.style.margin * self.mine.get(region, 0)

    def outmatches(self, space: str, enemy_might: float) -> bool:
        return self.mine.get(space, 0) > self.style.margin * enemy_might

"""The bot's reading of its view, worked out as far as one decision needs it."""

from collections import Counter
from functools import cached_property
from typing import cast

from ..game.entry import Seat
from ..model.components import UnitLevel
from ..model.ids import Ending
from ..model.state import Piece

ATTACK_MARGIN = 1.4
"""How many times the enemy's might the bot wants before it fights."""


class Outlook:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat.number
        self.view = seat.view()
        self.query = seat.query
        self.rules = seat.rules
        self.board = self.rules.board
        self.me = self.view.players[seat.number]
        self.rivals = [
            other
            for other, player in enumerate(self.view.players)
            if other != seat.number and not player.eliminated
        ]

    def piece(self, number: int, owner: int | None = None) -> Piece:
        player = self.me if owner is None else self.view.players[owner]
        return next(each for each in player.pieces if each.number == number)

    @cached_property
    def owners(self) -> dict[str, int]:
        """Return who has a settlement in each settled region."""
        players = enumerate(self.view.players)
        return {each.region: seat for seat, player in players for each in player.settlements}

    @cached_property
    def sites(self) -> dict[str, float]:
        """Return the regions that a settler might settle, each with its promise from 0 to 1."""
        found = {}
        for region in self.board.regions:
            if region in self.owners:
                continue
            marker = self.rules.markers.get(self.view.explored.get(region) or "")
            if region not in self.view.explored:
                found[region] = 0.7
            elif marker is None:
                found[region] = 0.4
            elif marker.largest != 0:
                found[region] = 1.0 if marker.role == "resource" or marker.productive else 0.2
        return found

    def might(self, kind: str) -> float:
        """Return a unit's mean roll squared, as a better roll wins far more than its share."""
        level = cast(UnitLevel, self.rules.components["unit-level"][self.view.levels[kind]])
        return (3.5 * level.dice + level.modifier) ** 2

    @cached_property
    def forces(self) -> list[Counter[str]]:
        """Return each seat's fighting might, by space."""
        forces: list[Counter[str]] = [Counter() for _ in self.view.players]
        for force, player in zip(forces, self.view.players, strict=True):
            for piece in player.pieces:
                if piece.kind in self.rules.fighters(piece.space):
                    force[piece.space] += round(self.might(piece.kind))
        return forces

    def own_might(self, space: str) -> int:
        return self.forces[self.seat][space]

    def rival_might(self, space: str) -> int:
        return sum(self.forces[other][space] for other in self.rivals)

    def threat(self, region: str) -> int:
        """Return the most that one rival could bring against a region in its next movement."""
        return self._threats[region]

    @cached_property
    def _threats(self) -> Counter[str]:
        threats: Counter[str] = Counter()
        for other in self.rivals:
            near: Counter[str] = Counter()
            for space, might in self.forces[other].items():
                beside = () if space in self.board.seas else self.board.adjacent[space]
                for each in (space, *beside):
                    near[each] += might
            threats |= near
        return threats

    def outmatches(self, space: str, enemy_might: float) -> bool:
        return self.own_might(space) > ATTACK_MARGIN * enemy_might

    def lead(self, ending: Ending) -> int:
        """Return by how many points the bot would win under an ending."""
        contenders = [other for other in self.rivals if other not in self.view.resigned]
        best = max(self.query.score(other, ending).total for other in contenders)
        return self.query.score(self.seat, ending).total - best

"""A seat's view as a fixed number of values from 0 to 1. Seats count on from the viewer's."""

from collections.abc import Container, Iterable
from typing import get_args

from ..model.ids import ERAS, Ending, Phase, Role
from ..model.ruleset import Ruleset
from ..model.state import Bundle
from ..rules.battle.duels import Commit
from .view import View

PIECES_DETAILED = 48
"""The viewer's pieces up to this number are described one by one, as actions name them."""
_QUESTIONS = (
    *("place-village", "moving", "grouping", "intercepting", "attacking", "naming-opponents"),
    *("joining", "duel", "trading", "draft-deal", "answer-deal", "swapping", "purchasing"),
    *("placing-recruit", "launching", "place-free-piece", "choose-free-upgrade"),
    *("choose-free-technology", "choose-free-army", "last-call"),
)
_ROLES: tuple[Role, ...] = get_args(Role)


def _share(amount: float, half: float) -> float:
    """Squeeze an amount with no upper bound below 1; ``half`` gives a half."""
    return amount / (amount + half)


def _flags(values: Iterable[object], held: Container[object]) -> list[float]:
    return [float(value in held) for value in values]


class Observer:
    """The encoding for one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._spaces = {space: index for index, space in enumerate(rules.board.spaces)}
        self._staying = [
            marker.id for marker in rules.markers.values() if marker.role in ("resource", "terrain")
        ]
        self._titles = [
            card.ref for card in (*rules.technologies.values(), *rules.wonders.values())
        ]

    def __call__(self, view: View) -> list[float]:
        seats = self._rules.clockwise[view.seat or 0]
        values = self._table(view, seats) + self._regions(view) + self._battle(view, seats)
        for seat in seats:
            values += self._player(view, seat) + self._presence(view, seat)
        return values + self._own_pieces(view, seats[0]) + self._deal(view, seats)

    def _table(self, view: View, seats: tuple[int, ...]) -> list[float]:
        rules = self._rules
        return [
            _share(view.round, 20),
            min(1.0, view.offers_made / rules.options.offers_per_round),
            *_flags(ERAS, [view.era]),
            *_flags(get_args(Phase), [view.phase]),
            *_flags(get_args(Ending), [view.ending]),
            *_flags(_QUESTIONS, [view.question and view.question.kind]),
            *_flags(seats, [view.first_player]),
            *_flags(seats, [view.turn]),
            *_flags(rules.technologies, set(view.in_play)),
            *_flags(rules.piece_types, [view.placing]),
            *_flags(
                (wonder.ref for wonder in rules.wonders.values()),
                view.used_up + view.used_this_round,
            ),
        ]

    def _regions(self, view: View) -> list[float]:
        values = []
        for region in self._rules.board.regions:
            values += _flags(self._staying, [view.explored.get(region)])
            values += [float(region in view.explored), float(region in view.built)]
            values.append(_share(view.placed.count(region), 2))
        return values

    def _battle(self, view: View, seats: tuple[int, ...]) -> list[float]:
        battle = view.battle
        sent = [(each.owner, each.piece) for each in view.sealed if isinstance(each, Commit)]
        shown = [(battle.shown.owner, battle.shown.piece)] if battle and battle.shown else []
        values = [
            *_flags(self._spaces, [battle.space if battle else view.entered]),
            *_flags(self._spaces, {each.space for each in view.interceptions}),
            *_flags(seats, battle.coalition if battle else ()),
            float(bool(battle and battle.shown and battle.shown.escort)),
        ]
        for units in (sent, shown):
            kinds = [
                piece.kind
                for owner, number in units
                for piece in view.players[owner].pieces
                if piece.number == number
            ]
            values += _flags(self._rules.piece_types, kinds)
        return values

    def _player(self, view: View, seat: int) -> list[float]:
        rules, player = self._rules, view.players[seat]
        return [
            float(player.eliminated),
            _share(player.gold, 100),
            _share(max(0, view.scores[seat]), 40),
            *_flags(rules.technologies, player.technologies),
            *_flags(rules.wonders, player.wonders),
            *_flags(rules.improvements, player.improvements),
        ]

    def _presence(self, view: View, seat: int) -> list[float]:
        """Encode each space: the settlement's size, a borrowed card, and each role's dice."""
        rules, player, width = self._rules, view.players[seat], 2 + len(_ROLES)
        amounts = [0.0] * (width * len(self._spaces))
        for settlement in player.settlements:
            amounts[width * self._spaces[settlement.region]] = settlement.size
        for loan in view.loans:
            if loan.borrower == seat:
                amounts[width * self._spaces[loan.region] + 1] = 4
        for piece in player.pieces:
            levels = [
                each for each in rules.levels[piece.kind] if each.id == view.levels[piece.kind]
            ]
            role = _ROLES.index(rules.piece_types[piece.kind].role)
            amounts[width * self._spaces[piece.space] + 2 + role] += levels[0].dice if levels else 1
        return [each and _share(each, 4) for each in amounts]

    def _own_pieces(self, view: View, seat: int) -> list[float]:
        rules, width = self._rules, 5 + len(_ROLES)
        values = [0.0] * (width * PIECES_DETAILED)
        for piece in view.players[seat].pieces:
            if piece.number <= PIECES_DETAILED:
                space, kind = rules.board.spaces[piece.space], rules.piece_types[piece.kind]
                values[width * (piece.number - 1) : width * piece.number] = [
                    (space.longitude + 180) / 360,
                    (space.latitude + 90) / 180,
                    _share(max(0, kind.movement - piece.spent), 1),
                    float(piece.aboard is not None),
                    float(view.turn == seat and piece.number in view.selected),
                    *_flags(_ROLES, [kind.role]),
                ]
        return values

    def _deal(self, view: View, seats: tuple[int, ...]) -> list[float]:
        deal, regions = view.deal, self._rules.board.regions
        values = _flags(seats, [deal and deal.partner])
        for bundle in (deal.gives, deal.asks) if deal else (Bundle(), Bundle()):
            values += [_share(bundle.gold, 25), _share(len(bundle.pieces), 2)]
            values += _flags(regions, bundle.loans) + _flags(regions, bundle.settlements)
            values += _flags(self._titles, bundle.titles)
        return values

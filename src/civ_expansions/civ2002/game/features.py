"""What observation version 2 adds: which pieces are which, and more of the battle and the deal."""

from collections.abc import Callable, Sequence

from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.ruleset import Ruleset
from .observation import PIECES_DETAILED
from .view import View


def _scales(rules: Ruleset) -> Features:
    seats, numbers = seats_from(0, rules.players), range(1, PIECES_DETAILED + 1)
    yield from each(("critical",), rules.markers)
    yield from each(("fought",), rules.board.spaces)
    yield from each(("intercepted", "by"), seats, 4)
    yield from each(("battle", "commander"), seats)
    yield from each(("battle", "shown", "owner"), seats)
    yield from each(("battle", "shown", "piece"), numbers)
    for number in numbers:
        yield from each(("piece", number, "type"), rules.piece_types)
        yield ("piece", number, "carrier"), len(rules.domains["piece"])
    for half in ("gives", "asks"):
        yield from each((half, "piece"), rules.domains["piece"])


def _features(sample: object, view: View) -> Features:
    who = seats_from(view.seat, len(view.players))
    yield ("critical", view.critical), 1
    yield from each(("fought",), view.fought)
    yield from each(("intercepted", "by"), [who[each.seat] for each in view.interceptions])
    if battle := view.battle:
        if battle.commander is not None:
            yield ("battle", "commander", who[battle.commander]), 1
        if battle.shown:
            yield ("battle", "shown", "owner", who[battle.shown.owner]), 1
            yield ("battle", "shown", "piece", battle.shown.piece), 1
    for piece in view.players[view.seat or 0].pieces:
        yield ("piece", piece.number, "type", piece.kind), 1
        yield ("piece", piece.number, "carrier"), piece.aboard or 0
    if deal := view.deal:
        yield from each(("gives", "piece"), deal.gives.pieces)
        yield from each(("asks", "piece"), deal.asks.pieces)


def encoder(rules: Ruleset) -> Callable[[object, View], Sequence[float]]:
    """Return the function from a seat's sample and view to these numbers."""
    return NamedNumbers(_scales(rules), _features)

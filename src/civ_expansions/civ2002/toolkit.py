"""What a plugin's own outcomes, offers and amendments are written with."""

from civcore.toolkit import Amending, in_force

from .general.gold import change_gold
from .general.pieces import destroy_pieces, piece_of, place_piece
from .general.settlements import found_village, marker_in, resize, settlement_in
from .general.technologies import gain_improvement, gain_technology
from .model.answers import Turn
from .model.ruleset import Context
from .rules.battle.sides import Attacking
from .rules.battle.strength import strength
from .rules.movement.moves import Moving
from .rules.production import income
from .rules.purchase.buying import Purchasing
from .rules.scoring import end_game, score
from .rules.trade.deals import Trading

_amending = Amending[Context]()
after, forbid, instead = _amending.after, _amending.forbid, _amending.instead

__all__ = [
    "Attacking",
    "Context",
    "Moving",
    "Purchasing",
    "Trading",
    "Turn",
    "after",
    "change_gold",
    "destroy_pieces",
    "end_game",
    "forbid",
    "found_village",
    "gain_improvement",
    "gain_technology",
    "in_force",
    "income",
    "instead",
    "marker_in",
    "piece_of",
    "place_piece",
    "resize",
    "score",
    "settlement_in",
    "strength",
]

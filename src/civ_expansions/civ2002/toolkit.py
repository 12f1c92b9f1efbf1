"""What a plugin's own outcomes, offers and amendments are written with."""

from .battle import Attacking
from .catalogue import Context
from .deals import Trading
from .holdings import (
    change_gold,
    destroy_pieces,
    found_village,
    gain_improvement,
    gain_technology,
    marker_in,
    piece_of,
    place_piece,
    resize,
    settlement_in,
)
from .movement import Moving
from .picks import Turn
from .powers import in_force
from .production import income
from .purchase import Purchasing
from .scoring import end_game, score
from .strength import strength

__all__ = [
    "Attacking",
    "Context",
    "Moving",
    "Purchasing",
    "Trading",
    "Turn",
    "change_gold",
    "destroy_pieces",
    "end_game",
    "found_village",
    "gain_improvement",
    "gain_technology",
    "in_force",
    "income",
    "marker_in",
    "piece_of",
    "place_piece",
    "resize",
    "score",
    "settlement_in",
    "strength",
]

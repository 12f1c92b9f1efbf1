"""Phase A: two technologies go left, two go right, and the rest retire."""

from collections.abc import Iterable, Mapping
from typing import Any

from civcore import Action, Message
from civcore.engine import Phrase, Refusal, Sealed

from ..events import TechnologiesPlaced
from ..model.answers import PlaceLeft, PlaceRight
from ..model.ids import SLOTS
from ..model.ruleset import Context

PLACE_LEFT = Phrase("place-left", "Place a technology on the left, to deploy its agents.")
PLACE_RIGHT = Phrase("place-right", "Place a technology on the right, for its research.")
NOT_IN_HAND = Phrase("not-in-hand", "{technology:name} is not in hand.")
LEFT_FIRST = Phrase("left-first", "The two left slots are filled first.")
LEFT_FULL = Phrase("left-full", "Both left slots are filled.")


def _unplaced(hand: tuple[str, ...], placed: tuple[Any, ...]) -> list[str]:
    rest = [*hand]
    for answer in placed:
        rest.remove(answer.technology)
    return rest


class Project(Sealed):
    """Each seat fills its four slots one at a time, and all are revealed together."""

    known_as = "project"

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        return len(answers) == 2 * SLOTS

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        placed = g.sealed(seat)
        hand = g.state.players[seat].hand
        place = g.rules._placements[len(placed) // SLOTS]
        return map(place.__getitem__, dict.fromkeys(_unplaced(hand, placed) if placed else hand))

    def prompt(self, g: Context, seat: int) -> Message:
        return PLACE_LEFT() if len(g.sealed(seat)) < SLOTS else PLACE_RIGHT()

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PlaceLeft | PlaceRight):
            return None
        if len(g.sealed(seat)) < SLOTS:
            return NOT_IN_HAND if isinstance(action, PlaceLeft) else LEFT_FIRST
        return NOT_IN_HAND if isinstance(action, PlaceRight) else LEFT_FULL

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, placed in answers.items():
            player = g.state.players[seat]
            cards = tuple([answer.technology for answer in placed])
            retired = tuple(_unplaced(player.hand, placed))
            player.hand, player.left, player.right = (), cards[:SLOTS], cards[SLOTS:]
            player.retired += retired
            g.emit(
                TechnologiesPlaced(seat=seat, left=player.left, right=player.right, retired=retired)
            )

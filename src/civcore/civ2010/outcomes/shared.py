"""What outcomes of several kinds build on."""

from collections.abc import Iterable, Sequence

from civcore.engine import Action
from civcore.toolkit import OncePerTurn

from ..model.answers import PickSeat
from ..model.effects import Outcome, Play
from ..model.ruleset import Context, opponents

CARD_USED = OncePerTurn("")
"""For an offer that stays open until it is taken. Its mark is the card's ``"kind:id"`` alone."""


class AtOpponent(Outcome):
    """The base of outcomes aimed at one opponent, who is chosen."""

    abstract = True
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return [PickSeat(seat) for seat in opponents(g, play.seat) if self.fits(g, play, seat)]

    def fits(self, g: Context, play: Play, opponent: int) -> bool:
        """Say whether that opponent can be chosen."""
        return True

    def victims(self, g: Context, play: Play) -> Iterable[int]:
        return [pick.seat for pick in play.picked(PickSeat)]

    def resolve(self, g: Context, play: Play) -> None:
        for pick in play.picked(PickSeat):
            self.hit(g, play, pick.seat)

    def hit(self, g: Context, play: Play, opponent: int) -> None:
        """Apply the outcome to the chosen opponent."""
        raise NotImplementedError

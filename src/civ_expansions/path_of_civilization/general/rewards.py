"""The choice between gains, which cards and battles both offer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from civcore import Action, Message
from civcore.engine import Cause, Phrase, Sealed, SeatNumber

from ..model.answers import PickOption
from ..model.gain import Gain
from ..model.ids import Ref
from ..model.ruleset import Context
from .foresight import overflow_warnings
from .gains import receive

TAKE = Phrase("take-option", "Take {offered}").under("pick-option")
TAKE_NOTHING = Phrase("take-no-gain", "Take nothing").under("pick-option")


class CardQuestion(Sealed):
    """A question that a card puts to some of the players."""

    abstract: ClassVar[bool] = True
    players: tuple[SeatNumber, ...]

    def seats(self, g: Context) -> Sequence[int]:
        return self.players


class ChooseGain(CardQuestion):
    """The pick of one side of an "or"."""

    known_as = "card"
    text = "{source:name}: choose your gain."
    options: Annotated[tuple[Gain, ...], Meta(max_length=5)]
    source: Ref

    def caused_by(self) -> Cause:
        return Cause(self.source)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickOption, range(len(self.options)))

    def label(self, g: Context, seat: int, action: Any) -> Message:
        gain = self.options[action.option]
        phrase = TAKE if gain.size else TAKE_NOTHING
        return phrase(option=action.option, offered=gain.in_words(), gain=str(gain))

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, PickOption):
            return super().warns(g, seat, action)
        return overflow_warnings(g, seat, self.options[action.option])

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        for seat, (pick,) in answers.items():
            receive(g, seat, self.options[pick.option], self.source)

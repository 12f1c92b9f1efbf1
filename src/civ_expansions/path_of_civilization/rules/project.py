"""Phase A: two technologies go left, two go right, and the rest retire."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from civcore import Action, Message
from civcore.engine import Phrase, Refusal, Sealed

from ..events import TechnologiesPlaced
from ..general.foresight import answers_after, supposing
from ..general.population import population_level
from ..model.answers import PlaceLeft, PlaceRight
from ..model.ids import SLOTS, TYPES
from ..model.ruleset import Context
from .deployment import deployment
from .research import research

PLACE_LEFT = Phrase(
    "fill-left-slot", "Place a technology on the left, to deploy its agents."
).under("place-left")
PLACE_RIGHT = Phrase("fill-right-slot", "Place a technology on the right, for its research.").under(
    "place-right"
)
NOT_IN_HAND = Phrase("not-in-hand", "{technology:name} is not in hand.")
LEFT_FIRST = Phrase("left-first", "The two left slots are filled first.")
LEFT_FULL = Phrase("left-full", "Both left slots are filled.")
RETIRES = Phrase("retires-technology", "{technology:name} will retire, never to be played again.")
AGENTS_LOST = Phrase(
    "agents-over-limit", "Your population can deploy only {kept} of these {offered} agents."
)
RESEARCH_LOST = Phrase(
    "research-over-limit",
    "Your population and tracks can now take only {kept} of {offered} research.",
)


def _unplaced(hand: tuple[str, ...], placed: tuple[Any, ...]) -> list[str]:
    rest = [*hand]
    for answer in placed:
        rest.remove(answer.technology)
    return rest


def _warn_of_left(g: Context, seat: int, left: tuple[str, ...]) -> Iterator[Message]:
    offered, kept = deployment(supposing(g, seat, left=left), seat).size, population_level(g, seat)
    if offered > kept:
        yield g.say(AGENTS_LOST, kept=kept, offered=offered)


def _warn_of_right(g: Context, seat: int, right: tuple[str, ...]) -> Iterator[Message]:
    offered = research(supposing(g, seat, right=right, **dict.fromkeys(TYPES, 0)), seat).size
    kept = min(research(supposing(g, seat, right=right), seat).size, population_level(g, seat))
    if offered > kept:
        yield g.say(RESEARCH_LOST, kept=kept, offered=offered)


def _warn_of_retiring(g: Context, seat: int, placed: tuple[Any, ...]) -> Iterator[Message]:
    """A card retires in most rounds, so warn only where one of a lower level is kept."""
    cards = g.rules.technologies
    lowest = min(cards[each.technology].level for each in placed)
    for name in dict.fromkeys(_unplaced(g.state.players[seat].hand, placed)):
        if cards[name].level > lowest:
            yield g.say(RETIRES, technology=name)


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

    def warns(self, g: Context, seat: int, action: Action) -> Iterator[Message]:
        placed: tuple[Any, ...] = answers_after(g, self, seat, action)
        cards = tuple([each.technology for each in placed])
        if len(g.sealed(seat)) < SLOTS <= len(cards):
            yield from _warn_of_left(g, seat, cards[:SLOTS])
        if self.is_complete(g, seat, placed):
            yield from _warn_of_right(g, seat, cards[SLOTS:])
            yield from _warn_of_retiring(g, seat, placed)

    def default_action(self, g: Context, seat: int, menu: Sequence[Any]) -> Action:
        """Place the highest level first, so that the lowest retires."""
        best: Action = max(menu, key=lambda each: g.rules.technologies[each.technology].level)
        return best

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

"""Winning, and the rules that watch the position."""

from collections.abc import Iterable, Mapping

from civcore.engine import Action, Phrase, Question, Refusal, rule

from .. import events
from ..general.cards import discard_held, held
from ..general.map import explored_squares, territory
from ..general.modifiers import Terms, coins, quantity, total
from ..model.answers import PickToken
from ..model.components import Improvement
from ..model.ruleset import Context, Ground, Ruleset, face_of, opponents, turn_order

COINS_TO_WIN = 15
NOT_IN_HAND = Phrase("not-in-hand", "You do not hold that card.")
_TECHS = Phrase("techs", "Techs")
_CULTURE = Phrase("culture-spaces", "Spaces of the culture track")
_COINS = Phrase("coins", "Coins")
_WONDERS = Phrase("wonders", "Wonders")


def win(g: Context, seat: int, victory: str) -> None:
    """End the game at once. The learning game has no winner."""
    if g.rules.options.learning_game:
        end_learning_game(g)
    else:
        g.finish(victory, (seat,))


def end_learning_game(g: Context) -> None:
    g.finish("learning-game", ())


def tie_break(g: Context, seat: int, dial: int | None = None) -> Terms:
    """The official tie-break total, which stands for a score. ``dial`` is the coins, if known."""
    player = g.state.players[seat]
    return [
        (_TECHS, len(player.techs)),
        (_CULTURE, player.culture_space),
        (_COINS, total(coins(g, seat)) if dial is None else dial),
        (_WONDERS, sum([card.ref.startswith("wonder:") for card in player.tableau])),
    ]


def over_hand_limit(g: Context, seat: int) -> bool:
    hand = g.state.players[seat].hand
    return bool(hand) and len(hand) > quantity(g, seat, "culture-hand-size")


def _is_passed_over(g: Context, seat: int) -> bool:
    """Whether a group in the middle of its move blockades a seat's piece, perhaps for one step."""
    where = territory(g)
    return any(
        figure.status == "moving"
        and (city := where.outskirts.get(figure.square)) is not None
        and city.seat == seat
        and figure.square in where.pieces
        for other in opponents(g, seat)
        for figure in g.state.players[other].figures
    )


def _coins_on_map(rules: Ruleset, explored: Mapping[str, Ground], pieces: Mapping[str, str]) -> int:
    shown: list[Ground | Improvement] = [
        *explored.values(),
        *map(rules.improvements.__getitem__, pieces.values()),
    ]
    return sum([each.icons.coins for each in shown])


def _is_rich(g: Context, seat: int, on_map: int) -> bool:
    """Counts a seat's coins only if every coin on the map would be enough to win with."""
    most = quantity(g, seat, "coins", on_map + len(g.state.players[seat].coin_tokens))
    within_reach = most >= COINS_TO_WIN or coins.is_amended(g)
    return within_reach and total(coins(g, seat)) >= COINS_TO_WIN


@rule
def check_victory_and_hand_limits(g: Context) -> None:
    """Applied before the next step whenever ``g.unsettled`` was set. Ties go by turn order."""
    printed = g.cached("printed-coins", _coins_on_map, explored_squares(g), {})
    on_map = printed + g.cached("built-coins", _coins_on_map, {}, territory(g).pieces)
    for seat in turn_order(g):
        if _is_rich(g, seat, on_map):
            win(g, seat, "economic")
        if over_hand_limit(g, seat) and not _is_passed_over(g, seat):
            g.then(DiscardExcess(seat))


class DiscardExcess(Question):
    text = "You hold too many culture events. Discard one."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        hand = g.state.players[seat].hand if over_hand_limit(g, seat) else ()
        return map(PickToken, sorted({face_of(g, card).ref for card in hand}))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_IN_HAND if isinstance(action, PickToken) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def answer(self, g: Context, action: PickToken) -> None:
        card = held(g, self.seat, action.token)
        assert card is not None
        discard_held(g, self.seat, card)
        g.emit(events.CardDiscarded(self.seat, action.token))
        g.then(self)

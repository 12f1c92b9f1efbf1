"""Winning, and the rules that watch the position."""

from collections.abc import Iterable, Sequence

from civcore.engine import Action, Message, Phrase, Question, Refusal, rule
from civcore.toolkit import Terms, memoized, total

from .. import events
from ..general.cards import discard_held, held
from ..general.map import cities_of
from ..general.modifiers import coins, quantity
from ..general.notices import tokens_spent
from ..model.answers import PickToken
from ..model.ids import AGES
from ..model.keys import Quantity
from ..model.ruleset import Context, Ruleset, face_of, opponents, turn_order
from ..model.state import City, PlacedDisaster, PlacedTile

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
    """End the learning game, which nobody wins."""
    g.finish("learning-game", ())


def tie_break(g: Context, seat: int, dial: int | None = None) -> Terms:
    """Return the official tie-break total, which stands for a score. ``dial`` is the coins."""
    player = g.state.players[seat]
    return [
        (_TECHS, len(player.techs)),
        (_CULTURE, player.culture_space),
        (_COINS, total(coins(g, seat)) if dial is None else dial),
        (_WONDERS, sum([card.ref.startswith("wonder:") for card in player.tableau])),
    ]


def over_hand_limit(g: Context, seat: int) -> bool:
    """Say whether a seat holds more culture events than it may."""
    hand = g.state.players[seat].hand
    return bool(hand) and len(hand) > quantity(g, seat, Quantity.CULTURE_HAND_SIZE)


def _is_passed_over(g: Context, seat: int) -> bool:
    """Say whether a group in the middle of its move blockades one of a seat's pieces."""
    squares = {piece.square for city in cities_of(g, seat) for piece in city.pieces}
    return any(
        figure.status == "moving" and figure.square in squares
        for other in opponents(g, seat)
        for figure in g.state.players[other].figures
    )


@memoized(lambda g: (g.rules, g.state.tiles, g.state.disasters, g.state.cities))
def _most_coins_on_map(
    rules: Ruleset,
    tiles: tuple[PlacedTile, ...],
    disasters: tuple[PlacedDisaster, ...],
    cities: tuple[City, ...],
) -> int:
    """Count the coins on every square, disaster and piece, covered or not."""
    shown = [rules.terrains[disaster.terrain].icons for disaster in disasters]
    shown += [rules.improvements[piece.item].icons for city in cities for piece in city.pieces]
    printed = [rules._coins_on_tile[placed.tile] for placed in tiles]
    return sum(printed) + sum([icons.coins for icons in shown])


def has_coins(g: Context, seat: int, amount: int) -> bool:
    """Say whether a seat has at least so many coins. Mostly this needs no count of its squares."""
    if not coins.is_amended(g):
        with_every_coin = _most_coins_on_map(g) + len(g.state.players[seat].coin_tokens)
        if quantity(g, seat, Quantity.COINS, with_every_coin) < amount:
            return False
    return total(coins(g, seat)) >= amount


@rule
def check_victory_and_hand_limits(g: Context) -> None:
    """End the game if a seat has fifteen coins, and have any hand cut down to its limit.

    The engine calls it between steps, whenever something that it reads has changed. Ties go by
    turn order. A wrapper must do nothing when it is called a second time in the same position.
    """
    rich = [seat for seat in range(g.rules.players) if has_coins(g, seat, COINS_TO_WIN)]
    holding_too_many = [
        seat
        for seat in range(g.rules.players)
        if over_hand_limit(g, seat) and not _is_passed_over(g, seat)
    ]
    for seat in turn_order(g) if rich or holding_too_many else ():
        if seat in rich:
            win(g, seat, "economic")
        if seat in holding_too_many and DiscardExcess(seat) not in g.state.stack:
            enforce_hand_limit(g, seat)


@rule
def enforce_hand_limit(g: Context, seat: int) -> None:
    """Have a seat that holds too many culture events discard down to its limit."""
    g.then(DiscardExcess(seat))


class DiscardExcess(Question):
    """The choice of a culture event to discard, asked until the hand is within its limit."""

    known_as = "hand-limit"
    text = "You hold too many culture events. Discard one."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        hand = g.state.players[seat].hand if over_hand_limit(g, seat) else ()
        return map(PickToken, sorted({face_of(g, card).ref for card in hand}))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_IN_HAND if isinstance(action, PickToken) else None

    def conceals(self, g: Context, seat: int) -> bool:
        return True

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickToken):
            return tokens_spent(g, [action.token])
        return action.spends(g, seat)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Discard a card of the earliest age, as those are the weakest."""
        hand = g.state.players[seat].hand
        oldest = [card for age in AGES for card in hand if card.deck == f"{age}-event"]
        picks = [PickToken(face_of(g, card).ref) for card in oldest]
        return next((pick for pick in picks if pick in menu), menu[0])

    def answer(self, g: Context, action: PickToken) -> None:
        card = held(g, self.seat, action.token)
        assert card is not None
        discard_held(g, self.seat, card)
        g.emit(events.CardDiscarded(self.seat, action.token))
        g.then(self)

"""The solo opponent, which follows its action cards and its desire track."""

from collections.abc import Collection

from msgspec.structs import replace

from civcore.engine import Cause
from civcore.toolkit import in_force

from ..events import CardObtained, DesiresChanged
from ..model.components import AutomaTurn
from ..model.effects import AutomaPower, AutomaSurge
from ..model.ids import Category, MarketKind, Type
from ..model.ruleset import Context
from ..model.state import AutomaBoard

ACTION_CARD = Cause("action-card")


def scheduled_turn(g: Context, category: Category, round: int) -> AutomaTurn | None:
    """Return what the Automa's card of that category says for a round, if there is either."""
    for name in g.state.automa.actions if g.state.automa else ():
        card = g.rules.automa_actions[name]
        if card.category == category:
            return next((each for each in card.turns if each.round == round), None)
    return None


def surges(g: Context) -> list[AutomaSurge]:
    """Return the extra actions that its expert side gives it in this round."""
    return [each for _, each in in_force(g, 0, AutomaSurge) if each.round == g.state.round]


def desired_card(
    g: Context, kind: MarketKind, level: int, barred: Collection[str] = ()
) -> str | None:
    """Return the card it wants: of that level or the next below, then by desire, then leftmost."""
    desires = board(g).desires
    on_sale = [g.rules.cards[f"{kind}:{name}"] for name in g.state.market(kind)]
    fitting = [card for card in on_sale if card.level <= level and card.ref not in barred]
    if not fitting:
        return None
    return min(fitting, key=lambda card: (-card.level, desires.index(card.type))).ref


def take_card(g: Context, card: str, cause: Cause) -> None:
    """Give the Automa a card, for which it pays nothing and from which it gains nothing."""
    g.state.automa = replace(board(g), cards=(*board(g).cards, card))
    g.emit(CardObtained(seat=None, card=card, price=None, cause=cause))


def power(g: Context, round: int, outside_force: int) -> int:
    """Return its power in the battle of that round."""
    listed = scheduled_turn(g, "battle", round)
    expert = sum(each.change for _, each in in_force(g, 0, AutomaPower))
    return max(0, outside_force + (listed.power if listed else 0) + expert)


def react_to_challenge(g: Context, challenge_type: Type) -> None:
    """Move the token of a challenge's type two places down the desire track."""
    _move_desire(g, challenge_type, places=2)


def react_to_battle(g: Context, automa_power: int, player_power: int) -> None:
    """Move the military token down one place if the Automa beat the player, and up if it lost."""
    if automa_power > player_power:
        _move_desire(g, "military", places=1)
    elif automa_power < player_power:
        _move_desire(g, "military", places=-1)


def _move_desire(g: Context, token: Type, places: int) -> None:
    """Move a token so many places to the right, or to the left if negative."""
    before = board(g).desires
    desires = [each for each in before if each != token]
    desires.insert(max(0, before.index(token) + places), token)
    if tuple(desires) != before:
        g.state.automa = replace(board(g), desires=tuple(desires))
        g.emit(DesiresChanged(tuple(desires)))


def board(g: Context) -> AutomaBoard:
    """Return the Automa of a solo game."""
    assert g.state.automa is not None
    return g.state.automa

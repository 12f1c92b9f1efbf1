"""Outcomes in battle."""

from collections.abc import Iterable

from civcore.civ2010 import Play
from civcore.civ2010.actions import PickItem
from civcore.civ2010.events import UnitKilled
from civcore.civ2010.outcomes import InBattle
from civcore.civ2010.toolkit import (
    Amount,
    BattleTurn,
    Context,
    current_battle,
    draw_card,
    rescue,
    unit_ranks,
)
from civcore.engine import Action, Message, Phrase, Question, Refusal

from .. import events

NO_SUCH_UNIT = Phrase("no-such-unit", "That is no unlocked type of unit with a card left.")
_FORCE_KILLED = Phrase("kills-own-battle-force", "Every unit of your battle force is killed.")


class RaiseBonus(InBattle):
    """Once the bonuses are counted: your combat bonus for this battle rises."""

    text = "Your combat bonus for this battle rises by {amount}."
    amount: Amount

    def resolve(self, g: Context, play: Play) -> None:
        side = current_battle(g).sides[self.side(g, play)]
        side.bonus += self.amount
        g.emit(events.BonusRaised(play.seat, side.bonus))


class ReplaceForce(InBattle):
    """Your battle force is killed, beyond rescue, and as many free units take its place."""

    text = "Your battle force is killed beyond rescue. Draw as many free unlocked units into it."

    def possible(self, g: Context, play: Play) -> bool:
        if not super().possible(g, play):
            return False
        side = current_battle(g).sides[self.side(g, play)]
        return bool(side.hand)

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        yield g.say(_FORCE_KILLED)

    def resolve(self, g: Context, play: Play) -> None:
        side = current_battle(g).sides[self.side(g, play)]
        killed, side.hand = side.hand, ()
        for unit in killed:
            g.discard(unit.deck, unit.face)
            g.emit(UnitKilled(seat=play.seat, unit=unit.face, front=None))
            g.then(Recruit(play.seat))


class Recruit(Question):
    """The choice of the type of one free unit, which replaces one that was killed."""

    text = "Draw a free unit into your battle force."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        kinds = [kind for kind in unit_ranks(g, seat) if g.state.decks[kind].drawable]
        return [PickItem(f"unit-type:{kind}") for kind in kinds]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NO_SUCH_UNIT if isinstance(action, PickItem) else None

    def answer(self, g: Context, action: PickItem) -> None:
        side = next(each for each in current_battle(g).sides if each.owner == self.seat)
        if unit := draw_card(g, self.seat, g.rules.cards[action.item].id):
            side.hand += (unit,)


class SkipBattleTurn(InBattle):
    """Play no unit on this battle turn. Its ability's timing is ``unit-play``."""

    text = "Play no unit on this battle turn."

    def resolve(self, g: Context, play: Play) -> None:
        if turn := g.pending(BattleTurn):
            g.amend(turn)
            g.emit(events.BattleTurnSkipped(play.seat))


class RescueAll(InBattle):
    """All your units killed in this battle return to your standing forces."""

    text = "All your units killed in this battle return to your standing forces."

    def possible(self, g: Context, play: Play) -> bool:
        if not super().possible(g, play):
            return False
        side = current_battle(g).sides[self.side(g, play)]
        return bool(side.killed)

    def resolve(self, g: Context, play: Play) -> None:
        side = self.side(g, play)
        for unit in current_battle(g).sides[side].killed:
            rescue(g, side, unit)

"""What technologies, wonders and markers do once, and the questions that they ask."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import asdict, replace

from civcore.engine import Action, Message, Phrase, Question, Refusal, SeatNumber, Step

from . import events
from .general.era import is_past, unlocked, unlocked_by
from .general.gold import change_gold
from .general.pieces import (
    NO_ROOM,
    clear_regions,
    place_piece,
    room_left,
    settlements_with_room,
    use_room,
)
from .general.settlements import (
    NOT_YOUR_SETTLEMENT,
    found_village,
    growth_refusal,
    resize,
    settlement_in,
    settlement_of,
    upgrade_refusal,
)
from .general.technologies import gain_improvement, gain_technology, technology_warnings
from .model.answers import PickPieceType, PickSpace, PickTechnology
from .model.effects import Gift, Outcome
from .model.ids import (
    ERA_NUMBER,
    ERAS,
    MAX_PIECES,
    VILLAGE,
    Amount,
    Ending,
    EraId,
    Few,
    ImprovementId,
    PieceTypeId,
    SpaceId,
)
from .model.ruleset import Context, level_of, seats_in_game
from .model.state import Settlement
from .rules.scoring import WONDER_POINTS, end_game, losing_warnings

__all__ = [
    "EndGame",
    "FreeTechnology",
    "FreeUpgrade",
    "GainGold",
    "GainImprovement",
    "GainPieces",
    "MinorCivilization",
    "Plague",
]

NO_PLACE = Phrase("no-place", "A new piece goes to your settlement, and a fleet next to one.")
NOT_ELIGIBLE = Phrase(
    "not-eligible", "It must be unowned, of this era, and have its prerequisites in play."
)
NOT_AN_AVAILABLE_ARMY = Phrase("not-an-available-army", "That is no army now available.")
_WHERE = Phrase("place-free-piece", "Where does the free {level:name} go?")
_WHICH_PORT = Phrase(
    "free-fleet-port", "Which settlement launches the {level:name} into {zone:name}?"
)
_NO_ROOM_FOR_GIFT = Phrase(
    "free-pieces-lost", "Free pieces of {component:name} that are lost for want of room: {count}."
)
_VOID_IMPROVEMENT = Phrase(
    "free-improvement-lost", "The free {component:name} is of a past era, and is lost."
)
_VOID_UPGRADE = Phrase("free-upgrade-lost", "No settlement can grow, so the free upgrade is lost.")
_FREE_PIECE = Phrase("gives-free-piece", "Gain {count} free {level:name}.")
_FREE_PIECES = Phrase("gives-free-pieces", "Gain {count} free {level:name} pieces.")
_ENDS_AT_ONCE = Phrase("ends-game-at-once", "This ends the game at once.")


class GainGold(Outcome):
    """Gold from the bank."""

    text = "Gain {amount} gold."
    amount: Amount

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        change_gold(g, seat, self.amount)


class GainImprovement(Outcome):
    """A free improvement, which is void if its era is past."""

    text = "Gain the improvement {improvement:name}."
    improvement: ImprovementId

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        gain_improvement(g, seat, self.improvement)

    def _warnings(self, g: Context, seat: int, gift: Gift) -> Iterable[Message]:
        card = g.rules.improvements[self.improvement]
        if is_past(card.era, g.state.era):
            yield g.say(_VOID_IMPROVEMENT, component=card.ref)


class _OfALevel(Outcome, kw_only=True):
    """Holds ``level`` apart, so that only it is keyword-only."""

    abstract: ClassVar[bool] = True
    level: Annotated[str, Meta(max_length=60)] = ""
    """The level by which the card calls the pieces, such as "chariot"; by default their type."""


class GainPieces(_OfALevel):
    """Free pieces, placed as if bought. One for which no settlement has room is lost."""

    kind: PieceTypeId
    count: Few = 1

    def in_words(self) -> Message:
        if self.text:
            return super().in_words()
        phrase = _FREE_PIECE if self.count == 1 else _FREE_PIECES
        return phrase(count=self.count, level=self.level or self.kind)

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        g.then(*[ReceiveFreePiece(seat, self.kind)] * self.count)

    def _warnings(self, g: Context, seat: int, gift: Gift) -> Iterable[Message]:
        earlier = [each for each in gift.earlier if isinstance(each, GainPieces)]
        placed = _most_placed(g, seat, [*earlier, self]) - _most_placed(g, seat, earlier)
        if placed < self.count:
            yield g.say(_NO_ROOM_FOR_GIFT, component=gift.card, count=self.count - placed)


def _most_placed(g: Context, seat: int, gifts: Sequence[GainPieces]) -> int:
    """Count the free pieces that have room this round, with the coasts kept for the fleets."""
    placed = 0
    for sails in (True, False):
        if alike := [each for each in gifts if (each.kind in g.rules.fleets) == sails]:
            most = room_left(g, seat, alike[0].kind)
            placed = min(most, placed + sum(each.count for each in alike))
    return min(placed, MAX_PIECES - len(g.state.players[seat].pieces))


class ReceiveFreePiece(Step):
    seat: SeatNumber
    kind: PieceTypeId

    def run(self, g: Context) -> None:
        placing = PlaceFreePiece(self.seat, self.kind, limited=g.state.phase != "set-up")
        if placing.homes(g) and len(g.state.players[self.seat].pieces) < MAX_PIECES:
            g.then(placing)
        else:
            level = level_of(g, self.kind)
            g.emit(events.PieceForfeited(seat=self.seat, kind=self.kind, level=level))


class PlaceFreePiece(Question):
    """Asked twice for a fleet: for its sea zone, then for the settlement that it counts against."""

    kind: PieceTypeId
    limited: bool = False
    """Whether the round's limit applies: not at set-up, nor in a save that lacks this field."""
    zone: SpaceId | None = None
    """The sea zone chosen for a fleet."""

    def prompt(self, g: Context, seat: int) -> Message:
        return g.say(
            _WHICH_PORT if self.zone else _WHERE, **asdict(self), level=level_of(g, self.kind)
        )

    def homes(self, g: Context) -> list[str]:
        """Return the regions of the settlements that can raise the piece."""
        if self.limited:
            return settlements_with_room(g, self.seat, self.kind)
        coasts, sails = g.rules.board.sea, self.kind in g.rules.fleets
        settlements = g.state.players[self.seat].settlements
        return [each.region for each in settlements if coasts[each.region] or not sails]

    def _spaces(self, g: Context, homes: list[str]) -> list[str]:
        """Return the answers that those settlements allow."""
        coasts = g.rules.board.sea
        if self.zone:
            return [region for region in homes if self.zone in coasts[region]]
        if self.kind in g.rules.fleets:
            return sorted({zone for region in homes for zone in coasts[region]})
        return homes

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickSpace, self._spaces(g, self.homes(g)))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSpace):
            return None
        regions = [each.region for each in g.state.players[seat].settlements]
        return NO_ROOM if action.space in self._spaces(g, regions) else NO_PLACE

    def answer(self, g: Context, action: PickSpace) -> None:
        if self.zone:
            use_room(g, action.space)
            place_piece(g, self.seat, self.kind, self.zone)
        elif self.limited and self.kind in g.rules.fleets:
            g.then(replace(self, zone=action.space))
        else:
            place_piece(g, self.seat, self.kind, action.space)


class FreeUpgrade(Outcome):
    """One free step in size, within the limits of a bought one. It is taken at once or lost."""

    text = "One of your settlements grows by one size, free."

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        g.then(ChooseFreeUpgrade(seat, limited=True))

    def _warnings(self, g: Context, seat: int, gift: Gift) -> Iterable[Message]:
        by_then = unlocked_by(g.rules, gift.in_play, g.state.era)
        if all(upgrade_refusal(g, each, by_then) for each in g.state.players[seat].settlements):
            yield g.say(_VOID_UPGRADE)


class ChooseFreeUpgrade(Question):
    text = "Which settlement grows?"
    limited: bool = False
    """Whether the round's limit applies: not in a save that lacks this field."""

    def _refusal_for(self, g: Context, settlement: Settlement) -> Refusal:
        judge = upgrade_refusal if self.limited else growth_refusal
        return judge(g, settlement, unlocked(g))

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        settlements = g.state.players[seat].settlements
        return [PickSpace(each.region) for each in settlements if not self._refusal_for(g, each)]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSpace):
            return None
        settlement = settlement_of(g, seat, action.space)
        return self._refusal_for(g, settlement) if settlement else NOT_YOUR_SETTLEMENT

    def answer(self, g: Context, action: PickSpace) -> None:
        resize(g, self.seat, action.space, change=1)


class FreeTechnology(Outcome):
    """A technology of the current era, with its bonus and its wonder."""

    text = "Take a technology of this era whose prerequisites are in play, free."

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        g.then(ChooseFreeTechnology(seat))


class ChooseFreeTechnology(Question):
    text = "Which technology do you take?"

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        cards, era = g.rules.technologies, g.state.era
        return [PickTechnology(each) for each in unlocked(g).technologies if cards[each].era == era]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_ELIGIBLE if isinstance(action, PickTechnology) else None

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickTechnology) and g.state.phase != "set-up":
            return technology_warnings(g, seat, action.technology)
        return action.warns(g, seat)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Take the first technology that wastes nothing."""
        return min(menu, key=lambda action: any(self.warns(g, seat, action)))

    def answer(self, g: Context, action: PickTechnology) -> None:
        gain_technology(g, self.seat, action.technology)


class MinorCivilization(Outcome):
    """A village and an army for the winner of a roll that favours small empires."""

    text = (
        "Everyone rolls 2 dice, less their number of settlements. "
        "The highest gets a village and an army here."
    )
    needs_region: ClassVar[bool] = True

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        assert region is not None
        if settlement_in(g, region):  # A pack's marker need not be void in a starting region.
            return
        leaders = seats_in_game(g, seat)
        while len(leaders) > 1:
            totals = {each: self._roll(g, each) for each in leaders}
            leaders = [each for each in leaders if totals[each] == max(totals.values())]
        found_village(g, leaders[0], region)
        g.then(ChooseFreeArmy(leaders[0], region))

    @staticmethod
    def _roll(g: Context, seat: int) -> int:
        dice = (g.roll("minor-civilization"), g.roll("minor-civilization"))
        total = sum(dice) - len(g.state.players[seat].settlements)
        g.emit(events.DiceRolled(seat=seat, dice=dice, total=total))
        return total


class ChooseFreeArmy(Question):
    text = "Which army joins you in {region:name}?"
    region: SpaceId

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        """Offer the armies on sale; else the latest unlocked before; else the starting army."""
        rules, state = g.rules, g.state
        armies = [kind for kind in rules.piece_types if kind in rules.armies]
        for era in reversed(ERAS[: ERA_NUMBER[state.era]]):
            of_that_era = [kind for kind in armies if _has_level_in_play(g, kind, era)]
            if of_that_era:
                return map(PickPieceType, of_that_era)
        return [PickPieceType(kind) for kind in armies if rules.piece_types[kind].starting]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_AN_AVAILABLE_ARMY if isinstance(action, PickPieceType) else None

    def answer(self, g: Context, action: PickPieceType) -> None:
        place_piece(g, self.seat, action.kind, self.region)


def _has_level_in_play(g: Context, kind: str, era: EraId) -> bool:
    levels = g.rules.levels[kind]
    return any(level.era == era and level.technology in g.state.in_play for level in levels)


class Plague(Outcome):
    """Spreads by land, one step farther in each era."""

    text = (
        "Within 0, 1, 2 or 3 land steps, by era, all pieces die "
        "and each settlement above size 1 shrinks by one."
    )
    needs_region: ClassVar[bool] = True

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        assert region is not None
        reach = ERA_NUMBER[g.state.era] - 1
        distances = g.rules.board.by_land(region)
        struck = tuple(each for each, steps in distances.items() if steps <= reach)
        g.emit(events.PlagueStruck(struck))
        clear_regions(g, struck)
        for owner, player in enumerate(g.state.players):
            for settlement in player.settlements:
                if settlement.region in struck and settlement.size > VILLAGE:
                    resize(g, owner, settlement.region, change=-1)


class EndGame(Outcome):
    """Play stops at once, whatever ending was declared."""

    text = "Play stops at once: {ending:name} ending."
    ending: Ending

    def resolve(self, g: Context, seat: int, region: str | None) -> None:
        end_game(g, self.ending)

    def _warnings(self, g: Context, seat: int, gift: Gift) -> Iterable[Message]:
        yield g.say(_ENDS_AT_ONCE)
        if gift.in_play == g.state.in_play:  # A wonder on sale, which adds nothing but its points.
            yield from losing_warnings(g, seat, self.ending, gain=WONDER_POINTS)

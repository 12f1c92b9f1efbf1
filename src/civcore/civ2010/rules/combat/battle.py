"""The course of a battle, from drawing hands to the last unit played."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from civcore import PluginError
from civcore.engine import Action, Message, Phrase, Question, Refusal, Secret, Step
from civcore.toolkit import total

from ... import events
from ...general.effects_in_force import permitted
from ...general.improvements import remove_piece
from ...general.map import enemies, figures_on, territory
from ...general.placement import walls_of
from ...general.tokens import without
from ...model.answers import PickItem
from ...model.components import rank_name
from ...model.effects import Timing
from ...model.ids import Front, UnitId
from ...model.keys import Permission
from ...model.ruleset import Context, opponents
from ...model.state import ATTACKER, DEFENDER, Battle, City, Fighter, Side, SideNumber
from ..abilities.timing import Timed, open_window
from .resolution import ResolveBattle
from .strength import (
    attack,
    battle_hand_size,
    combat_bonus,
    current_battle,
    defended_city,
    fighters,
    health,
    strength,
    unit_rank,
    unit_strength,
)

NOT_IN_FORCE = Phrase("not-in-battle-force", "That unit is not in your battle force.")
CLOSED_FRONT = Phrase("closed-front", "That front has no lone enemy unit to attack.")
_OPEN = Phrase(
    "open-front", "{rank_name:name} ({unit_type:words}, strength {strength}) opens a front"
)
_ATTACK = Phrase(
    "attack-front",
    "{rank_name:name} ({unit_type:words}, strength {strength}) attacks front {front}",
)
_WITH_HEALTH = {
    _OPEN: Phrase(
        "open-front-with-health",
        "{rank_name:name} ({unit_type:words}, strength {strength}, health {health}) opens a front",
    ).under(_OPEN.code),
    _ATTACK: Phrase(
        "attack-front-with-health",
        "{rank_name:name} ({unit_type:words}, strength {strength}, health {health}) "
        "attacks front {front}",
    ).under(_ATTACK.code),
}


def begin_battle(
    g: Context, seat: int, square: str, defender: int | None, city: City | None = None
) -> None:
    """Attack a seat's figures or city or, with no defender, barbarians.

    The player on the attacker's left plays the barbarians.
    """
    defending_seat = opponents(g, seat)[0] if defender is None else defender
    sides = [Side(seat=seat), Side(seat=defending_seat, barbarian=defender is None)]
    g.state.battle = Battle(square=square, sides=sides, city=city.number if city else None)
    g.emit(events.BattleBegan(seat=seat, defender=defender, square=square))
    if city and (walls := walls_of(city)) and permitted(g, seat, Permission.BREACH_WALLS):
        remove_piece(g, walls.square, destroyed=True)
    _fight(g, sides)


def barbarians_attack(g: Context, square: str, *, played_by: int, rank: int = 1) -> None:
    """Have barbarians attack the city or the armies on a square.

    If they win, the figures there die, and a city other than a capital is destroyed. Nobody loots.
    Raises PluginError unless the defender is an opponent of the seat that plays them.
    """
    city = territory(g).centres.get(square)
    defender = city.seat if city else enemies(g, played_by).get(square, played_by)
    has_army = any(figure.kind == "army" for figure in figures_on(g, defender, square))
    if defender == played_by or not (city or has_army):
        raise PluginError(f"no city or army of an opponent of seat {played_by} is on {square}")
    sides = [Side(seat=played_by, barbarian=True), Side(seat=defender)]
    number = city.number if city else None
    g.state.battle = Battle(square=square, sides=sides, city=number, barbarian_rank=rank)
    g.emit(events.BattleBegan(seat=None, defender=defender, square=square))
    _fight(g, sides)


def _fight(g: Context, sides: Sequence[Side]) -> None:
    players = [side.seat for side in sides if not side.barbarian]
    open_window(g, "before-battle", players)
    g.then(DrawHands())
    open_window(g, "battle-start", players)
    g.then(Engage())


def _draw_hand(g: Context, side: Side, size: int) -> None:
    """Draw a side's battle hand at random from its standing forces."""
    player = g.state.players[side.seat]
    for _ in range(min(size, len(player.forces))):
        unit = player.forces[g.choose("battle-hand", [each.face for each in player.forces])]
        player.forces = without(player.forces, unit)
        side.hand += (unit,)


def redraw_hands(g: Context, seat: int | None) -> None:
    """Draw again each battle hand that a seat cannot see, when a game is sampled for it.

    Which of an opponent's units were drawn is itself a secret.
    """
    for side in g.state.battle.sides if g.state.battle else ():
        if side.hand and not side.barbarian and not side.hand[0].known_to(seat):
            player, seen_by = g.state.players[side.seat], side.hand[0].seen
            owner_only = 1 << side.seat
            units = [replace(unit, seen=owner_only) for unit in player.forces + side.hand]
            units.sort(key=lambda unit: unit.deck)
            drawn = [units.pop(g.choose("battle-hand", units)) for _ in side.hand]
            player.forces = tuple(units)
            side.hand = tuple(replace(unit, seen=seen_by) for unit in drawn)


def show_hands(g: Context) -> None:
    """Show each battle hand to an opponent who is allowed to see it."""
    attacker, defender = current_battle(g).sides
    for side, other in ((attacker, defender), (defender, attacker)):
        if other.owner is not None and permitted(g, other.seat, Permission.SEE_BATTLE_HAND):
            side.hand = tuple(g.show(unit, other.seat) for unit in side.hand)


def _barbarian_decks(g: Context) -> list[str]:
    return [kind.id for kind in g.rules.unit_types.values() if kind.basic]


def _add_barbarian(g: Context, deck: str) -> Secret | None:
    """Deal the barbarians a unit from a deck and return it, or None if the deck is empty."""
    side = next(side for side in current_battle(g).sides if side.barbarian)
    if unit := g.deal(deck, side.seat):
        side.hand += (unit,)
    return unit


class DrawHands(Step):
    """Each side draws its battle hand. Barbarians have one unit of each basic type."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        battle = current_battle(g)
        for number, side in enumerate(battle.sides):
            if side.barbarian:
                for deck in _barbarian_decks(g):
                    if not _add_barbarian(g, deck):
                        g.then(ReplaceBarbarian(side.seat))
            else:
                figures = figures_on(g, side.seat, battle.square)
                armies = sum(figure.kind == "army" for figure in figures)
                size = total(battle_hand_size(g, side.seat, armies, defended_city(g, number)))
                _draw_hand(g, side, size)
        show_hands(g)


class ReplaceBarbarian(Question):
    """The barbarians' player chooses the deck that stands in for an empty one."""

    known_as = "battle"
    text = "A unit deck is empty. Draw the missing barbarian from another."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        decks = [deck for deck in _barbarian_decks(g) if g.state.decks[deck].drawable]
        return [PickItem(f"unit-type:{deck}") for deck in decks]

    def answer(self, g: Context, action: PickItem) -> None:
        _add_barbarian(g, g.rules.cards[action.item].id)


class Engage(Step):
    """Counts the combat bonuses. The defender plays first, unless it is behind walls."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        show_hands(g)
        for number, side in enumerate(current_battle(g).sides):
            if not side.barbarian:
                side.bonus = total(combat_bonus(g, side.seat, defended_city(g, number)))
            g.emit(events.ForcesDrawn(seat=side.owner, units=len(side.hand), bonus=side.bonus))
        city = defended_city(g, DEFENDER)
        g.then(NextBattleTurn(ATTACKER if city and walls_of(city) else DEFENDER))


class NextBattleTurn(Step):
    """A side with no unit left takes no more turns, but one that drew none gets one."""

    known_as = "battle"
    side: SideNumber

    def run(self, g: Context) -> None:
        for number in (self.side, 1 - self.side):
            side = current_battle(g).sides[number]
            if side.hand or not side.turns:
                side.turns += 1
                g.then(BattleTurn(side.seat, number))
                if not side.barbarian:
                    open_window(g, "battle", [side.seat])
                g.then(NextBattleTurn(1 - number))
                return
        g.then(ResolveBattle())


class PlayUnit(Action):
    """Play a unit from the battle force: against a front, or with none to open a new one."""

    unit: UnitId
    front: Front | None = None


def _name_at_rank(g: Context, owner: int | None, unit_type: str) -> str:
    """Return what a unit is called at its owner's rank. None stands for the barbarians."""
    card = g.rules.unit_types[unit_type]
    names_reached = card.ranks[: unit_rank(g, owner, unit_type)]
    return names_reached[-1] if names_reached else card.name


def _new_front(battle: Battle) -> int:
    """Return the lowest number that no front has."""
    taken = {fighter.front for fighter in battle.fighters}
    return next(front for front in count() if front not in taken)


class BattleTurn(Timed):
    """A side must play a unit, and may use abilities first."""

    known_as = "battle"
    text = "Play a unit."
    side: SideNumber

    def timings(self, g: Context) -> Sequence[Timing]:
        side = current_battle(g).sides[self.side]
        return ("battle", "unit-play") if side.hand and not side.barbarian else ()

    def _attackable_fronts(self, g: Context) -> list[int]:
        """Return the fronts on which an enemy unit stands alone."""
        own = fighters(g, self.side)
        return [front for front in fighters(g, 1 - self.side) if front not in own]

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        units = sorted({unit.face for unit in current_battle(g).sides[self.side].hand})
        fronts = (None, *self._attackable_fronts(g))
        return [PlayUnit(unit, front) for unit in units for front in fronts]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PlayUnit):
            return None
        return NOT_IN_FORCE if action.front in (None, *self._attackable_fronts(g)) else CLOSED_FRONT

    def conceals(self, g: Context, seat: int) -> bool:
        return len(current_battle(g).sides[self.side].hand) > 1

    def concerns(self, g: Context, seat: int, action: Action) -> Iterable[str]:
        yield from action.concerns(g, seat)
        if isinstance(action, PlayUnit) and action.front is not None:
            yield f"front:{action.front}"

    def label(self, g: Context, seat: int, action: Action) -> Message:
        if not isinstance(action, PlayUnit):
            return action.label(g, seat)
        owner = current_battle(g).sides[self.side].owner
        kind = g.rules.units[action.unit].unit_type
        phrase = _OPEN if action.front is None else _ATTACK
        if g.rules.units[action.unit].health:
            phrase = _WITH_HEALTH[phrase]
        name = _name_at_rank(g, owner, kind)
        return g.say(
            phrase,
            health=health(g, Fighter(side=self.side, front=0, unit=action.unit)),
            name=name,
            rank_name=rank_name(g.rules.unit_types[kind], name),
            unit_type=kind,
            strength=unit_strength(g, owner, action.unit),
            front=action.front,
        )

    def answer(self, g: Context, action: PlayUnit) -> None:
        battle = current_battle(g)
        side = battle.sides[self.side]
        card = next(unit for unit in side.hand if unit.face == action.unit)
        g.show(card)
        side.hand = without(side.hand, card)
        front = _new_front(battle) if action.front is None else action.front
        extra, side.extra_strike = side.extra_strike, 0
        # The FAQ makes a strike bonus last the battle; the card makes it last one attack.
        lasting = extra if g.rules.faq else 0
        fighter = Fighter(side=self.side, front=front, unit=action.unit, extra_strength=lasting)
        battle.fighters += (fighter,)
        g.emit(
            events.UnitPlayed(
                seat=side.owner,
                unit=action.unit,
                unit_type=card.deck,
                strength=strength(g, fighter),
                front=front,
            )
        )
        if action.front is not None:
            attack(g, fighter, fighters(g, 1 - self.side)[front], extra_wounds=extra - lasting)

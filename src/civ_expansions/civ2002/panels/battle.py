"""The battle being fought, and the move that leads to battles."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..general.labels import settlement_message, unit_ref
from ..general.pieces import piece_of
from ..general.settlements import settlement_of
from ..model.ruleset import Context
from ..model.state import Battle, Champion
from ..rules.battle.duels import duelists_of, possible_enemies
from ..rules.battle.forces import units_of
from ..rules.battle.strength import duel_odds, strength
from .items import listing, piece_item, seat_items, space_item

_BATTLE = Phrase("panel-battle-in-space", "Battle in {space:name}")
_WHERE = Phrase("row-fought-for", "Fought for")
_MOVER = Phrase("row-mover", "Mover")
_AGAINST = Phrase("row-against-mover", "Against")
_COMMANDER = Phrase("row-commander", "Led by")
_UNITS = Phrase("row-units-in-battle", "Units of {seat:seat}")
_AT_STAKE = Phrase("row-at-stake", "Also at stake for {seat:seat}")
_SHOWN = Phrase("row-unit-shown", "Chosen first")
_PAIRING = Phrase(
    "row-duel-bonus", "Bonus of {unit:name} ({seat:seat}) against {enemy:name} ({rival:seat})"
)
_ROLLS = Phrase("item-duel-rolls", "{dice}d6{bonus:+} against {enemy_dice}d6{enemy_bonus:+}")
_CHANCES = Phrase("item-duel-chances", "Wins {win}%, both fall {tie}%")
_MOVEMENT = Phrase("panel-movement", "Move of {seat:seat}")
_SELECTED = Phrase("row-selected-pieces", "Selected")
_ENTERED = Phrase("row-just-entered", "Just entered")
_INTERCEPTED = Phrase("row-intercepted-by", "Intercepted by {seat:seat}")


def battle_panel(g: Context, view: View, battle: Battle) -> Panel:
    """Return the sides, what each has there, and the odds of the next duel."""
    rows = (*_sides(g, battle), *_pairings(g, view, battle))
    return Panel(id="battle", title=g.say(_BATTLE, space=battle.space), rows=rows)


def _sides(g: Context, battle: Battle) -> Iterator[Row]:
    space = battle.space
    yield from listing(g, _WHERE, [space_item(g, space)])
    yield from listing(g, _MOVER, seat_items(g, [battle.mover]))
    yield from listing(g, _AGAINST, seat_items(g, battle.coalition))
    if battle.commander is not None and len(battle.coalition) > 1:
        yield from listing(g, _COMMANDER, seat_items(g, [battle.commander]))
    for seat in (battle.mover, *battle.coalition):
        units = [piece for _, piece in units_of(g, [seat], space)]
        items = tuple([piece_item(g, seat, each) for each in units])
        yield Row(label=g.say(_UNITS, seat=seat), value=len(units), items=items)
        there = [each for each in g.state.players[seat].pieces if each.space == space]
        at_stake = [piece_item(g, seat, each) for each in there if each not in units]
        if settlement := settlement_of(g, seat, space):
            at_stake.insert(0, Item(settlement_message(g, settlement), f"space:{space}"))
        yield from listing(g, g.say(_AT_STAKE, seat=seat), at_stake)
    if battle.shown:
        yield from listing(g, _SHOWN, _champion_items(g, battle.shown))


def _champion_items(g: Context, champion: Champion) -> Iterator[Item]:
    for owner, piece_number in filter(None, [(champion.owner, champion.piece), champion.escort]):
        if piece := piece_of(g, owner, piece_number):
            yield piece_item(g, owner, piece)


def _pairings(g: Context, view: View, battle: Battle) -> Iterator[Row]:
    """Yield each duel that the viewer's side, or else the mover, could fight with no escort."""
    side = battle.coalition if view.seat in battle.coalition else (battle.mover,)
    for unit in duelists_of(g, side):
        for enemy in possible_enemies(g, side[0]):
            own = strength(g, unit, enemy, battle.space)
            theirs = strength(g, enemy, unit, battle.space)
            odds = duel_odds(g, unit, enemy, battle.space)
            label = g.say(
                _PAIRING,
                unit=unit_ref(g, unit.kind),
                seat=unit.seat,
                enemy=unit_ref(g, enemy.kind),
                rival=enemy.seat,
            )
            rolls = g.say(
                _ROLLS,
                dice=own.dice,
                bonus=own.bonus.total,
                enemy_dice=theirs.dice,
                enemy_bonus=theirs.bonus.total,
            )
            chances = g.say(_CHANCES, win=round(100 * odds.win), tie=round(100 * odds.tie))
            yield replace(number(g, label, own.bonus), items=(Item(rolls), Item(chances)))


def movement_panel(g: Context, view: View, mover: int) -> Panel:
    """Return the pieces that the mover has selected, and the battles that await them."""
    selected = [each for each in view.players[mover].pieces if each.number in view.selected]
    rows = [*listing(g, _SELECTED, [piece_item(g, mover, each) for each in selected])]
    if view.entered:
        rows += listing(g, _ENTERED, [space_item(g, view.entered)])
    for seat in dict.fromkeys(each.seat for each in view.interceptions):
        spaces = [space_item(g, each.space) for each in view.interceptions if each.seat == seat]
        rows += listing(g, g.say(_INTERCEPTED, seat=seat), spaces)
    return Panel(id="movement", title=g.say(_MOVEMENT, seat=mover), rows=tuple(rows))

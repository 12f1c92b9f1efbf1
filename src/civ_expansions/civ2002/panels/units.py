"""What each type of piece rolls and how far it moves, and one piece on the map."""

from collections.abc import Iterator

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.query import Query
from ..game.view import View
from ..general.era import unlocked
from ..general.labels import piece_message, piece_ref
from ..model.components import PieceType, UnitLevel
from ..model.ids import role_word
from ..model.ruleset import Context
from ..model.state import Piece
from ..rules.battle.strength import BEATS, Duelist, Strength, strength
from ..rules.purchase.prices import sale_price
from .items import HELD_BY, component_item, listing, piece_item, seat_items, space_item

_UNITS = Phrase("panel-units-in-play", "Dice and moves")
_ROLE = Phrase("row-role", "{role:words}")
_FIGHTER = Phrase("item-dice-and-moves", "{component:name} {dice}d6{bonus:+}, moves {movement}")
_SETTLER = Phrase("item-moves", "{component:name}, moves {movement}")
_LEVEL = Phrase("row-present-level", "Fights as")
_DICE = Phrase("row-dice", "Dice")
_ESCORT_DICE = Phrase("row-escort-dice", "Dice added to the unit that it escorts")
_BONUS = Phrase("row-roll-bonus", "Added to the roll")
_SUPERIORITY = Phrase("row-superiority", "More against {role:words}")
_WEAKNESS = Phrase("row-inferiority", "{role:words} has superiority over it.")
_MOVEMENT = Phrase("row-movement-points", "Movement")
_MOVEMENT_LEFT = Phrase("row-movement-left", "Movement left")
_TYPE = Phrase("row-piece-type", "Type")
_WHERE = Phrase("row-stands-in", "In")
_CARGO = Phrase("row-cargo", "Carries")
_REACH = Phrase("row-can-reach", "Can reach")
_SALE = Phrase("row-sells-for", "Sells for")


def units_panel(g: Context, seat: int) -> Panel:
    """Return the present level of each type of piece that is unlocked, starting or on the map."""
    levels, in_play = unlocked(g).levels, g.state.in_play
    on_map = {piece.kind for player in g.state.players for piece in player.pieces}
    by_role: dict[str, list[Item]] = {}
    for kind, card in g.rules.piece_types.items():
        level = levels.get(kind)
        if level is None:
            label = g.say(_SETTLER, component=card.ref, movement=card.movement)
        elif level.technology in in_play or card.starting or kind in on_map:
            dice, bonus = _roll(g, seat, level)
            label = g.say(
                _FIGHTER, component=level.ref, dice=dice, bonus=bonus, movement=card.movement
            )
        else:
            continue
        by_role.setdefault(card.role, []).append(Item(label, card.ref))
    rows = [
        Row(label=g.say(_ROLE, role=role_word(role)), items=tuple(each))
        for role, each in by_role.items()
    ]
    return Panel(id="units", title=g.say(_UNITS), rows=tuple(rows))


def _roll(g: Context, seat: int, level: UnitLevel) -> tuple[int, int]:
    """Return the dice and the bonus of a player's unit in the open; for an aircraft, its own."""
    if level.piece_type in g.rules.aircraft:
        return level.dice, level.modifier
    rolled = _against(g, seat, level.piece_type, level.piece_type, None)
    return rolled.dice, rolled.bonus.total


def _against(g: Context, seat: int, kind: str, enemy: str, space: str | None) -> Strength:
    rival = Duelist(seat=(seat + 1) % g.rules.players, kind=enemy)
    return strength(g, Duelist(seat=seat, kind=kind), rival, space)


def fighting_rows(g: Context, seat: int, card: PieceType, space: str | None) -> Iterator[Row]:
    """Yield what a player's unit of that type rolls in a space; with None, in the open."""
    level = unlocked(g).levels.get(card.id)
    if level is None:
        return
    yield from listing(g, _LEVEL, [component_item(g, level.ref)])
    if card.id in g.rules.aircraft:
        yield number(g, _ESCORT_DICE, level.dice)
        return
    # Against its own type a unit has no superiority, which is given apart.
    rolled = _against(g, seat, card.id, card.id, space)
    yield number(g, _DICE, rolled.dice)
    yield number(g, _BONUS, rolled.bonus)
    types = g.rules.piece_types.values()
    if beaten := next((each for each in types if each.role == BEATS.get(card.role)), None):
        more = _against(g, seat, card.id, beaten.id, space).bonus.total - rolled.bonus.total
        yield number(g, g.say(_SUPERIORITY, role=role_word(beaten.role)), more)
    for winner, loser in BEATS.items():
        if loser == card.role:
            yield Row(label=g.say(_WEAKNESS, role=role_word(winner)))


def movement_row(g: Context, card: PieceType) -> Row:
    return number(g, _MOVEMENT, g.rules.movement[card.id])


def about_piece(g: Context, view: View, name: str) -> Panel | None:
    """Return a piece's strength where it stands, and its moves. ``name`` is ``SEAT-NUMBER``."""
    for seat, player in enumerate(view.players):
        for piece in player.pieces:
            if piece_ref(seat, piece) == f"piece:{name}":
                rows = tuple(_piece_rows(g, view, seat, piece))
                return Panel(
                    id=f"piece:{name}", title=piece_message(g, piece), seat=seat, rows=rows
                )
    return None


def _piece_rows(g: Context, view: View, seat: int, piece: Piece) -> Iterator[Row]:
    card, movement = g.rules.piece_types[piece.kind], g.rules.movement[piece.kind]
    cargo = [each for each in view.players[seat].pieces if each.aboard == piece.number]
    yield from listing(g, HELD_BY, seat_items(g, [seat]))
    yield from listing(g, _WHERE, [space_item(g, piece.space)])
    yield from listing(g, _TYPE, [component_item(g, card.ref)])
    yield from fighting_rows(g, seat, card, piece.space)
    yield number(g, _MOVEMENT_LEFT, max(0, movement - piece.spent), movement)
    reach = Query(g).reach(seat, piece.number)
    yield from listing(g, _REACH, [space_item(g, each) for each in reach])
    yield from listing(g, _CARGO, [piece_item(g, seat, each) for each in cargo])
    if piece.kind not in g.rules.settlers:
        yield number(g, _SALE, sale_price(g, piece))

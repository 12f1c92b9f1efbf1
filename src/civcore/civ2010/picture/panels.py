"""The panels beside the map: civilization sheets, the market, a battle, a deal."""

from collections.abc import Iterable, Iterator
from math import ceil, cos, pi, sin

from civcore.toolkit.svg import group, rect, tag

from ..game.view import BattleView, PlayerView, View
from ..model.ids import MAX_TRADE
from ..model.ruleset import Ruleset
from ..rules.victory import COINS_TO_WIN
from . import facts
from .facts import Row
from .shapes import ALERT, CARD, CHIP, FAINT, INK, OUTLINE, colour, fitted, path, text, width_of

_LABEL_WIDTH = 78
_FRONT_WIDTH, _FRONT_HEIGHT = 84, 95

Panel = tuple[str, int]
"""Shapes, and the height that they take."""


def _rows(rows: Iterable[Row], *, top: int, width: int) -> Panel:
    """Draw each row's chips after its label, flowing onto more lines as needed."""
    shapes, y = [], top
    for label, chips in rows:
        shapes.append(
            text(fitted(label, size=11, room=_LABEL_WIDTH - 12), 10, y + 13, size=11, fill=FAINT)
        )
        x = _LABEL_WIDTH
        for each in chips:
            words = fitted(each.words, size=11, room=width - _LABEL_WIDTH - 20)
            room = round(width_of(words, 11)) + 10
            if x > _LABEL_WIDTH and x + room > width - 8:
                x, y = _LABEL_WIDTH, y + 21
            fill, ink = ("#5d564a", CARD) if each.face_down else (CHIP, INK)
            box = rect(0, 0, room, 18, fill, rx=4, stroke=OUTLINE)
            name = text(words, room / 2, 13, size=11, fill=ink, anchor="middle")
            shapes.append(group(box, name, x=x, y=y, ref=each.ref, tip=each.tip or each.words))
            x += room + 4
        y += 22
    return "".join(shapes), y


def _framed(shapes: str, *, bottom: int, width: int) -> Panel:
    """Put a card behind shapes that reach down to ``bottom``."""
    height = bottom + 4
    return rect(0, 0, width, height, CARD, rx=6, stroke=OUTLINE) + shapes, height


def _title_bar(words: str, *, width: int, fill: str, room: int) -> str:
    """Draw the bar across the top of a panel, with words that fit in ``room``."""
    title = text(fitted(words, size=15, room=room), 10, 17, size=13, fill=CARD, bold=True)
    return rect(0, 0, width, 24, fill, rx=6) + title


def listing(heading: str, rows: Iterable[Row], width: int) -> Panel:
    """Draw rows of chips under a heading."""
    head = _title_bar(heading, width=width, fill=FAINT, room=width - 20)
    body, bottom = _rows(rows, top=30, width=width)
    return _framed(head + body, bottom=bottom, width=width)


def _dial(name: str, value: int, *, most: int, x: int, fill: str) -> str:
    """Draw a half circle, which is full at ``most``."""

    def arc(share: float) -> str:
        return f"M-22 0A22 22 0 0 1 {-22 * cos(pi * share):.1f} {-22 * sin(pi * share):.1f}"

    return group(
        path(arc(1), stroke=OUTLINE, stroke_width=6),
        path(arc(min(1, value / most)), stroke=fill, stroke_width=6),
        text(value, 0, 0, size=15, anchor="middle", bold=True),
        text(name, 30, 0, size=11, fill=FAINT),
        x=x,
        y=56,
        tip=f"{name}: {value} of {most}",
    )


def _culture_track(rules: Ruleset, player: PlayerView, *, width: int, fill: str) -> str:
    """Draw the culture track, filled up to a player's space."""
    space = player.culture_space
    step = width / max(1, len(rules.track))
    boxes = [
        rect(n * step, 0, step * 0.8, 10, fill if n < space else "none", stroke=FAINT)
        for n in range(len(rules.track))
    ]
    words = f"Culture {player.culture}, space {space} of {len(rules.track)}"
    return text(words, 0, -6, size=11, fill=FAINT) + "".join(boxes)


def civilization(rules: Ruleset, view: View, seat: int, width: int) -> Panel:
    """Draw a seat's sheet: its government, dials and culture, then all that it holds."""
    player, fill = view.players[seat], colour(seat)
    sheet = facts.chip(rules, f"civilization:{player.civilization}")
    government = facts.chip(rules, f"government:{player.government}")
    roles = [facts.badge(rules, view, seat)]
    if seat == view.seat:
        roles.append("you")
    if seat == view.first_player:
        roles.append("first")
    heading = f"{sheet.words} ({', '.join(roles)})"
    title_bar = _title_bar(heading, width=width, fill=fill, room=width - 150)
    government_name = text(
        fitted(government.words, size=12, room=125),
        width - 10,
        17,
        size=12,
        fill=CARD,
        anchor="end",
    )
    head = [
        group(group(title_bar, ref=sheet.ref, tip=sheet.tip), ref=f"seat:{seat}"),
        group(government_name, ref=government.ref, tip=government.tip),
        _dial("Trade", player.trade, most=MAX_TRADE, x=36, fill=fill),
        _dial("Coins", player.coins, most=COINS_TO_WIN, x=136, fill=fill),
        group(_culture_track(rules, player, width=width - 230, fill=fill), x=220, y=48),
    ]
    body, bottom = _rows(facts.holdings(rules, view, seat), top=66, width=width)
    return _framed("".join(head) + body, bottom=bottom, width=width)


def _front(rules: Ruleset, fought: BattleView, front: int) -> Iterator[str]:
    """Draw a front, with the attacker's unit above the defender's."""
    yield tag("rect", width=80, height=89, rx=4, fill=CHIP)
    yield text(f"Front {front}", 40, 48, size=10, fill=FAINT, anchor="middle")
    for y, side in zip((0, 53), fought.sides, strict=True):
        for fighter in side.fighters:
            if fighter.front == front:
                kind = rules.unit_types[rules.units[fighter.unit].unit_type].name
                hurt = f", hurt {fighter.wounds}" if fighter.wounds else ""
                health = f"/{fighter.health}" if facts.has_health(rules, fighter) else ""
                strength = f"{fighter.strength}{health}{hurt}"
                size = 10 if health and hurt else 12
                yield rect(0, y, 80, 36, INK if side.barbarian else colour(side.seat), rx=4)
                yield text(
                    fitted(kind, size=11, room=76), 40, y + 14, size=11, fill=CARD, anchor="middle"
                )
                yield text(strength, 40, y + 30, size=size, fill=CARD, anchor="middle", bold=True)


def battle(rules: Ruleset, view: View, fought: BattleView, width: int) -> Panel:
    """Draw a battle: the attacker's hand, the fronts, then the defender's hand."""
    fronts = sorted({fighter.front for side in fought.sides for fighter in side.fighters})
    across = (width - 16) // _FRONT_WIDTH
    attacker, defender = facts.battle_rows(rules, view, fought)
    head = _title_bar(facts.battle_heading(fought), width=width, fill=ALERT, room=width - 20)
    above, top = _rows([attacker], top=30, width=width)
    shapes = [head, above]
    for index, front in enumerate(fronts):
        down, along = divmod(index, across)
        x, y = 10 + along * _FRONT_WIDTH, top + down * _FRONT_HEIGHT
        shapes.append(group(*_front(rules, fought, front), x=x, y=y, ref=f"front:{front}"))
    under_fronts = top + ceil(len(fronts) / across) * _FRONT_HEIGHT
    below, bottom = _rows([defender], top=under_fronts, width=width)
    return _framed("".join(shapes) + below, bottom=bottom, width=width)

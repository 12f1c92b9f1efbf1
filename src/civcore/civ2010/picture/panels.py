"""The panels beside the map: civilization sheets, the market, a battle, a deal."""

from collections.abc import Iterable
from math import cos, pi, sin

from ..game.view import BattleView, View
from ..model.ids import MAX_TRADE
from ..model.ruleset import Ruleset
from ..rules.victory import COINS_TO_WIN
from . import facts
from .facts import Row
from .svg import CARD, FAINT, INK, RULE, colour, fitted, group, path, rect, tag, text, width_of

_LABELS = 78

Panel = tuple[str, int]
"""Shapes, and the height that they take."""


def _rows(rows: Iterable[Row], top: int, width: int) -> Panel:
    """Each row's chips after its label, flowing onto more lines as needed."""
    shapes, y = [], top
    for label, chips in rows:
        shapes.append(text(fitted(label, 11, _LABELS - 12), 10, y + 13, 11, FAINT))
        x = _LABELS
        for each in chips:
            words = fitted(each.words, 11, width - _LABELS - 20)
            room = round(width_of(words, 11)) + 10
            if x > _LABELS and x + room > width - 8:
                x, y = _LABELS, y + 21
            fill, ink = ("#5d564a", CARD) if each.face_down else ("#f0e8d4", INK)
            box = rect(0, 0, room, 18, fill, rx=4, stroke=RULE)
            name = text(words, room / 2, 13, 11, ink, anchor="middle")
            shapes.append(group(box, name, x=x, y=y, ref=each.ref, tip=each.tip or each.words))
            x += room + 4
        y += 22
    return "".join(shapes), y


def _framed(head: str, body: str, bottom: int, width: int) -> Panel:
    return rect(0, 0, width, bottom + 4, CARD, rx=6, stroke=RULE) + head + body, bottom + 4


def _head(words: str, width: int, fill: str, room: int) -> str:
    title = text(fitted(words, 15, room), 10, 17, 13, CARD, bold=True)
    return rect(0, 0, width, 24, fill, rx=6) + title


def listing(heading: str, rows: Iterable[Row], width: int) -> Panel:
    return _framed(_head(heading, width, FAINT, width - 20), *_rows(rows, 30, width), width)


def _dial(name: str, value: int, most: int, x: int, fill: str) -> str:
    def arc(share: float) -> str:
        return f"M-22 0A22 22 0 0 1 {-22 * cos(pi * share):.1f} {-22 * sin(pi * share):.1f}"

    return group(
        path(arc(1), stroke=RULE, stroke_width=6),
        path(arc(min(1, value / most)), stroke=fill, stroke_width=6),
        text(value, 0, 0, 15, anchor="middle", bold=True),
        text(name, 30, 0, 11, FAINT),
        x=x,
        y=56,
        tip=f"{name}: {value} of {most}",
    )


def _track(rules: Ruleset, space: int, tokens: int, width: int, fill: str) -> str:
    step = width / max(1, len(rules.track))
    boxes = [
        rect(n * step, 0, step * 0.8, 10, fill if n < space else "none", stroke=FAINT)
        for n in range(len(rules.track))
    ]
    words = f"Culture {tokens}, space {space} of {len(rules.track)}"
    return text(words, 0, -6, 11, FAINT) + "".join(boxes)


def civilization(rules: Ruleset, view: View, seat: int, width: int) -> Panel:
    player, fill = view.players[seat], colour(seat)
    sheet = facts.chip(rules, f"civilization:{player.civilization}")
    government = facts.chip(rules, f"government:{player.government}")
    roles = ", you" * (seat == view.seat) + ", first" * (seat == view.first_player)
    heading = f"{sheet.words} ({facts.badge(rules, view, seat)}{roles})"
    named = group(_head(heading, width, fill, width - 150), ref=sheet.ref, tip=sheet.tip)
    ruled = text(fitted(government.words, 12, 125), width - 10, 17, 12, CARD, anchor="end")
    head = [
        group(named, ref=f"seat:{seat}"),
        group(ruled, ref=government.ref, tip=government.tip),
        _dial("Trade", player.trade, MAX_TRADE, 36, fill),
        _dial("Coins", player.coins, COINS_TO_WIN, 136, fill),
        group(_track(rules, player.culture_space, player.culture, width - 230, fill), x=220, y=48),
    ]
    return _framed("".join(head), *_rows(facts.holdings(rules, view, seat), 66, width), width)


def battle(rules: Ruleset, view: View, fought: BattleView, width: int) -> Panel:
    """The attacker's units above, facing the defender's across each front."""
    fronts = sorted({fighter.front for side in fought.sides for fighter in side.fighters})
    across = (width - 16) // 84
    attacker, defender = ([row] for row in facts.battle_rows(rules, view, fought))
    above, top = _rows(attacker, 30, width)
    shapes = [above]
    for index, front in enumerate(fronts):
        cards = [text(f"Front {front}", 40, 48, 10, FAINT, anchor="middle")]
        for y, side in zip((0, 53), fought.sides, strict=True):
            for each in (fighter for fighter in side.fighters if fighter.front == front):
                kind = rules.unit_types[rules.units[each.unit].unit_type].name
                hurt = f", hurt {each.wounds}" if each.wounds else ""
                cards += [
                    rect(0, y, 80, 36, INK if side.barbarian else colour(side.seat), rx=4),
                    text(fitted(kind, 11, 76), 40, y + 14, 11, CARD, anchor="middle"),
                    text(
                        f"{each.strength}{hurt}", 40, y + 30, 12, CARD, anchor="middle", bold=True
                    ),
                ]
        lane = tag("rect", width=80, height=89, rx=4, fill="#f0e8d4")
        down, along = divmod(index, across)
        shapes.append(
            group(lane, *cards, x=10 + along * 84, y=top + down * 95, ref=f"front:{front}")
        )
    below, bottom = _rows(defender, top + -(-len(fronts) // across) * 95, width)
    head = _head(f"Battle at {fought.square}", width, "#8a1010", width - 20)
    return _framed(head, "".join(shapes) + below, bottom, width)

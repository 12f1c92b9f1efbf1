"""One space: its territory, tinted by its owner, and on it a name, a settlement and pieces."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from civcore import Words
from civcore.toolkit import svg
from civcore.toolkit.maps import Paint, Stencils, label, seat_colour, tips, width_of, wrapped
from civcore.toolkit.panels import COMPONENT

from ..game.view import View
from ..model.ruleset import Ruleset
from ..model.state import Piece
from . import wording
from .drawings import LARGEST
from .ground import LAND_INK, SEA_INK, Ground
from .layout import Territory

FONT = 13
_ROOM, _WIDEST = 98, 120
"""The widths that a row of pieces, and a name, may take."""
_CLEARANCE = 10
_LINE, _TOKENS, _TROOP = 14, 27, 20
"""The heights of a line of text, of the row with the settlement, and of a row of pieces."""


@dataclass
class Holding:
    """What a view shows in a space."""

    owner: int | None = None
    size: int = 0
    marker: str | None = None
    is_unexplored: bool = False
    is_contested: bool = False
    borrower: int | None = None
    pieces: dict[int, list[Piece]] = field(default_factory=dict)


class _Part(NamedTuple):
    """A function that draws something centred on a point, and its width."""

    draw: Callable[[int, int], str]
    width: int


def _placed(shapes: str, width: int) -> _Part:
    return _Part(lambda x, y: svg.group(shapes, x=x, y=y), width)


def holdings(rules: Ruleset, view: View) -> dict[str, Holding]:
    """Return what a view shows in each space."""
    found = {space: Holding(marker=view.explored.get(space)) for space in rules.board.spaces}
    for region in rules.board.regions:
        found[region].is_unexplored = region not in view.explored
    for seat, player in enumerate(view.players):
        for settlement in player.settlements:
            found[settlement.region].owner, found[settlement.region].size = seat, settlement.size
        for piece in player.pieces:
            found[piece.space].pieces.setdefault(seat, []).append(piece)
    for loan in view.loans:
        found[loan.region].borrower = loan.borrower
    for fight in filter(None, (*view.interceptions, view.battle)):
        found[fight.space].is_contested = True
    return found


class Spaces:
    """Draws the spaces of one view."""

    def __init__(
        self, rules: Ruleset, view: View, words: Words, ground: Ground, stencils: Stencils
    ) -> None:
        self._rules, self._view, self._say = rules, view, words.say
        self._ground, self._stencils = ground, stencils

    def draw(self, space: str, held: Holding) -> str:
        """Return the group that a click names, with a line of hover text for each fact."""
        name = self._say(wording.SPACE, space=space)
        main, *beyond = self._ground.territories[space]
        at_sea = space in self._rules.board.seas
        return svg.tag(
            "g",
            tips([name, *self._tips(space, held)]),
            *(_territory(each, held, at_sea=at_sea) for each in self._ground.outlines[space]),
            *(_far_name(name, each) for each in beyond),
            *self._contents(name, held, main),
            data_ref=f"space:{space}",
            fill=SEA_INK if at_sea else None,
            font_style="italic" if at_sea else None,
        )

    def _tips(self, space: str, held: Holding) -> Iterator[str]:
        rules, say = self._rules, self._say
        if held.is_unexplored:
            yield say(wording.UNEXPLORED)
        if held.marker:
            yield say(COMPONENT, component=f"marker:{held.marker}")
        if held.owner is not None:
            yield say(wording.SETTLEMENT, size=rules.sizes[held.size].ref, seat=held.owner)
        if held.borrower is not None:
            yield say(wording.LENT, seat=held.borrower)
        if held.is_contested:
            yield say(wording.BATTLE)
        yield say(wording.BORDERS, space=rules.board.adjacent[space])
        for seat, pieces in held.pieces.items():
            for piece in pieces:
                level = self._view.levels.get(piece.kind)
                unit = f"unit-level:{level}" if level else rules.piece_types[piece.kind].ref
                yield say(wording.PIECE, seat=seat, unit=unit, piece=piece.number)

    def _contents(self, name: str, held: Holding, territory: Territory) -> Iterator[str]:
        """Stack the name, the tokens and the pieces, centred on the territory's middle."""
        (x, y), room = territory.middle, self._ground.rooms[territory.space]
        lines = _lines(name, room)
        if held.marker and f"marker-{held.marker}" not in self._stencils:
            lines += _lines(self._say(COMPONENT, component=f"marker:{held.marker}"), room)
        tokens = [*self._tokens(held)]
        troops = [troop for seat in held.pieces for troop in self._troops(seat, held.pieces[seat])]
        rows = [(tokens, _TOKENS)] * bool(tokens) + [(row, _TROOP) for row in _in_rows(troops)]
        y -= (_LINE * len(lines) + sum(height for _, height in rows)) // 2
        for line in lines:
            yield label(line, x, y + 11)
            y += _LINE
        for parts, height in rows:
            left = x - sum(part.width for part in parts) // 2
            for draw, width in parts:
                yield draw(left + width // 2, y + height // 2 + 2)
                left += width
            y += height

    def _tokens(self, held: Holding) -> Iterator[_Part]:
        use = self._stencils.use
        if held.owner is not None:
            size = min(held.size, LARGEST)
            shapes = use(f"size-{size}", fill=seat_colour(held.owner)) + use(
                f"seat-{held.owner}", y=4
            )
            yield _placed(shapes, 18 + 7 * size)
            if held.size > LARGEST:
                yield _placed(label(held.size, 0, 9), 12)
        if held.is_unexplored:
            yield _Part(partial(use, "unexplored"), 24)
        if held.marker:
            drawn = f"marker-{held.marker}"
            yield _Part(partial(use, drawn if drawn in self._stencils else "other-marker"), 24)
        if held.borrower is not None:
            yield _placed(self._stencils.badge(held.borrower, 3) + use("loan", -9), 22)
        if held.is_contested:
            yield _Part(partial(use, "battle"), 24)

    def _troops(self, seat: int, pieces: list[Piece]) -> Iterator[_Part]:
        """Draw a seat's pieces on bands of its colour: its emblem, then figures with counts."""
        use, types = self._stencils.use, self._rules.piece_types
        counts = sorted(Counter(types[piece.kind].role for piece in pieces).items())
        for band in (counts[n : n + 3] for n in range(0, len(counts), 3)):
            width = 16 + sum(20 + 8 * len(str(count)) for _, count in band)
            x = -width // 2
            shapes = [
                svg.rect(x, -9, width, 18, seat_colour(seat), rx=9),
                use(f"seat-{seat}", x + 8),
            ]
            x += 14
            for role, count in band:
                digits = 4 * len(str(count))
                shapes += use(role, x + 9), label(count, x + 19 + digits, 5, fill=Paint.WHITE)
                x += 20 + 2 * digits
            yield _placed("".join(shapes), width + 2)


def _lines(name: str, room: int) -> list[str]:
    """Wrap a name at spaces and hyphens. Only a very long word is broken."""
    parted = name.replace("-", "- ")
    longest = max(width_of(word, FONT) for word in parted.split(" "))
    lines = wrapped(parted, FONT, min(max(room - _CLEARANCE, longest + 1), _WIDEST))
    return [line.replace("- ", "-") for line in lines]


def _in_rows(parts: list[_Part]) -> list[list[_Part]]:
    rows: list[list[_Part]] = []
    for part in parts:
        if not rows or sum(each.width for each in rows[-1]) + part.width > _ROOM:
            rows.append([])
        rows[-1].append(part)
    return rows


def _territory(outline: str, held: Holding, *, at_sea: bool) -> str:
    """Draw a tint, through which show the ground and whatever spills over from next door."""
    style: dict[str, object] = {"fill": "#0000", "stroke": None if at_sea else LAND_INK}
    if held.owner is not None:
        style = {
            "fill": seat_colour(held.owner),
            "fill_opacity": 0.45,
            "stroke": seat_colour(held.owner),
        }
    if held.is_contested:
        style |= {"stroke": Paint.RED, "stroke_width": 4, "stroke_dasharray": "7 7"}
    return svg.tag("path", d=outline, **style)


def _far_name(name: str, territory: Territory) -> str:
    """Name the strip of a sea that comes round the other side, along its length, if it fits."""
    (x, y), sides = territory.middle, zip(*territory.corners, strict=True)
    across, down = (max(side) - min(side) for side in sides)
    if width_of(name, FONT) > max(across, down):
        return ""
    turn = f"rotate(90 {x} {y})" if down > across else None
    return label(name, x, y + 4, transform=turn)

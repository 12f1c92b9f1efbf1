"""The map: land masses, borders, and a card for each space with what stands there."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from civcore.toolkit import svg, words_of
from civcore.toolkit.panels import COMPONENT

from ..game.view import View
from ..model.ruleset import Ruleset
from . import wording
from .layout import CARD_HEIGHT, CARD_WIDTH, HEIGHT, WIDTH, lay_out
from .shapes import INK, box, clickable, label, seat_colour, width_of

_ON_COLOUR: dict[str, Any] = {"text_anchor": "middle", "fill": "#fff", "font_weight": "bold"}
_INNER = CARD_WIDTH - 6
_MARGIN, _FOOTER = 12, 32

_Say = Callable[..., str]
"""Words a phrase, from its parameters, in the picture's language."""


class World:
    """Draws the map of one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._points = lay_out(rules.board)
        self._ground = self._draw_ground()

    def _border(self, one: str, other: str) -> str:
        """Return a path between two spaces, which goes round the side if that is shorter."""
        spaces = self._rules.board.spaces
        (x1, y1), (x2, y2) = sorted((self._points[one], self._points[other]))
        if abs(spaces[one].longitude - spaces[other].longitude) <= 180:
            return f"M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}"
        edge = y1 + (y2 - y1) * x1 / (x1 + WIDTH - x2)
        return f"M{x1:.0f} {y1:.0f}L0 {edge:.0f}M{x2:.0f} {y2:.0f}L{WIDTH} {edge:.0f}"

    def _draw_ground(self) -> str:
        board = self._rules.board
        by_seas = ["", "", ""]
        for one, near in board.adjacent.items():
            for other in near:
                if one < other:
                    by_seas[(one in board.seas) + (other in board.seas)] += self._border(one, other)
        land, coast, sea = by_seas
        shores = "".join(
            f"M{x - 14:.0f} {y:.0f}h28" for x, y in (self._points[each] for each in board.regions)
        )
        path = partial(svg.tag, "path", fill="none")
        layers = [
            box(0, 0, WIDTH, HEIGHT, "#b9d9ee", radius=0),
            path(d=land + shores, stroke="#cfd9a4", stroke_width=82, stroke_linecap="round"),
            path(d=sea, stroke="#3f7fb0", stroke_width=2, stroke_dasharray="9 6"),
            path(d=coast, stroke="#4a6f8a", stroke_width=1.5, stroke_dasharray="2 4"),
            path(d=land, stroke="#6b4f24", stroke_width=3),
        ]
        return "".join(layers)

    def draw(self, view: View) -> str:
        """Return the map and its legend, as a whole SVG document."""
        say = words_of(self._rules, view).say
        return svg.tag(
            "svg",
            box(0, HEIGHT, WIDTH, _FOOTER, "#faf8f2", radius=0),
            self._ground,
            *(self._card(view, say, space) for space in self._points),
            label(
                say(wording.LEGEND), _MARGIN, HEIGHT + 21, size=14, max_width=WIDTH - 2 * _MARGIN
            ),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {HEIGHT + _FOOTER}",
            role="img",
            aria_label=say(wording.MAP),
            font_family="sans-serif",
            fill=INK,
        )

    def _card(self, view: View, say: _Say, space: str) -> str:
        rules, (x, y) = self._rules, self._points[space]
        left, top, at_sea = x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2, space in rules.board.seas
        name = say(wording.SPACE, space=space)
        tips, line, fill = [name], "", "#dcecf7"
        outline: dict[str, object] = {"stroke": "#3f7fb0"}
        if not at_sea:
            marker, seen = view.explored.get(space), space in view.explored
            line = say(COMPONENT, component=f"marker:{marker}") if marker else "" if seen else "?"
            fill, outline = "#fffbe8" if seen else "#e4e0cc", {"stroke": "#6b4f24"}
            tips.append(line if seen else say(wording.UNEXPLORED))
        badges = []
        for seat, player in enumerate(view.players):
            for size in (each.size for each in player.settlements if each.region == space):
                outline = {"stroke": seat_colour(seat), "stroke_width": 3}
                tips.append(say(wording.SETTLEMENT, size=rules.sizes[size].ref, seat=seat))
                badges += _settlement(left + 3, top + 18, seat, size)
        for loan in (each for each in view.loans if each.region == space):
            line += f" \N{RIGHTWARDS ARROW}{loan.borrower}"
            tips.append(say(wording.LENT, seat=loan.borrower))
        contested = [each.space for each in (*view.interceptions, view.battle) if each]
        if space in contested:
            outline = {"stroke": "#000", "stroke_width": 5, "stroke_dasharray": "6 3"}
            tips.append(say(wording.BATTLE))
        tips.append(say(wording.BORDERS, space=rules.board.adjacent[space]))
        inset = 36 if badges else 0
        shapes = [
            box(left, top, CARD_WIDTH, CARD_HEIGHT, fill, radius=22 if at_sea else 5, **outline),
            *_name(name, x, top, at_sea=at_sea),
            label(
                line,
                x + inset / 2,
                top + 30,
                size=11,
                max_width=_INNER - inset,
                text_anchor="middle",
                font_style="italic",
            ),
            *badges,
            *self._stacks(view, say, space, left + 3, top + 36, tips),
        ]
        return clickable(f"space:{space}", tips, *shapes)

    def _stacks(
        self, view: View, say: _Say, space: str, x: float, y: float, tips: list[str]
    ) -> Iterator[str]:
        """Draw a chip for each player's pieces there, such as "2:S 3I", and add to the tips."""
        types = self._rules.piece_types
        present = {
            seat: here
            for seat, player in enumerate(view.players)
            if (here := [piece for piece in player.pieces if piece.space == space])
        }
        width = _INNER / max(1, len(present))
        for seat, pieces in present.items():
            counts = Counter(wording.ROLE_LETTERS[types[piece.kind].role] for piece in pieces)
            words = " ".join(f"{n if n > 1 else ''}{say(letter)}" for letter, n in counts.items())
            for piece in pieces:
                level = view.levels.get(piece.kind)
                unit = f"unit-level:{level}" if level else types[piece.kind].ref
                tips.append(say(wording.PIECE, seat=seat, unit=unit, piece=piece.number))
            yield box(x, y, width - 1, 15, seat_colour(seat), radius=7)
            yield label(
                f"{seat}:{words}", x + width / 2, y + 12, size=12, max_width=width - 5, **_ON_COLOUR
            )
            x += width


def _name(name: str, x: float, top: float, *, at_sea: bool) -> list[str]:
    """Write a space's name. A sea has no marker, which leaves room for a long one's second line."""
    write = partial(label, size=12, max_width=_INNER, text_anchor="middle")
    gaps = [at for at, letter in enumerate(name) if letter == " "]
    if not at_sea or not gaps or width_of(name, 12) <= _INNER:
        return [write(name, x, top + (21 if at_sea else 14))]
    middle = min(gaps, key=lambda at: abs(2 * at + 1 - len(name)))
    return [write(name[:middle], x, top + 19), write(name[middle + 1 :], x, top + 32)]


def _settlement(x: float, y: float, seat: int, size: int) -> list[str]:
    """Draw the owner's number, then a tower for each size."""
    colour, pitch = seat_colour(seat), 20 / max(4, size)
    shapes = [
        box(x, y, 13, 15, colour, radius=1),
        label(str(seat), x + 6.5, y + 12, size=12, **_ON_COLOUR),
    ]
    for tower in range(size):
        height = 6 + 3 * min(tower, 3)
        shapes.append(box(x + 15 + pitch * tower, y + 15 - height, 4, height, colour, radius=0))
    return shapes

"""The map: the ground, each space with what stands there, and a key to all that is drawn."""

from collections.abc import Collection, Iterator

from civcore import Words
from civcore.toolkit import svg, words_of
from civcore.toolkit.maps import KeyEntry, Stencils, scaled
from civcore.toolkit.panels import COMPONENT, SEAT

from ..game.view import View
from ..model.ids import role_word
from ..model.ruleset import Ruleset
from . import wording
from .drawings import DRAWINGS, LARGEST
from .ground import LAND_INK, Ground, barrier, crossing
from .spaces import FONT, Holding, Spaces, holdings


class World:
    """Draws the map of one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._ground = Ground(rules.board)
        self._stencils = Stencils("civ2002", rules.players, DRAWINGS)

    def draw(self, view: View) -> str:
        """Return the map and its key, as a whole SVG document."""
        words, held = words_of(self._rules, view), holdings(self._rules, view)
        spaces = Spaces(self._rules, view, words, self._ground, self._stencils)
        # A crowd may spill over its borders, so it is drawn last.
        order = sorted(held, key=lambda space: (len(held[space].pieces), held[space].owner is None))
        drawn = "".join(spaces.draw(space, held[space]) for space in order)
        return self._stencils.document(
            self._ground.drawn + drawn,
            self._key(words, held.values()),
            size=self._ground.size,
            name=words.say(wording.MAP),
            font=FONT,
        )

    def _key(self, words: Words, held: Collection[Holding]) -> Iterator[KeyEntry]:
        """Yield the seats, and the meaning of each drawing that is on the map."""
        rules, say, use = self._rules, words.say, self._stencils.use
        for seat in range(rules.players):
            yield KeyEntry(self._stencils.badge(seat, radius=9), say(SEAT, seat=seat))
        for size in sorted({each.size for each in held if 0 < each.size <= LARGEST}):
            shapes = scaled(use(f"size-{size}", fill=LAND_INK), 0.55)
            yield KeyEntry(shapes, say(COMPONENT, component=rules.sizes[size].ref))
        kinds = {piece.kind for each in held for troop in each.pieces.values() for piece in troop}
        for role in sorted({rules.piece_types[kind].role for kind in kinds}):
            shapes = svg.tag("circle", r=11, fill=LAND_INK) + use(role)
            yield KeyEntry(shapes, say(wording.ROLE, role=role_word(role)))
        for marker in sorted({each.marker for each in held if each.marker}):
            if f"marker-{marker}" in self._stencils:
                yield KeyEntry(
                    use(f"marker-{marker}"), say(COMPONENT, component=f"marker:{marker}")
                )
        signs = [
            (any(each.is_unexplored for each in held), use("unexplored"), wording.UNEXPLORED),
            (any(each.borrower is not None for each in held), use("loan"), wording.CARD_LENT),
            (any(each.is_contested for each in held), use("battle"), wording.BATTLE),
            (self._ground.crossings, crossing((-7, 0), (7, 0)), wording.CROSSING),
            (self._ground.barriers, barrier("M-7 0H7"), wording.BARRIER),
            (True, svg.tag("path", d="M-8-8 8 8M8-8-8 8", stroke=LAND_INK), wording.CORNERS),
        ]
        yield from (KeyEntry(shapes, say(phrase)) for is_used, shapes, phrase in signs if is_used)

"""A plain table, on which only the component under test does anything.

Seat 0's capital is on g3, with 3 production and 3 trade. Seat 1's, on b14, mirrors it. Every
other square is grassland, and there are no figures.

        f        g        h
    2   forest   water    mountain, iron
    3   .        capital  water
    4   desert   .        .
"""

from civcore import hookimpl
from civcore.civ2010 import Civilization, PlacedMarker, PlacedTile, Tech, Tile, toolkit
from civcore.testing.civ2010 import Table

EXPANSION = "fame-and-fortune"
PLAIN = ("red", "blue", "green")
SPOTS = {0: "h4", 1: "a13"}
"""A grassland square of each capital."""


def covers(*refs):
    """Mark a test as the scenario of those components, which the catalogue test looks for."""

    def mark(test):
        test.covers = refs
        return test

    return mark


class Plain:
    @hookimpl
    def civcore_civilizations(self):
        return [Civilization(id=id, home_tile="plain", starting_tech="fire") for id in PLAIN]

    @hookimpl
    def civcore_techs(self):
        return [Tech(id="fire", level=1)]

    @hookimpl
    def civcore_tiles(self):
        rows = ("G G D G", "W G+capital G G", "M+iron W F G", "G G G G")
        return [
            Tile(id="plain", home=True, rows=rows),
            Tile(id="meadow", copies=17, rows=("G G G G",) * 4),
        ]


class Meadows(Table):
    def __init__(self, *civilizations, rulings="rulebook", explored=True, plugins=(), **options):
        super().__init__(
            *(civilizations or PLAIN[:2]),
            expansions=[EXPANSION, Plain, *plugins],
            options={"rulings": rulings, EXPANSION: options},
        )
        self.faq = rulings == "faq"
        with self.arrange() as g:
            for player in g.state.players:
                if player.civilization in PLAIN:
                    player.figures, player.trade = (), 0
            for slot in range(g.rules.players, len(g.rules.grid.slots)) if explored else ():
                g.state.tiles += (PlacedTile(slot=slot, tile="meadow", facing="north"),)

    def __getitem__(self, seat):
        return self.game.view(seat).players[seat]

    def wonder(self, id, seat=0):
        self.build(f"wonder:{id}", SPOTS[seat])

    def person(self, id, seat=0, square=None):
        """Give a great person card face down, with a marker of its type on the map."""
        card = self.rules.cards[f"great-person-card:{id}"]
        self.build(f"great-person:{card.person}", square or SPOTS[seat])
        self.give(seat, card.ref)

    def coins(self, seat, count):
        self.set(seat, coin_tokens=(f"civilization:{self[seat].civilization}",) * count)

    def relic(self, id, square):
        with self.game.edit() as state:
            state.markers += (PlacedMarker(square=square, marker=id),)

    def market(self, *wonders):
        with self.game.edit() as state:
            state.wonder_market = wonders

    def kill(self, square):
        with self.arrange() as g:
            toolkit.remove_piece(g, square, destroyed=True)

    def at(self, phase, seat=0):
        """Play from the start of a phase, to a seat's go."""
        round = self.state.round
        self.start(phase)
        self.pass_until(seat, "trading" if phase == "trade" else phase)
        assert self.state.round == round, f"seat {seat} has no go in that phase"

    def march(self, seat, origin, *squares, armies=1, scouts=0):
        """Move a group along those squares, and stop."""
        self.play(seat, f"move {origin} {armies} {scouts}", *(f"go {each}" for each in squares))
        if self.question(seat) == "travel":
            self.play(seat, "done")

    def clash(self, attacking, defending, attacker=0):
        """Have an army attack another on d8, each with those units."""
        self.forces(attacker, *attacking)
        self.forces(1 - attacker, *defending)
        self.figures(attacker, armies=["d7"])
        self.figures(1 - attacker, armies=["d8"])
        self.at("movement", attacker)
        self.march(attacker, "d7", "d8")

    def production(self, seat=0, city=0):
        return self.query.city_yield(seat, city).production.total

    def limit(self, name, seat=0):
        return self.query.limit(seat, name).total

    def pieces(self, seat=0):
        cities = [city for city in self.state.cities if city.seat == seat]
        return {piece.square: piece.item for city in cities for piece in city.pieces}

    def squares(self, seat=0):
        return sorted(figure.square for figure in self[seat].figures)

    def told(self, cls):
        return [event for event in self.game.events(None) if isinstance(event, cls)]

    def discards(self, deck="great-person-card"):
        return self.state.decks[deck].discards

"""Fame and Fortune's plain table, set for this expansion alone or for both.

Seat 0's capital is on g3, with 3 production and 3 trade in its outskirts. Despotism adds 1
production. Seat 1's, on b14, mirrors it. Every other square is grassland, and there are no figures.

        f        g        h
    2   forest   water    mountain, iron
    3   .        capital  water
    4   desert   .        .

Each seat has policies that do nothing until they are used: Expansionism, then with more cities
Rationalism and Pacifism.
"""

from msgspec.structs import replace

from civcore.civ2010 import InPlay, PlacedMarker, PlacedTile, events, toolkit
from civcore.testing.civ2010 import Table
from tests.fame_and_fortune.tables import EXPANSION as FAME
from tests.fame_and_fortune.tables import PLAIN, Meadows, Plain, covers

__all__ = ["EXPANSION", "FAME", "PLAIN", "Plains", "covers"]

EXPANSION = "wisdom-and-warfare"
_QUIET_POLICIES = ("expansionism", "rationalism", "pacifism", "natural-religion")
_POLICY = "social-policy:"


class Plains(Meadows):
    def __init__(
        self, *civilizations, boxes=(EXPANSION,), explored=True, plugins=(), packs=(), **options
    ):
        seats = civilizations or PLAIN[:2]
        expansions = [*boxes, Plain, *plugins]
        Table.__init__(self, *seats, expansions=expansions, options=options, packs=packs)
        self.faq = self.rules.faq
        with self.arrange() as g:
            for player in g.state.players:
                player.figures, player.trade = (), 0
            for slot in range(g.rules.players, len(g.rules.grid.slots)) if explored else ():
                g.state.tiles += (PlacedTile(slot=slot, tile="meadow", facing="north"),)

    def policies(self, seat=0):
        refs = [card.ref for card in self[seat].tableau]
        return [ref.removeprefix(_POLICY) for ref in refs if ref.startswith(_POLICY)]

    def adopt(self, *policies, seat=0):
        """Replace a seat's policies, and go back to the start of the turn."""
        others = [card for card in self[seat].tableau if not card.ref.startswith(_POLICY)]
        self.set(seat, tableau=(*others, *(InPlay(ref=_POLICY + each) for each in policies)))
        self.start("start-of-turn")

    def city(self, seat, square):
        count = len(self.policies(seat)) + 1
        super().city(seat, square)
        self.adopt(*_QUIET_POLICIES[:count], seat=seat)

    def city_state(self, kind, square="d8"):
        id = f"city-state-{kind}"
        with self.game.edit() as state:
            pile = state.decks["city-state"]
            state.decks["city-state"] = replace(pile, pool=toolkit.without(pile.pool, id))
            state.markers += (PlacedMarker(square=square, marker=id),)

    def program(self, seat=0, city=0):
        """Have a city start a building program, and begin the next turn."""
        self.at("city-management", seat)
        self.play(seat, f"start-program {city}")
        self.pass_windows()
        self.next_turn()

    def has_program(self, seat=0, city=0):
        (found,) = [each for each in self.state.cities if (each.seat, each.number) == (seat, city)]
        return "marker:building-program" in found.markers

    def markers(self):
        return {each.square: each.marker for each in self.state.markers}

    def enter(self, square="d8", origin="d7", seat=0):
        """Have a lone army take one step."""
        self.figures(seat, armies=[origin])
        self.at("movement", seat)
        self.march(seat, origin, square)

    def fight(self):
        """Play the battle out, with every unit on a front of its own and no ability used."""
        self.pass_windows()
        assert self.told(events.BattleBegan)
        while self.state.battle:
            seat = self.game.to_act[0]
            menu = self.menu(seat)
            self.play(seat, "done" if "done" in menu else min(menu, key=_attacks))

    def totals(self):
        """The attacker's and the defender's totals in the last battle."""
        won = self.told(events.BattleWon)[-1]
        return won.attack, won.defence

    def killed(self):
        return [each.unit for each in self.told(events.UnitKilled)]

    def loot(self):
        return [each.loot for each in self.told(events.LootWon)]

    def picks(self, seat=0):
        """The last word of each action on the menu, such as a square."""
        return {action.split()[-1] for action in self.menu(seat)}

    def research(self, tech, trade, seat=0):
        self.set(seat, trade=trade)
        self.start("research")
        self.pass_windows()
        self.play(seat, f"research {tech}")

    def gain_great_person(self, *drawn):
        """Advance seat 0 to the first great person of the culture track."""
        self.set(0, culture=3, culture_space=2)
        self.at("city-management")
        self.fix("great-person", *drawn)
        self.play(0, "advance-culture")


def _attacks(action):
    return not action.startswith("play-unit"), len(action.split())

"""The plain table, with the bot at it."""

from random import Random

from civcore.bots import create_bot
from tests.wisdom_and_warfare.tables import EXPANSION, Plains


class Field(Plains):
    def __init__(self, *policies, boxes=(EXPANSION,), packs=()):
        super().__init__(boxes=boxes, packs=packs)
        self.bot = create_bot("heuristic", "civ2010", boxes)
        if policies:
            self.adopt(*policies)

    def choice(self, seat=0):
        return str(self.bot.choose(self.game.seat(seat), Random(0)))

    def bot_plays(self, phase):
        """Have the bot play a phase for every seat, and return what seat 0 did."""
        self.start(phase)
        taken = []
        while self.state.phase == phase:
            seat = self.game.to_act[0]
            taken += [self.choice(seat)] * (seat == 0)
            self.play(seat, self.choice(seat))
        return taken

    def horde_attacks(self, square):
        """Have barbarians of rank 2, played by seat 0, attack an army whose 1/3 is in play."""
        self.marker("e8", "village:iron")
        self.figures(1, armies=[square])
        self.forces(1, "infantry-1")
        self.give(0, "culture-event:roaming-horde")
        self.at("movement")
        self.play(0, "use culture-event:roaming-horde")
        self.pass_windows()

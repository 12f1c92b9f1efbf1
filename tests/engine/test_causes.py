"""Every gain and loss in the log says why it happened, with no rule having to say so."""

import civcore
from civcore.civ2010 import events, toolkit
from civcore.engine import Cause, Offer, Question
from civcore.testing.civ2010 import Table
from civcore.toolkit import ACCEPT, DECLINE
from tests.plugins.making import plugin


def told(t, kind):
    return [event for event in t.game.events(0) if isinstance(event, kind)]


def test_a_passive_gain_names_its_source():
    t = Table("germany", "america")
    t.set(0, trade=0)
    t.build("wonder:colossus", "f2")
    t.start("start-of-turn")
    gain = told(t, events.AmountChanged)[-1]
    assert gain.cause == Cause("wonder:colossus", by=0)
    assert t.game.describe(gain).text == "Germany gains 3 trade and has 3 (Colossus)."
    assert t.game.describe(gain).params["cause"] == "wonder:colossus"


def test_a_scout_that_is_killed_reads_as_lost_to_its_killer():
    t = Table("germany", "america")
    t.figures(0, armies=["f2"])
    t.figures(1, scouts=["e2"])
    t.start("movement")
    t.play(0, "move f2 1", "go e2")
    loss = told(t, events.FiguresRemoved)[-1]
    assert t.game.describe(loss).text == "America loses a scout on e2 (capture, by Germany)."


def test_events_that_say_the_same_are_equal_whatever_their_causes():
    plain = events.CoinGained(0, "tech:pottery")
    caused = events.CoinGained(0, "tech:pottery", cause=Cause("loot", 1))
    assert plain == caused
    assert len({plain, caused}) == 1
    assert caused != events.CoinLost(0, "tech:pottery")
    assert caused != events.CoinGained(1, "tech:pottery")


class PrayAtShrine(Offer):
    questions = (toolkit.StartOfTurn,)

    @classmethod
    def candidates(cls, g, seat):
        return [cls()]

    def perform(self, g, seat):
        g.then(Ponder(seat))


class Ponder(Question):
    def actions(self, g, seat):
        return (ACCEPT, DECLINE)

    def answer(self, g, action):
        toolkit.change_culture(g, self.seat, 1)


def test_a_plugins_later_step_has_the_cause_of_its_action_even_across_a_save():
    shrines = plugin("Shrines", types=lambda: [PrayAtShrine, Ponder])
    t = Table("germany", "america", expansions=[shrines])
    t.start("start-of-turn")
    t.play(0, PrayAtShrine())
    game = civcore.load(t.game.save(), expansions=[shrines])
    (gain,) = game.apply(0, ACCEPT)
    assert str(gain) == "Seat 0 gains 1 culture and has 1 (pray at shrine)."

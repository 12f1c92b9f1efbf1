"""Cards that teach techs."""

from tests.civ2010.rules.world import player, world


def test_an_exchange_needs_the_players_own_half_only():
    t = world("red", "egypt")
    t.give(0, "culture-event:exchange-of-ideas")
    assert t.refusal(0, "use culture-event:exchange-of-ideas") == "no-effect"
    t.learn(1, "fire", "pottery")
    t.play(0, "use culture-event:exchange-of-ideas")
    assert (player(t).techs, len(player(t, 1).techs)) == (["fire", "pottery"], 3)

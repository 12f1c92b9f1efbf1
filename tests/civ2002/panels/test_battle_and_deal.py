"""A move, a battle and a deal, while they last."""

from tests.civ2002.panels.reader import items, labels, panel, row, sources
from tests.civ2002.rules.battle.battlefield import FOOT, GUN, HORSE, field, fight
from tests.civ2002.rules.movement.mover import moving
from tests.civ2002.rules.trade.traders import neighbours


def test_a_battle_shows_the_sides_the_stakes_and_the_odds():
    t = field([HORSE, FOOT], [FOOT, GUN, "settler"])
    t.settle(1, "gaul", 2)
    fight(t)
    battle = t.game.panels(0)[0]
    assert (battle.id, str(battle.title)) == ("battle", "Battle in Gaul")
    assert items(battle, "Units of seat 1") == ["Spearman 1 in Gaul", "Catapult 2 in Gaul"]
    assert items(battle, "Also at stake for seat 1") == ["Town in Gaul", "Settler 3 in Gaul"]
    pairing = "Bonus of Chariot (seat 0) against Spearman (seat 1)"
    assert sources(battle, pairing) == {"Superiority": 1}
    # With equal bonuses, 15 of the 36 rolls win and 6 tie.
    assert items(battle, pairing) == ["1d6+1 against 1d6+1", "Wins 42%, both fall 17%"]
    theirs = "Bonus of Catapult (seat 1) against Chariot (seat 0)"
    assert sources(panel(t, "battle", 1), theirs) == {"Level": 1, "Superiority": 1, "Settlement": 1}


def test_a_sealed_unit_is_shown_to_its_commander_alone():
    t = field([HORSE, FOOT], [FOOT, GUN])
    fight(t)
    before = [t.game.panels(viewer) for viewer in (1, None)]
    t.play(0, "commit 0 1")
    assert items(panel(t, "seat:0"), "Your sealed choice") == ["Send Chariot 1 in Gaul"]
    assert [t.game.panels(viewer) for viewer in (1, None)] == before


def test_the_oracles_holder_gets_the_odds_against_the_unit_shown():
    t = field([HORSE, FOOT], [FOOT, GUN])
    t.set(0, wonders=("oracle",))
    fight(t)
    t.play(1, "commit 1 2")
    battle = panel(t, "battle")
    assert items(battle, "Chosen first") == ["Catapult 2 in Gaul"]
    assert not any("against Spearman" in label for label in labels(battle))
    assert row(battle, "Bonus of Spearman (seat 0) against Catapult (seat 1)").value == 1


def test_a_move_shows_its_group_and_its_interceptions():
    t = moving((0, "gaul", FOOT), (1, "iberia", FOOT))
    t.play(0, "select 1")
    assert items(panel(t, "movement", 1), "Selected") == ["Spearman 1 in Gaul"]
    t.play(0, "go iberia")
    t.play(1, "accept")
    assert items(panel(t, "movement"), "Intercepted by seat 1") == ["Iberia"]


def test_a_deal_lists_its_terms():
    t = neighbours()
    t.set(0, gold=9)
    t.put(1, "italia", FOOT)
    t.know("wheel", owner=1)
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-gold give 5", "add-gold give 1", "add-loan give gaul")
    assert items(panel(t, "deal"), "Seat 1 gives") == ["Nothing"]
    t.play(0, "add-settlement ask italia", "add-piece ask 1", "add-title ask technology:wheel")
    assert labels(panel(t, "deal"))[-1] == "The offer has not been made yet."
    t.play(0, "send-offer")
    deal = panel(t, "deal", 1)
    assert items(deal, "Seat 0 gives") == ["6 gold", "The loan of the Wine card of Gaul"]
    assert items(deal, "Seat 1 gives") == ["Village in Italia", "Spearman 1 in Italia", "Wheel"]
    assert labels(deal)[-1] == "The offer awaits the answer of seat 1."
    t.play(1, "decline")
    assert "deal" not in [each.id for each in t.game.panels(0)]

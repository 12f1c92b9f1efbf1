"""The round's limits on placing and upgrading bind what is free as they bind what is bought."""

import pytest

from civ_expansions import civ2002
from civ_expansions.civ2002 import Settlement, events, toolkit
from tests.civ2002.rules.purchase.shopper import shopping
from tests.civ2002.table import Table

# Every card that gives pieces, with their number.
GIFTS = {
    **dict.fromkeys(["masonry", "ceremonial-burial", "feudalism"], 2),
    **dict.fromkeys(["wheel", "horseback-riding", "mathematics", "iron-working"], 1),
    **dict.fromkeys(["engineering", "chivalry", "astronomy", "navigation"], 1),
    **dict.fromkeys(["gunpowder-weapons", "cavalry", "electricity", "combustion", "flight"], 1),
    **dict.fromkeys(["robotics", "advanced-flight", "rocketry", "miniaturization"], 1),
    "superconductor": 1,
}
TECHNOLOGIES = Table().game.rules.technologies
CHEMISTRY = ("construction", "printing-press", "education")


@pytest.mark.parametrize(("technology", "count"), GIFTS.items())
def test_free_pieces_use_up_a_settlements_room(technology, count):
    t = Table(era=TECHNOLOGIES[technology].era)
    t.set(0, settlements=(Settlement("iceland", count + 1),))
    t.buy(technology)
    if t.question(0) == "place-free-piece":
        t.play(0, "pick-space north-atlantic")
    t.play(0, "recruit settler")
    assert len(t.kinds(0)) == count + 1
    assert t.refusal(0, "recruit settler") == "no-room"


@pytest.mark.parametrize(("technology", "count"), GIFTS.items())
def test_free_pieces_with_no_room_are_lost(technology, count):
    card = TECHNOLOGIES[technology]
    t = shopping(*card.prerequisites, era=card.era)
    t.play(0, "recruit settler", f"buy-technology {technology}")
    assert t.kinds(0) == ["settler"]
    assert len(t.told(events.PieceForfeited)) == count


def test_the_art_of_wars_two_armies_are_placed_as_if_bought():
    t = Table(era="medieval")
    t.settle(0, "gaul")
    t.settle(0, "nile")
    t.buy("feudalism")
    t.play(0, "pick-space gaul")
    assert t.menu(0) == ["pick-space iceland", "pick-space nile"]
    assert t.refusal(0, "pick-space gaul") == "no-room"
    assert t.refusal(0, "pick-space andes") == "no-place"


def test_a_free_fleet_counts_against_a_settlement_on_its_sea_zone():
    t = Table(era="medieval", homeless=[0])
    for region in ("java", "tasmania", "gaul", "iceland"):
        t.settle(0, region)
    t.know("astronomy")
    t.set(0, gold=1000)
    t.turn("purchase")
    t.play(0, "recruit settler", "pick-space iceland", "buy-technology navigation")
    assert t.refusal(0, "pick-space norwegian-sea") == "no-room"
    t.play(0, "pick-space coral-sea")
    assert t.menu(0) == ["pick-space java", "pick-space tasmania"]
    assert t.refusal(0, "pick-space gaul") == "no-place"
    t.play(0, "pick-space java", "recruit settler")
    assert t.pieces(0)[1] == ("medieval-fleet", "coral-sea")
    assert t.menu(0) == ["pick-space tasmania", "pick-space gaul"]


def test_a_free_fleet_is_lost_with_no_coast():
    t = Table(era="medieval", homeless=[0])
    t.settle(0, "gobi")
    t.buy("navigation")
    assert (t.kinds(0), len(t.told(events.PieceForfeited))) == ([], 1)


def test_a_free_piece_beyond_the_two_hundredth_is_lost():
    t = Table()
    t.put(0, "gaul", *["settler"] * 200)
    t.buy("wheel")
    assert (len(t.kinds(0)), len(t.told(events.PieceForfeited))) == (200, 1)


def test_a_piece_found_by_exploring_counts_until_the_round_ends():
    t = Table()
    t.set(1, gold=100)
    t.put(1, "gaul", "settler")
    t.fix("markers", "free-technology")
    t.phase("movement")
    t.play(1, "explore gaul", "pick-technology wheel")
    for round_number, refusal in ((1, "no-room"), (2, None)):
        while (t.state.round, t.game.to_act, t.question(1)) != (round_number, (1,), "purchasing"):
            t.play(t.game.to_act[0], "done")
        assert t.refusal(1, "recruit settler") == refusal


def test_a_minor_civilizations_village_is_new_and_its_army_fills_it():
    t = Table()
    t.know("construction")
    t.fix("minor-civilization", 6, 6, 1, 1)
    t.explore("minor-civilization")
    t.set(0, gold=100)
    t.turn("purchase")
    assert t.refusal(0, "upgrade gaul") == "built-this-round"
    t.play(0, "recruit settler")
    assert t.pieces(0)[-1] == ("settler", "iceland")
    assert t.refusal(0, "recruit settler") == "no-room"


def test_set_up_has_no_limit_and_uses_none_of_the_first_rounds():
    for seed in range(3):
        game = civ2002.new_game(players=6, seed=seed)  # So Masonry is dealt.
        while game.state.phase == "set-up":
            game.apply(game.to_act[0], game.legal_actions(game.to_act[0])[0])
        [mason] = [each for each in game.state.players if "masonry" in each.technologies]
        home = mason.settlements[0].region
        assert sum((each.kind, each.space) == ("settler", home) for each in mason.pieces) == 3
        assert game.state.placed == game.state.built == ()


def test_chemistrys_upgrade_obeys_terrain_and_the_rounds_limits():
    t = shopping(*CHEMISTRY, era="medieval")
    t.settle(0, "gaul")
    t.settle(0, "andes", 2)
    t.settle(0, "nile", 2, "jungle")
    t.explored("gobi")
    t.put(0, "gobi", "settler")
    t.play(0, "upgrade gaul", "found-village gobi", "buy-technology chemistry")
    assert t.menu(0) == ["pick-space iceland", "pick-space andes"]
    refusals = [t.refusal(0, f"pick-space {each}") for each in ("gaul", "gobi", "nile")]
    assert refusals == ["built-this-round", "built-this-round", "largest-size"]


def test_chemistrys_upgrade_is_that_settlements_upgrade_for_the_round():
    t = shopping(*CHEMISTRY, era="medieval")
    t.play(0, "buy-technology chemistry")
    assert t.player(0).settlements == (Settlement("iceland", 2),)
    assert t.refusal(0, "upgrade iceland") == "built-this-round"


def test_chemistrys_upgrade_is_lost_if_nothing_may_grow():
    t = shopping(*CHEMISTRY, era="medieval")
    t.play(0, "upgrade iceland", "buy-technology chemistry")
    assert t.player(0).settlements == (Settlement("iceland", 2),)


def test_a_plugins_gifts_count_too_but_shrinking_is_no_upgrade():
    t = shopping("construction")
    t.settle(0, "gaul", 2)
    with t.arrange() as g:
        toolkit.place_piece(g, 0, "settler", "iceland")
        toolkit.place_piece(g, 1, "settler", "gaul")
        toolkit.resize(g, 0, "iceland", 1)
        toolkit.resize(g, 0, "gaul", -1)
    assert (t.state.placed, t.state.built) == (("iceland",), ("iceland",))

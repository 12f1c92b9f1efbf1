import pytest

from civcore.civ2010 import events
from tests.wisdom_and_warfare.tables import covers

BASIC = ("infantry", "mounted", "artillery")
RANK_TECHS = {
    "infantry": ("democracy", "gunpowder", "replaceable-parts"),
    "mounted": ("chivalry", "railroad", "combustion"),
    "artillery": ("mathematics", "metal-casting", "ballistics"),
}
BY_RANK = {1: "1/3 2/4 3/5 4/6", 2: "2/2 3/3 4/4 5/5", 3: "3/1 4/2 5/3 6/4"}


def in_play(t, side):
    """Each unit's strength/health, and its wounds."""
    fighters = t.game.view(None).battle.sides[side].fighters
    return [(f"{each.strength}/{each.health}", each.wounds) for each in fighters]


@covers(*(f"unit:{kind}-{strength}" for kind in BASIC for strength in BY_RANK))
@pytest.mark.parametrize("kind", BASIC)
@pytest.mark.parametrize("rank", [1, 2, 3, 4])
def test_each_rank_adds_one_to_strength_and_to_health(t, kind, rank):
    t.learn(1, *RANK_TECHS[kind][: rank - 1])
    t.clash(["aircraft-5", "aircraft-6", "aircraft-7"], [f"{kind}-{n}" for n in BY_RANK])
    t.play(1, f"play-unit {kind}-1")
    t.play(0, "play-unit aircraft-5")
    t.play(1, f"play-unit {kind}-2")
    t.play(0, "play-unit aircraft-6")
    t.play(1, f"play-unit {kind}-3")
    assert in_play(t, 1) == [(ranks.split()[rank - 1], 0) for ranks in BY_RANK.values()]


@covers("unit:aircraft-5", "unit:aircraft-6", "unit:aircraft-7")
@pytest.mark.parametrize(("strength", "health"), [(5, 7), (6, 6), (7, 5)])
def test_aircraft_have_one_rank(t, strength, health):
    t.learn(1, "flight", "logistics")
    t.clash(["infantry-1", "infantry-2"], [f"aircraft-{strength}"])
    assert in_play(t, 1) == [(f"{strength}/{health}", 0)]


def test_a_three_three_dies_to_a_three_five_which_keeps_three_wounds(t):
    t.learn(0, "gunpowder")
    t.learn(1, "democracy")
    t.clash(["infantry-1", "mounted-1", "mounted-2"], ["infantry-2"])
    t.play(0, "play-unit infantry-1 0")
    assert (in_play(t, 0), in_play(t, 1)) == ([("3/5", 3)], [])
    t.fight()
    assert (t[1].forces, t.discards("infantry")) == ((), ("infantry-2",))


def test_totals_are_health_less_wounds_plus_the_net_bonus(t):
    """Health 10, 7 wounds and +4, against health 4, 3 wounds and +2, is 5 against 1."""
    t.build("building:academy", "h4")
    t.build("building:barracks", "a13")
    t.learn(0, "mathematics")
    t.learn(1, "mathematics", "gunpowder")
    t.clash(["aircraft-5", "artillery-2"], ["infantry-3", "artillery-1"])
    t.play(1, "play-unit infantry-3")
    t.play(0, "play-unit aircraft-5 0")  # 5/7 kills 5/3, and has 5 wounds
    t.play(1, "play-unit artillery-1")
    t.play(0, "play-unit artillery-2 1")  # 3/3 has 2 wounds, and 2/4 has 3
    assert t.totals() == (5, 1)


def test_the_defender_wins_a_tie(t):
    t.clash(["infantry-1"], ["mounted-1"])
    t.fight()
    assert (t.totals(), t.squares(0), t.squares(1)) == ((3, 3), [], ["d8"])


def test_a_front_with_a_unit_of_each_side_cannot_be_attacked(t):
    t.clash(["infantry-1", "mounted-1", "mounted-2"], ["infantry-1"])
    t.play(0, "play-unit infantry-1 0")
    assert (in_play(t, 0), in_play(t, 1)) == ([("1/3", 1)], [("1/3", 1)])
    assert t.menu(0) == ["play-unit mounted-1", "play-unit mounted-2"]
    assert t.refusal(0, "play-unit mounted-1 0") == "closed-front"


@pytest.mark.parametrize(("target", "totals"), [("mounted-3", (3, 0)), ("mounted-2", (1, 1))])
def test_a_trumped_unit_strikes_back_unless_its_wounds_reach_its_health(t, target, totals):
    t.clash(["infantry-1"], [target])
    t.play(0, "play-unit infantry-1 0")
    assert t.totals() == totals


def test_healing_raises_the_total(t):
    t.learn(0, "animal-husbandry")
    t.clash(["infantry-1"], ["infantry-1"])
    t.play(0, "play-unit infantry-1 0", "use tech:animal-husbandry")
    t.fight()
    assert t.totals() == (3, 2)


def test_himeji_castle_raises_wounds_dealt_but_neither_health_nor_the_total(t):
    t.wonder("himeji-castle")
    t.clash(["infantry-1"], ["infantry-1"])
    t.play(0, "play-unit infantry-1 0")
    assert t.totals() == (3 - 1, 3 - 2)


def test_metalworking_raises_wounds_dealt_but_neither_health_nor_the_total(t):
    t.learn(0, "metalworking")
    t.give(0, "resource:iron")
    t.clash(["infantry-1"], ["infantry-1"])
    t.play(0, "use tech:metalworking", "play-unit infantry-1 0")
    assert (t.killed(), t.totals()) == (["infantry-1"], (3 - 1, 0))


def test_barbarians_draw_from_the_new_decks(t):
    t.marker("d8", "village:iron")
    t.forces(0, "aircraft-5")
    for kind in BASIC:
        t.fix(kind, f"{kind}-1")
    t.enter()
    t.fight()
    assert (t.totals(), t.told(events.VillageDefeated)) == ((7, 3 + 3 + 3), [])


def test_costs_and_trumps_are_unchanged(t):
    t.learn(0, "democracy", "railroad", "ballistics", "flight")
    kinds = (*BASIC, "aircraft")
    assert [t.query.price(0, f"unit-type:{kind}").total for kind in kinds] == [7, 9, 11, 12]
    assert t.query.price(1, "unit-type:infantry").total == 5
    trumps = [t.rules.unit_types[kind].trumps for kind in kinds]
    assert trumps == [("mounted",), ("artillery",), ("infantry",), ()]

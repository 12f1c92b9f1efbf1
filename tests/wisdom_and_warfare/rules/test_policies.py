import pytest

from civ_expansions.wisdom_and_warfare.events import PolicyAdopted
from civcore import hookimpl, new_game
from civcore.civ2010 import Modifier, Tech
from tests.wisdom_and_warfare.tables import EXPANSION, Plains

CARDS = [
    ("expansionism", "urban-development"),
    ("rationalism", "patronage"),
    ("natural-religion", "organized-religion"),
    ("pacifism", "military-tradition"),
]
FACES = {face for card in CARDS for face in card}


def setting_up(*civilizations, first=0):
    options = {"civilizations": civilizations, "first_player": first}
    players = len(civilizations)
    return new_game("civ2010", players=players, seed=0, expansions=[EXPANSION], options=options)


def on_offer(game):
    return {action.policy for action in game.legal_actions(game.to_act[0])}


def adopt(game, policy):
    seat = game.to_act[0]
    game.apply(seat, game.parse_action(f"adopt-policy {policy}"))
    return seat


def found(t, square="c7"):
    t.figures(0, scouts=[square])
    t.at("start-of-turn")
    t.play(0, f"found-city {square}")


def conquer(t, square="c7"):
    t.forces(0)
    t.forces(1, "aircraft-5", "aircraft-5")
    t.enter(square, seat=1)
    while "play-unit aircraft-5" in t.menu(1):
        t.play(1, "play-unit aircraft-5")


def test_first_policies_are_adopted_openly_in_turn_order_before_any_capital():
    game = setting_up("china", "rome", "zulu", first=1)
    seats = []
    for _ in range(3):
        assert (on_offer(game), game.state.cities) == (FACES, ())
        seats.append(adopt(game, "pacifism"))
    assert seats == [1, 2, 0]
    assert [each.seat for each in game.events(None) if isinstance(each, PolicyAdopted)] == seats
    tableaux = [[card.ref for card in player.tableau] for player in game.view(None).players]
    assert tableaux == [["social-policy:pacifism"]] * 3
    assert game.view(1).question.kind == "place-capital"


@pytest.mark.parametrize("card", [*CARDS, *(card[::-1] for card in CARDS)])
def test_the_two_faces_of_a_card_are_never_adopted_together(card):
    game = setting_up("france", "rome")
    adopt(game, card[0])
    assert on_offer(game) == FACES - {*card}
    assert (
        game.why_not(0, game.parse_action(f"adopt-policy {card[1]}")).code == "policy-card-in-use"
    )


def test_only_an_adopted_policy_has_any_effect(t):
    t.set(0, trade=6)
    assert (t[0].coins, t.refusal(0, "use social-policy:rationalism")) == (0, "not-yours")


def test_a_new_city_brings_a_policy_at_once_which_works_in_that_start_of_turn(t):
    t.set(0, trade=6)
    found(t)
    assert t.menu(0) == [f"adopt-policy {face}" for card in CARDS[1:] for face in card]
    t.play(0, "adopt-policy rationalism", "use social-policy:rationalism", "pick-tech writing")
    assert (t.limit("policy-limit"), t[0].techs) == (2, ("fire", "writing"))


def test_the_policy_comes_before_figures_step_off_the_new_city(t):
    t.figures(0, scouts=["c7"], armies=["c7"])
    t.play(0, "found-city c7")
    assert t.question(0) == "meet-policy-limit"


def test_france_adopts_a_third_policy_with_a_city_and_gives_up_any_one_with_it(table):
    t = table("france", "blue")
    t.adopt("expansionism", "rationalism")
    found(t)
    assert t.picks() == {*CARDS[2], *CARDS[3]}
    t.play(0, "adopt-policy pacifism")
    conquer(t)
    assert t.menu(0) == [f"drop-policy {p}" for p in ("expansionism", "rationalism", "pacifism")]
    assert t.refusal(0, "drop-policy patronage") == "policy-not-adopted"
    t.play(0, "drop-policy expansionism")
    assert t.policies() == ["rationalism", "pacifism"]


def test_a_lost_city_costs_a_policy_before_the_loot_and_either_face_can_come_back(t):
    t.city(0, "c7")
    t.set(0, trade=3)
    conquer(t)
    assert t.game.to_act == (0,)
    t.play(0, "drop-policy rationalism")
    assert t.question(1) == "spend-loot"
    t.figures(1)
    t.next_turn()
    found(t)
    assert {"rationalism", "patronage"} <= t.picks()


def test_the_limit_stops_at_the_four_cards():
    class Sprawl:
        @hookimpl
        def civcore_techs(self):
            yield Tech(id="sprawl", level=1, effects=(Modifier(quantity="policy-limit", add=4),))

    t = Plains(plugins=[Sprawl])
    t.research("sprawl", trade=6)
    t.play(0, *(f"adopt-policy {card[0]}" for card in CARDS[1:]))
    assert (len(t.policies()), t.state.round) == (4, 2)


def test_a_policy_changes_only_by_a_switch(t):
    for phase in ("start-of-turn", "city-management"):
        t.at(phase)
        assert [action for action in t.menu(0) if "-policy " in action] == []


def test_a_switch_turns_the_card_over_or_takes_either_face_of_an_unused_one(t):
    t.city(0, "c7")
    t.give(0, "culture-event:migrants")
    t.at("city-management")
    t.play(0, "use culture-event:migrants", "drop-policy expansionism")
    assert t.picks() == {"urban-development", *CARDS[2], *CARDS[3]}
    t.play(0, "adopt-policy urban-development")
    assert sorted(t.policies()) == ["rationalism", "urban-development"]


def test_a_card_that_switches_several_changes_each_at_most_once(t):
    t.city(0, "c7")
    t.give(0, "culture-event:immigrants")
    t.at("city-management")
    t.play(0, "use culture-event:immigrants", "drop-policy expansionism", "adopt-policy pacifism")
    assert t.menu(0) == ["done", "drop-policy rationalism"]
    t.play(0, "drop-policy rationalism")
    assert "military-tradition" not in t.picks()
    t.play(0, "adopt-policy patronage")
    assert (t.policies(), t.question(0)) == (["pacifism", "patronage"], "city-management")


def test_an_ability_works_once_a_turn_even_if_its_policy_is_switched_out_and_back(t):
    t.play(0, "use social-policy:expansionism")
    t.give(0, "culture-event:migrants", "culture-event:migrants")
    t.at("city-management")
    t.play(0, "use culture-event:migrants", "adopt-policy pacifism")
    t.play(0, "use culture-event:migrants", "adopt-policy expansionism")
    t.at("start-of-turn")
    assert t.refusal(0, "use social-policy:expansionism") == "already-used"
    t.next_turn()
    t.pass_until(0, "start-of-turn")
    assert t.refusal(0, "use social-policy:expansionism") is None


def test_under_anarchy_policies_stay_adopted_and_do_nothing_until_it_ends(t):
    t.city(0, "c7")
    t.adopt("expansionism", "organized-religion")
    t.learn(0, "code-of-laws")
    t.play(0, "change-government anarchy")
    assert (t.policies(), t[0].coins) == (["expansionism", "organized-religion"], 0)
    assert "use social-policy:expansionism" not in t.menu(0)
    t.next_turn()
    t.pass_until(0, "start-of-turn")
    t.play(0, "change-government republic")
    assert (t[0].coins, t.refusal(0, "use social-policy:expansionism")) == (1, None)


def test_a_policy_can_be_switched_under_anarchy_and_still_does_nothing(t):
    t.set(0, government="anarchy")
    t.learn(0, "bureaucracy")
    t.start("research")
    t.play(0, "use tech:bureaucracy", "adopt-policy organized-religion")
    assert (t.policies(), t[0].coins) == (["organized-religion"], 1)  # Bureaucracy's own coin

"""The Automa."""

from collections import Counter

import pytest
from msgspec.structs import replace

from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import BOARDS, Coverage, Table, amounts, with_copies

covers = Coverage()

CATEGORIES = ("battle", "philosophy", "wonder", "leader")
EXCLUDED = {
    "commonwealth",
    "genetic-engineering",
    "global-warming",
    "resource-depletion",
    "crusades",
    "reformation",
    "religious-indoctrination",
}


def solo(automa="rome", strength="weak", *, me="egypt", expert=False, packs=(), **board):
    """Rome's desires start as military, industry, spiritual, culture, science."""
    table = Table(1, civilizations=[me], automa=f"automa-{automa}", expert=expert, packs=packs)
    actions = tuple(f"automa-{category}-{strength}" for category in CATEGORIES)
    return table.lay(automa=replace(table.state.automa, actions=actions, **board))


def automa_power(table, round):
    table.lay(round=round)
    return next(side.power for side in table.query.standings() if side.side == "automa")


def test_a_solo_game_leaves_out_seven_challenges_and_the_players_own_automa():
    challenges, opponents = set(), set()
    for seed in range(200):
        game = path.new_game(players=1, seed=seed, options=path.Options(civilizations=("china",)))
        automa = game.state.automa
        assert game.state.players[0].civilization == "china"
        assert automa.desires == game.rules.automas[automa.card].priority
        challenges.update(game.state.challenges)
        opponents.add(automa.card)
    assert set(game.rules.challenges) - challenges == EXCLUDED
    assert opponents == {f"automa-{name}" for name in BOARDS if name != "china"}


DIFFICULTIES = {
    "difficulty-1": ("3 weak, 1 medium", 93),
    "difficulty-2": ("1 weak, 2 medium, 1 strong", 99),
    "difficulty-3": ("2 medium, 2 strong", 104),
    "difficulty-4": ("1 medium, 3 strong", 108),
    "difficulty-5": ("4 strong", 112),
}


@pytest.mark.parametrize(("name", "case"), covers.cases(DIFFICULTIES))
def test_a_difficulty_takes_one_card_of_each_category(name, case):
    for seed in range(10):
        game = path.new_game(players=1, seed=seed, options=path.Options(difficulty=int(name[-1])))
        cards = [game.rules.automa_actions[each] for each in game.state.automa.actions]
        assert tuple(card.category for card in cards) == CATEGORIES
        assert Counter(card.strength for card in cards) == amounts(case[0])
        assert game.view(0).automa_score == case[1]


def test_the_player_can_choose_which_category_is_strong():
    chosen = ["automa-leader-strong", "automa-battle-weak"]
    assert Table(1, automa_actions=chosen).state.automa.actions == (
        "automa-battle-weak",
        "automa-philosophy-medium",
        "automa-wonder-medium",
        "automa-leader-strong",
    )


def test_the_player_must_score_strictly_more():
    target = 4 * 23
    lost, won = solo().set(0, vp=target).end(), solo().set(0, vp=target + 1).end()
    assert (lost.winners, lost.reason, lost.scores) == ((), "automa", (target,))
    assert (won.winners, won.reason) == ((0,), "points")


POWERS = {
    "automa-battle-weak": [-2, -2, -3, -3],
    "automa-battle-medium": [1, -1, 1, -1],
    "automa-battle-strong": [2, 2, 3, 3],
}


@pytest.mark.parametrize(("name", "changes"), covers.cases(POWERS))
def test_a_battle_card_changes_the_outside_force(name, changes):
    table = solo(strength=name.split("-")[-1])
    table.lay(battles=("thermopylae", *table.state.battles[1:]))
    forces = {4: 5, 6: 3, 8: 9, 9: 13}
    assert [automa_power(table, each) - force for each, force in forces.items()] == changes


SCHEDULES = {
    "automa-philosophy-weak": {3: 1, 6: 2, 9: 3},
    "automa-philosophy-medium": {2: 1, 4: 2, 6: 3, 8: 4},
    "automa-philosophy-strong": {1: 1, 3: 2, 4: 3, 6: 4, 7: 5},
    "automa-wonder-weak": {3: 1, 6: 2, 9: 3},
    "automa-wonder-medium": {2: 1, 5: 2, 7: 2, 8: 3},
    "automa-wonder-strong": {1: 1, 2: 1, 4: 2, 7: 3, 8: 3},
    "automa-leader-weak": {4: 1, 7: 2, 9: 3},
    "automa-leader-medium": {3: 1, 5: 2, 8: 3, 9: 3},
    "automa-leader-strong": {2: 1, 4: 2, 6: 2, 7: 3, 9: 3},
}


@pytest.mark.parametrize(("name", "levels"), covers.cases(SCHEDULES))
def test_an_action_card_reaches_or_buys_these_levels_in_these_rounds(name, levels):
    _, category, strength = name.split("-")
    table, seen = solo(strength=strength), {}
    table.lay(wonders=tuple(table.rules.wonders), leaders=tuple(table.rules.leaders))
    for round in range(1, 10):
        before = table.state.automa
        now = table.evolution(round).state.automa
        if category == "philosophy" and now.philosophy != before.philosophy:
            seen[round] = now.philosophy
        for card in now.cards[len(before.cards) :]:
            if card.startswith(category):
                seen[round] = table.rules.cards[card].level
    assert seen == levels
    assert table.change() == {}


def test_first_and_alone_the_automa_turns_up_one_token():
    table = solo()
    table.fix("benefit", "benefit-sage")
    assert table.evolution(3).state.benefits[0] == ("benefit-sage",)
    assert table.set(0, philosophers=2).evolution(4).change()["sages"] == 1


def test_arriving_with_the_automa_leaves_both_tokens_up_and_later_it_changes_nothing():
    table = solo().set(0, philosophers=2)
    table.fix("benefit", "benefit-sage", "benefit-unit")
    table.evolution(3).play(0, "pick-benefit benefit-unit")
    assert table.state.benefits[0] == ("benefit-sage", "benefit-unit")
    table = solo().lay(benefits=(("benefit-vp",), (), (), (), ()))
    assert table.evolution(3).state.benefits[0] == ("benefit-vp",)


@pytest.mark.parametrize(
    ("market", "taken"),
    [
        (("petra", "colossus", "kremlin", "great-wall"), "great-wall"),
        (("petra", "ellora-caves", "great-wall"), "ellora-caves"),
        (("kremlin", "jericho", "tikal"), "tikal"),
        (("kremlin",), None),
    ],
)
def test_the_automa_claims_by_level_then_desire_then_leftmost_and_never_higher(market, taken):
    table = solo().lay(wonders=market, round=6)
    assert table.query.automa_claim("wonder") == (taken and f"wonder:{taken}")
    assert table.evolution(6).state.automa.cards == ((f"wonder:{taken}",) if taken else ())
    assert table.state.wonders == tuple(each for each in market if each != taken)


def test_a_beaten_automa_takes_its_next_choice():
    table = solo().set(0, builders=3).lay(wonders=("jericho", "stonehenge", "tikal")).evolution(3)
    table.play(0, "buy wonder:stonehenge")
    assert (table[0].wonders, table.state.automa.cards) == (("stonehenge",), ("wonder:tikal",))


def test_a_beaten_player_may_claim_again():
    table = solo().set(0, builders=3).lay(wonders=("colossus", "tikal")).evolution(3)
    table.play(0, "buy wonder:colossus")
    assert table.menu(0) == ["buy wonder:tikal", "decline"]
    table.play(0, "decline")
    assert table.state.automa.cards == ("wonder:colossus",)


@pytest.mark.parametrize(
    ("challenge", "desires"),
    [
        ("foundry", "military spiritual culture industry science"),
        ("nomadic-tribes", "military industry spiritual science culture"),
        ("distillation", "military industry spiritual culture science"),
    ],
)
def test_a_challenge_moves_its_token_two_places_right(challenge, desires):
    assert solo().challenge(challenge).state.automa.desires == tuple(desires.split())


@pytest.mark.parametrize(("power", "place", "vp"), [(9, 3, 4), (10, 2, 7), (11, 1, 7), (14, 1, 12)])
def test_a_battle_ranks_three_sides_and_moves_the_military_token(power, place, vp):
    table = solo("maya").set(0, legacy=power).battle("verdun")
    assert table.state.automa.desires.index("military") == place
    assert table[0].vp == vp


def test_the_military_token_stops_at_the_left_end_and_power_at_0():
    assert solo().set(0, legacy=20).battle("verdun").state.automa.desires[0] == "military"
    assert automa_power(solo(), 4) == 0  # Cremera's outside force is 1, and the card takes off 2.


def test_a_battle_card_that_lists_no_change_leaves_the_outside_force_as_it_is(tmp_path):
    pack = tmp_path / "blank.toml"
    pack.write_text('game = "path"\n[[automa-action]]\nid = "automa-battle-weak"\nturns = []\n')
    table = Table(1, packs=[pack], automa_actions=["automa-battle-weak"])
    assert automa_power(table, 9) == table.card("verdun").outside_force


def test_the_automa_meets_a_table_wide_condition():
    assert solo(philosophy=2).challenge("divine-law").change() == {"ambassadors": 1}
    table = solo(cards=("leader:confucius",)).challenge("book-of-rites")
    assert table.change() == {"philosophers": 1}


@covers("automa-egypt")
def test_expert_egypt_withholds_the_population_tracks_ambassadors():
    assert solo("egypt", me="rome").buy("alhambra")[0].ambassadors == 1
    table = solo("egypt", me="rome", expert=True).buy("alhambra")
    assert table.change() == {"population": 2}
    assert table.buy("petra")[0].ambassadors == 2


@covers("automa-maya")
def test_expert_maya_lowers_the_multipliers():
    table = solo("maya", expert=True, packs=with_copies("benefit", "benefit-unit", 5))
    table.lay(benefits=(("benefit-unit",),) * 5)
    gains = []
    table.set(0, philosophers=16)
    for _ in range(5):
        gains.append(table.mark().philosophise().change().get("units", 0))
    assert (gains, table[0].philosophers, table.pad()["philosophy"]) == ([0, 0, 1, 1, 2], 0, 21)
    assert table.mark().challenge("spiritual-revival").change() == {}


@covers("automa-rome")
def test_expert_rome_has_1_more_power():
    assert (automa_power(solo(), 9), automa_power(solo(expert=True), 9)) == (10, 11)


@covers("automa-china")
def test_expert_china_raises_the_price_of_wonders_but_not_that_of_columbus():
    table = solo("china", expert=True)
    assert table.discounts() == dict.fromkeys(table.rules.wonders, -1)
    assert table.lay(lasting=("thales-theorem",)).discount("petra") == 0
    table.fix("wonder-2", "machu-picchu")
    assert (table.buy("columbus")[0].wonders, table[0].builders) == (("machu-picchu",), 0)


@covers("automa-assyria")
def test_expert_assyria_acts_again_in_round_6_after_the_player():
    def play(round, expert=True):
        table = solo("assyria", expert=expert).set(0, ambassadors=4)
        table.lay(wonders=("kremlin", "tikal", "petra"), leaders=("amina", "galileo", "einstein"))
        table.evolution(round).play(0, "buy leader:galileo")
        return table.state.automa.philosophy, table.state.automa.cards

    assert play(6) == (2, ("wonder:petra", "wonder:tikal", "leader:amina"))
    assert play(6, expert=False) == (1, ("wonder:petra",))
    assert play(5) == (0, ())
    assert solo("assyria", expert=True, philosophy=4).evolution(6).state.automa.philosophy == 5


def test_every_solo_component_has_a_test():
    rules = Table(1).rules
    assert covers == {*rules.automas, *rules.automa_actions, *rules.components["difficulty"]}

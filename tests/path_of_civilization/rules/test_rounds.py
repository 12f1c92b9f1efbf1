"""Set-up, and phases A, B and D."""

from collections import Counter
from itertools import permutations
from random import Random

import msgspec
import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import events
from tests.path_of_civilization.tables import BOARDS, Table, amounts

STARTING = {"fire", "tools", "rites", "hunting", "tribe"}
LEVEL_5, LEVEL_7 = 1, 4  # Spaces of the population track.


def place(table, seat, *cards):
    sides = ("left", "left", "right", "right")
    table.play(seat, *(f"place-{side} {card}" for side, card in zip(sides, cards, strict=False)))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_lowest_numbered_boards_are_dealt_at_random(players):
    deals = {
        tuple(p.civilization for p in path.new_game(players=players, seed=seed).state.players)
        for seed in range(12)
    }
    assert len(deals) > 1
    assert {frozenset(deal) for deal in deals} == {frozenset(BOARDS[:players])}


def test_everyone_starts_with_the_five_base_technologies_at_population_4():
    game = path.new_game(players=4, seed=3)
    for seat, player in enumerate(game.state.players):
        assert sorted(player.hand) == sorted(STARTING)
        assert game.query.population_level(seat) == 4
    assert game.to_act == (0, 1, 2, 3)


def test_r28_the_four_challenges_have_four_types_in_any_order():
    orders = set()
    for seed in range(150):
        game = path.new_game(players=2, seed=seed)
        cards = [game.rules.challenges[each] for each in game.state.challenges]
        assert [card.round for card in cards] == [3, 5, 7, 9]
        assert [game.rules.battles[each].round for each in game.state.battles] == [4, 6, 8, 9]
        orders.add(tuple(card.type for card in cards))
    assert orders == set(permutations(["culture", "science", "spiritual", "industry"]))
    assert game.rules.challenges["invention-of-paper"].type == "industry"


def test_example_the_markets_of_three_players_and_r26_unsold_cards_stay():
    table = Table(3).lay(round=0)
    added = []
    for _ in range(4):
        before = table.state
        now = table.next_round().state
        assert now.wonders[: len(before.wonders)] == before.wonders
        assert now.leaders[: len(before.leaders)] == before.leaders
        new = [*now.wonders[len(before.wonders) :], *now.leaders[len(before.leaders) :]]
        added.append(Counter((table.card(each).kind, table.card(each).level) for each in new))
    assert added == [
        {("wonder", 1): 2},
        {("wonder", 1): 2, ("leader", 1): 2},
        {("leader", 1): 2},
        {("wonder", 2): 2, ("leader", 2): 2},
    ]


@pytest.mark.parametrize(
    ("players", "wonders", "leaders"), [(1, 9, 9), (2, 9, 9), (3, 12, 12), (4, 15, 15), (5, 18, 18)]
)
def test_each_market_card_supplies_its_cards(players, wonders, leaders):
    table = Table(players).lay(round=0)
    for _ in range(9):
        table.next_round()
    assert (len(set(table.state.wonders)), len(set(table.state.leaders))) == (wonders, leaders)


def test_a_game_has_nine_rounds_and_its_events_come_in_order():
    game, rng = path.new_game(players=3, seed=5), Random(5)
    while not game.is_over:
        game.apply(game.to_act[0], rng.choice(game.legal_actions(game.to_act[0])))
    marks = {"RoundBegan": "|", "ChallengeBegan": "C", "BattleBegan": "B"}
    story = "".join(marks.get(type(event).__name__, "") for event in game.events(None))
    assert story == "|||C|B|C|B|C|B|CB"
    assert game.result.reason == "points"
    assert game.result.scores == tuple(game.query.score(seat).total for seat in range(3))


def test_the_round_limit_cuts_a_game_short():
    result = Table(max_rounds=1).next_round().game.result
    assert (result.reason, result.truncated, result.winners) == ("round-limit", True, ())


def test_r3_placements_stay_sealed_until_all_are_in():
    table = Table().set(1, hand=(*sorted(STARTING), "writing")).next_round()
    seen = msgspec.json.encode(table.game.view(1))
    place(table, 0, "fire", "tools", "rites", "tribe")
    assert table.game.to_act == (1,)
    assert msgspec.json.encode(table.game.view(1)) == seen
    assert table[0].left == ()
    place(table, 1, "writing", "fire", "tribe", "tools")
    assert (table[0].left, table[0].right) == (("fire", "tools"), ("rites", "tribe"))
    assert table[0].retired == ("hunting",)
    assert table[1].retired == ("hunting", "rites")


def test_placements_are_refused_with_their_reason():
    table = Table()
    assert table.refusal(0, "place-right fire") == "left-first"
    assert table.refusal(0, "place-left writing") == "not-in-hand"
    place(table, 0, "fire", "tools")
    assert table.refusal(0, "place-left rites") == "left-full"
    assert table.refusal(0, "place-right fire") == "not-in-hand"
    assert table.refusal(0, "done") == "not-an-answer"


def test_the_next_hand_is_the_four_played_and_the_one_discovered():
    table = Table().set(
        0, left=("fire", "tools"), right=("rites", "tribe"), hand=("writing",), retired=("hunting",)
    )
    assert set(table.next_round()[0].hand) == {"fire", "tools", "rites", "tribe", "writing"}


@pytest.mark.parametrize("seed", range(4))
def test_the_order_in_which_answers_arrive_changes_nothing(seed):
    def play(pick_seat):
        game = path.new_game(players=4, seed=seed)
        rngs = [Random(seat) for seat in range(4)]
        while not game.is_over:
            seat = pick_seat(game.to_act)
            game.apply(seat, rngs[seat].choice(game.legal_actions(seat)))
        return game.state, game.events(None)

    assert play(min) == play(max) == play(Random(seed).choice)


def test_example_six_agents_at_population_5():
    table = Table().set(0, population=LEVEL_5, left=("polytheism", "tyranny"), leader="charlemagne")
    assert table.query.deployment(0) == path.Gain(philosophers=2, units=2, ambassadors=2)
    table.deploy()
    assert table.menu(0) == ["forgo ambassadors", "forgo philosophers", "forgo units"]
    assert table.refusal(0, "forgo sages") == "not-in-income"
    table.play(0, "forgo units")
    assert table.change() == amounts("2 philosophers, 1 units, 2 ambassadors")
    assert table.settled


def test_example_ten_research_points_at_population_7():
    table = Table().set(
        0,
        population=LEVEL_7,
        right=("illumination", "coal"),
        leader="julius-caesar",
        military=4,
        science=2,
    )
    assert table.query.research(0) == path.Gain(science=3, military=5, culture=2)
    table.research().play(0, "forgo culture", "forgo culture")
    assert table.menu(0) == ["forgo science", "forgo military"]
    seen = table.play(0, "forgo science")
    assert (table[0].military, table[0].science, table[0].culture) == (9, 4, 0)
    assert events.Forgone(0, path.Gain(culture=2, science=1)) in seen


def test_r4_the_limit_caps_a_phases_gain_and_not_the_stock_nor_other_gains():
    table = Table().set(0, left=("writing", "masonry"), sages=9).deploy()
    assert table.change() == amounts("2 sages, 2 builders")
    assert table.mark().buy("robotics").change() == amounts("4 builders, 1 units, 1 ambassadors")


def test_r5_points_that_a_full_track_cannot_take_do_not_use_the_limit():
    table = Table().set(0, right=("illumination", "coal"), military=10, science=8).research()
    assert table.settled
    assert table.change() == amounts("2 science, 2 culture")


def test_r5_a_free_point_counts_toward_the_limit_and_is_assigned_at_once():
    table = Table().set(0, right=("fire", "mathematics"), leader="lozen", industry=10).research()
    table.play(0, "forgo spiritual", "forgo spiritual")
    assert table.refusal(0, "assign industry") == "track-full"
    assert table.refusal(0, "done") == "assign-first"
    table.play(0, "assign culture")
    assert table.change() == amounts("1 science, 2 culture, 1 military")


def test_r5_free_points_are_lost_when_every_track_is_full():
    table = Table().set(0, culture=10, science=10, spiritual=10, military=10, industry=9)
    assert table.buy("angkor-wat").change() == amounts("1 industry")
    assert table.settled


def test_r6_a_synergy_is_optional_and_needs_a_point_to_move():
    table = Table().set(0, science=1, culture=10).buy("borobudur")
    assert table.refusal(0, "shift military science") == "track-empty"
    assert table.refusal(0, "shift science science") == "same-track"
    assert table.refusal(0, "shift science culture") == "track-full"
    table.play(0, "shift science military", "done")
    assert table.change() == amounts("-1 science, 1 military")


def test_r6_research_comes_before_the_synergy_of_the_same_reward():
    table = Table().buy("forbidden-city")
    table.play(0, "shift science industry")
    assert table.change() == amounts("1 industry, 1 units")


def test_r27_every_space_passed_pays_and_moves_past_the_end_are_lost():
    table = Table().set(0, population=4).buy("democracy")
    assert table.change() == amounts("4 population, 2 ambassadors, 1 builders, 1 sages")
    assert table.set(0, population=13).buy("alhambra").change() == amounts("1 population")


def test_the_population_track_space_by_space():
    table, seen = Table(), []
    for _ in range(15):
        seen.append(
            (table.query.population_level(0), table[0].ambassadors, table.pad()["population"])
        )
        table.buy("temple-of-artemis")
    levels, ambassadors, points = map(list, zip(*seen, strict=True))
    assert levels == [4, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 10, 10, 10]
    assert ambassadors == [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    assert points == [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 8, 10]


def test_the_score_pad_and_r27_what_scores_nothing():
    table = Table().own(0, "aviation", "despotism", "cleopatra", "pyramids", "cn-tower")
    table.set(0, hand=("fire", "internet"), leader="sappho", philosophy=4, population=8, vp=11)
    table.set(0, ambassadors=2, builders=2, philosophers=3, sages=5, units=5, legacy=5, science=9)
    assert table.pad() == {
        "technologies": 3 + 1 + 5,
        "philosophy": 7,
        "population": 2,
        "leaders": 4 + 1,
        "wonders": 4 + 3 + 2 * 2,
        "tokens": 11,
        "agents": 3,
    }
    assert table.end() == civcore.Result(winners=(0,), scores=(48, 0), reason="points")


def test_tied_players_share_the_win():
    assert Table(3).set(0, vp=5).set(1, vp=4).set(2, vp=5).end().winners == (0, 2)

"""Costs, warnings and default actions."""

from collections import Counter
from random import Random

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import events
from civ_expansions.path_of_civilization.bot import HeuristicBot
from tests.path_of_civilization.tables import Table, positions


def choice(table, action, seat=0):
    return next(each for each in table.game.menu(seat) if str(each.action) == action)


def cost(table, action, seat=0):
    return [each.text for each in choice(table, action, seat).cost]


def warnings(table, action, seat=0):
    return [each.text for each in choice(table, action, seat).warnings]


def test_a_purchase_costs_its_discounted_price_in_its_own_currency():
    table = Table().set(0, leader="dalai-lama", ambassadors=1, builders=3, military=7)
    assert cost(table.market("moses", "sappho"), "buy leader:moses") == ["1 ambassador"]
    assert cost(table, "buy leader:sappho") == cost(table, "decline") == []
    assert cost(table.market("petra"), "buy wonder:petra") == ["3 builders"]
    assert cost(table.library(), "buy technology:aviation") == ["7 military research"]


def test_a_payment_that_commits_to_another_costs_both():
    table = Table().set(0, military=2).set(1, military=1, science=2).challenge("inquisition")
    assert cost(table, "pay military") == ["2 military research"]
    assert cost(table, "pay military", seat=1) == ["1 science research", "1 military research"]
    assert cost(table, "pay science", seat=1) == ["1 science research"]


def test_an_optional_philosophy_level_has_a_cost_and_declining_it_a_warning():
    table = Table().set(0, philosophy=2, philosophers=3).challenge("spiritual-awakening")
    assert (cost(table, "accept"), warnings(table, "accept")) == (["3 philosophers"], [])
    assert cost(table, "decline") == []
    assert warnings(table, "decline") == ["You pass up a level that you can afford."]


def test_a_synergy_is_spent_or_lost():
    table = Table().set(0, culture=1).buy("borobudur")
    assert cost(table, "shift culture science") == ["1 synergy", "1 culture research"]
    assert warnings(table, "shift culture science") == []
    table.play(0, "shift culture science")
    assert warnings(table, "done") == ["2 synergies will be lost, unused."]


def spent(game, story, seat):
    """What the log says that a seat's choices have spent."""
    sums = Counter()
    for event in story:
        match event:
            case events.CardObtained() if event.seat == seat and event.price:
                sums[game.rules.cards[event.card].currency] += event.price
            case events.Paid() if event.seat == seat and event.cause.what.startswith("challenge:"):
                sums.update(dict(event.amount.amounts))
            case events.ResearchAssigned() if event.seat == seat:
                sums["free_research"] += event.points.size
            case events.ResearchShifted() if event.seat == seat:
                sums.update(["synergies", event.source])
    return sums


@pytest.mark.parametrize("players", [1, 3, 5])
@pytest.mark.parametrize(
    "challenges", [("inquisition", "triangular-trade"), ("spiritual-awakening",)]
)
def test_stated_costs_are_what_a_game_spends(players, challenges):
    """Only the last claim of a step is paid for, and only if it holds."""
    game = path.new_game(players=players, seed=players, options=path.Options(challenges=challenges))
    rng, bot = Random(1), HeuristicBot()
    stated, claims = [Counter() for _ in range(players)], {}
    while not game.is_over:
        seat = rng.choice(game.to_act)
        menu, action = game.menu(seat), bot.choose(game.seat(seat), rng)
        taken = (
            rng.choice(menu) if rng.random() < 0.3 else next(c for c in menu if c.action == action)
        )
        price = Counter({each.params["resource"]: each.params["count"] for each in taken.cost})
        if isinstance(taken.action, path.actions.Buy):
            claims[seat, taken.action.card] = price
        else:
            stated[seat] += price
        for event in game.apply(seat, taken.action):
            if isinstance(event, events.CardObtained) and event.price is not None:
                paid = spent(game, [event], event.seat)
                # A lone technology is bought unasked.
                stated[event.seat] += claims.get((event.seat, event.card), paid)
            elif isinstance(event, civcore.engine.RoundBegan):
                claims.clear()
    for seat in range(players):
        assert stated[seat] == spent(game, game.events(None), seat)


@pytest.mark.parametrize(
    ("leader", "expected"),
    [
        ("sappho", ["Sappho will go to the graveyard, and lose its power."]),
        ("joan-of-arc", ["Joan of Arc will go to the graveyard, where it does less."]),
        ("euclid", []),
        ("cleopatra", []),
        (None, []),
    ],
)
def test_replacing_a_leader_warns_only_of_a_power_lost(leader, expected):
    table = Table().set(0, leader=leader, ambassadors=3).market("moses")
    assert warnings(table, "buy leader:moses") == expected


def test_a_gain_past_a_tracks_end_is_warned_of_as_it_then_happens():
    table = Table().set(0, builders=4, science=9).market("gyeongbokgung", "alhambra")
    lost = "2 science research will be lost past the end of the track."
    assert warnings(table, "buy wonder:gyeongbokgung") == [lost]
    assert warnings(table, "buy wonder:alhambra") == []
    table.play(0, "buy wonder:gyeongbokgung")
    assert table.gained("gyeongbokgung") == {"science": 1}


def test_a_technologys_bonus_can_overflow_whether_bought_or_given():
    table = Table().set(0, population=11, culture=4, industry=10, ambassadors=3).library()
    lost = "{} will be lost past the end of the track."
    assert warnings(table, "buy technology:despotism") == [lost.format("1 population")]
    assert warnings(table, "buy technology:tyranny") == []
    assert warnings(table.market("hypatia"), "buy leader:hypatia") == [
        lost.format("1 industry research")
    ]


def test_free_research_is_lost_only_when_every_track_is_full():
    table = Table().set(
        0, builders=3, culture=10, science=10, spiritual=10, military=10, industry=8
    )
    assert warnings(table.market("angkor-wat"), "buy wonder:angkor-wat") == []
    (lost,) = warnings(table.set(0, industry=9), "buy wonder:angkor-wat")
    assert lost.startswith("1 free research will be lost")


def test_an_instant_effect_with_nothing_to_give_is_warned_of():
    table = Table().set(0, ambassadors=4, philosophy=4).market("martin-luther", "hypatia")
    assert (
        warnings(table, "buy leader:martin-luther") == warnings(table, "buy leader:hypatia") == []
    )
    table.set(0, philosophy=5).lay(library={**table.state.library, "writing": 0})
    idle = "The instant effect of {} will give you nothing."
    assert warnings(table, "buy leader:martin-luther") == [idle.format("Martin Luther")]
    assert warnings(table, "buy leader:hypatia") == [idle.format("Hypatia")]


def test_a_reward_a_benefit_and_an_exchange_can_overflow():
    table = Table().set(0, legacy=1, industry=10).battle("marathon")
    assert [len(each.warnings) for each in table.game.menu(0)] == [1, 0]

    table = Table().set(0, philosophers=2, population=12)
    table.lay(benefits=(("benefit-population", "benefit-sage"), (), (), (), ())).philosophise()
    assert [len(each.warnings) for each in table.game.menu(0)] == [1, 0]

    table = Table().set(0, military=3, science=9).challenge("xuanzang-translation")
    assert warnings(table, "pay military") == []
    table.play(0, "pay military")
    assert [len(each.warnings) for each in table.game.menu(0)] == [1, 0]


def test_marking_an_empty_pile_is_warned_of():
    table = Table()
    table.lay(library={**table.state.library, "robotics": 0}).challenge("archimedes-principle")
    assert warnings(table, "pick-pile robotics") == ["No Robotics is left, so the mark is wasted."]
    assert warnings(table, "pick-pile internet") == []


def test_passing_is_warned_of_once_and_so_is_a_claim():
    table = Table().set(0, ambassadors=3).set(1, ambassadors=3, leader="sappho").market("moses")
    passing = ["You pass, though you can afford a leader."]
    assert warnings(table, "decline") == passing
    assert warnings(table, "buy leader:moses", seat=1)
    table.lay(leaders=("moses", "laozi")).play(0, "decline")
    table.play(1, "buy leader:moses")
    assert warnings(table, "decline") == warnings(table, "buy leader:moses", seat=1) == []
    assert warnings(table, "decline", seat=1) == passing


def test_a_project_warns_of_what_the_population_cannot_take():
    table = Table().set(0, hand=("monarchy", "aviation", "tyranny", "writing"), spiritual=9)
    assert warnings(table, "place-left monarchy") == []
    table.play(0, "place-left monarchy")
    assert warnings(table, "place-left aviation") == [
        "Your population can deploy only 4 of these 6 agents."
    ]
    assert warnings(table, "place-left tyranny") == []
    table.play(0, "place-left tyranny")
    table.set(0, population=4)
    assert warnings(table, "place-right aviation") == [
        "Your population and tracks can now take only 4 of 6 research."
    ]


def test_a_project_warns_of_retiring_a_better_card_than_it_keeps():
    table = Table().set(0, hand=("fire", "tools", "tribe", "rites", "writing"))
    table.play(0, "place-left fire", "place-left tools", "place-right tribe")
    assert warnings(table, "place-right rites") == [
        "Writing will retire, never to be played again."
    ]
    assert warnings(table, "place-right writing") == []


def test_a_default_project_retires_the_lowest_card():
    table = Table().set(0, hand=("fire", "writing", "tyranny", "masonry", "aviation"))
    while 0 in table.game.to_act:
        table.game.apply(0, table.game.default_action(0))
    placed = {each.technology for each in table.game.view(0).sealed}
    assert placed == {"writing", "tyranny", "masonry", "aviation"}


@pytest.mark.parametrize("players", [1, 2, 5])
def test_defaults_pass_where_they_may_and_soon_end_the_round(players):
    for game in positions(players, 2, bots=[0]):
        trial, steps = game.copy(), 0
        while not trial.is_over and trial.state.round == game.state.round:
            seat = trial.to_act[-1]
            passes = {"done", "decline"} & set(map(str, trial.legal_actions(seat)))
            action = trial.default_action(seat)
            assert not passes or str(action) in passes
            trial.apply(seat, action)
            assert (steps := steps + 1) < 25 * players

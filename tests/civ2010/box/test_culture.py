"""The culture track and the culture events."""

from collections import Counter

import pytest

from tests.civ2010.box.board import (
    answer,
    board,
    covers,
    each,
    figures,
    go,
    hand,
    pieces,
    production,
    spendable,
)

TRACK = zip(
    [(3, 0)] * 7 + [(5, 3)] * 7 + [(7, 6)] * 7,
    "11G111G" + "2222G22" + "333G33V",
    strict=True,
)
DECKS = {"1": "ancient-event", "2": "medieval-event", "3": "modern-event"}


@each(
    "culture-space",
    ("space", "number", "cost", "reward"),
    [(f"space-{number}", number, *row) for number, row in enumerate(TRACK, 1)],
)
def test_a_space_has_its_cost_and_reward(space, number, cost, reward):
    table = board()
    table.set(0, culture_space=number - 1, culture=10, trade=10)
    go(table, "city-management")
    table.play(0, "advance-culture")
    player, result = table.state.players[0], table.game.result
    assert (player.culture_space, 10 - player.culture, 10 - player.trade) == (number, *cost)
    assert [card.deck for card in player.hand] == ([DECKS[reward]] if reward in DECKS else [])
    assert len(player.reserve) == (reward == "G")
    assert (result and (result.winners, result.reason)) == (
        ((0,), "culture") if reward == "V" else None
    )


def test_the_event_decks_hold_their_cards():
    decks = {name: Counter(board().state.decks[name].pool) for name in DECKS.values()}
    assert decks["ancient-event"] == {
        "a-gift-from-afar": 3,
        "bread-and-circuses": 2,
        "defection": 2,
        "disoriented": 1,
        "drought": 2,
        "exchange-of-ideas": 3,
        "sabotage": 2,
        "the-citizens-are-revolting-1": 1,
        "we-love-the-despot-day": 3,
    }
    assert decks["medieval-event"] == {
        "a-generous-gift": 3,
        "catastrophe": 1,
        "deforestation": 2,
        "jousting-tourney": 2,
        "knowledge-shared": 3,
        "lost": 1,
        "mass-defection": 2,
        "the-citizens-are-revolting-2": 1,
        "we-love-the-queen-day": 2,
    }
    assert decks["modern-event"] == {
        "a-princely-gift": 2,
        "disaster": 1,
        "out-of-position": 1,
        "primetime-tv": 2,
        "think-tank": 2,
        "we-love-the-president-day": 1,
        "wholesale-defection": 2,
    }


def holding(card, *techs):
    table = board(*techs)
    table.give(0, f"culture-event:{card}")
    return table


def play_card(table, card, phase):
    go(table, phase)
    table.play(0, f"use culture-event:{card}")


def targets(table):
    return {pick.square for pick in table.game.legal_actions(0) if hasattr(pick, "square")}


GIFTS = {"iron", "silk", "spy", "wheat"}


@each(
    "culture-event",
    ("card", "pays", "coins"),
    [
        ("a-gift-from-afar", GIFTS, 1),
        ("a-generous-gift", GIFTS, 0),
        ("a-princely-gift", GIFTS | {"uranium"}, 0),
    ],
)
def test_a_gift_pays_for_a_resource(card, pays, coins):
    assert spendable(holding(card)) == pays
    table = holding(card, "construction")
    go(table, "city-management")
    table.play(0, "use tech:construction", f"pick-token culture-event:{card}")
    assert (production(table), hand(table, 0)) == (5 + 5, [])
    assert table.state.players[1].coin_tokens == ("civilization:germany",) * coins


def aimed_event(table):
    table.build("building:workshop", "f2")
    table.give(1, "culture-event:disaster")
    go(table, "start-of-turn", seat=1)
    table.play(1, "use culture-event:disaster")
    return lambda: "f2" in pieces(table, 0)


def other_event(table):
    table.give(1, "culture-event:we-love-the-queen-day")
    go(table, "city-management", seat=1)
    table.play(1, "use culture-event:we-love-the-queen-day")
    return lambda: production(table, seat=1) == 5


def resource_ability(table):
    table.learn(1, "currency")
    table.give(1, "resource:incense")
    go(table, "city-management", seat=1)
    table.play(1, "use tech:currency")
    return lambda: table.state.players[1].culture == 0


@pytest.mark.parametrize("declare", [aimed_event, other_event, resource_ability])
@each(
    "culture-event",
    ("card", "stops"),
    [
        ("bread-and-circuses", [aimed_event]),
        ("jousting-tourney", [aimed_event, other_event]),
        ("primetime-tv", [aimed_event, other_event, resource_ability]),
    ],
)
def test_a_cancel_stops_what_it_names_and_nothing_else(card, stops, declare):
    table = holding(card)
    stopped = declare(table)
    answer(table, 0, f"use culture-event:{card}?")
    table.pass_windows()
    assert stopped() == (declare in stops)
    assert hand(table, 0) == ([] if declare in stops else [card])
    assert (hand(table, 1), table.state.players[1].resources) == ([], ())


@each(
    "culture-event",
    ("card", "reached"),
    [
        ("defection", {"f7"}),
        ("mass-defection", {"f7", "f8", "f9"}),
        ("wholesale-defection", {"f7", "f8", "f9", "f10", "a16"}),
    ],
)
def test_a_defection_kills_figures_within_range(card, reached):
    table = holding(card)
    table.learn(1, "masonry")
    table.figures(1, armies=["f7", "f7", "f8", "f9", "f10", "a16"], scouts=["f7"])
    play_card(table, card, "movement")
    theirs = table.state.players[1].figures
    assert {theirs[pick.index].square for pick in table.game.legal_actions(0)} == reached
    table.play(0, "pick-figure 1 0")
    if card != "defection":
        assert table.menu(0) == ["done", "pick-figure 1 6", "pick-figure 1 1"]
        table.play(0, "pick-figure 1 6")
    left = [kind for kind, square in figures(table, 1) if square == "f7"]
    assert left == (["army", "scout"] if card == "defection" else ["army"])


@each("culture-event", "card", ["defection", "mass-defection", "wholesale-defection"])
def test_a_defection_strikes_in_the_middle_of_a_move(card):
    table = holding(card)
    table.figures(1, armies=["f8"])
    go(table, "movement", seat=1)
    table.play(1, "move f8 1", "go f7")
    table.play(0, f"use culture-event:{card}")
    assert figures(table, 1) == []


@each(
    "culture-event",
    ("card", "people"),
    [("defection", set()), ("mass-defection", {"f8"}), ("wholesale-defection", {"f8", "b13"})],
)
def test_a_greater_defection_can_kill_a_great_person_instead(card, people):
    table = holding(card)
    table.city(1, "g7")
    table.build("great-person:artist", "f8")
    table.build("great-person:general", "b13")
    table.figures(1, armies=["f6"], scouts=["f6"])
    play_card(table, card, "movement")
    assert targets(table) == people
    if people:
        table.play(0, "pick-square f8")
        assert pieces(table, 1) == {"b13": "great-person:general"}
        assert len(figures(table, 1)) == 2


@each("culture-event", ("card", "steps"), [("disoriented", 2), ("lost", 3), ("out-of-position", 4)])
def test_a_stack_is_pushed_together_never_over_water_or_into_a_battle(card, steps):
    table = holding(card)
    table.figures(0, armies=["e6"])
    table.figures(1, armies=["e7"], scouts=["e7"])
    play_card(table, card, "city-management")
    assert f"e{7 + steps}" in targets(table)
    assert not targets(table) & {f"e{8 + steps}", "d7", "e6"}
    assert ("c7" in targets(table)) == (steps == 4)  # The way round the water on d7.
    table.play(0, f"pick-square e{7 + steps}")
    assert figures(table, 1) == [("army", f"e{7 + steps}"), ("scout", f"e{7 + steps}")]


@covers("disaster:grassland-desert")
@each(
    "culture-event",
    ("card", "before", "after", "trade"),
    [
        ("drought", {"grassland", "forest", "desert", "water"}, "desert", 4),
        ("deforestation", {"forest"}, "grassland", 3),
    ],
)
def test_terrain_with_nothing_built_on_it_changes_for_good(card, before, after, trade):
    table = holding(card)
    table.city(1, "g7")
    table.build("building:temple", "h6")
    table.build("wonder:oracle", "h7")
    play_card(table, card, "start-of-turn")
    squares = table.game.view(0).squares
    assert {squares[square].terrain for square in targets(table)} == before
    assert not targets(table) & {"h6", "h7", "g7"}
    table.play(0, "pick-square e2")
    table.next_turn()
    assert table.game.view(0).squares["e2"].terrain == after
    assert (production(table), table.query.trade_income(0).total) == (5 - 2, trade)


@each(
    "culture-event",
    ("card", "level"),
    [("exchange-of-ideas", 1), ("knowledge-shared", 2), ("think-tank", 3)],
)
def test_an_exchange_teaches_both_sides_a_tech_up_to_a_level(card, level):
    shared = ["masonry", "navigation", "writing", "philosophy", "metalworking", "horseback-riding"]
    shared += ["irrigation", "sailing", "engineering", "mathematics", "biology", "gunpowder"]
    ours = [["pottery", "currency"], ["monarchy"], ["theology"], ["ballistics"]]
    theirs = [["code-of-laws", "animal-husbandry"], ["chivalry"], ["banking"], ["flight"]]
    table = holding(card, *shared, *(tech for row in ours for tech in row))
    table.learn(1, *shared, *(tech for row in theirs for tech in row))
    play_card(table, card, "start-of-turn")
    for seat, rows in enumerate([theirs, ours]):
        assert set(table.menu(seat)) == {f"pick-tech {t}" for row in rows[:level] for t in row}
        table.play(seat, f"pick-tech {rows[level - 1][0]}")
        assert rows[level - 1][0] in table.state.players[seat].techs


@each(
    "culture-event",
    ("card", "reached"),
    [
        ("sabotage", {"f6", "f7"}),
        ("catastrophe", {"f6", "f7", "f8", "g8"}),
        ("disaster", {"f6", "f7", "f8", "g8", "h8", "b13"}),
    ],
)
def test_buildings_within_range_are_destroyed(card, reached):
    table = holding(card)
    table.city(1, "g7")
    built = {"f6": "workshop", "f7": "library", "b13": "granary"}
    built |= dict.fromkeys(["f8", "g8", "h8"], "trading-post")
    for square, building in built.items():
        table.build(f"building:{building}", square)
    play_card(table, card, "start-of-turn")
    assert targets(table) == reached
    destroyed = ["f7", "b13"] if card == "disaster" else ["f7"]
    table.play(0, *(f"pick-square {square}" for square in destroyed))
    assert set(pieces(table, 1)) == set(built) - set(destroyed)
    assert table.question(0) == "start-of-turn"


@covers("culture-event:disaster")
def test_disaster_cannot_hit_its_players_own_buildings():
    table = holding("disaster")
    table.build("building:workshop", "f2")
    go(table, "start-of-turn")
    assert table.refusal(0, "use culture-event:disaster") == "no-effect"


@each("culture-event", "card", ["the-citizens-are-revolting-1", "the-citizens-are-revolting-2"])
def test_a_revolt_throws_an_opponent_into_anarchy(card):
    table = holding(card)
    table.city(1, "g7")
    play_card(table, card, "start-of-turn")
    table.pass_until(1, "city-management")
    assert table.state.players[1].government == "anarchy"
    assert table.refusal(1, "devote-to-arts 0") == "capital-idle"


@each(
    "culture-event",
    ("card", "more"),
    [("we-love-the-despot-day", 4), ("we-love-the-queen-day", 6), ("we-love-the-president-day", 8)],
)
def test_a_holiday_adds_production_to_one_city(card, more):
    table = holding(card)
    table.city(0, "c6")
    play_card(table, card, "city-management")
    table.play(0, "pick-city 1")
    assert (production(table), production(table, city=1), hand(table, 0)) == (5, 3 + more, [])

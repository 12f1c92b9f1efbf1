"""Each challenge, against its entry in the compendium."""

import pytest

from civ_expansions.path_of_civilization import Gain
from tests.path_of_civilization.tables import Coverage, Table, amounts

destinies, histories = Coverage(), Coverage()

CARDS = {
    "culture": "tyranny",
    "science": "writing",
    "spiritual": "mysticism",
    "industry": "masonry",
}


def destiny(table, name, seat=0):
    """What a seat's figures gain from a destiny, as the log tells it before history is counted."""
    sums = {}
    for event in table.game.events(None):
        if type(event).__name__ == "HistoryCounted":
            break
        if getattr(event, "source", None) == f"challenge:{name}" and event.seat == seat:
            sums |= dict(event.gain.amounts)
    return sums


def decline_all(table):
    while not table.settled:
        seat = table.game.to_act[0]
        table.play(seat, table.menu(seat)[-1])


# The type, and the bonus for 7 history points: 3 times in rounds 3 and 5, twice in round 7.
HISTORY = {
    "cuneiform": ("culture", "3 sages"),
    "code-of-hammurabi": ("culture", "3 spiritual"),
    "nomadic-tribes": ("culture", "3 culture"),
    "xuanzang-translation": ("culture", "3 science"),
    "wonders-of-the-world": ("culture", "3 military"),
    "feudalism": ("culture", "3 industry"),
    "demographic-shock": ("culture", "2 spiritual"),
    "european-hegemony": ("culture", "2 military"),
    "mass-migration": ("culture", "2 spiritual"),
    "archimedes-principle": ("science", "3 military"),
    "rational-thought": ("science", "3 units"),
    "knowledge-networks": ("science", "3 military"),
    "woodblock-printing": ("science", "3 industry"),
    "thales-theorem": ("science", "3 builders"),
    "distillation": ("science", "3 military"),
    "vitruvian-man": ("science", "4 units"),
    "black-death": ("science", "2 ambassadors"),
    "enlightenment": ("science", "2 culture"),
    "book-of-rites": ("spiritual", "3 industry"),
    "temple-of-jerusalem": ("spiritual", "3 culture"),
    "divine-law": ("spiritual", "3 spiritual"),
    "inquisition": ("spiritual", "3 ambassadors"),
    "crusades": ("spiritual", "3 population"),
    "spiritual-revival": ("spiritual", "3 science"),
    "reformation": ("spiritual", "2 population"),
    "divine-right": ("spiritual", "2 ambassadors"),
    "missionaries": ("spiritual", "2 industry"),
    "empires": ("industry", "3 spiritual"),
    "foundry": ("industry", "3 science"),
    "invention-of-paper": ("industry", "3 sages"),
    "coal-mining": ("industry", "3 culture"),
    "rapid-settlement": ("industry", "3 units"),
    "progressivism": ("industry", "3 culture"),
    "industrial-revolution": ("industry", "2 philosophers"),
    "machine-tools": ("industry", "2 free_research"),
    "triangular-trade": ("industry", "2 ambassadors"),
}
THRESHOLDS = {
    **dict.fromkeys(["decolonization", "commonwealth", "the-art-of-war"], ("culture", 8, 2, 12, 4)),
    **dict.fromkeys(
        ["genetic-engineering", "global-warming", "the-ultimate-question"], ("science", 9, 3, 12, 5)
    ),
    **dict.fromkeys(
        ["new-age", "religious-indoctrination", "spiritual-awakening"], ("spiritual", 10, 3, 13, 5)
    ),
    **dict.fromkeys(
        ["resource-depletion", "machine-warfare", "military-tradition"], ("industry", 7, 2, 9, 4)
    ),
}


def history(name, of, points):
    table = Table().own(0, CARDS[of], CARDS[of]).set(0, sages=points - 2).challenge(name)
    decline_all(table)
    told = table.game.events(None)
    counted = next(i for i, event in enumerate(told) if type(event).__name__ == "HistoryCounted")
    return told[counted + 1].gain


@pytest.mark.parametrize(("name", "case"), histories.cases(HISTORY))
def test_a_history_bonus(name, case):
    assert history(name, case[0], 7) == Gain(vp=7, **amounts(case[1]))


@pytest.mark.parametrize(("name", "case"), histories.cases(THRESHOLDS))
def test_the_last_history_pays_the_higher_threshold(name, case):
    of, low, some, high, more = case
    for points, extra in [(low - 1, 0), (low, some), (high - 1, some), (high, more)]:
        assert history(name, of, points) == Gain(vp=points + extra)


FIVE_TYPES = "tyranny writing mysticism archery masonry"
# For two players: the cards that each owns and its figures, then what the destiny gives it.
CONDITIONS = {
    "code-of-hammurabi": [("tyranny archery", "1 industry"), ("tyranny alexander", "2 vp")],
    "nomadic-tribes": [("sappho petra", "4 vp"), ("tyranny", "")],
    "feudalism": [("moses", "1 military"), ("petra", "2 ambassadors")],
    "demographic-shock": [("population=10", "5 vp"), ("population=9", "")],
    "european-hegemony": [
        ("moses laozi sappho theano euclid rabia", "10 vp"),
        ("lozen amina boudica gandhi galileo petra", "5 vp"),
    ],
    "mass-migration": [
        ("tyranny petra writing archery", "1 military, 1 spiritual"),
        ("tyranny masonry", "2 culture"),
    ],
    "decolonization": [("petra writing writing", "4 vp"), ("tyranny alexander", "")],
    "commonwealth": [("population=8", "3 units"), ("population=7", "")],
    "the-art-of-war": [("alexander lozen moses", "2 units"), ("archery colossus", "")],
    "knowledge-networks": [
        ("culture=2 industry=1", "1 science, 1 military, 1 spiritual"),
        ("culture=1 science=1 military=1 spiritual=1 industry=1", ""),
    ],
    "distillation": [("", "2 ambassadors"), ("moses", "2 ambassadors")],
    "vitruvian-man": [("coal coal coal coal coal internet", "5 vp"), ("coal internet lozen", "")],
    "black-death": [("internet internet", "10 vp"), ("electricity robotics", "")],
    "genetic-engineering": [("writing euclid", "2 units"), ("jericho", "")],
    "global-warming": [("writing", ""), ("jericho euclid", "3 vp")],
    "divine-law": [("philosophy=2", "1 ambassadors"), ("", "1 ambassadors")],
    "crusades": [("philosophy=2", "1 units, 1 culture"), ("philosophy=1", "")],
    "reformation": [("moses mysticism", "5 vp"), ("stonehenge", "1 philosophers, 1 spiritual")],
    "divine-right": [("philosophy=4", "5 vp"), ("philosophy=3", "")],
    "missionaries": [("", "3 spiritual"), ("spiritual=9", "1 spiritual")],
    "new-age": [
        (f"{FIVE_TYPES} petra euclid moses lozen pyramids", "8 vp"),
        ("tyranny tyranny writing mysticism archery", ""),
    ],
    "religious-indoctrination": [("philosophy=3", ""), ("philosophy=4", "2 units")],
    "invention-of-paper": [("petra moai", "1 science"), ("moses", "2 vp")],
    "rapid-settlement": [
        (f"{FIVE_TYPES} {FIVE_TYPES}", "2 population"),
        ("tyranny writing mysticism archery pyramids", ""),
    ],
    "industrial-revolution": [("petra moai tikal jericho", "5 vp"), ("colossus palmyra moses", "")],
    "machine-tools": [("kremlin broadway petra", "10 vp"), ("lozen coal", "")],
    "resource-depletion": [("masonry pyramids", ""), ("gutenberg", "7 vp")],
    "machine-warfare": [
        ("robotics robotics robotics internet internet", "10 vp"),
        ("robotics electricity", ""),
    ],
    "military-tradition": [("kremlin colossus petra", "2 units"), ("archery lozen", "")],
}


@pytest.mark.parametrize(("name", "players"), destinies.cases(CONDITIONS))
def test_a_destiny_that_asks_nothing(name, players):
    table = Table()
    for seat, (holdings, _) in enumerate(players):
        words = holdings.split()
        table.own(seat, *(word for word in words if "=" not in word))
        table.set(seat, **{k: int(v) for k, _, v in (w.partition("=") for w in words) if v})
    table.challenge(name)
    assert [destiny(table, name, seat) for seat in (0, 1)] == [amounts(g) for _, g in players]


def test_commonwealth_compares_levels_and_not_spaces():
    table = Table().set(0, population=8).set(1, population=9).challenge("commonwealth")
    assert table[0].units == table[1].units == 3


def test_a_table_wide_condition_that_nobody_meets_gives_nothing():
    table = Table().lay(benefits=(("benefit-vp",), (), (), (), ())).set(0, philosophy=1)
    assert table.challenge("divine-law").challenge("spiritual-revival").change() == {}


@pytest.mark.parametrize(
    ("name", "gains"),
    destinies.cases(
        {
            "cuneiform": ("1 ambassadors", "1 philosophers"),
            "temple-of-jerusalem": ("1 synergies", "2 vp"),
        }
    ),
)
def test_a_destiny_with_a_choice(name, gains):
    table = Table().set(0, culture=1).challenge(name)
    table.play(1, "pick-option 1")
    assert table.change(1) == {}
    table.play(0, "pick-option 0")
    assert [table.change(0), table.change(1)] == [amounts(each) for each in gains]


# What is paid, how often from a stock of 5, and the whole change.
EXCHANGES = {
    "xuanzang-translation": ("military", 3, "-3 military, 3 science"),
    "woodblock-printing": ("science", 3, "-3 science, 3 free_research"),
    "the-ultimate-question": ("science", 5, "-5 science, 5 vp"),
    "triangular-trade": ("ambassadors", 2, "-2 ambassadors, 2 builders"),
}


@pytest.mark.parametrize(("name", "case"), destinies.cases(EXCHANGES))
def test_an_exchange_repeats_up_to_its_limit(name, case):
    resource, times, change = case
    table = Table().set(0, **{resource: 5}).challenge(name)
    assert table.menu(0) == [f"pay {resource}", "done"]
    assert table.refusal(0, "pay sages") == "cannot-pay"
    table.play(0, *[f"pay {resource}"] * times)
    assert table.change() == amounts(change)


@destinies("inquisition")
def test_the_inquisition_takes_any_two_points_again_and_again():
    table = Table().set(0, science=3, culture=2).challenge("inquisition")
    table.play(0, "pay science")
    assert table.refusal(0, "done") == "part-paid"
    table.play(0, "pay culture", "pay science", "pay science")
    assert table.change() == amounts("-3 science, -1 culture, 2 philosophers")
    assert table.settled


@destinies("spiritual-awakening")
def test_spiritual_awakening_moves_those_who_accept_together():
    table = Table(3).set(0, ambassadors=3).set(1, philosophers=2).set(2, philosophers=2)
    table.fix("benefit", "benefit-sage", "benefit-vp")
    table.challenge("spiritual-awakening").play(0, "pay ambassadors", "pay ambassadors", "done")
    for seat, answer in enumerate(["accept", "accept", "decline"]):
        table.play(seat, answer)
    table.play(0, "pick-benefit benefit-sage")
    table.play(1, "pick-benefit benefit-vp")
    assert table.change(0) == amounts("-2 ambassadors, 1 philosophy, 1 vp")
    assert table.change(1) == amounts("-2 philosophers, 1 philosophy, 2 vp")
    assert table.change(2) == {}


@destinies("spiritual-revival")
def test_spiritual_revival_gives_everyone_the_first_benefit():
    table = Table().lay(benefits=(("benefit-vp", "benefit-unit"), ("benefit-sage",), (), (), ()))
    table.set(0, philosophy=3).challenge("spiritual-revival").play(0, "pick-benefit benefit-unit")
    table.play(1, "pick-benefit benefit-vp")
    assert (table.change(0), table.change(1)) == ({"units": 1}, {"vp": 2})


@destinies("book-of-rites")
def test_the_book_of_rites_rewards_all_or_summons_confucius():
    table = Table().own(1, "confucius").challenge("book-of-rites")
    assert (table[0].philosophers, table[1].philosophers, table.state.leaders) == (1, 1, ())
    for market, after in [("moses",), ("moses", "confucius")], [("confucius",), ("confucius",)]:
        table = Table().lay(leaders=market).challenge("book-of-rites")
        assert (table.change(), table.state.leaders) == ({}, after)


@destinies("wonders-of-the-world")
def test_wonders_of_the_world_stocks_the_market_once():
    table = Table(4).lay(wonders=("tikal",)).challenge("wonders-of-the-world")
    assert [table.card(each).level for each in table.state.wonders] == [1, 2, 3]


@destinies("archimedes-principle")
def test_archimedes_marks_a_level_4_pile():
    table = Table().challenge("archimedes-principle")
    assert [each.split()[1] for each in table.menu(0)] == table.ids("technology", level=4)
    decline_all(table)
    assert str(table.query.price(0, "robotics")) == "9: Printed cost 10, Archimedes Principle -1"


@destinies("rational-thought")
def test_rational_thought_adds_a_free_point_to_fire_within_the_limit():
    table = Table(3).challenge("rational-thought")
    table.set(0, right=("fire",)).set(1, left=("fire",)).set(2, right=("fire", "coal"))
    assert (table.query.research(1), table.query.deployment(1)) == (Gain(), Gain())
    table.research().play(2, "forgo military", "forgo military")
    assert table.change(0) == amounts("1 science, 1 free_research")
    assert table.change(2) == amounts("1 science, 2 culture, 1 free_research")


@destinies("enlightenment")
def test_enlightenment_pays_a_science_technologys_points_twice():
    table = Table().own(0, "internet").challenge("enlightenment").mark().buy("coal")
    assert "vp" not in table.change()
    assert table.buy("electricity").change()["vp"] == 3
    assert table.pad()["technologies"] == 5 + 3 + 3


PRICES = {
    "thales-theorem": [("wonder", 1, {"level": 2}), ("wonder", 1, {"level": 3})],
    "empires": [("leader", 1, {"type": "military"})],
    "foundry": [("technology", 1, {"type": "industry", "level": 2})],
    "coal-mining": [("technology", 1, {"type": "industry", "level": 3})],
    "progressivism": [("wonder", -1, {"level": 3})],
}


@pytest.mark.parametrize(("name", "changes"), destinies.cases(PRICES))
def test_a_lasting_change_of_price(name, changes):
    table = Table().challenge(name)
    expected = {card: less for kind, less, fields in changes for card in table.ids(kind, **fields)}
    assert table.discounts(0) == table.discounts(1) == expected != {}


def test_every_challenge_has_a_test_of_each_half():
    assert destinies == histories == set(Table().rules.challenges)

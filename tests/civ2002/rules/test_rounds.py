import pytest

import civcore
from civ_expansions.civ2002 import Duelist, events
from tests.civ2002.table import Table, terms

ARMY = "ancient-infantry"
SHIP = "buy-wonder alpha-centauri-ship"


def test_each_phase_goes_round_from_a_first_player_who_changes_every_round():
    t = Table(3)
    t.know("flight", "fusion")
    with t.game.edit() as state:
        state.era = "modern"
    for seat, region in enumerate(["gaul", "gobi", "andes"]):
        t.put(seat, region, ARMY)
    t.phase("movement")
    asked = []
    while t.state.round < 3:
        asked.append((t.state.phase, t.game.to_act[0]))
        t.play(t.game.to_act[0], "done")
    phases = ("movement", "trade", "purchase")
    assert asked == [(p, s) for order in ((0, 1, 2), (1, 2, 0)) for p in phases for s in order]
    began = [event.phase for event in t.told(events.PhaseBegan)]
    assert began[:5] == ["movement", "trade", "production", "purchase", "end-of-round"]


def test_the_next_era_begins_as_the_round_ends():
    t = Table()
    t.know("currency", "iron-working", "construction", "trade-mapmaking")
    t.put(0, "gaul", ARMY)
    t.set(0, gold=60, improvements=("temple",), wonders=("colossus",))
    t.set(1, gold=10)
    t.phase("purchase")
    t.play(0, "buy-technology banking", "done")
    assert t.state.era == "ancient"
    assert t.refusal(1, "buy-improvement marketplace") is None
    t.play(1, "done")
    assert (t.state.era, t.player(0).improvements) == ("medieval", ("bank",))
    assert "component" not in terms(t.query.income(0))
    assert terms(t.query.score(0))["wonders"] == 2
    assert t.query.strength(0, ARMY, Duelist(seat=1, kind=ARMY)).bonus.total == 1
    assert "settlement-size:town" in t.query.on_sale(0)


def test_an_era_lasts_until_a_technology_of_the_next_is_bought():
    t = Table()
    t.put(0, "gaul", ARMY)
    t.know("currency")
    t.phase("end-of-round")
    assert (t.state.round, t.state.era) == (2, "ancient")


def modern(players=2, **options):
    t = Table(players, era="modern", **options)
    t.put(0, "gaul", ARMY, "settler")
    t.put(1, "gobi", ARMY)
    return t


def test_conquest_ends_the_game_at_once_whatever_was_declared():
    t = modern(homeless=[1])
    t.settle(1, "italia", 4)
    t.set(0, wonders=("united-nations",))
    t.phase("movement")
    t.play(0, "declare-ending diplomatic", "select 1", "go italia", "done", "fight italia")
    assert (t.game.result.reason, t.game.result.winners) == ("conquest", (0,))


def test_the_diplomatic_ending_comes_as_the_round_ends_and_adds_five():
    t = modern()
    t.know("electronics")
    t.settle(1, "gobi", 4)
    t.set(0, gold=120)
    t.phase("purchase")
    assert t.refusal(0, "declare-ending diplomatic") == "no-right-to-end"
    t.play(0, "buy-technology radio-television", "declare-ending diplomatic", "done")
    assert t.question(1) == "purchasing"
    t.play(1, "done")
    result = t.game.result
    assert (result.reason, result.scores, result.winners) == ("diplomatic", (8, 5), (0,))


def test_the_military_ending_counts_every_unit_and_the_declarer_can_lose():
    t = modern()
    t.put(1, "north-sea", "modern-fleet")
    t.put(1, "north-sea", ARMY, "settler", "modern-aircraft", aboard=2)
    t.set(0, wonders=("apollo-program",), gold=500)
    t.phase("end-of-round")
    t.play(0, "declare-ending military")
    result = t.game.result
    assert (result.reason, result.scores, result.winners) == ("military", (4, 5), (1,))


def test_anyone_may_buy_the_ship_with_no_fee_or_discount_and_play_stops_at_once():
    t = modern()
    t.know("fusion", "computers", owner=1)
    t.set(0, gold=200, wonders=("edisons-lab", "united-nations"))
    t.phase("purchase")
    t.play(0, "declare-ending diplomatic", SHIP)
    result = t.game.result
    assert (result.reason, result.scores, t.gold()) == ("technological", (7, 7), [0, 0])
    assert result.winners == (0, 1)  # Ties share the win.


def test_the_ship_needs_fusion_and_no_other_wonder_is_sold():
    t = modern()
    t.know("bronze-working")
    t.set(0, gold=200)
    t.turn("purchase")
    assert t.refusal(0, SHIP) == t.refusal(0, "buy-wonder colossus") == "not-on-sale"


def test_an_ending_can_be_declared_in_every_turn_and_once_more_at_the_end():
    t = modern()
    t.set(0, wonders=("apollo-program",))
    t.phase("movement")
    offered = []
    while t.state.round == 1:
        seat = t.game.to_act[0]
        if "declare-ending military" in t.menu(seat):
            offered.append((seat, t.state.phase))
        t.play(seat, "done")
    phases = ["movement", "trade", "purchase", "end-of-round"]
    assert list(dict.fromkeys(offered)) == [(0, phase) for phase in phases]


def test_the_first_declaration_stands_and_the_five_points_follow_the_wonder():
    t = modern()
    t.know("flight")
    t.set(0, wonders=("united-nations", "apollo-program"))
    t.phase("trade")
    t.play(0, "declare-ending diplomatic")
    assert t.refusal(0, "declare-ending military") == "already-ending"
    t.play(0, "propose-deal 1", "add-title give wonder:united-nations", "send-offer")
    t.play(1, "accept")
    t.pass_until(lambda state: state.result)
    assert t.game.result.scores == (3, 8)


def test_the_manuals_example_of_a_final_score():
    t = Table(homeless=[0])
    for number, region in enumerate(t.game.rules.board.regions[:10]):
        t.settle(0, region, 3 if number < 4 else 4)
    cards = t.game.rules.technologies.values()
    chosen = [c.id for c in cards if c.seminal][:3] + [c.id for c in cards if not c.seminal][:12]
    t.know(*chosen, owner=0)
    t.set(0, wonders=tuple(t.game.rules.wonders)[:8], gold=999)
    assert t.query.score(0, "technological").total == 79
    assert t.query.score(0).total == 64


def test_a_round_limit_stops_play_with_the_base_score():
    t = modern(max_rounds=1)
    t.phase("end-of-round")
    assert t.game.result == civcore.Result(
        winners=(), scores=(1, 1), reason="round-limit", truncated=True
    )


@pytest.mark.parametrize(("roll", "ends"), [(2, True), (3, False)])
@pytest.mark.parametrize(
    ("length", "era", "owned", "bought"),
    [
        ("short", "medieval", "theology education", "printing-press"),
        ("medium", "industrial", "nationalism physics", "economics"),
    ],
)
def test_a_shorter_game_ends_on_a_roll_up_to_that_eras_technologies(
    length, era, owned, bought, roll, ends
):
    t = Table(era=era, length=length)
    first, second = owned.split()
    t.know(first, owner=1)
    t.know(second)
    t.put(0, "gaul", ARMY)
    t.set(0, gold=100)
    t.fix("ending", roll)
    t.phase("purchase")
    t.play(0, f"buy-technology {bought}", "done")
    assert (t.game.result and t.game.result.reason) == (f"{length}-game" if ends else None)

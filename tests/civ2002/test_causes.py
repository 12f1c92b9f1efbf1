"""The log says why each thing was gained or lost, and who brought it about."""

import pytest
from msgspec.structs import replace

from civ_expansions import civ2002
from civ_expansions.civ2002 import events
from civcore.engine import Cause, GainOrLoss
from civcore.testing import Scenario
from tests.civ2002.table import Table
from tests.rulesets import play, start

RULES = {
    *("setting-up", "production", "trade", "change-of-era", "sale", "purchase", "recruiting"),
    *("buying-a-technology", "buying-a-wonder", "building-an-improvement"),
    *("founding-a-village", "upgrading-a-settlement"),
    *("duel", "battle", "drawn-battle", "no-base", "conquest", "last-settlement-lost"),
}
NEITHER_GAIN_NOR_LOSS = {
    *("FirstPlayerChosen", "PhaseBegan", "EraBegan", "EndingDeclared", "DiceRolled"),
    *("PiecesMoved", "PiecesBoarded", "Explored", "PlagueStruck", "CriticalResourceRolled"),
    *("Intercepted", "BattleBegan", "UnitShown", "BattleEnded"),
    *("DealProposed", "DealAnswered", "SwapImposed"),
}


def log(t):
    return [t.game.describe(event).text for event in t.told(GainOrLoss)]


def test_every_other_event_is_a_gain_or_a_loss():
    plain = {name for name in events.__all__ if not issubclass(getattr(events, name), GainOrLoss)}
    assert plain == NEITHER_GAIN_NOR_LOSS


@pytest.mark.parametrize("seed", range(6))
def test_every_gain_and_loss_of_a_random_game_names_a_rule_or_a_component(seed):
    game = play(start("civ2002", seed, players=4, max_rounds=40, trading=seed < 2), 2500, seed)
    told = [event for event in game.events(None) if isinstance(event, GainOrLoss)]
    assert len(told) > 100
    assert {event.cause.what for event in told} - {*game.rules.catalogue} <= RULES
    assert all(game.describe(event).text.count("(") <= 1 for event in told)


def test_a_technology_gives_its_wonder_and_the_wonder_its_pieces_even_across_a_save():
    t = Table()
    t.settle(0, "gaul")
    t.buy("masonry")
    later = Scenario(civ2002.load(t.game.save()))
    later.play(0, "pick-space gaul")
    t.play(0, "pick-space gaul")
    assert log(t)[0].endswith(" gold (buying a technology).")
    assert log(t)[1:] == [
        "Seat 0 acquires Masonry (purchase).",
        "Seat 0 acquires the wonder Hanging Gardens (Masonry).",
        "Seat 0 places Settler in Gaul (Hanging Gardens).",
        "Seat 0 places Settler in Iceland (Hanging Gardens).",
    ]
    assert [later.game.describe(each).text for each in later.game.events(0)[-4:]] == log(t)[1:]


def test_an_income_names_the_wonder_that_adds_to_it():
    t = Table()
    t.set(0, wonders=("colossus",))
    t.phase("production")
    assert log(t) == [
        "Seat 0 gains 10 gold, counting 5 for Colossus (production).",
        "Seat 1 gains 10 gold (production).",
    ]
    assert t.told(events.GoldChanged)[0] == events.GoldChanged(seat=0, amount=10)


def test_a_fee_names_the_technology_and_the_buyer():
    t = Table()
    t.know("bronze-working", owner=1)
    t.set(0, gold=10)
    t.turn("purchase")
    t.play(0, "recruit ancient-infantry")
    assert log(t) == [
        "Seat 0 pays 10 gold (recruiting).",
        "Seat 1 gains 5 gold, the fee for Bronze Working (purchase, by seat 0).",
        "Seat 0 places Spearman in Iceland (purchase).",
    ]


def test_a_sale_and_a_founding_say_their_cause_once():
    t = Table()
    t.set(0, gold=10)
    t.explored("gaul")
    t.put(0, "gaul", "ancient-infantry", "settler")
    t.turn("purchase")
    t.play(0, "sell 1", "found-village gaul")
    assert log(t) == [
        "Seat 0 sells Spearman in Gaul.",
        "Seat 0 gains 2 gold (sale).",
        "Seat 0 pays 10 gold (founding a village).",
        "Seat 0 gives up a settler to found a village in Gaul.",
    ]


def test_a_plague_is_nobodys_doing():
    t = Table()
    t.put(1, "gaul", "settler")
    t.explore("plague")
    assert log(t) == [f"Seat {seat} loses Settler in Gaul (Plague)." for seat in (0, 1)]


def test_what_a_defender_loses_is_the_attackers_doing():
    t = Table(players=3, homeless=[1])
    t.settle(1, "gaul")
    t.set(1, gold=7, wonders=("colossus",))
    t.put(0, "gaul", "ancient-infantry")
    t.put(1, "gaul", "ancient-infantry", "settler")
    t.fix("duel", "6", "1")
    t.battles(0)
    t.play(0, "fight gaul")
    assert log(t) == [
        "Seat 1 loses Spearman in Gaul (duel, by seat 0).",
        "Seat 1 loses Settler in Gaul (battle, by seat 0).",
        "Seat 0 takes Gaul from seat 1 (battle).",
        "Seat 1 is eliminated by seat 0 (last settlement lost).",
        "Seat 0 gains 7 gold (conquest).",
        "Seat 0 acquires the wonder Colossus (conquest).",
    ]


def test_an_attacker_who_loses_a_duel_loses_it_to_the_defender():
    t = Table()
    t.put(0, "gaul", "ancient-infantry")
    t.put(1, "gaul", "ancient-infantry")
    t.fix("duel", "1", "6")
    t.battles(0)
    t.play(0, "fight gaul")
    assert log(t) == ["Seat 0 loses Spearman in Gaul (duel, by seat 1)."]


def test_a_destroyed_region_names_the_wonder_and_its_holder():
    t = Table(era="modern")
    t.set(0, wonders=("manhattan-project",))
    t.put(1, "gaul", "settler")
    t.turn("movement")
    t.play(0, "destroy-region gaul")
    assert log(t) == [
        "Seat 0 destroys everything in Gaul (Manhattan Project).",
        "Seat 1 loses Settler in Gaul (Manhattan Project, by seat 0).",
    ]


def test_an_imposed_swap_is_not_the_lenders_doing():
    t = Table(era="medieval")
    t.set(0, wonders=("magellans-voyage",))
    t.settle(0, "gaul", marker="wine")
    t.settle(1, "iberia", marker="iron")
    t.turn("trade")
    t.play(0, "force-swap 1")
    assert log(t)[-1] == (
        "Seat 1 hands the loan of the Iron card of Iberia to seat 0 (Magellan's Voyage, by seat 0)."
    )


def test_the_improvements_of_an_era_that_ends_are_told_as_lost():
    t = Table()
    t.set(1, improvements=("granary", "library"))
    t.know("feudalism")
    t.phase("end-of-round")
    assert log(t)[0] == "Seat 1 discards Granary, Library (change of era)."


WHERE = {"seat": 0, "space": "gaul"}


@pytest.mark.parametrize(
    "plain",
    [
        events.PiecePlaced(kind="ancient-infantry", **WHERE),
        events.PieceDestroyed(kind="ancient-infantry", **WHERE),
        events.PieceSold(kind="ancient-infantry", **WHERE),
        events.PieceForfeited(seat=0, kind="ancient-infantry"),
        events.UnitShown(seat=0, kind="ancient-infantry", escorted=False),
        events.PiecesMoved(kinds=("ancient-infantry",), origin="iberia", **WHERE),
        events.PiecesBoarded(kinds=("ancient-infantry",), **WHERE),
    ],
    ids=lambda event: type(event).__name__,
)
def test_events_about_pieces_are_equal_whatever_their_level_and_cause(plain):
    details = {"level": "spearman", "levels": ("spearman",), "cause": Cause("duel", 1)}
    logged = replace(plain, **{name: details[name] for name in details if hasattr(plain, name)})
    assert (logged == plain, logged != plain, len({logged, plain})) == (True, False, 1)
    assert logged != replace(plain, seat=1)
    assert logged != events.VillageFounded(0, "gaul")


def test_a_piece_placed_is_not_a_piece_sold():
    fields = {"kind": "ancient-infantry", **WHERE}
    assert events.PiecePlaced(**fields) != events.PieceSold(**fields)

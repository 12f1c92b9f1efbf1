"""The log says why each thing was gained or lost."""

import pytest

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import Gain, events
from civcore.engine import Cause, GainOrLoss
from tests.path_of_civilization.tables import Table
from tests.rulesets import play, start

RULES = {
    *("deployment-phase", "research-phase", "population-limit", "philosophy", "purchase"),
    *("free-research", "synergy", "new-leader", "action-card", "expert-side"),
}
NEITHER_GAIN_NOR_LOSS = {
    *("CivilizationTaken", "EventLineDrawn", "AutomaSetUp", "MarketStocked", "DesiresChanged"),
    *("TechnologiesPlaced", "BenefitsRevealed", "BenefitKept", "NoTechnologyBought"),
    *("CardClaimed", "ClaimLost", "ClaimWithdrawn"),
    *("ChallengeBegan", "HistoryCounted", "BattleBegan", "Ranked", "Scored"),
}


def gains_and_losses(game):
    return [event for event in game.events(None) if isinstance(event, GainOrLoss)]


def log(table):
    told = [each for each in gains_and_losses(table.game) if "civilization:" not in each.cause.what]
    return [table.game.describe(event).text for event in told]


def test_every_other_event_is_a_gain_or_a_loss():
    plain = {name for name in events.__all__ if not issubclass(getattr(events, name), GainOrLoss)}
    assert plain == NEITHER_GAIN_NOR_LOSS


@pytest.mark.parametrize("players", range(1, 6))
def test_every_gain_and_loss_of_random_games_names_a_rule_or_a_component(players):
    for seed in range(12):
        game = play(start("path", seed, players, expert=players == 1), seed=seed)
        told = gains_and_losses(game)
        assert len(told) > 20
        assert {event.cause.what for event in told} - {*game.rules.catalogue} <= RULES
        assert all(event.cause.by in (None, event.seat) for event in told)


def test_a_purchase_and_its_bonus_say_their_cause_once():
    table = Table().buy("archery")
    assert log(table) == ["Egypt obtains Archery for 1.", "Egypt gains 1 legacy from Archery."]
    assert [event.cause for event in gains_and_losses(table.game)[-2:]] == [
        Cause("purchase", 0),
        Cause("technology:archery"),
    ]


def test_an_income_names_its_phase_and_the_leader_who_adds_to_it():
    table = Table().set(0, leader="sappho").research()
    assert log(table) == [
        "Egypt adds 1 culture research to this phase's income (Sappho).",
        "Egypt gains 1 culture research (research phase).",
    ]
    assert table.game.events(0)[-1] == events.Gained(seat=0, gain=Gain(culture=1), source=None)


def test_an_income_that_needs_a_technology_is_told_only_with_it():
    table = Table().lay(lasting=("rational-thought",)).set(1, right=("fire", "tools")).research()
    assert [line for line in log(table) if "adds" in line] == [
        "Maya adds 1 free research to this phase's income (Rational Thought)."
    ]


def test_an_income_cut_to_the_population_keeps_its_cause():
    table = Table().set(0, left=("monarchy", "monotheism")).deploy()
    table.play(0, "forgo units", "forgo sages")
    assert log(table) == [
        "Egypt gives up 1 sage + 1 unit to stay within the population limit.",
        "Egypt gains 2 ambassadors + 2 philosophers (deployment phase).",
    ]


def test_what_a_leader_takes_and_gives_names_the_leader():
    table = Table().set(0, units=2, leader="sappho").buy("gandhi")
    assert log(table)[1:] == [
        "Egypt lays Sappho in the graveyard (new leader).",
        "Egypt pays 2 units (Gandhi).",
        "Egypt gains 2 sages from Gandhi.",
    ]


@pytest.mark.parametrize(
    ("leader", "kind"),
    [
        ("hypatia", events.CardObtained),
        ("columbus", events.CardObtained),
        ("martin-luther", events.PhilosophyAdvanced),
    ],
)
def test_a_leaders_gift_names_the_leader(leader, kind):
    game = Table().buy(leader).game
    gift = [event for event in game.events(0) if isinstance(event, kind)][-1]
    assert game.describe(gift).text.endswith(f" ({game.rules.names[f'leader:{leader}']}).")


def test_a_benefit_that_a_challenge_gives_names_both():
    table = Table().set(0, philosophy=2)
    table.lay(benefits=(("benefit-builder",), *table.state.benefits[1:])).challenge(
        "spiritual-revival"
    )
    assert log(table)[0] == "Egypt gains 1 builder from Builder Benefit (Spiritual Revival)."


def test_a_payment_to_a_challenge_names_it_even_across_a_save():
    table = Table().set(0, military=1).challenge("xuanzang-translation")
    game = path.load(table.game.save())
    paid = game.apply(0, game.parse_action("pay military"))[0]
    assert paid.cause == Cause("challenge:xuanzang-translation")


def test_the_agents_that_an_event_uses_up_are_told():
    assert "Egypt spends 2 units (Cremera)." in log(Table().set(0, units=2).battle("cremera"))
    table = Table().set(1, sages=1).challenge("nomadic-tribes")
    assert "Maya spends 1 sage (Nomadic Tribes)." in log(table)

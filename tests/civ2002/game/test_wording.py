"""The log, the prompts and the labels, as a player reads them."""

import pytest

from civ_expansions.civ2002 import Bundle, events, hooks
from civcore.engine import Event
from tests.civ2002.table import Table

FOOT, HORSE = "ancient-infantry", "ancient-cavalry"


def prompt(t, seat):
    return str(t.game.view(seat).question.prompt)


def labels(t, seat):
    return [str(choice.label) for choice in t.game.menu(seat)]


def log(t, cls):
    return [str(t.game.describe(event)) for event in t.told(cls)]


def neighbours(**options):
    t = Table(**options)
    t.settle(0, "gaul", marker="wine")
    t.settle(1, "italia", marker="iron")
    return t


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (events.DiceRolled(seat=0, dice=(3,), total=3), "Seat 0 rolls 3."),
        (events.DiceRolled(seat=0, dice=(3, 4), total=7), "Seat 0 rolls 3, 4, for a total of 7."),
        (
            events.DiceRolled(seat=0, dice=(3,), total=5),
            "Seat 0 rolls 3 and adds 2, for a total of 5.",
        ),
        (
            events.DiceRolled(seat=0, dice=(5, 5), total=6),
            "Seat 0 rolls 5, 5 and subtracts 4, for a total of 6.",
        ),
        (
            events.BattleBegan(space="gaul", mover=0, coalition=(1,), commander=1),
            "Battle in Gaul: seat 0 against seat 1.",
        ),
        (
            events.BattleBegan(space="gaul", mover=0, coalition=(2, 1), commander=2),
            "Battle in Gaul: seat 0 against seat 2 and seat 1, led by seat 2.",
        ),
    ],
)
def test_a_sentence_accounts_for_its_figures(event, words):
    assert str(event) == words


def test_a_fee_names_its_technology():
    t = Table()
    t.know("wheel", owner=1)
    t.set(0, gold=10)
    t.turn("purchase")
    t.play(0, f"recruit {HORSE}")
    assert log(t, events.GoldChanged) == [
        "Seat 0 pays 10 gold (recruiting).",
        "Seat 1 gains 5 gold, the fee for Wheel (purchase, by seat 0).",
    ]


@pytest.mark.parametrize("wonders", [(), ("oracle",)])
def test_a_duel_is_called_secret_only_if_it_is(wonders):
    t = Table()
    t.set(0, wonders=wonders)
    t.put(0, "gaul", FOOT, HORSE)
    t.put(1, "gaul", FOOT, HORSE)
    t.battles()
    t.play(0, "fight gaul")
    assert ("in secret" in prompt(t, 1)) == (not wonders)
    assert labels(t, 1)[0] == "Send Spearman 1 in Gaul"
    t.play(1, "commit 1 2")
    assert ("Chariot" in prompt(t, 0)) == bool(wonders)


def test_an_allys_unit_is_labelled_with_its_owner():
    t = Table(3)
    t.put(0, "gaul", FOOT)
    t.put(1, "gaul", FOOT, FOOT)
    t.put(2, "gaul", HORSE)
    t.battles()
    t.play(0, "fight gaul", "pick-seat 1", "pick-seat 2")
    assert labels(t, 1)[-1] == "Send Chariot 1 in Gaul, of seat 2"


def test_a_piece_that_would_join_a_group_is_labelled_so():
    t = Table()
    t.put(0, "gaul", FOOT, HORSE)
    t.turn("movement")
    t.play(0, "select 1")
    assert "Add Chariot 2 in Gaul" in labels(t, 0)


def test_an_offer_is_told_in_words_and_as_data():
    t = neighbours()
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-loan give gaul", "add-settlement ask italia", "send-offer")
    assert log(t, events.DealProposed) == [
        "Seat 0 offers the loan of the Wine card of Gaul to seat 1, "
        "in return for the settlement in Italia."
    ]
    [offer] = t.told(events.DealProposed)
    assert offer.deal.gives == Bundle(loans=("gaul",))
    assert offer.deal.asks == Bundle(settlements=("italia",))
    assert prompt(t, 1).endswith("Do you accept?")


def test_the_log_tells_an_imposed_swap_from_a_gift():
    t = neighbours(era="industrial")
    t.set(0, wonders=("magellans-voyage",))
    t.turn("trade")
    t.play(0, "force-swap 1")
    assert log(t, events.SwapImposed) == ["Seat 0 imposes a swap of resource cards on seat 1."]


def test_every_event_and_hook_is_exported():
    classes = {n: v for n, v in vars(events).items() if isinstance(v, type) and v is not Event}
    told = {n for n, v in classes.items() if issubclass(v, Event) and "abstract" not in vars(v)}
    assert set(events.__all__) == told
    assert set(hooks.__all__) == {n for n in vars(hooks) if n.startswith("civcore_")}

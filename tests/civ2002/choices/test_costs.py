"""What each choice says that it spends."""

from collections import Counter
from itertools import chain, islice
from random import Random

from civ_expansions.civ2002 import events
from tests.civ2002.choices.chooser import bot_game, cost, crowded_game
from tests.civ2002.rules.movement.mover import ARMY, GALLEY, moving
from tests.civ2002.rules.purchase.shopper import shopping
from tests.civ2002.rules.trade.traders import neighbours


def test_a_purchase_costs_this_seats_price():
    t = shopping("bronze-working")
    t.set(0, wonders=("great-library",))
    t.explored("gaul")
    t.put(0, "gaul", "settler", ARMY)
    assert cost(t, "buy-technology wheel") == ["20 gold"]
    assert cost(t, "found-village gaul") == ["10 gold", "Settler 1 in Gaul"]
    assert cost(t, "sell 2") == ["Spearman 2 in Gaul"]
    assert cost(t, "done") == []


def test_a_step_costs_each_piece_a_point_and_cargo_nothing():
    t = moving(
        (0, "gaul", ARMY),
        (0, "gaul", "settler"),
        (0, "north-sea", GALLEY),
        (0, "north-sea", ARMY, 3),
    )
    assert cost(t, "explore gaul") == ["The rest of the move of Settler 2 in Gaul"]
    assert cost(t, "select 1") == []
    t.play(0, "select 1", "select 2")
    assert len(cost(t, "go iberia")) == len(cost(t, "embark 3")) == 2
    t.play(0, "go iberia", "select 3")
    assert cost(t, "go baltic-sea") == ["A movement point of Galley 3 in North Sea"]


def test_selecting_a_piece_with_one_way_to_go_costs_that_step():
    t = moving((0, "iberia", ARMY))
    assert cost(t, "select 1") == ["A movement point of Spearman 1 in Iberia"]


def test_a_deal_costs_an_offer_and_accepting_it_what_is_asked():
    t = neighbours()
    t.set(1, gold=5)
    t.turn("trade")
    assert cost(t, "propose-deal 1") == ["One of this round's offers (3 left)"]
    t.play(0, "propose-deal 1", "add-gold ask 5", "add-loan ask italia", "send-offer")
    assert cost(t, "accept", 1) == ["5 gold", "The loan of the Iron card of Italia"]
    assert cost(t, "decline", 1) == []


def test_an_imposed_swap_costs_the_card_where_it_is_settled():
    t = neighbours(era="industrial")
    t.set(0, wonders=("magellans-voyage",))
    t.turn("trade")
    use, wine = "This round's use of Magellan's Voyage", "The loan of the Wine card of Gaul"
    assert cost(t, "force-swap 1") == [use, wine]
    t.settle(0, "nile", marker="oil")
    assert cost(t, "force-swap 1") == [use]
    t.play(0, "force-swap 1")
    assert cost(t, "pick-space gaul") == [wine]


def stated(choice):
    said = Counter()
    for each in choice.cost:
        said[each.code] += each.params.get("amount", 1)
    return said


def spent(game, seat, choice):
    """Take the action in a copy, and count what the log and the position say that it took."""
    after, own, taken = game.copy(), game.state.players[seat], Counter()
    told = after.apply(seat, choice.action)
    steps = [e for e in told if isinstance(e, events.PiecesMoved | events.PiecesBoarded)]
    taken["spends-movement-point"] = len(steps[0].kinds) if steps else 0
    taken["spends-an-offer"] = max(0, after.state.offers_made - game.state.offers_made)
    taken["spends-only-use"] = len(after.state.used_up) - len(game.state.used_up)
    for event in told:
        match event:
            case events.GoldChanged() if event.seat == seat and event.amount < 0:
                taken["amount-of-gold"] -= event.amount
            case events.PieceSold():
                taken["piece-in-space"] += 1
            case events.VillageFounded() if event.cause.what == "founding-a-village":
                taken["piece-in-space"] += 1
            case events.SwapImposed():
                taken["spends-use-this-round"] += 1
            case events.Explored() if game.state.phase == "movement":
                there = [p for p in own.pieces if (p.kind, p.space) == ("settler", event.region)]
                taken["spends-rest-of-move"] += all(each.spent < 2 for each in there)
            case events.HandedOver(bundle=bundle) if event.seat == seat:
                taken["amount-of-gold"] += bundle.gold
                taken["loan-of-card"] += len(bundle.loans)
                taken["settlement-in-region"] += len(bundle.settlements)
                taken["piece-in-space"] += len(bundle.pieces)
                taken["component"] += len(bundle.titles)
    return taken


def test_over_whole_games_a_stated_cost_is_what_is_then_spent():
    rng, met = Random(0), Counter()
    for game, seat in chain(islice(bot_game(1), 0, None, 2), crowded_game(1, 900)):
        menu = game.menu(seat)
        for choice in rng.sample(menu, 2):
            assert stated(choice) == spent(game, seat, choice), choice
            met += stated(choice)
    assert met.keys() >= {
        "amount-of-gold",
        "loan-of-card",
        "piece-in-space",
        "spends-an-offer",
        "spends-movement-point",
        "spends-rest-of-move",
    }

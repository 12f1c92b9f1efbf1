"""An edit or an altered save moves components about, and makes no new ones."""

import json
from random import Random

import pytest
from msgspec.structs import replace

import civcore
from civcore import SaveError, SetupError
from civcore.civ2010 import toolkit
from civcore.engine.conservation import _in_decks, _outside_decks
from civcore.testing.civ2010 import Table
from tests.rulesets import every_ruleset, start


def counted(game):
    return _in_decks(game._g) + _outside_decks(game._g)


@every_ruleset
def test_play_never_counts_a_component_twice(name):
    game, rng = start(name, max_rounds=12), Random(0)
    at_first = counted(game)
    while not game.is_over:
        game.apply(seat := game.to_act[0], rng.choice(game.legal_actions(seat)))
        for ref, count in (counted(game) - at_first).items():
            assert count + at_first[ref] <= game.rules.catalogue[ref].copies, ref


@every_ruleset
def test_no_deck_can_gain_cards(name):
    game = start(name)
    for deck_name, deck in game.state.decks.items():
        if not deck.pool:
            continue
        stuffed = tuple(sorted(deck.pool + deck.pool[:1] * 200))
        fault = f"too many copies of {deck.kind}:{deck.pool[0]}"
        save = json.loads(game.save())
        save["position"]["decks"][deck_name]["pool"] = stuffed
        with pytest.raises(SaveError, match=fault):
            civcore.load(json.dumps(save))
        with pytest.raises(SetupError, match=fault), game.edit() as state:
            state.decks[deck_name] = replace(deck, pool=stuffed)


def path_game():
    return civcore.new_game("path", players=2, seed=1)


@pytest.mark.parametrize(
    ("field", "value", "ref"),
    [
        ("wonders", ("petra",) * 3, "wonder:petra"),
        ("graveyard", ("euclid",) * 2, "leader:euclid"),
        ("retired", ("writing",) * 30, "technology:writing"),
        ("retired", ("fire",) * 2, "technology:fire"),
    ],
)
def test_a_path_player_cannot_have_more_than_there_are(field, value, ref):
    game = path_game()
    saved = game.save()
    with pytest.raises(SetupError, match=f"too many copies of {ref}"), game.edit() as state:
        setattr(state.players[0], field, value)
    assert game.save() == saved
    save = json.loads(saved)
    save["position"]["players"][0][field] = value
    with pytest.raises(SaveError, match=f"too many copies of {ref}"):
        civcore.load(json.dumps(save))


def test_what_an_edit_gives_comes_from_its_deck_market_pile_or_hand():
    game = path_game()
    before, on_sale, boxed = (
        counted(game),
        game.state.wonders[0],
        game.state.decks["wonder-2"].pool[0],
    )
    with game.edit() as state:
        state.players[0].wonders = (on_sale, boxed)
        state.players[0].retired = ("writing", "fire")
    state = game.state
    assert counted(game) == before
    assert on_sale not in state.wonders
    assert boxed not in state.decks["wonder-2"].pool
    assert state.library["writing"] == game.rules.catalogue["technology:writing"].copies - 1
    assert ["fire" in player.hand for player in state.players] == [False, True]


def test_a_path_market_and_a_pile_cannot_gain_cards():
    game = path_game()
    with pytest.raises(SetupError, match="too many copies of wonder"), game.edit() as state:
        state.wonders *= 2
    with pytest.raises(SetupError, match="too many copies of technology"), game.edit() as state:
        state.library["writing"] += 1


def test_the_2002_map_cannot_show_more_markers_than_there_are():
    game = civcore.new_game("civ2002", players=2, seed=1)
    regions, copies = sorted(game.rules.board.regions), game.rules.markers["oil"].copies
    with game.edit() as state:
        state.explored |= dict.fromkeys(regions[:copies], "oil")
    assert "oil" not in game.state.decks["markers"].pool
    with pytest.raises(SetupError, match="too many copies of marker:oil"), game.edit() as state:
        state.explored[regions[copies]] = "oil"


def test_the_2010_game_takes_from_its_decks_and_no_further():
    game = civcore.new_game("civ2010", players=2, seed=1)
    copies = game.rules.catalogue["great-person:artist"].copies
    with game.edit() as state:
        state.players[0].reserve = ("artist",) * copies
    assert "artist" not in game.state.decks["great-person"].pool
    with pytest.raises(SetupError, match="copies of great-person:artist"), game.edit() as state:
        state.players[1].reserve = ("artist",)
    with pytest.raises(SetupError, match="too many copies of unit:"), game.edit() as state:
        state.players[0].forces *= 20


@pytest.mark.parametrize(
    ("expansion", "options", "question"),
    [
        ("fame-and-fortune", {}, "choose-card"),
        ("fame-and-fortune", {"fame-and-fortune": {"great_person_deck": False}}, "choose-marker"),
        ("wisdom-and-warfare", {}, "keep-great-person"),
    ],
)
def test_a_game_that_ends_while_a_seat_chooses_loses_none_of_the_cards(
    expansion, options, question
):
    two = '{ type = "modifier", quantity = "great-people-to-choose-from", at_least = 2 }'
    text = f'game = "civ2010"\ngovernment = [{{ id = "despotism", effects = [{two}] }}]'
    packs = [civcore.Pack("two.toml", text)]
    t = Table("germany", "china", expansions=[expansion], options=options, packs=packs)
    before = counted(t.game)
    with t.arrange() as g:
        toolkit.gain_great_person(g, 0)
    assert t.question(0) == question
    t.game.resign(1)
    assert counted(t.game) == before

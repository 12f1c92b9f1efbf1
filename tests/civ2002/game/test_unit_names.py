"""A unit goes by its level wherever a player reads of it."""

import re
from random import Random

import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002 import events
from civ_expansions.civ2002.outcomes import GainPieces
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.game.test_wording import FOOT, HORSE, labels, log, neighbours, prompt
from tests.civ2002.table import Table

RULES = Table().rules
TYPE_NAMES = re.compile(
    "|".join(RULES.piece_types[kind].name for kind in Table().game.view(0).levels)
)


def text(game):
    return game.rules.provided("civcore_text")[0](game.view(0))


@pytest.mark.parametrize(
    ("kind", "known", "name"),
    [
        (FOOT, "", "Spearman"),
        (FOOT, "bronze-working iron-working", "Swordsman"),
        (HORSE, "wheel", "Chariot"),
        (HORSE, "wheel horseback-riding", "Horseman"),
        ("early-artillery", "mathematics", "Catapult"),
        ("early-artillery", "mathematics engineering", "Trebuchet"),
        ("medieval-infantry", "feudalism", "Man-at-Arms"),
        ("medieval-cavalry", "chivalry", "Knight"),
        ("modern-cavalry", "mass-production", "Tank"),
        ("modern-cavalry", "miniaturization", "Modern Armor"),
        ("settler", "", "Settler"),
    ],
)
def test_a_piece_goes_by_its_level_in_menus_the_log_the_text_and_the_picture(kind, known, name):
    t = Table()
    t.know(*known.split())
    t.put(0, "gaul", kind)
    t.turn("movement")
    assert labels(t, 0)[1].startswith(f"Move {name} 1 in Gaul")
    assert f"{name} 1 in Gaul" in text(t.game)
    assert f"Seat 0: {name} 1" in t.game.picture()
    t.play(0, "select 1")
    assert prompt(t, 0).startswith(f"Selected: {name}.")
    t.play(0, "go iberia")
    assert log(t, events.PiecesMoved) == [f"Seat 0 moves {name} from Gaul to Iberia."]


def test_a_purchase_names_the_level_and_the_log_keeps_the_name_of_the_time():
    t = neighbours()
    t.know("bronze-working", "trade-mapmaking")
    t.set(0, gold=100)
    t.turn("purchase")
    assert "Recruit Spearman (10 gold)" in labels(t, 0)
    assert ">Spearman (10 gold)<" in t.game.picture()
    t.play(0, f"recruit {FOOT}")
    assert prompt(t, 0) == "Which settlement raises the Spearman?"
    t.play(0, "pick-space gaul", "recruit ancient-fleet")
    assert prompt(t, 0) == "Into which sea zone does Iceland launch the Galley?"
    t.play(0, "pick-space north-atlantic", "buy-technology wheel")
    t.know("iron-working")
    assert "Sell Swordsman 1 in Gaul for 2 gold" in labels(t, 0)
    t.play(0, "sell 1")
    assert log(t, events.PiecePlaced)[0] == "Seat 0 places Spearman in Gaul (purchase)."
    assert log(t, events.PieceForfeited) == ["Seat 0 has no room for a free Chariot (Wheel)."]
    assert log(t, events.PieceSold) == ["Seat 0 sells Swordsman in Gaul."]


def test_a_passenger_names_its_fleet():
    t = Table()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", FOOT, aboard=1)
    t.turn("movement")
    assert "Move Spearman 2 in North Sea, aboard Galley 1 (1 left)" in labels(t, 0)


def test_a_minor_civilization_offers_armies_by_level():
    t = Table()
    t.know("wheel", "mathematics")
    t.fix("minor-civilization", 6, 6, 1, 1)
    t.explore("minor-civilization")
    assert labels(t, 0) == ["Chariot", "Catapult"]


def test_a_message_keeps_the_type_among_its_parameters():
    t = Table()
    t.buy("wheel")
    [placed] = t.told(events.PiecePlaced)
    assert t.game.describe(placed).params.items() >= {"kind": HORSE, "level": "chariot"}.items()


def test_an_event_or_a_card_with_no_level_names_the_type():
    placed = events.PiecePlaced(seat=0, kind=HORSE, space="gaul")
    boarded = events.PiecesBoarded(seat=0, kinds=(HORSE,), space="north-sea")
    assert str(placed) == "Seat 0 places Ancient Cavalry in Gaul."
    assert str(boarded) == "Seat 0 puts Ancient Cavalry aboard a fleet in North Sea."
    assert GainPieces(HORSE, 2).describe() == "Gain 2 free Ancient Cavalry pieces."


def test_a_technologys_free_unit_is_the_level_that_it_brings():
    for card in RULES.technologies.values():
        for gift in (each for each in card.effects if isinstance(each, GainPieces)):
            [level] = [each for each in RULES.levels[gift.kind] if each.technology == card.id]
            assert f"Gain 1 free {level.name}." in card.describe()
    for card in RULES.wonders.values():
        assert not TYPE_NAMES.search(card.describe())


def test_a_pack_renames_a_level_everywhere():
    pack = 'game = "civ2002"\n[[unit-level]]\nid = "spearman"\nname = "{Hoplite}"'
    t = Table(packs=[civcore.Pack("greek", pack)])
    t.put(0, "gaul", FOOT)
    t.turn("movement")
    for words in (labels(t, 0)[1], text(t.game), t.game.picture()):
        assert "{Hoplite} 1" in words


@pytest.mark.parametrize("seed", range(2))
def test_nothing_that_a_player_reads_in_a_game_names_a_type(seed):
    game = civ2002.new_game(players=3, seed=seed, expansions=[Crowded()], packs=[Crowded.pack])
    rng, read = Random(seed), set()
    while not game.is_over and len(game.history) < 500:
        seat = game.to_act[0]
        menu = game.menu(seat)
        read |= {game.view(seat).question.prompt.text, *(each.label.text for each in menu)}
        game.apply(seat, rng.choice(menu).action)
    assert any(isinstance(each, events.PieceDestroyed) for each in game.events(None))
    read |= {text(game), *(game.describe(each).text for each in game.events(None))}
    assert [each for each in read if TYPE_NAMES.search(each)] == []

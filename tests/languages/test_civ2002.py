"""The 2002 game in French, and its English where French made it plainer."""

import gzip
from pathlib import Path

import pytest

import civcore
from civ_expansions.civ2002 import Bundle, Deal, Map, Space, events
from civ_expansions.civ2002.outcomes import GainPieces
from civcore.engine import Cause
from civcore.testing import check_catalogues
from tests.civ2002.game.test_wording import FOOT, neighbours
from tests.civ2002.table import Table

GAME = Table().game


def french(message, game=GAME, **more):
    return game.words("fr", **more).say(message).replace("\N{NO-BREAK SPACE}", " ")


def labels(t, seat=0):
    return [french(choice.label, t.game) for choice in t.game.menu(seat)]


def label_of(t, action, seat=0):
    return next(each.label for each in t.game.menu(seat) if str(each.action) == action)


def moved(origin, space, *levels):
    return events.PiecesMoved(seat=0, kinds=(), levels=levels, origin=origin, space=space)


def offer(gives, asks):
    deal = Deal(proposer=0, partner=1, gives=gives, asks=asks)
    return events.DealProposed(seat=0, partner=1, gives="", asks="", deal=deal)


def test_the_catalogue_is_complete():
    check_catalogues("civ2002", "fr")


@pytest.mark.parametrize(
    ("region", "where"),
    [
        ("gaul", "en Gaule"),
        ("nippon", "au Japon"),
        ("antilles", "aux Antilles"),
        ("madagascar", "à Madagascar"),
        ("ural", "dans l'Oural"),
        ("nile", "sur le Nil"),
    ],
)
def test_a_region_takes_its_own_preposition(region, where):
    founded = GAME.describe(events.VillageFounded(1, region))
    assert french(founded) == f"Le joueur 1 fonde un village {where}."


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (
            moved("sudan", "eritrea", "catapult", "settler"),
            "Le joueur 0 déplace une catapulte et un colon du Soudan vers l'Érythrée.",
        ),
        (
            moved("aotearoa", "tasman-sea", "jet"),
            "Le joueur 0 déplace un avion à réaction d'Aotearoa vers la mer de Tasman.",
        ),
        (
            events.PieceForfeited(seat=0, kind="ancient-fleet", level="galley"),
            "Le joueur 0 n'a pas de place pour une galère gratuite.",
        ),
        (
            events.PiecePlaced(seat=0, kind="ancient-cavalry", space="balkans"),
            "Le joueur 0 place une cavalerie antique dans les Balkans.",
        ),
        (events.PhaseBegan("purchase"), "Phase d'achat."),
        (events.EraBegan("medieval"), "Le Moyen Âge commence."),
        (events.EraBegan("modern"), "L'époque moderne commence."),
        (
            events.DiceRolled(seat=0, dice=(3,), total=5),
            "Le joueur 0 fait 3 au dé et ajoute 2, soit 5.",
        ),
        (
            events.DiceRolled(seat=0, dice=(5, 4), total=6),
            "Le joueur 0 fait 5 et 4 aux dés et retranche 3, soit 6.",
        ),
        (
            events.BattleEnded("black-sea", (1, 0)),
            "Le joueur 1 et le joueur 0 remportent la bataille en mer Noire.",
        ),
        (
            events.CriticalResourceRolled(4, "horses"),
            "Les dés font 4 : les chevaux sont la ressource cruciale.",
        ),
        (
            events.GoldChanged(seat=0, amount=-10, cause=Cause("recruiting", 0)),
            "Le joueur 0 paie 10 or (recrutement).",
        ),
        (
            events.GoldChanged(seat=0, amount=11, cards=("wonder:colossus",), card_gold=5),
            "Le joueur 0 gagne 11 or, dont 5 pour le Colosse.",
        ),
    ],
)
def test_an_event_reads_as_french(event, sentence):
    assert french(GAME.describe(event)) == sentence


@pytest.mark.parametrize(
    ("event", "english", "sentence"),
    [
        (
            events.HandedOver(seat=0, receiver=1, bundle=Bundle(gold=6), words="6 gold"),
            "Seat 0 hands 6 gold to seat 1.",
            "Le joueur 0 accorde 6 or au joueur 1.",
        ),
        (
            offer(Bundle(gold=6), Bundle(settlements=("italia", "sudan"))),
            "Seat 0 offers 6 gold to seat 1, "
            "in return for the settlement in Italia and the settlement in Sudan.",
            "Le joueur 0 offre 6 or au joueur 1, "
            "contre la colonie d'Italie et la colonie du Soudan.",
        ),
        (
            offer(Bundle(titles=("wonder:pyramids",)), Bundle()),
            "Seat 0 offers Pyramids to seat 1, for nothing in return.",
            "Le joueur 0 offre les Pyramides au joueur 1, sans contrepartie.",
        ),
        (
            offer(Bundle(), Bundle(gold=1)),
            "Seat 0 asks seat 1 for 1 gold, and offers nothing.",
            "Le joueur 0 demande 1 or au joueur 1, sans rien offrir.",
        ),
    ],
)
def test_a_deals_numbers_stand_apart_from_a_seats(event, english, sentence):
    assert (str(event), french(GAME.describe(event))) == (english, sentence)


def test_players_names_replace_the_seats():
    taken = GAME.describe(events.SettlementResized(seat=0, region="gaul", size=2))
    assert french(taken, names=["Ana"]) == "La colonie d'Ana en Gaule passe à la taille 2."


@pytest.mark.parametrize(
    ("ref", "ending"),
    [
        ("technology:wheel", "Recevez gratuitement 1 char de guerre."),
        ("wonder:pyramids", "Recevez gratuitement 2 chars de guerre."),
        ("wonder:leonardos-workshop", "Chaque technologie du Moyen Âge vous coûte 10 or de moins."),
        ("piece-type:settler", "Colon, 2 points de mouvement."),
        ("piece-type:ancient-cavalry", "Cavalerie, 1 point de mouvement."),
    ],
)
def test_a_description_reads_as_french(ref, ending):
    assert GAME.words("fr").describe(ref).endswith(ending)


def test_english_has_its_singulars():
    atoll = Map(id="atoll", spaces=(Space(id="isle", longitude=0, latitude=0),))
    assert atoll.describe() == "1 land region and 0 sea zones."


def test_a_role_is_not_taken_for_the_card_of_that_id():
    pack = 'game = "civ2002"\n[[technology]]\nid = "cavalry"\nname = "Stirrups"'
    words = Table(packs=[civcore.Pack("p", pack)]).game.words("fr")
    assert words.describe("piece-type:ancient-cavalry").startswith("Cavalerie,")


def test_a_label_keeps_its_released_code_and_parameters():
    t = Table()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", FOOT, aboard=1)
    t.turn("movement")
    move, name = label_of(t, "select 2"), "Spearman 2 in North Sea, aboard Galley 1"
    assert move.code == "select"
    assert move.params.items() >= {"piece": 2, "name": name, "left": 1}.items()
    assert french(move) == (
        "Déplacer le lancier n° 2 (mer du Nord, à bord de la galère n° 1) : 1 point restant"
    )


def test_a_purchase_keeps_its_released_code_and_parameters():
    t = Table()
    t.set(0, gold=25)
    t.turn("purchase")
    buy = label_of(t, "buy-technology wheel")
    assert buy.code == "buy-technology"
    assert buy.params.items() >= {"technology": "wheel", "price": 25}.items()
    assert french(buy) == "Acheter la technologie Roue (25 or)"
    assert "Recruter un colon (5 or)" in labels(t)


def test_a_deal_keeps_its_english_and_reads_as_french_once_saved():
    t = neighbours()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", FOOT, aboard=1)
    t.turn("trade")
    t.play(0, "propose-deal 1")
    ask = label_of(t, "add-loan ask italia")
    assert (ask.code, ask.text) == ("add-loan", "Ask for the loan of the card of Italia")
    assert ask.params.items() >= {"way": "ask", "region": "italia"}.items()
    t.play(0, "add-piece give 1", "add-loan ask italia", "send-offer")
    ships = "Galley 1 in North Sea; Spearman 2 in North Sea, aboard Galley 1"
    loan = "the loan of the Iron card of Italia"
    terms = t.game.view(1).question.prompt.params
    assert terms.items() >= {"other": 0, "gives": loan, "gets": ships}.items()
    t.play(1, "accept")
    t.know("iron-working")
    game = civcore.load(t.game.save())
    given, lent = (game.describe(e) for e in game.events(0) if isinstance(e, events.HandedOver))
    assert (given.params["words"], lent.params["words"]) == (ships, loan)
    assert french(given, game) == (
        "Le joueur 0 accorde la galère n° 1 (mer du Nord) et le lancier n° 2 "
        "(mer du Nord, à bord de la galère n° 1) au joueur 1 (échange)."
    )
    assert french(lent, game) == (
        "Le joueur 1 accorde le prêt de la carte Fer d'Italie au joueur 0 (échange)."
    )


def test_goods_that_an_event_holds_only_in_english_stay_english():
    old = events.HandedOver(seat=0, receiver=1, bundle=Bundle(pieces=(3,)), words="Settler 3")
    assert french(GAME.describe(old)) == "Le joueur 0 accorde Settler 3 au joueur 1."
    detailed = events.HandedOver(
        seat=0,
        receiver=1,
        bundle=old.bundle,
        words=old.words,
        details=((), (("settler", "gaul", None),)),
    )
    assert detailed == old


def test_every_event_of_a_released_save_reads_in_french():
    path = Path(__file__).parents[1] / "games" / "saves" / "1-civ2002-finished.json.gz"
    game = civcore.load(gzip.decompress(path.read_bytes()))
    sentences = [*map(game.describe, game.events(0))]
    assert sentences
    assert [each for each in sentences if french(each, game) == each.text] == []


def test_a_region_of_a_pack_has_a_preposition():
    spaces = ", ".join(
        f'{{id = "{each}", longitude = {east}, latitude = 0}}'
        for east, each in enumerate(["high-moor", "b", "c", "d"])
    )
    pack = civcore.Pack("p", f'game = "civ2002"\n[[map]]\nid = "moors"\nspaces = [{spaces}]')
    game = civcore.new_game("civ2002", players=2, packs=[pack], options={"map": "moors"})
    founded = game.describe(events.VillageFounded(0, "high-moor"))
    assert french(founded, game) == "Le joueur 0 fonde un village à High Moor."


def test_a_subclass_with_a_text_of_its_own_is_worded_by_it():
    class Levy(GainPieces):
        text = "Levy {count} {kind:name}."

    assert Levy("settler", 2).describe() == "Levy 2 Settler."


def test_the_map_is_french_and_names_the_players():
    t = neighbours()
    t.put(0, "gaul", "settler", "ancient-cavalry")
    picture = t.game.picture(0, part="map", lang=t.game.words("fr", names=["Ana"]))
    for lettering in (">Gaule<", ">Vin<", ">Colon<", "Village d", "Ana : colon"):
        assert lettering in picture
    assert ">Méditerranée<" in picture  # A sea's long name takes two lines.

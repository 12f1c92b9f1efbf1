"""The 2010 game's expansions in French, their mended English, and their released parameters."""

import pytest

import civcore
from civ_expansions.fame_and_fortune import events as fame
from civ_expansions.fame_and_fortune.actions import KeepCard, TurnUp
from civ_expansions.wisdom_and_warfare import events as wisdom
from civcore import Pack
from civcore.plugins import export_pack
from civcore.testing import check_catalogues
from tests.fame_and_fortune.tables import Meadows

FAME, WISDOM = "fame-and-fortune", "wisdom-and-warfare"
INDIA, JAPAN, ZULU = range(3)


def both_boxes(*packs):
    options = {"civilizations": ["india", "japan", "zulu"], "first_player": 0}
    return civcore.new_game(
        "civ2010", players=3, seed=1, expansions=[FAME, WISDOM], options=options, packs=packs
    )


GAME = both_boxes()
FRENCH = GAME.words("fr")


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def invested(markers):
    return fame.CoinInvested(seat=INDIA, investment="public-education", markers=markers)


def counted(counters):
    return fame.CounterAdded(seat=ZULU, card="great-person-card:jim-henson", counters=counters)


GROWN = fame.CapitalGrown(seat=ZULU, metropolis="metropolis", centres=("f2", "g2"))
OFFERED = fame.GreatPeopleOffered(INDIA, ("artist", "general"))


@pytest.mark.parametrize("boxes", [["civ2010-relics"], [FAME], [WISDOM], [FAME, WISDOM]])
def test_the_french_is_complete_and_no_code_has_two_templates(boxes):
    check_catalogues("civ2010", "fr", expansions=boxes)


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (invested(1), "L'Inde investit dans l'Instruction publique et y a désormais 1 marqueur."),
        (invested(2), "L'Inde investit dans l'Instruction publique et y a désormais 2 marqueurs."),
        (counted(1), "Le peuple zoulou a désormais 1 pion sur Jim Henson."),
        (counted(2), "Le peuple zoulou a désormais 2 pions sur Jim Henson."),
        (GROWN, "La capitale du peuple zoulou couvre f2 et g2 : c'est une métropole."),
        (OFFERED, "L'Inde choisit entre ces personnalités : un artiste et un général."),
        (fame.BonusRaised(JAPAN, 8), "Le bonus de combat du Japon passe à 8."),
        (fame.BonusRaised(INDIA, 8), "Le bonus de combat de l'Inde passe à 8."),
        (fame.CardTurnedUp(JAPAN, "archimedes"), "Le Japon révèle Archimède."),
        (
            fame.CityMarkerPlaced(seat=JAPAN, marker="caravan", centre="e5"),
            "Le Japon pose un marqueur Caravane sur sa cité en e5.",
        ),
        (wisdom.PolicyAdopted(ZULU, "expansionism"), "Le peuple zoulou adopte l'Expansionnisme."),
        (wisdom.PolicyDropped(INDIA, "patronage"), "L'Inde écarte le Mécénat."),
        (
            wisdom.CityStateFound(seat=JAPAN, city_state="city-state-trade", square="d8"),
            "Le Japon découvre une cité-État marchande en d8.",
        ),
    ],
)
def test_events_in_french(event, expected):
    assert plain(FRENCH.say(GAME.describe(event))) == expected


def test_a_players_name_takes_the_place_of_a_people():
    said = GAME.words("fr", names={ZULU: "Ana"}).say(GAME.describe(fame.CancellationFailed(ZULU)))
    assert plain(said) == "L'annonce d'Ana ne peut pas être annulée : elle est maintenue."


@pytest.mark.parametrize(
    ("ref", "expected"),
    [
        ("city-marker:fortification", "Marqueur que laisse une armée démantelée dans une cité."),
        ("city-marker:caravan", "Marqueur que laisse un colon démantelé dans une cité."),
        ("investment:infrastructure", "Avec 1 marqueur : "),
        ("investment:infrastructure", "Avec 2 marqueurs : "),
        ("culture-event:flooding", "devient une case d'eau."),
        ("culture-event:depression", "Jusqu'à 2 adversaires perdent chacun un pion Pièce"),
        ("great-person-card:andrew-carnegie", "Une fois par tranche de 3 pièces : "),
        ("great-person-card:joan-of-arc", "Si vous êtes en défense : "),
        ("civilization:arabia", "Quand vous investissez une pièce : "),
        ("civilization:japan", "Vos unités d'infanterie ont +1 en force."),
        ("social-policy:urban-development", "Partage sa carte avec l'Expansionnisme."),
        ("social-policy:organized-religion", "Personnalités parmi lesquelles choisir : +1."),
    ],
)
def test_descriptions_in_french(ref, expected):
    assert expected in plain(FRENCH.describe(ref))


def test_the_pile_of_city_states_is_not_taken_for_the_hut_that_finds_one():
    assert FRENCH.say(GAME.inspect(0, "deck:city-state").title) == "Paquet des cités-États"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_components_that_come_from_a_pack_read_the_same(lang):
    words, packed = GAME.words(lang), both_boxes(Pack("all", export_pack(GAME.rules))).words(lang)
    for ref in GAME.rules.catalogue:
        assert packed.describe(ref) == words.describe(ref)


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (invested(1), "India invests in Public Education, which has 1 marker."),
        (invested(2), "India invests in Public Education, which has 2 markers."),
        (counted(1), "Zulu now has 1 counter on Jim Henson."),
        (GROWN, "The capital of Zulu covers f2 and g2: Metropolis."),
        (OFFERED, "India chooses among these great people: artist and general."),
    ],
)
def test_events_in_english(event, expected):
    assert GAME.describe(event).text == expected


def test_the_label_of_a_card_keeps_its_english_effect_and_is_translated():
    table = Meadows()
    table.person("henry-ford")
    table.at("movement")
    [label] = [each.label for each in table.game.menu(0) if each.action == TurnUp("henry-ford")]
    with table.arrange() as g:
        kept = KeepCard("henry-ford").label(g, 0)
    effect = "Builder. Stays face up once used. Travel speed: +1."
    in_french = "Bâtisseur. Reste face visible après usage. Vitesse d'expédition : +1."
    for message, code, verb in [(label, "turn-up", "Révéler"), (kept, "keep-card", "Garder")]:
        assert message.code == code
        assert (message.params["card"], message.params["effect"]) == ("henry-ford", effect)
        assert plain(table.game.words("fr").say(message)) == f"{verb} Henry Ford. {in_french}"


def test_no_room_to_grow_keeps_the_code_that_the_base_game_also_has():
    table = Meadows()
    table.learn(0, "agriculture")
    table.figures(0, armies=["g4"])
    table.figures(1, armies=["f3", "f4", "f5", "g5", "h5", "h4"])
    table.at("start-of-turn")
    refusal = table.game.why_not(0, table.game.parse_action("grow g4"))
    assert (refusal.code, refusal.text) == (
        "no-room",
        "Your figures there would have nowhere to go.",
    )
    assert table.game.words("fr").say(refusal) == (
        "Vos figurines de cette case n'auraient nulle part où aller."
    )

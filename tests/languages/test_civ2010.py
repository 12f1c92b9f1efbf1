"""The 2010 game in French, its mended English, and the parameters that it has released."""

import pickle

import msgspec
import pytest

import civcore
from civcore import Pack
from civcore.civ2010 import events as e
from civcore.civ2010.actions import PlayUnit
from civcore.civ2010.model.state import Bundle
from civcore.civ2010.toolkit import per_text
from civcore.engine import Cause
from civcore.testing import check_catalogues
from civcore.testing.civ2010 import Table
from tests.civ2010.rules.world import PLAIN, attack

EGYPT, ROME, CHINA = range(3)
OPTIONS = {"civilizations": ["egypt", "rome", "china"], "first_player": 0}
GAME = civcore.new_game("civ2010", players=3, seed=1, options=OPTIONS)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def french(game, message, **names):
    return plain(game.words("fr", **names).say(message))


def test_the_french_is_complete():
    check_catalogues("civ2010", "fr")


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (e.CityDestroyed(EGYPT, "e5"), "La cité de l'Égypte en e5 est détruite."),
        (e.CityDestroyed(ROME, "e5"), "La cité de Rome en e5 est détruite."),
        (e.GovernmentChanged(CHINA, "despotism"), "La Chine passe au Despotisme."),
        (e.GovernmentChanged(ROME, "anarchy"), "Rome passe à l'Anarchie."),
        (
            e.AmountChanged(seat=ROME, what="trade", change=1, now=4),
            "Rome gagne 1 point de commerce et en a 4.",
        ),
        (
            e.AmountChanged(seat=ROME, what="culture", change=-2, now=0, cause=Cause("loot", 0)),
            "Rome perd 2 points de culture et en a 0 (butin, du fait de l'Égypte).",
        ),
        (e.ResourceTaken(ROME, "wheat"), "Rome prend du blé au marché."),
        (e.ResourceTaken(ROME, "incense"), "Rome prend de l'encens au marché."),
        (e.ResourceSpent(ROME, "hut:spy"), "Rome dépense un espion."),
        (e.WonderRevealed("oracle"), "L'Oracle arrive au marché."),
        (e.WonderRevealed("hanging-gardens"), "Les Jardins suspendus arrivent au marché."),
        (
            e.PiecePlaced(seat=ROME, item="building:barracks", square="a1"),
            "Rome place des baraquements en a1.",
        ),
        (
            e.FiguresMoved(seat=ROME, figures=("army", "army", "scout"), origin="a1", square="a2"),
            "Rome déplace 2 armées et un colon de a1 à a2.",
        ),
        (
            e.CardDrawn(seat=ROME, deck="medieval-event"),
            "Rome pioche une carte dans le paquet des événements médiévaux.",
        ),
        (
            e.CardDrawn(seat=ROME, deck="village", card="village:uranium"),
            "Rome trouve de l'uranium dans le village.",
        ),
        (
            e.ForcesDrawn(seat=None, units=1, bonus=0),
            "Les barbares alignent 1 unité, avec un bonus de combat de 0.",
        ),
        (
            e.UnitWounded(seat=CHINA, front=0, wounds=2),
            "L'unité de la Chine sur le front 0 a maintenant 2 blessures.",
        ),
        (
            e.TechResearched(seat=EGYPT, tech="mathematics", first=True),
            "L'Égypte recherche les Mathématiques.",
        ),
        (
            e.DealProposed(
                seat=ROME,
                partner=EGYPT,
                gives="1 trade, a face-down hut",
                asks="Silk",
                offered=Bundle(trade=1),
                asked=Bundle(tokens=("resource:silk",)),
                face_down=("hut",),
            ),
            "Rome fait une offre à l'Égypte : 1 point de commerce et une hutte face cachée "
            "contre de la soie.",
        ),
    ],
)
def test_events_have_their_articles_and_plurals(event, expected):
    assert french(GAME, GAME.describe(event)) == expected


@pytest.mark.parametrize(
    ("ref", "expected"),
    [
        ("tech:currency", "Débloque le marché. Gestion de la cité, contre de l'encens : Gagnez 3"),
        ("tech:gunpowder", "Rendez désuète une merveille antique ou médiévale."),
        ("tech:computers", "+1 par tranche de 5 pièces."),
        ("wonder:angkor-wat", "Merveille médiévale. Coût : 20, réduit de 5 avec la Philosophie."),
        ("great-person:builder", "Rapporte 2 points de production et 1 pièce."),
        ("civilization:china", "Quand vous explorez une hutte : Gagnez 3 points de culture."),
        ("culture-event:a-generous-gift", "du fer, de la soie, un espion ou du blé."),
        ("unit-type:infantry", "Domine les unités montées."),
        ("tile:home-china", "D D D G+blé / M+fer D+capitale G G"),
    ],
)
def test_descriptions_read_in_french(ref, expected):
    assert expected in plain(GAME.words("fr").describe(ref))


@pytest.mark.parametrize(
    ("ref", "expected"),
    [
        ("great-person:builder", "Shows 2 production, 1 coin."),
        ("culture-event:a-gift-from-afar", "iron, silk, spy or wheat."),
        ("culture-event:a-gift-from-afar", "gains 1 coin token."),
        ("tech:pottery", "for any 2 resources:"),
        ("culture-space:space-1", "Costs 3 culture. "),
    ],
)
def test_descriptions_read_in_english(ref, expected):
    assert expected in GAME.rules.catalogue[ref].describe()


def test_a_seats_number_does_not_run_into_an_amount():
    assert str(e.ArtsDevoted(seat=1, city=0, culture=6)) == "The arts bring 6 culture to seat 1."
    offer = e.DealProposed(seat=0, partner=1, gives="6 trade", asks="nothing")
    assert str(offer) == "Seat 0 offers 6 trade to seat 1 for nothing."


def test_a_players_name_stands_for_the_seat_that_takes_a_civilization():
    taken = GAME.describe(e.CivilizationTaken(EGYPT, "egypt"))
    assert french(GAME, taken) == "Le joueur 0 dirige l'Égypte."
    assert french(GAME, taken, names=["Ana"]) == "Ana dirige l'Égypte."


def test_per_text_still_gives_english():
    assert [per_text(None, 1), per_text("coins", 2)] == ["", " for every 2 of your coins"]


def _having_chosen():
    """A table at which Rome has used Animal Husbandry on one of its cities."""
    t = Table("rome", "egypt")
    t.learn(0, "animal-husbandry")
    t.give(0, "resource:wheat")
    t.start("city-management")
    [use] = [each for each in t.game.menu(0) if each.label.code == "use"]
    t.game.apply(0, use.action)
    [chosen] = [each for each in t.game.events(0) if isinstance(each, e.TargetChosen)]
    return t.game, use.label, chosen


def test_a_label_keeps_the_effect_in_english_beside_its_description():
    game, label, _ = _having_chosen()
    english = "City Management, for wheat: One of your cities has 3 more production this turn."
    assert label.params["effect"] == english
    assert french(game, label).startswith("Élevage. Gestion de la cité, contre du blé : Une de")


@pytest.mark.parametrize(
    "again", [lambda game: civcore.load(game.save()), lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_chosen_target_is_told_in_french_after_a_save(again):
    game, _, chosen = _having_chosen()
    centre, game = chosen.label.params["centre"], again(game)
    [kept] = [each for each in game.events(0) if isinstance(each, e.TargetChosen)]
    assert kept.label == chosen.label
    assert game.describe(kept).params["choice"] == f"The city on {centre}"
    assert french(game, game.describe(kept)) == f"Rome choisit « La cité en {centre} »."


def test_events_that_hold_only_english_still_read_and_compare():
    game, _, chosen = _having_chosen()
    saved = {"type": "target-chosen", "seat": 0, "source": chosen.source, "choice": chosen.choice}
    old = msgspec.convert(saved, e.TargetChosen)
    assert (old, hash(old)) == (chosen, hash(chosen))
    assert old != msgspec.structs.replace(chosen, choice="Square e5")
    assert game.describe(old).text == f"Rome chooses: {chosen.choice}."
    assert french(game, game.describe(old)) == f"Rome choisit « {chosen.choice} »."
    offer = e.DealProposed(seat=0, partner=1, gives="Iron", asks="2 trade")
    assert french(game, game.describe(offer)).endswith("à l'Égypte : Iron contre 2 trade.")


def _labels(game, code):
    """Yield the messages of that code that are shown, as a game is played at haphazard."""
    for _ in range(2000):
        seat = game.to_act[0]
        menu = game.menu(seat)
        shown = [game.view(seat).question.prompt, *[each.label for each in menu]]
        yield from (each for each in shown if each.code == code)
        game.apply(seat, menu[game.view(seat).decision % len(menu)].action)


@pytest.mark.parametrize(
    ("code", "released", "expected"),
    [
        ("move", {"group": "1 army"}, "Déplacer 1 armée depuis "),
        (
            "deal",
            {"gives": "nothing", "gets": "nothing"},
            "Vous donnez : rien. Vous recevez : rien",
        ),
    ],
)
def test_released_parameters_keep_their_english(code, released, expected):
    game = civcore.new_game("civ2010", players=3, seed=1, options=OPTIONS)
    message = next(m for m in _labels(game, code) if released.items() <= m.params.items())
    assert expected in french(game, message)


@pytest.mark.parametrize(
    ("name", "in_french"), [("Archer", "l'archer"), ("Man-at-Arms", "Man-at-Arms")]
)
def test_a_unit_is_played_under_the_name_of_its_rank(name, in_french):
    pack = Pack("p", f'game = "civ2010"\n[[unit-type]]\nid = "artillery"\nranks = ["{name}"]')
    t = Table("red", "blue", packs=[PLAIN, pack])
    t.reveal("a5", "meadow")
    attack(t, ["infantry-1"], ["artillery-1", "artillery-2"])
    label = next(
        each.label
        for each in t.game.menu(t.game.to_act[0])
        if isinstance(each.action, PlayUnit) and each.action.unit.startswith("artillery")
    )
    assert label.params["name"] == name
    assert label.text.startswith(f"{name} (artillery, strength ")
    assert french(t.game, label).startswith(f"Ouvrir un front avec {in_french} (artillerie, force ")


def test_the_map_is_lettered_in_french():
    t = Table("rome", "egypt")
    picture = plain(str(t.game.picture(0, lang="fr")))
    for words in ("Capitale de l'Égypte", "inexplorée", ">Commerce<", 'aria-label="Plateau"'):
        assert words in picture.replace("&#x27;", "'")

"""Path of Civilization in French, its English, and the amounts in its messages."""

import re

import pytest

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import Cards, Gain, events, outcomes
from civ_expansions.path_of_civilization.general.rewards import ChooseGain
from civcore.engine import Cause
from civcore.testing import check_catalogues
from tests.languages.pseudo import messages_in
from tests.path_of_civilization.tables import Table, panel, positions
from tests.plugins.making import plugin

EGYPT, MAYA, ROME = range(3)


@pytest.fixture(scope="module")
def game():
    return Table(3).game


def french(game, message, names=()):
    return game.words("fr", names=names).say(message).replace("\N{NO-BREAK SPACE}", " ")


def described(game, ref):
    return game.words("fr").describe(ref).replace("\N{NO-BREAK SPACE}", " ")


def amounts_in(gain):
    return {each.params["resource"]: each.params["count"] for each in gain.params["amounts"]}


def gained(seat, source=None, **amounts):
    return events.Gained(seat=seat, gain=Gain(**amounts), source=source)


def test_the_french_is_whole():
    check_catalogues("path", "fr")


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (gained(EGYPT, sages=1, vp=1), "L'Égypte gagne 1 sage + 1 point de victoire."),
        (gained(MAYA, units=2, vp=2), "Le peuple maya gagne 2 unités + 2 points de victoire."),
        (gained(ROME, legacy=2), "Rome gagne 2 niveaux d'héritage militaire."),
        (
            gained(ROME, "technology:writing", industry=1),
            "Rome gagne 1 point de recherche industrielle avec l'Écriture.",
        ),
        (
            gained(ROME, "battle:alesia", military=2),
            "Rome gagne 2 points de recherche militaire avec la bataille d'Alésia.",
        ),
        (
            events.Paid(MAYA, Gain(philosophers=2), cause=Cause("philosophy")),
            "Le peuple maya paie 2 philosophes (philosophie).",
        ),
        (
            events.CardObtained(seat=EGYPT, card="wonder:hanging-gardens", price=2),
            "L'Égypte obtient les Jardins suspendus au prix de 2.",
        ),
        (
            events.CardObtained(seat=None, card="leader:victoria", price=None),
            "L'Automa obtient la reine Victoria.",
        ),
        (
            events.ClaimLost(None, "wonder:colossus"),
            "L'Automa n'a pas la priorité sur le Colosse de Rhodes.",
        ),
        (events.Ranked(seat=None, power=0, rank=None), "L'Automa a une puissance de 0."),
        (
            events.Ranked(seat=ROME, power=5, rank=1),
            "Rome a une puissance de 5 et se classe au rang 1.",
        ),
        (events.HistoryCounted(ROME, 0), "Rome totalise 0 point d'Histoire."),
        (
            events.ResearchShifted(seat=ROME, source="culture", target="science"),
            "Rome déplace un point de recherche de la piste culturelle vers la piste scientifique.",
        ),
    ],
)
def test_events_read_in_french(game, event, expected):
    assert french(game, game.describe(event)) == expected


@pytest.mark.parametrize(
    ("ref", "part"),
    [
        ("leader:euclid", "En vie : Les technologies de niveau III vous coûtent 1 de moins."),
        ("leader:imhotep", "Pour chaque merveille que vous achetez, gagnez 2 points de victoire."),
        ("leader:mary-the-jewess", "Placez 3 sages devant le défi du tour 9."),
        ("wonder:jericho", "Placez 1 sage devant chacun des défis des tours 5, 7 et 9."),
        ("wonder:broadway", "Vaut 5 points de victoire, plus 2 par leader à votre actif."),
        ("challenge:invention-of-paper", "Si vous avez au moins 1 merveille :"),
        ("challenge:vitruvian-man", "au moins 3 technologies de niveau III ou IV :"),
        (
            "challenge:decolonization",
            "plus de cartes de type culturel que de cartes de type militaire",
        ),
        ("battle:thermopylae", "1 point de victoire et, au choix, 1 sage ou 1 ambassadeur."),
        ("technology:fire", "Technologie de base. À gauche : rien."),
        ("automa-action:automa-battle-strong", "Carte Actions forte (bataille)."),
    ],
)
def test_cards_read_in_french(game, ref, part):
    assert part in described(game, ref)


def test_a_refusal_agrees_with_its_card():
    game = Table().set(0, builders=2).market("parthenon", "pyramids", "colosseum").game
    refusals = [
        french(game, game.why_not(0, game.parse_action(f"buy wonder:{card}")))
        for card in ("pyramids", "colosseum", "moai")
    ]
    assert refusals == [
        "Les Pyramides coûtent 3, et l'Égypte n'a que 2.",
        "Le Colisée coûte 3, et l'Égypte n'a que 2.",
        "Les Moaï ne sont pas en vente pour l'instant.",
    ]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ((), ["de l'Égypte", "du peuple maya", "de Rome"]),
        (("Ana", "Léo"), ["d'Ana", "de Léo", "de Rome"]),
    ],
)
def test_panels_contract_the_name_of_a_seat(game, names, expected):
    labels = [french(game, row.label, names) for row in panel(game, "events").rows]
    assert [each for each in labels if each.startswith("Puissance")] == [
        f"Puissance {each}" for each in expected
    ]


def test_a_players_name_stands_for_the_seat_that_takes_a_board(game):
    message = game.describe(events.CivilizationTaken(MAYA, "maya"))
    assert message.text == "Seat 1 leads Maya."
    assert game.words(names={MAYA: "Ana"}).say(message) == "Ana leads Maya."
    assert french(game, message, {MAYA: "Ana"}) == "Ana dirige le peuple maya."


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (gained(EGYPT, vp=1), "Egypt gains 1 victory point."),
        (gained(EGYPT, synergies=2, vp=2), "Egypt gains 2 synergies + 2 victory points."),
        (gained(ROME, "civilization:rome", legacy=2), "Rome gains 2 legacy from the Rome board."),
        (events.HistoryCounted(EGYPT, 1), "Egypt counts 1 history point."),
        (events.Scored(None, 90), "The Automa scores 90 victory points."),
    ],
)
def test_english_has_whole_words_and_right_plurals(game, event, expected):
    assert game.describe(event).text == expected


@pytest.mark.parametrize("players", [1, 3])
def test_no_english_is_abbreviated(players):
    texts = set()
    for number, game in enumerate(positions(players, 2)):
        if number % 10 == 0 or game.is_over:
            texts |= {each.text for each in messages_in(game.panels(0))}
    texts |= {game.describe(event).text for event in game.events(0)}
    texts |= {f"{each.name}: {each.describe()}" for each in game.rules.catalogue.values()}
    slip = re.compile(r"\bVP\b|benefit x|\||\b1 (wonders|leaders|times|\w+ points)\b")
    assert not [each for each in texts if slip.search(each)]


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (gained(EGYPT, "wonder:petra", sages=2, vp=1), "gain"),
        (events.IncomeRaised(EGYPT, Gain(sages=2, vp=1), cause=Cause("leader:sappho")), "gain"),
        (events.Forgone(EGYPT, Gain(sages=2, vp=1)), "gain"),
        (events.Paid(EGYPT, Gain(sages=2, vp=1)), "amount"),
        (events.ResearchAssigned(EGYPT, Gain(sages=2, vp=1)), "points"),
        (events.AgentsSpent(EGYPT, Gain(sages=2, vp=1)), "agents"),
        (events.AgentsReserved(seat=EGYPT, agents=Gain(sages=2, vp=1), round=9), "agents"),
    ],
)
def test_an_events_amounts_are_numbers_and_ids(game, event, field):
    assert amounts_in(game.describe(event).params[field]) == {"sages": 2, "vp": 1}


def test_a_choice_of_gains_keeps_its_english_beside_its_amounts():
    game = Table().run(ChooseGain((0,), (Gain(units=2), Gain()), "battle:verdun")).game
    units, nothing = (choice.label for choice in game.menu(0))
    assert (units.code, units.params["option"], units.params["gain"]) == (
        "pick-option",
        0,
        "2 units",
    )
    assert [amounts_in(each.params["offered"]) for each in (units, nothing)] == [{"units": 2}, {}]
    assert [french(game, each) for each in (units, nothing)] == [
        "Prendre 2 unités",
        "Ne rien prendre",
    ]


def test_giving_up_keeps_its_english_beside_its_amounts():
    game = Table().set(0, hand=(), left=("monarchy", "polytheism")).deploy().game
    prompt, label = game.view(0).question.prompt, game.menu(0)[0].label
    assert prompt.params["income"] == "2 ambassadors + 1 philosopher + 1 sage + 1 unit"
    assert sum(amounts_in(prompt.params["offered"]).values()) == 5
    assert (label.code, label.params["amount"]) == ("forgo", "1 ambassador")
    assert (label.params["resource"], label.params["count"]) == ("ambassadors", 1)
    refusal = game.why_not(0, game.parse_action("forgo builders"))
    assert refusal.params["resource"] == "builders"
    assert french(game, refusal).startswith("Vous ne pouvez pas renoncer à 1 bâtisseur :")


def test_an_exchange_keeps_its_english_beside_its_amounts():
    game = Table().set(0, military=2).challenge("xuanzang-translation").game
    prompt = game.view(0).question.prompt
    assert prompt.params["terms"] == (
        "You may pay 1 military research for 1 science research, up to 3 times."
    )
    terms = prompt.params["exchange"].params
    assert (terms["price"].params["count"], terms["limit"]) == (1, 3)
    assert amounts_in(terms["gain"]) == {"science": 1}
    refusal = game.why_not(0, game.parse_action("pay sages"))
    assert french(game, refusal) == "Vous ne pouvez pas consacrer 1 sage à cet échange."


def test_a_full_track_is_refused_with_the_track_and_its_limit():
    game = Table().set(0, science=10, free_research=1).game
    refusal = game.why_not(0, game.parse_action("assign science"))
    assert (refusal.code, refusal.params) == ("track-full", {"track": "science", "limit": 10})
    assert french(game, refusal) == "Une piste de recherche s'arrête à 10."


class Relics(Cards):
    def describe(self):
        return f"ancient {super().describe()}"


class Find(outcomes.Receive):
    text = "Find {gain}."


def test_a_plugins_own_words_still_speak_for_its_effects():
    effects = (Find(Gain(units=2)), path.Worth(per=Relics(kind="wonder")))
    museum = path.Wonder(id="museum", type="culture", level=1, cost=1, effects=effects)
    mod = plugin("Mod", types=lambda: [Relics, Find], path_components=lambda: [museum])
    game = path.new_game(players=2, seed=1, expansions=[mod])
    assert game.rules.wonders["museum"].describe() == (
        "Level I culture wonder, cost 1. Instant: Find 2 units."
        " End: Worth 1 victory point for each of the ancient wonders that you have."
    )
    assert amounts_in(effects[0].in_words().params["gain"]) == {"units": 2}

"""A pack's new name for a component is used wherever a game words that component."""

import gc
import re
import weakref
from random import Random

import pytest

import civcore
from civcore.bots import create_bot
from civcore.cli.embedding.board import board
from civcore.engine import title
from civcore.plugins import ruleset
from civcore.testing.civ2010 import Table
from tests.rulesets import RULESETS, every_ruleset


def renaming(game, names):
    entries = [(*ref.split(":"), name) for ref, name in names.items()]
    tables = [f'[[{kind}]]\nid = "{id}"\nname = "{name}"' for kind, id, name in entries]
    return civcore.Pack("names", "\n".join([f'game = "{game}"', *tables]))


def table_with(names):
    return Table("germany", "china", packs=[renaming("civ2010", names)])


@pytest.mark.parametrize(
    ("names", "tech", "government"),
    [
        ({"tech:democracy": "Voting"}, "Voting", "Democracy"),
        ({"government:democracy": "Senate"}, "Democracy", "Senate"),
        ({"tech:democracy": "Voting", "government:democracy": "Senate"}, "Voting", "Senate"),
    ],
)
def test_two_kinds_that_share_an_id_keep_their_own_names(names, tech, government):
    table = table_with(names)
    game, events = table.game, civcore.civ2010.events
    assert f"Unlocks {government}." in table.rules.catalogue["tech:democracy"].describe()
    assert str(game.describe(events.TechLearned(0, "democracy"))) == (
        f"Germany adds {tech} to the pyramid."
    )
    assert str(game.why_not(0, game.parse_action("change-government democracy"))) == (
        f"You have not unlocked {government}."
    )


def test_a_name_reaches_prices_labels_and_refusals_but_no_other_game():
    table = table_with({"resource:incense": "Myrrh", "tech:currency": "Coinage"})
    table.learn(0, "currency")
    table.give(0, "resource:incense")
    table.start("city-management")
    [label] = [each.label for each in table.game.menu(0) if str(each.action) == "use tech:currency"]
    assert str(label).startswith("Coinage. City Management, for Myrrh:")
    assert "for incense:" in ruleset("civ2010").catalogue["tech:currency"].describe()
    assert title("tech:currency") == "Currency"
    with table.rules.naming():
        assert title("tech:currency") == "Coinage"


def test_a_phase_is_not_taken_for_a_component_with_its_id():
    pack = civcore.Pack(
        "p", 'game = "civ2010"\ntech = [{id = "trade", name = "Barter", level = 1}]'
    )
    table = Table("germany", "china", packs=[pack])
    table.start("trade")
    assert "Trade phase." in [str(table.game.describe(each)) for each in table.game.events(0)]


def all_renamed(name):
    game, expansions = RULESETS[name]
    refs = ruleset(game, expansions=expansions).catalogue
    pack = renaming(game, {ref: f"Name{number}" for number, ref in enumerate(refs)})
    options = {"max_rounds": 6}
    return civcore.new_game(game, seed=1, expansions=expansions, packs=[pack], options=options)


# Kinds whose ids are also the plain words of fixed sentences, such as "city" and "army".
COMMON_NOUNS = {"city-kind", "metropolis", "city-marker", "figure", "marker", "hut", "village"}
COMMON_NOUNS |= {"culture-space", "population-space", "philosophy-level", "piece-type"}
COMMON_NOUNS |= {"settlement-size", "automa-action", "unit-level", "disaster"}
COMMON_WORDS = {"water", "market", "anarchy", "disaster", "shipyard"}
COMMON_WORDS |= {"cavalry"}  # A role in the 2002 game's battles.


@every_ruleset
def test_no_former_name_is_left(name):
    game, rng = all_renamed(name), Random(0)
    cards = game.rules.catalogue.values()
    ids = {each.id for each in cards} - {each.id for each in cards if each.kind in COMMON_NOUNS}
    ids = "|".join(each.replace("-", "[- ]") for each in ids - COMMON_WORDS)
    texts = {each.describe() for each in cards if each.kind not in ("tile", "piece-type")}
    bot = create_bot("heuristic", *RULESETS[name])
    while not game.is_over:
        seat = game.to_act[0]
        texts |= {game.view(seat).question.prompt.text, *(c.label.text for c in game.menu(seat))}
        texts.add(str(game.why_not(seat, rng.choice(game.rules.actions.all))))
        game.apply(seat, bot.choose(game.seat(seat), rng))
    texts |= {game.describe(event).text for event in game.events(0)} | {*board(game, 0)}
    # The 2002 game's free pieces are called what their effect's own ``name`` says.
    texts = {re.sub(r"Gain \d free [\w -]+", "", text) for text in texts}
    former = re.compile(rf"\b({ids})\b", re.IGNORECASE)
    assert {text for text in texts if former.search(text)} == set()


def test_a_ruleset_that_nobody_holds_is_freed():
    rules = weakref.ref(civcore.plugins.ruleset("civ2002", options={"max_rounds": 4321}))
    rules().catalogue["wonder:pyramids"].describe()
    civcore.plugins.api._assembled.cache_clear()
    gc.collect()
    assert rules() is None

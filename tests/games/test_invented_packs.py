"""Packs from each game's whole vocabulary are refused by name, or play to their end."""

import re
from xml.etree import ElementTree

import pytest
import tomli_w
from msgspec import inspect as mi

import civcore
from civ_expansions.path_of_civilization import Gain
from civcore.bots import create_bot
from civcore.testing import check_position
from tests.games.inventing import box_of, invented, parts, rules_of, struct, vocabulary
from tests.rulesets import RULESETS, play

ROUNDS = {"both-expansions": 3, "path": 9, "civ2002": 4}
MOST_TRIES = 60
MOST_DECISIONS = 5000
every_game = pytest.mark.parametrize("name", ROUNDS)


def start(name, pack, seed=0):
    game, expansions = RULESETS[name]
    options = {"max_rounds": ROUNDS[name]}
    return civcore.new_game(
        game, players=2, seed=seed, expansions=expansions, options=options, packs=[pack]
    )


def pack_of(name, **tables):
    return civcore.Pack("mine.toml", tomli_w.dumps({"game": RULESETS[name][0], **tables}))


def plays(name, pack, seed=0):
    """Whether it plays to its end. False only for a refusal that says what is at fault."""
    try:
        game = start(name, pack, seed)
    except civcore.PackError as error:
        assert re.match(r"mine\.toml: .*'[\w-]+'", str(error))  # noqa: PT017
        return False
    except civcore.SetupError:  # The components make no game, as with no map for two players.
        return False
    assert all(isinstance(each.describe(), str) for each in game.rules.catalogue.values())
    play(game, 40, seed)
    play(game, MOST_DECISIONS, seed, create_bot("heuristic", *RULESETS[name]))
    assert game.is_over
    check_position(game)
    assert civcore.load(game.save()).state == game.state
    return True


@pytest.mark.parametrize(("name", "word"), [(n, word) for n in ROUNDS for word in vocabulary(n)])
def test_a_pack_with_that_word_plays_to_its_end(name, word):
    assert any(plays(name, invented(name, word, seed), seed) for seed in range(MOST_TRIES))


@every_game
def test_every_number_has_bounds(name):
    rules, seen = rules_of(name), {Gain}  # A gain's are checked by its component, as below.
    types = [t for cls in vocabulary(name).values() for t in parts(rules, struct(cls), seen)]
    numbers = [each for each in types if isinstance(each, mi.IntType | mi.FloatType)]
    assert len(numbers) > 20
    assert all(each.ge >= -999 and each.le <= 999 for each in numbers)


@pytest.mark.parametrize(
    ("kind", "entry", "fault"),
    [
        (
            "technology",
            {"id": "tribe", "deployment": {"sages": 1_000_000}},
            "technology 'tribe', field deployment.sages: Expected `int` <= 999",
        ),
        (
            "leader",
            {"id": "sappho", "effects": [{"type": "receive", "gain": {"synergies": 100}}]},
            "leader 'sappho', field effects[0].gain.synergies: Expected `int` <= 99",
        ),
    ],
)
def test_a_gain_past_its_bound_is_refused(kind, entry, fault):
    with pytest.raises(civcore.PackError) as raised:
        start("path", pack_of("path", **{kind: [entry]}))
    assert str(raised.value) == f"mine.toml: {fault}"


def test_a_gain_at_its_bound_plays():
    tribe = {"id": "tribe", "deployment": {"sages": 999}, "research": {"free_research": 999}}
    assert plays("path", pack_of("path", technology=[tribe]))


def at_once(outcome):
    return [{"type": "at-once", "do": [outcome]}]


ABILITY = {"type": "ability", "timing": "any", "do": [{"type": "take-resource"}]}


@pytest.mark.parametrize(
    ("kind", "entry", "fault"),
    [
        (
            "tech",
            {"id": "writing", "effects": at_once({"type": "gain-boon", "effect": ABILITY})},
            "tech 'writing', field effects: a boon cannot be an ability",
        ),
        (
            "tech",
            {"id": "writing", "effects": at_once({"type": "fill-pyramid-slot"})},
            "a tech cannot become a blank tech",
        ),
        (
            "wonder",
            {"id": "oracle", "effects": at_once({"type": "repeat", "do": {"type": "leave-play"}})},
            "a wonder cannot leave play",
        ),
        ("relic", {"id": "atlantis", "remove": True}, "unknown mark 'atlantis'"),
        (
            "social-policy",
            {"id": "organized-religion", "other_face": "military-tradition"},
            "'organized-religion' shares its card",
        ),
    ],
)
def test_what_would_break_a_game_is_laid_to_the_pack(kind, entry, fault):
    with pytest.raises(civcore.PackError, match=rf"^mine\.toml: .*{fault}"):
        start("both-expansions", pack_of("both-expansions", **{kind: [entry]}))


def test_the_building_program_cannot_be_removed():
    pack = pack_of("both-expansions", marker=[{"id": "building-program", "remove": True}])
    with pytest.raises(civcore.SetupError, match="without marker:building-program"):
        start("both-expansions", pack)


def test_the_bot_plays_where_a_government_unlocks_itself():
    unlock = [{"type": "unlock-government", "government": "despotism"}]
    pack = pack_of("both-expansions", government=[{"id": "despotism", "effects": unlock}])
    assert plays("both-expansions", pack)


@every_game
def test_a_name_neither_breaks_a_picture_nor_reorders_a_sentence(name):
    odd = "\u202eA\x07b\u2067 \u200cש"
    renamed = {
        kind: [{"id": each["id"], "name": odd, "names": {"fr": odd}} for each in entries]
        for kind, entries in box_of(name).items()
    }
    game = play(start(name, pack_of(name, **renamed)), 60)
    assert {each.name for each in game.rules.catalogue.values()} == {"A b \u200cש"}
    for lang in ("en", "fr"):
        words = game.words(lang, names=["\u202eEve\n", None])
        story = "".join(words.say(game.describe(event)) for event in game.events(0))
        assert "Eve" in story
        assert not re.search("[\u202e\u2067\x07\n]", story)
        assert ElementTree.fromstring(game.picture(0, lang=words)).tag.endswith("svg")


def test_only_a_name_loses_its_line_breaks():
    rome = {"id": "rome", "name": "Ro\nme", "leader": "a\n\tb\x07\u202e"}
    rules = start("both-expansions", pack_of("both-expansions", civilization=[rome])).rules
    assert rules.civilizations["rome"].name == "Ro me"
    assert rules.civilizations["rome"].leader == "a\n\tb "

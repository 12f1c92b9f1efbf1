"""A pack is refused at set-up, with a CivError, or it makes a game that can be played."""

import copy
import tomllib
from functools import cache
from random import Random

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import civcore
from civcore.plugins import export_pack
from civcore.testing import check_position
from tests.games.mutation import ODD_VALUES, mutate
from tests.rulesets import RULESETS, every_ruleset, play, start

ODD_TOML = [*ODD_VALUES[1:], 99, 1.5]
# Some seat has these within a few rounds, so what they are given is soon used.
HELD = {
    "civ2010": ("government", "despotism"),
    "path": ("technology", "tyranny"),
    "civ2002": ("technology", "wheel"),
}


@cache
def exported(name):
    return tomllib.loads(export_pack(start(name).rules))


def plays_or_is_refused(name, tables, seed, decisions):
    game, expansions = RULESETS[name]
    pack = civcore.Pack("mine.toml", tomli_w.dumps({"game": game, **tables}))
    try:
        played = civcore.new_game(
            game,
            players=3,
            seed=seed,
            expansions=expansions,
            options={"max_rounds": 12},
            packs=[pack],
        )
    except (civcore.PackError, civcore.SetupError):
        return False
    assert all(isinstance(each.describe(), str) for each in played.rules.catalogue.values())
    for _ in range(4):
        play(played, decisions // 4, seed)
        check_position(played)
        for seat in played.to_act:
            assert played.view(seat).question
            assert played.menu(seat)
    assert played.picture()
    assert civcore.load(played.save()).state == played.state
    return True


def check_mutated(name, seed, decisions=40):
    rng, box = Random(seed), exported(name)
    kind = rng.choice([key for key in box if key != "game"])
    entry = copy.deepcopy(rng.choice(box[kind]))
    mutate(entry, rng, ODD_TOML, donor=box[kind])
    return plays_or_is_refused(name, {kind: [entry]}, seed, decisions)


def check_grafted(name, seed, decisions=120):
    """Effects from all over the box, and outcomes swapped between them, on one component."""
    rng, box = Random(seed), exported(name)
    cards = [card for kind, entries in box.items() if kind != "game" for card in entries]
    effects = [effect for card in cards for effect in card["effects"]]
    active = [each for each in effects if each.get("do")] or effects
    chosen = copy.deepcopy([rng.choice(effects), *rng.sample(active, 2)])
    for effect in chosen:
        if "do" in effect and rng.random() < 0.7:
            effect["do"] = rng.choice(active)["do"]
            effect.pop("cost", None)
    kind, id = HELD[RULESETS[name][0]]
    return plays_or_is_refused(name, {kind: [{"id": id, "effects": chosen}]}, seed, decisions)


@every_ruleset
def test_a_mutated_component(name):
    played = [check_mutated(name, seed) for seed in range(20)]
    assert 0 < sum(played) < len(played)


@every_ruleset
def test_effects_moved_to_another_component(name):
    assert any([check_grafted(name, seed) for seed in range(12)])  # noqa: C419 - all must run


LINES = ['game = "path"', "[[leader]]", "[leader]", 'id = "euclid"', "cost = -1", "remove = true"]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(LINES) | st.text(max_size=5)).map("\n".join))
def test_any_text_with_a_table_of_no_kind(text):
    with pytest.raises(civcore.PackError, match=r"^mine\.toml: "):
        civcore.new_game("path", packs=[civcore.Pack("mine.toml", text + "\n[[nothing]]")])

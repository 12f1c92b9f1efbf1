"""Whatever comes in, the answer is a CivError that names the cause, and nothing is lost."""

import contextlib
import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import civcore
from tests.games.mutation import mutate
from tests.rulesets import RULESETS, every_ruleset, play, start

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@cache
def saved(name, decisions=120):
    return play(start(name), decisions).save()


def edited(name, change):
    plain = json.loads(saved(name))
    change(plain)
    return json.dumps(plain)


@every_ruleset
@pytest.mark.parametrize(
    "seat", [-1, 3, "0", None, 0.0, True, [0], pytest.param(10**5000, id="huge")]
)
def test_a_seat_that_is_not_at_the_table(name, seat):
    game = start(name)
    action = game.legal_actions(game.to_act[0])[0]
    calls = [
        game.legal_actions,
        game.menu,
        game.seat,
        lambda s: game.apply(s, action),
        lambda s: game.why_not(s, action),
    ]
    if seat is not None:
        calls += [game.view, game.events, lambda s: game.sample(s, 1)]
    for call in calls:
        with pytest.raises(civcore.IllegalAction, match="There is no seat"):
            call(seat)


@every_ruleset
def test_what_is_no_action_of_this_game(name):
    game = start(name)
    other = start("path" if name != "path" else "civ2010")
    before = game.save()
    for action in (None, "done", 3, {"type": "done"}, other.legal_actions(other.to_act[0])[0]):
        with pytest.raises(civcore.IllegalAction, match="no action of this game"):
            game.apply(game.to_act[0], action)
    assert game.save() == before


@every_ruleset
def test_acting_after_the_end(name):
    game = play(start(name, max_rounds=1))
    with pytest.raises(civcore.IllegalAction, match="The game is over"):
        game.apply(0, game.history[-1].action)


@pytest.mark.parametrize("since", ["1", 1.5, None, -1])
def test_events_since_what_is_no_number(since):
    with pytest.raises(civcore.IllegalAction, match="since"):
        start("civ2010").events(0, since)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"game": "civ2001"}, civcore.SetupError, "did you mean"),
        ({"game": None}, civcore.SetupError, "unknown game"),
        ({"players": 5}, civcore.SetupError, "2 to 4 players"),
        ({"players": "4"}, civcore.SetupError, "players must be an int"),
        ({"seed": "7"}, civcore.SetupError, "a seed is an integer"),
        ({"seed": 1 << 500}, civcore.SetupError, "192 bits"),
        ({"options": {"max_round": 3}}, civcore.SetupError, "did you mean 'max_rounds'"),
        ({"options": {"max_rounds": 0}}, civcore.SetupError, "max_rounds"),
        ({"options": {"rulings": "fac"}}, civcore.SetupError, "did you mean 'faq'"),
        ({"options": {"civilizations": ["roma"]}}, civcore.SetupError, "did you mean 'rome'"),
        ({"options": {"first_player": 4}}, civcore.SetupError, "unknown seat"),
        ({"options": {"trading": object()}}, civcore.SetupError, "options"),
        ({"options": ["trading"]}, civcore.SetupError, "options must be a dict"),
        ({"expansions": "fame-and-fortune"}, civcore.SetupError, "must be a list"),
        ({"expansions": ["fame-and-fortuna"]}, civcore.PluginError, "did you mean"),
        ({"expansions": [7]}, civcore.PluginError, "hookimpl"),
        ({"packs": ["no-such.toml"]}, civcore.PackError, "no-such.toml"),
        ({"packs": [7]}, civcore.PackError, "a pack is a path"),
        ({"packs": [civcore.Pack("big", "#" * 1_000_001)]}, civcore.PackError, "may not exceed"),
        (
            {"packs": [civcore.Pack("deep", "a = " + "[" * 9000)]},
            civcore.PackError,
            "not valid TOML",
        ),
    ],
)
def test_a_bad_set_up(arguments, error, cause):
    with pytest.raises(error, match=cause):
        civcore.new_game(**{"game": "civ2010"} | arguments)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "a save is bytes"),
        (b"", "not a civcore save"),
        (b"\xff\xfe{", "not a civcore save"),
        (b"[]", "not a civcore save"),
        (b'{"format": 0}', "no format 0"),
        (b'{"format": 2, "anything": 1}', "newer than format 1: upgrade civcore"),
        (b'{"a":' * 100_000, "not a civcore save"),
    ],
    ids=range(7),
)
def test_what_is_no_save(data, cause):
    with pytest.raises(civcore.SaveError, match=cause):
        civcore.load(data)


def test_an_oversized_save():
    with pytest.raises(civcore.SaveError, match="64 MiB"):
        civcore.load(b" " * (64 * 1024 * 1024 + 1))


@every_ruleset
def test_a_truncated_save(name):
    data = saved(name)
    for length in range(0, len(data), len(data) // 50):
        with pytest.raises(civcore.SaveError):
            civcore.load(data[:length])


@every_ruleset
def test_a_save_through_a_text_editor_reads_the_same(name):
    pretty = json.dumps(json.loads(saved(name)), indent=2).replace("\n", "\r\n")
    game, clean = civcore.load(pretty.encode("utf-8-sig")), civcore.load(saved(name))
    assert (game.state, game.history, game.events(0)) == (
        clean.state,
        clean.history,
        clean.events(0),
    )
    assert civcore.load(play(game, 5).save()).history == play(clean, 5).history


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda s: s["position"]["players"][0].update(trade=28),
            r"<= 27 - at `\$.players\[0\].trade`",
        ),
        (
            lambda s: s["position"]["players"][0].update(government="despot"),
            "did you mean 'despotism'",
        ),
        (lambda s: s["position"]["stack"].append({"type": "os.system"}), "unknown step"),
        (lambda s: s["position"].update(stack=[]), "nothing is pending"),
        (lambda s: s["position"]["players"].pop(), "3 players"),
        (
            lambda s: s["setup"]["expansions"].append({"id": "os", "version": "1"}),
            "install the package",
        ),
        (lambda s: s.update(seed="2"), "seed"),
        (lambda s: s.update(history={}), "history must be an array"),
    ],
)
def test_a_hand_edited_save_names_its_fault(change, cause):
    with pytest.raises(civcore.SaveError, match=cause):
        civcore.load(edited("civ2010", change))


def check_mutated_save(name, seed):
    """It is refused, or it can be looked at and played on."""
    rng = Random(seed)
    plain = json.loads(saved(name, rng.choice([30, 120, 200])))
    mutate(
        plain["position"]["stack"]
        if seed % 4 == 0 and plain["position"]["stack"]
        else plain["position"],
        rng,
    )
    try:
        game = civcore.load(json.dumps(plain))
    except civcore.SaveError:
        return False
    for seat in range(game.players):
        game.view(seat), game.menu(seat), game.sample(seat, 1)
    assert play(game, 40).save()
    return True


@every_ruleset
def test_a_mutated_save_is_refused_or_plays_on(name):
    opened = [check_mutated_save(name, seed) for seed in range(120)]
    assert 0 < sum(opened) < len(opened)


@every_ruleset
def test_a_mutated_log_is_refused_when_read(name):
    rng, refused = Random(0), 0
    for _ in range(30):
        part = rng.choice(["history", "events"])
        try:
            game = civcore.load(edited(name, lambda plain, part=part: mutate(plain[part], rng)))
            assert game.history
            assert all(game.describe(event).text for event in game.events(0))
        except civcore.SaveError:
            refused += 1
    assert refused


WORDS = [
    "use",
    "produce",
    "go",
    "done",
    "0",
    "-1",
    "yes",
    "-",
    "c3",
    "figure:army",
    "\x00",
    "é",
    "9" * 30,
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["type", "square", "city", "item", "rush"]), inner, max_size=4
        )
    ),
    max_leaves=6,
)


@seeded
@given(
    st.sampled_from(sorted(RULESETS)), st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join)
)
def test_action_text_parses_or_is_malformed(name, text):
    game = civcore.load(saved(name))
    with contextlib.suppress(civcore.MalformedAction):
        assert game.parse_action(text) in game.rules.actions.numbers


@seeded
@given(st.sampled_from(sorted(RULESETS)), st.binary() | st.text() | JSON.map(json.dumps))
def test_action_json_decodes_or_is_malformed(name, data):
    game = civcore.load(saved(name))
    with contextlib.suppress(civcore.MalformedAction):
        assert game.decode_action(data) in game.rules.actions.numbers


@pytest.mark.parametrize("read", [civcore.Game.parse_action, civcore.Game.decode_action])
@pytest.mark.parametrize(
    ("data", "cause"), [(None, "expected"), ("x" * 5000, "longer than 4096")], ids=["none", "long"]
)
def test_action_input_of_the_wrong_type_or_size(read, data, cause):
    with pytest.raises(civcore.MalformedAction, match=cause):
        read(start("civ2010"), data)

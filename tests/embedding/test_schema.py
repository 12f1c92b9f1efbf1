"""Real traffic against the JSON Schema."""

import json
from random import Random

import pytest
from jsonschema import Draft202012Validator

import civcore
from civcore.engine import Event, ExpansionOptions, Open, Part, PartView, Tagged
from civcore.plugins import Expansion, ruleset
from civcore.schema import json_schema
from tests.embedding.traffic import from_a_later_release, plain, traffic
from tests.rulesets import every_ruleset
from tests.table.serving import LINEUPS, lineup_id


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_real_traffic_is_valid(run, game, expansions):
    status, output, _ = run(f"schema {game}" + "".join(f" --expansion {e}" for e in expansions))
    assert status == 0
    validator = Draft202012Validator(json.loads(output))
    # The schema was printed for a full table, and must hold for the smallest too.
    players = 1 if game == "path" else 2
    played = civcore.new_game(
        game, players=players, seed=4, expansions=expansions, options={"max_rounds": 9}
    )
    validator.validate({"options": plain(played.rules.setup.options)})
    rng, choices, views = Random(4), {}, {}
    while not played.is_over:
        seat = played.to_act[0]
        view, choice = played.view(seat), rng.choice(played.menu(seat))
        views[view.question.kind] = view
        choices[type(choice.action)] = choice
        played.apply(seat, choice.action)
    events = {type(event): event for event in played.events(0)}
    assert min(len(views), len(choices), len(events)) > 3
    for view in (*views.values(), played.view(None)):
        validator.validate({"view": plain(view)})
    for choice in choices.values():
        validator.validate({"choice": plain(choice), "action": plain(choice.action)})
    for event in events.values():
        validator.validate({"event": plain(event)})


@pytest.mark.parametrize(
    "message",
    [
        {"action": {"type": "fly"}},
        {"action": {"type": "research"}},
        {"action": {"type": "move", "square": "a1", "armies": 99}},
        {"action": {"type": "round-began", "round": 1}},
        {"event": {"type": "round-began", "round": "one"}},
        {"options": {"trading": "no"}},
        {"options": {"expansions": []}},
        {"options": {"tradng": False}},
        {"view": {"seat": 0}},
        {"panel": {"id": "market", "title": "Market"}},
    ],
)
def test_wrong_traffic_is_invalid(message):
    assert not Draft202012Validator(json_schema(ruleset("civ2010"))).is_valid(message)


@every_ruleset
def test_what_the_server_sends_may_gain_fields(name):
    rules, messages = traffic(name)
    validator = Draft202012Validator(json_schema(rules))
    for message in {next(iter(each)): each for each in messages}.values():
        later = from_a_later_release(message)
        assert later != message or "options" in message
        validator.validate(later)
    closed = [k for k, each in validator.schema["$defs"].items() if "additionalProperties" in each]
    assert [key for key in closed if not key.lower().endswith("options")] == []


def test_the_dotted_key_of_the_first_release_still_names_its_type():
    schema = json_schema(ruleset("civ2010", expansions=["fame-and-fortune"]))
    for key in ("civ_expansions.fame_and_fortune.options.Options", "FameAndFortuneOptions"):
        validator = Draft202012Validator({"$ref": f"#/$defs/{key}", "$defs": schema["$defs"]})
        assert validator.is_valid({"investments": False})
        assert not validator.is_valid({"investments": "no"})
        assert not validator.is_valid({"investmants": False})


class Weather(Tagged):
    """A family of the plugin's own, reached only through other open fields."""


class Storm(Weather):
    force: int


class Forecast(PartView):
    weather: Open[Weather]


class Sky(Part):
    def view(self, g, seat):
        return Forecast(Storm(9))


class Rained(Event):
    text = "It rains."


class ClimateOptions(ExpansionOptions, frozen=True, kw_only=True):
    wet: bool = False


class Climate:
    @civcore.hookimpl
    def civcore_expansions(self):
        return [Expansion(id="climate", game="path", options=ClimateOptions)]

    @civcore.hookimpl
    def civcore_types(self):
        return [Storm, Forecast, Sky, Rained]


def test_a_plugins_options_events_and_view_are_in_it_only_when_it_is_named():
    game = civcore.new_game("path", players=2, seed=1, expansions=[Climate])
    schema = json_schema(game.rules)
    Draft202012Validator.check_schema(schema)
    named, alone = Draft202012Validator(schema), Draft202012Validator(json_schema(ruleset("path")))
    for message in (
        {"options": {"climate": {"wet": True}}},
        {"event": plain(Rained())},
        {"view": plain(game.view(0))},
    ):
        named.validate(message)
        assert not alone.is_valid(message)
    assert not named.is_valid({"options": {"climate": {"wet": 1}}})


def test_fields_name_their_domain():
    research = json_schema(ruleset("civ2010"))["$defs"]["Research"]
    assert research["properties"]["tech"]["x-domain"] == "tech"


class Row(Event):
    text = "There is a row."
    loudness: int


class Quarrels:
    @civcore.hookimpl
    def civcore_types(self):
        return [Row]


def test_a_plugins_class_keeps_a_key_that_a_panel_would_take():
    game = civcore.new_game("path", players=2, seed=1, expansions=[Quarrels])
    schema = json_schema(game.rules)
    assert "loudness" in schema["$defs"]["Row"]["properties"]
    validator = Draft202012Validator(schema)
    validator.validate({"event": plain(Row(3)), "panel": plain(game.panels(0)[0])})

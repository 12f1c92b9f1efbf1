"""What a server would send in the course of a real game, as plain JSON."""

import json
from functools import cache
from random import Random

import msgspec

from civcore.bots import create_bot
from tests.rulesets import RULESETS, start


def plain(value):
    return json.loads(msgspec.json.encode(value))


@cache
def traffic(name):
    """A ruleset, and one message of each kind that its game gives, under the schema's keys."""
    game, rng, found = start(name, seed=4, players=2, max_rounds=10), Random(4), {}
    bot = create_bot("heuristic", *RULESETS[name])

    def look(seat, moment):
        found["view", moment] = game.view(seat)
        found.update({("panel", moment, each.id): each for each in game.panels(seat)})

    while not game.is_over:
        seat = game.to_act[0]
        if ("view", kind := game.view(seat).question.kind) not in found:
            look(seat, kind)
        if any(("choice", type(each)) not in found for each in game.legal_actions(seat)):
            for choice in game.menu(seat):
                found["choice", type(choice.action)] = choice
                found["action", type(choice.action)] = choice.action
        legal = game.legal_actions(seat)
        is_random = rng.random() < 0.3
        game.apply(seat, rng.choice(legal) if is_random else bot.choose(game.seat(seat), rng))
    look(None, "the end")
    found |= {("event", type(event)): event for event in game.events(0)}
    found["panel", "component"] = game.inspect(0, next(iter(game.rules.catalogue)))
    found["options", "all"] = game.rules.setup.options
    return game.rules, [{key[0]: plain(value)} for key, value in found.items()]


def from_a_later_release(value, is_table=True):
    """The message with one more field in each of its records. A dict of ids is no record."""
    if isinstance(value, list):
        return [from_a_later_release(each, False) for each in value]
    if not isinstance(value, dict):
        return value
    is_record = not is_table and {"type", "code", "label", "seat", "title"} & value.keys()
    later = {key: from_a_later_release(each, key == "params") for key, each in value.items()}
    return later | {"added_later": [1]} if is_record else later

"""In two games that a token cannot tell apart, every route and the socket answer it alike."""

import json
from random import Random

import pytest

import civcore
from civcore.table.routes import ROUTES
from tests import rulesets
from tests.table.serving import LINEUPS, Hosted, before_a_window, lineup_id, plain, uploaded
from tests.table.test_socket import following

EVERYTHING = {"panels": True, "picture": True}


def answers(table, who, actions, refs):
    """Ask all that a token can, and then change what it can. Return the answers by route."""
    seat = who if isinstance(who, int) else 0
    bodies = [{"action": plain(action)} for action in actions]
    asked = {
        "GET ": [{"params": EVERYTHING}, {"params": {"picture": "map", "lang": "fr"}}],
        "GET /components": [{}],
        "GET /inspect": [{"params": {"ref": ref}} for ref in refs],
        "POST /why-not": [{"json": body} for body in bodies],
        "POST /preview": [{"json": body} for body in bodies],
        "GET /at/{records}": [{"records": n} for n in range(table.get(who)["records"] + 9)],
        "GET /save": [{}],
        "POST /actions": [{"json": body | {"decision": -1}} for body in bodies],
        "PUT /seats/{seat}": [{"json": {"name": "Ana"}}],
        "PUT /seats/{seat}/standing-order": [{"json": {"pass_windows": False}}],
        "POST /take-back": [{}],
        "POST /resign": [{"params": {"lang": "xx"}}],
        "DELETE ": [{}],
    }
    assert {*asked} == {f"{each.method} {each.path[15:]}" for each in ROUTES if each.needs_token}
    with following(table, who, "?panels=true&picture=true") as socket:
        found = {"socket": socket.receive_json()}
    for route, requests in asked.items():
        method, path = route.split(" ")
        for number, request in enumerate(requests):
            filled = path.format(seat=seat, records=request.pop("records", None))
            found[route, number] = table.send(method, who, filled, **request).text
    return found


@pytest.mark.parametrize("name", rulesets.RULESETS)
@pytest.mark.parametrize("who", [0, "spectator"])
def test_nothing_depends_on_hidden_cards_or_the_dice_to_come(client, name, who):
    game, rng = rulesets.start(name), Random(1)
    rulesets.play(game, 90 if name == "path" else 250)
    while 0 not in game.to_act:
        rulesets.play(game, 1)
    first, second = (game.sample(who if who == 0 else None, seed) for seed in (1, 2))
    assert first.save() != second.save()
    actions = [*game.legal_actions(0)[:8], *rng.sample(game.rules.actions.all, 8)]
    refs = ["seat:0", "seat:1", "market", *rng.sample([*game.rules.catalogue], 10)]
    found = [answers(uploaded(client, each), who, actions, refs) for each in (first, second)]
    assert found[0] == found[1]


@pytest.mark.parametrize("who", [0, "spectator"])
def test_nothing_tells_whether_a_seat_in_a_window_holds_a_spy(client, who):
    found = []
    for marker in ("hut:spy", "hut:iron"):
        game = before_a_window(marker)
        game.apply(0, next(a for a in game.legal_actions(0) if str(a).startswith("devote")))
        found.append(answers(uploaded(client, game), who, [civcore.Done()], ["seat:1", "hut:spy"]))
    assert found[0] == found[1]


@pytest.mark.parametrize("who", [0, "spectator"])
def test_nothing_tells_how_many_sealed_answers_a_rival_has_given_or_taken_back(client, who):
    found = []
    for answered in range(3):
        table = Hosted(client, None, None, game="path")
        with following(table, who) as socket:
            socket.receive_json()
            for _ in range(answered):
                table.play(1)
            if answered == 2:
                table.send("POST", 1, "/take-back").raise_for_status()
            table.put(1, "/seats/1", name="Bo")
            assert socket.receive_json()["seats"][1]["name"] == "Bo", "the socket told of a pick"
        found.append(answers(table, who, [civcore.Done()], ["seat:1"]))
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_no_answer_holds_the_seed(client, game, expansions):
    seed = 918273645546372819
    table = Hosted(client, None, None, game=game, expansions=expansions, seed=seed)
    table.play(table.get(0)["to_act"][0])
    assert str(seed) not in json.dumps([*answers(table, 0, [civcore.Done()], ["seat:1"]).values()])

"""Whatever a Seat can do, a token can."""

from random import Random

import pytest

import civcore
from tests.table.serving import LINEUPS, Hosted, is_over, lineup_id, plain, refusal

FIRST = {"first_player": 0, "civilizations": ["egypt", "rome"]}


def twins(client, game="civ2010", expansions=(), **options):
    table = Hosted(client, None, None, game=game, expansions=expansions, options=options)
    options = {"max_rounds": 200} | options
    return table, civcore.new_game(game, players=2, seed=7, expansions=expansions, options=options)


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_route_gives_what_the_seat_gives_in_python(client, game, expansions, lang):
    (table, twin), rng = twins(client, game, expansions), Random(2)
    for _ in range(25):
        seat = twin.seat(twin.to_act[-1])
        number, words, choice = seat.number, seat.words(lang), rng.choice(seat.menu())

        def ask(route, action, number=number):
            body = {"action": plain(action)}
            return table.send("POST", number, route, json=body, params={"lang": lang}).json()

        now = table.get(number, panels=True, picture="map", lang=lang)
        assert now["panels"] == plain(words.translate(seat.panels()))
        assert now["menu"] == plain(words.translate(seat.menu()))
        assert now["picture"] == (
            seat.picture(part="map", lang=lang) if twin.rules.has_map else None
        )
        assert now["can_take_back"] == seat.can_take_back()
        assert now["default_action"] == plain(seat.default_action())
        for ref in choice.concerns:
            reply = table.send("GET", number, "/inspect", params={"ref": ref, "lang": lang})
            assert reply.json() == plain(words.translate(seat.inspect(ref)))
        other = rng.choice(twin.rules.actions.all)
        assert ask("/why-not", other) == {"reason": plain(words.translate(seat.why_not(other)))}
        assert [each["message"]["text"] for each in ask("/preview", choice.action)["events"]] == [
            words.say(seat.describe(event)) for event in seat.preview(choice.action)
        ]
        table.decide(number, plain(choice.action))
        twin.apply(number, choice.action)
    for records in (0, 7, table.get(0)["records"]):
        assert table.send("GET", 0, f"/at/{records}").json()["view"] == plain(
            twin.at(records).view(0)
        )


def test_refusals_components_and_titles_are_translated_and_names_stand_for_seats(client):
    table = Hosted(client, None, None, options=FIRST)
    move = {"decision": 0, "action": "done"}
    reply = table.send("POST", 1, "/actions", json=move, params={"lang": "fr-CA"})
    assert reply.json()["error"]["text"].startswith("Ce n'est pas ")
    components = table.send("GET", 0, "/components", params={"lang": "fr"}).json()
    assert components["tech:writing"]["name"] == "Écriture"
    table.put(0, "/seats/0", name="Ana")
    table.play(0)
    now = table.get(1, lang="fr", names=True)
    assert now["seats"][0]["title"] == "Égypte"
    assert now["events"][-1]["message"]["text"].startswith("Ana place sa capitale")


def test_an_action_whose_answer_cannot_be_worded_is_not_played(client):
    table = Hosted(client, None, None, options=FIRST)
    before = table.get(0)
    move = {"decision": 1, "action": before["menu"][0]["action"]}
    reply = table.send("POST", 0, "/actions", json=move, params={"lang": "xx"})
    assert refusal(reply) == (400, "unknown-language")
    assert table.get(0) == before


def test_a_take_back_rewinds_the_story_once_and_refuses_the_old_answer(client):
    table = Hosted(client, None, None, options=FIRST)
    before, after = table.get(0), table.play(0)
    assert refusal(table.send("POST", 1, "/take-back")) == (409, "cannot-take-back")
    once = {"decision": after["view"]["decision"]}
    back = table.send("POST", 0, "/take-back", json=once).json()
    assert (back["menu"], back["events"]) == (before["menu"], before["events"])
    assert [table.get(who)["rewinds"] for who in (0, 1, "host")] == [1, 1, 1]
    assert refusal(table.send("POST", 0, "/take-back", json=once)) == (409, "stale-decision")
    assert refusal(table.post(0, 1, before["menu"][0]["action"])) == (409, "stale-decision")


def test_a_take_back_and_the_past_outlive_a_restart(open_table):
    with open_table() as client:
        table = Hosted(client, None, None, options=FIRST)
        first = table.get(0)
        table.play(0)
    with open_table() as table.client:
        assert table.send("GET", 0, "/at/0").json()["view"] == first["view"]
        assert table.send("POST", 0, "/take-back").json()["menu"] == first["menu"]


def test_resigning_ends_a_game_of_two_and_only_then_is_its_save_given(client):
    table, twin = twins(client)
    assert refusal(table.send("GET", "host", "/save")) == (409, "game-not-over")
    end = table.send("POST", 1, "/resign").json()
    assert (end["resigned"], is_over(end)["winners"]) == ([1], [0])
    assert refusal(table.send("POST", 0, "/resign")) == (409, "game-over")
    twin.resign(1)
    assert table.send("GET", "spectator", "/save").content == twin.save()


@pytest.mark.parametrize(
    ("method", "route", "status", "code"),
    [
        ("GET", "/inspect", 400, "bad-request"),
        ("GET", "/inspect?ref=tech:riting", 404, "unknown-ref"),
        ("GET", "/at/1", 404, "bad-record"),
        ("GET", "/at/-1", 400, "bad-request"),
        ("GET", "/at/soon", 400, "bad-request"),
        ("GET", "?picture=half", 400, "bad-request"),
        ("POST", "/why-not", 400, "bad-request"),
        ("PUT", "/seats/0/standing-order", 400, "bad-request"),
        ("PATCH", "/seats/0", 405, "bad-route"),
    ],
)
def test_a_bad_request_says_why(client, method, route, status, code):
    assert refusal(Hosted(client, None, None).send(method, 0, route)) == (status, code)


@pytest.mark.parametrize("route", ["/why-not", "/preview", "/take-back", "/resign"])
def test_an_onlooker_can_do_nothing_that_takes_a_seat(client, route):
    body = {"action": "done"} if route in ("/why-not", "/preview") else {}
    reply = Hosted(client, None, None).send("POST", "host", route, json=body)
    assert refusal(reply) == (403, "not-seated")


def test_a_sitters_name_reorders_nothing_around_it(client):
    seats = [{"name": "\u202eEve\x07"}, {}]
    created = client.post("/api/games", json={"game": "path", "seats": seats}).json()
    headers = {"X-Civcore-Token": created["spectator"]}
    snapshot = client.get(f"/api/games/{created['id']}", headers=headers).json()
    assert snapshot["seats"][0]["name"] == "Eve "

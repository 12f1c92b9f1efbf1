"""Playing over HTTP."""

import json
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from jsonschema import Draft202012Validator

import civcore
from tests.table.serving import LINEUPS, Hosted, lineup_id, plain

SEED = 918273645546372819


def pass_until(table, kind):
    """Pass until a seat is offered that kind of action, and return that seat's snapshot."""
    while True:
        snapshot = table.get(seat := table.get("spectator")["to_act"][0])
        types = [choice["action"]["type"] for choice in snapshot["menu"]]
        if kind in types:
            return snapshot
        table.play(seat, types.index("done") if "done" in types else 0)


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_each_seat_gets_just_what_the_engine_shows_it(client, game, expansions):
    table = Hosted(client, None, None, game=game, expansions=expansions, seed=SEED)
    twin = civcore.new_game(
        game, players=2, seed=SEED, expansions=expansions, options={"max_rounds": 200}
    )
    rng = Random(1)
    for _ in range(40):
        seat = twin.to_act[-1]
        action = rng.choice(twin.legal_actions(seat))
        assert table.post(seat, twin.view(seat).decision, plain(action)).status_code == 200
        twin.apply(seat, action)

    query = {"expansions": ",".join(expansions), "players": 2}
    validator = Draft202012Validator(client.get(f"/api/schema/{game}", params=query).json())
    for who, seat in ((0, 0), (1, 1), ("spectator", None), ("host", None)):
        got = table.get(who, picture=True)
        assert got["view"] == plain(twin.view(seat))
        assert got["menu"] == plain(() if seat is None else twin.menu(seat))
        assert [told["event"] for told in got["events"]] == plain(twin.events(seat))
        assert got["picture"] == twin.picture(seat)
        assert got["to_act"] == list(twin.to_act)
        assert str(SEED) not in json.dumps(got)
        validator.validate({"view": got["view"]})


def test_the_catalogue_lists_games_expansions_and_bots(client):
    games = {game["id"]: game for game in client.get("/api/catalogue").json()["games"]}
    assert {"civ2010", "path", "civ2002"} <= games.keys()
    assert games["civ2010"]["players"] == [2, 3, 4]
    assert {"random", "heuristic"} <= {*games["civ2010"]["bots"]}
    expansions = {each["id"]: each for each in games["civ2010"]["expansions"]}
    assert 5 in expansions["fame-and-fortune"]["players"]


def test_events_are_numbered_sentences_and_can_be_fetched_from_any_point(client):
    table = Hosted(client, None, None, options={"civilizations": ["rome", "china"]})
    pass_until(table, "research")
    whole, tail = table.get(0), table.get(0, since=5)
    assert [seat["title"] for seat in whole["seats"]] == ["Rome", "China"]
    assert [told["number"] for told in whole["events"]] == list(range(whole["event_count"]))
    assert tail["events"] == whole["events"][5:]
    assert "Round 1 begins." in [told["message"]["text"] for told in whole["events"]]


def test_components_have_names_and_descriptions(client):
    writing = Hosted(client, None, None).send("GET", 0, "/components").json()["tech:writing"]
    assert writing["name"] == "Writing"
    assert writing["text"].startswith("Level 1.")


def test_an_action_sent_many_times_at_once_is_played_once(client):
    table = Hosted(client, None, None, options={"first_player": 0})
    view = pass_until(table, "propose-deal")["view"]
    seat = view["seat"]
    table.post(seat, view["decision"], f"propose-deal {1 - seat}").raise_for_status()
    before = table.get(seat)
    more = next(c["action"] for c in before["menu"] if c["label"]["text"] == "Ask 1 more trade")
    with ThreadPoolExecutor(4) as pool:
        replies = [*pool.map(lambda _: table.post(seat, view["decision"] + 1, more), range(4))]
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert {r.json()["error"]["code"] for r in replies if r.is_error} == {"stale-decision"}
    assert table.get(seat)["view"]["deal"]["asks"]["trade"] == 1


def test_simultaneous_choices_both_land(client):
    table = Hosted(client, None, None, game="path")
    before = [table.get(seat) for seat in (0, 1)]
    assert before[0]["to_act"] == [0, 1]

    def choose(seat):
        return table.post(seat, before[seat]["view"]["decision"], before[seat]["menu"][0]["action"])

    with ThreadPoolExecutor(2) as pool:
        assert [reply.status_code for reply in pool.map(choose, (0, 1))] == [200, 200]
    assert all(table.get(seat)["version"] != before[seat]["version"] for seat in (0, 1))


def test_a_sealed_choice_changes_nothing_that_the_other_seat_gets(client):
    seen = []
    for choice in (1, 2):
        table = Hosted(client, None, None, options={"civilizations": ["rome", "china"]})
        seat = pass_until(table, "research")["view"]["seat"]
        assert table.play(seat, choice)["view"]["sealed"]
        seen.append([table.get(who, picture=True) for who in (1 - seat, "spectator")])
    assert seen[0] == seen[1]


def test_following_waits_for_a_change(client):
    table = Hosted(client, None, None, options={"first_player": 0})
    version = table.get("spectator")["version"]
    assert table.get("spectator", after=version, wait=0.02)["version"] == version
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(table.get, "spectator", after=version)
        with pytest.raises(TimeoutError):
            waiting.result(0.1)
        table.play(table.get("host")["to_act"][0])
        assert waiting.result(10)["version"] != version


@pytest.mark.parametrize(
    ("action", "status", "code"),
    [
        ("research writing", 409, "not-an-answer"),
        ("reserch writing", 400, "malformed-action"),
        ({"type": "pick-square", "square": "zz9"}, 400, "malformed-action"),
        ({"type": "pick-square", "square": ["a1"]}, 400, "bad-request"),
        (None, 400, "bad-request"),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(client, action, status, code):
    table = Hosted(client, None, None)
    seat = table.get("host")["to_act"][0]
    before = table.get(seat)
    reply = table.post(seat, before["view"]["decision"], action)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)
    assert table.get(seat) == before


def test_an_action_needs_its_decision(client):
    reply = Hosted(client, None, None).send("POST", 0, "/actions", json={"action": "done"})
    assert reply.status_code == 400
    assert "decision" in reply.json()["error"]["text"]


def test_a_body_with_a_byte_order_mark_is_read(client):
    body = '\ufeff{"game": "civ2010", "seats": [{}, {}]}\r\n'.encode()
    assert client.post("/api/games", content=body).status_code == 201


def test_the_operators_pack_applies_to_its_game_alone(open_table, tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text('game = "civ2010"\n[[tech]]\nid = "writing"\nname = "Runes"', "utf-8-sig")
    with open_table(packs=[pack]) as client:
        pack.unlink()
        components = Hosted(client, None, None).send("GET", 0, "/components").json()
        assert components["tech:writing"]["name"] == "Runes"
        Hosted(client, None, None, game="path")


@pytest.mark.parametrize("text", ["game = ", "", 'game = "civ2010"\n[[tech]]\nid = "x"\nlevl = 1'])
def test_a_bad_pack_is_refused_before_the_table_opens(open_table, tmp_path, text):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(civcore.PackError, match=r"bad\.toml"):
        open_table(packs=[tmp_path / "bad.toml"])


def test_a_pack_that_names_an_expansions_things_gives_each_game_what_it_can_use(
    open_table, tmp_path
):
    pack = tmp_path / "house.toml"
    pack.write_text(
        """game = "civ2010"
        tech = [
            {id = "writing", name = "Runes"},
            {id = "agriculture", name = "Farming", level = 1},
        ]
        wonder = [{id = "oracle", discount_tech = "agriculture"}]
        relic = [{id = "atlantis", name = "Mu"}]
        """
    )
    refs = ("tech:writing", "tech:agriculture", "relic:atlantis", "wonder:oracle")
    with open_table(packs=[pack]) as client:
        base, fame = (
            Hosted(client, None, None, expansions=each).send("GET", 0, "/components").json()
            for each in ([], ["fame-and-fortune"])
        )
    assert [base[ref]["name"] for ref in refs if ref in base] == ["Runes", "Oracle"]
    assert [fame[ref]["name"] for ref in refs] == ["Runes", "Farming", "Mu", "Oracle"]
    assert "Farming" in fame["wonder:oracle"]["text"]


def test_scripts_have_their_type_whatever_the_system_says(client, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    assert client.get("/page/main.js").headers["Content-Type"].startswith("text/javascript")


def test_options_and_the_pages_words_are_described_in_the_language_asked_for(client):
    query = {"expansions": "fame-and-fortune", "players": 5, "lang": "fr"}
    setup = client.get("/api/setup/civ2010", params=query).json()
    options = {".".join(each["path"]): each for each in setup["options"]}
    assert setup["expansions"]["fame-and-fortune"] == "Gloire et Fortune"
    assert options["fame-and-fortune.investments"]["title"] == "Investissements"
    assert (options["civilizations"]["kind"], options["trading"]["kind"]) == ("each-seat", "flag")
    assert "Égypte" in [each["name"] for each in options["civilizations"]["values"]]
    assert [each["value"] for each in options["first_player"]["values"]] == [0, 1, 2, 3, 4]
    assert client.get("/api/texts", params={"lang": "fr"}).json()["round"] == "Tour {round}"


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_every_option_that_ships_is_described_and_needs_no_typing(client, game, expansions):
    setup = client.get(f"/api/setup/{game}", params={"expansions": ",".join(expansions)}).json()
    assert all(each["description"] and each["kind"] != "json" for each in setup["options"])

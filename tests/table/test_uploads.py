"""Going on from a save, which is a stranger's input."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

import civcore
from civcore.engine.saves import digest
from civcore.table.protocol import MAX_SAVE_BYTES
from tests import rulesets
from tests.table.serving import Hosted, eventually, execute, plain, refusal, uploaded

RUNES = 'game = "civ2010"\n[[tech]]\nid = "writing"\nname = "Runes"'


def played(name="civ2010"):
    game = rulesets.start(name)
    rulesets.play(game, 60)
    return game


@rulesets.every_ruleset
def test_a_game_goes_on_from_its_save(client, name):
    game = played(name)
    table = uploaded(client, game)
    seat = game.to_act[0]
    assert table.get(seat)["view"] == plain(game.view(seat))
    game.apply(seat, game.legal_actions(seat)[0])
    assert [told["event"] for told in table.play(seat)["events"]] == plain(game.events(seat))


def test_a_save_can_be_sent_as_its_files_text_and_alone(client):
    text = "\ufeff" + json.dumps(json.loads(played().save()), indent=2).replace("\n", "\r\n")
    reply = client.post("/api/games", json={"save": text})
    assert (reply.status_code, len(reply.json()["tokens"])) == (201, 3)


def forged(change):
    """A save with a fault, under a digest that vouches for it."""
    game = played()
    save = json.loads(game.save())
    change(save)
    save["digest"] = digest(game.rules, msgspec.json.encode(save["position"]))
    return save


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda save: save["position"]["players"][0].update(government="misrule"), "misrule"),
        (lambda save: save["position"]["players"].pop(), "invalid"),
        (lambda save: save["events"].append([7, {"type": "riot"}]), "events cannot be read"),
        (lambda save: save["history"].append({"seat": 9, "action": None}), "history cannot be"),
        (lambda save: save["setup"]["expansions"].append({"id": "os", "version": "1"}), "'os'"),
        (lambda save: save["setup"]["packs"].append({"name": "p", "text": RUNES}), "pack"),
        (lambda save: save.update(format=99), "upgrade civcore"),
    ],
)
def test_a_save_is_checked_in_full_whatever_its_digest_says(client, database, change, words):
    body = msgspec.json.encode({"save": forged(change)})
    reply = client.post("/api/games", content=body)
    assert refusal(reply) == (400, "bad-save")
    assert words in reply.json()["error"]["text"]
    assert execute(database, "SELECT * FROM games") == []


@pytest.mark.parametrize("save", ["", "nonsense", {}, [], 7, True])
def test_what_is_no_save_is_refused(client, save):
    assert refusal(client.post("/api/games", json={"save": save})) == (400, "bad-save")


@pytest.mark.parametrize("more", [{"seats": [{}]}, {"game": "path"}, {"seed": 1}])
def test_a_request_at_odds_with_its_save_is_refused(client, more):
    reply = client.post("/api/games", json={"save": played().save().decode(), **more})
    assert reply.status_code == 400


def test_a_save_may_have_the_tables_own_pack(open_table, tmp_path):
    (tmp_path / "house.toml").write_text(RUNES)
    game = civcore.new_game("civ2010", players=2, packs=[tmp_path / "house.toml"])
    with open_table(packs=[tmp_path / "house.toml"]) as client:
        components = uploaded(client, game).send("GET", 0, "/components").json()
    assert components["tech:writing"]["name"] == "Runes"


def test_only_a_save_may_be_large_and_only_so_large(client):
    for body in (
        {"save": "x" * (MAX_SAVE_BYTES + 20_000)},
        {"save": {}, "options": {"x": "x" * 20_000}},
    ):
        assert refusal(client.post("/api/games", json=body)) == (413, "too-large")


def test_few_saves_wait_to_be_checked_and_they_hold_up_nobody(open_table, odd_bots):
    body = {"save": played().save().decode()}
    with open_table(bot_processes=2) as client, ThreadPoolExecutor(5) as pool:
        Hosted(client, "waits", "waits", options={"max_rounds": 1})
        eventually(lambda: [*odd_bots.glob("thinking-*")])
        sent = [pool.submit(client.post, "/api/games", json=body) for _ in range(5)]
        [first] = eventually(lambda: [each for each in sent if each.done()])
        assert refusal(first.result()) == (429, "too-many-uploads")
        Hosted(client, "random", None).until(1, lambda it: it["menu"])
        (odd_bots / "release").touch()
        assert sorted(each.result().status_code for each in sent) == [201] * 4 + [429]


@pytest.mark.parametrize("is_upload", [False, True])
def test_a_server_that_is_stopping_makes_no_game_and_keeps_nobody_waiting(
    client, database, is_upload
):
    body = {"save": played().save().decode()} if is_upload else {"game": "path", "seats": [{}, {}]}
    client.app.state.hall.stop()
    with ThreadPoolExecutor(1) as pool:
        try:
            reply = pool.submit(client.post, "/api/games", json=body).result(timeout=10)
        finally:
            client.app.state.hall.stop()  # It frees a request that is waiting.
    assert refusal(reply) == (503, "closing")
    assert execute(database, "SELECT * FROM games") == []

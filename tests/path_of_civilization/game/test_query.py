"""What queries accept."""

import numpy as np
import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civcore import IllegalAction
from tests.path_of_civilization.tables import Table


@pytest.mark.parametrize(
    "ask",
    [
        lambda query: query.price(0, "fire"),
        lambda query: query.price(0, ["petra"]),
        lambda query: query.price(2, "petra"),
        lambda query: query.score(-1),
        lambda query: query.power(True),
        lambda query: query.automa_claim("technology"),
    ],
)
def test_a_bad_query_is_refused(ask):
    with pytest.raises(civcore.IllegalAction) as refused:
        ask(Table().query)
    assert refused.value.reason.code == "bad-query"


def test_the_automa_has_no_claim_once_it_has_bought():
    options = path.Options(civilizations=("egypt",), automa_actions=("automa-wonder-strong",))
    game = path.new_game(players=1, seed=1, options=options)
    claim = game.query.automa_claim("wonder")
    for text in ("left fire", "left hunting", "right tribe", "right rites"):
        game.apply(0, game.parse_action(f"place-{text}"))
    while not game.state.automa.cards:
        game.apply(0, game.legal_actions(0)[-1])
    assert (game.state.round, game.state.automa.cards) == (1, (claim,))
    assert game.state.wonders
    assert game.query.automa_claim("wonder") is None


def test_queries_take_numpy_integers_and_strings():
    query = Table().set(1, legacy=3).query
    assert query.power(np.int64(1)).total == 3
    assert query.price(np.uint8(1), np.str_("aviation")).total == 7


@pytest.mark.parametrize("bad", [np.array([0, 1]), np.array(["petra", "wonder"]), np.True_, 0.0])
def test_queries_refuse_what_only_looks_like_an_argument(bad):
    query = Table(1).query
    for ask in (query.score, query.automa_claim, lambda card: query.price(0, card)):
        with pytest.raises(IllegalAction, match="Unknown"):
            ask(bad)

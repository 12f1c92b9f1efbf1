import pickle

import numpy as np
import pytest

import civcore
from civcore.civ2010 import FigureType
from civcore.plugins import Replace


def test_numpy_integers_serve_as_seeds_and_seats():
    game = civcore.new_game("civ2010", players=np.int64(3), seed=np.int64(7))
    plain = civcore.new_game("civ2010", players=3, seed=7)
    (seat,) = np.array(game.to_act)
    action = game.legal_actions(seat)[0]
    assert game.menu(seat) == plain.menu(int(seat))
    assert game.apply(seat, action) == plain.apply(int(seat), action)
    assert game.save() == plain.save()
    assert type(game.view(seat).seat) is int
    assert game.sample(seat, np.int64(1)).state == plain.sample(int(seat), 1).state
    assert game.query.coins(seat) == plain.query.coins(int(seat))


def test_playing_inside_an_edit_drops_the_edit_and_keeps_the_log_true():
    game = civcore.new_game("civ2010", seed=1)
    twin, (seat,) = game.copy(), game.to_act
    twin.apply(seat, twin.legal_actions(seat)[0])
    with pytest.raises(civcore.SetupError, match="inside an edit"), game.edit():
        game.apply(seat, game.legal_actions(seat)[0])
    assert game.save() == twin.save()


def test_a_seat_is_not_pickled_with_everyones_secrets():
    with pytest.raises(TypeError, match="secret"):
        pickle.dumps(civcore.new_game("civ2010", seed=1).seat(0))


def test_a_plugin_object_is_read_again_only_once_it_has_changed():
    class Dearer:
        cost = 5

        @civcore.hookimpl
        def civcore_units(self):
            return [Replace(FigureType(id="army", cost=self.cost, copies=6))]

    plugin = Dearer()
    first, again = (civcore.new_game("civ2010", expansions=[plugin]) for _ in range(2))
    plugin.cost = 9
    changed = civcore.new_game("civ2010", expansions=[plugin])
    assert first.rules is again.rules
    assert [game.query.price(0, "figure:army").total for game in (first, changed)] == [5, 9]

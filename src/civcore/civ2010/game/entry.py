"""``new_game`` and ``load``, and the types of the game and the seats that they give."""

import civcore
from civcore.plugins import Entry

from ..model.ruleset import Ruleset
from ..model.state import Options, State
from .query import Query
from .view import View

Game = civcore.Game[State, View, Query, Ruleset]
Seat = civcore.Seat[State, View, Query, Ruleset]

_entry = Entry[Game, Options]("civ2010")
new_game, load = _entry.new_game, _entry.load

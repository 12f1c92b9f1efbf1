"""The typed way in."""

import civcore
from civcore.plugins import Entry

from .catalogue import Ruleset
from .query import Query
from .state import Options, State
from .view import View

Game = civcore.Game[State, View, Query, Ruleset]
Seat = civcore.Seat[State, View, Query, Ruleset]

_entry = Entry[Game, Options]("civ2002")
new_game, load = _entry.new_game, _entry.load

"""The conformance suite and the scenario helper, for our tests and for plugin authors'."""

from .catalogues import check_catalogues
from .conformance import check_game, check_position
from .scenario import Scenario

__all__ = ["Scenario", "check_catalogues", "check_game", "check_position"]

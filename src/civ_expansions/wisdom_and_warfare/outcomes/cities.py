"""Outcomes for a player's own cities."""

from collections.abc import Sequence

from civcore.civ2010 import Outcome, Play
from civcore.civ2010.actions import PickCity, PickResource
from civcore.civ2010.events import ActionsGranted, PiecePlaced
from civcore.civ2010.outcomes import FreeItem
from civcore.civ2010.toolkit import Context, cities_of, held_squares, market_stock, take_resource
from civcore.engine import Action
from civcore.toolkit import OncePerTurn

_MUSTERED = OncePerTurn("mustered")
_FREE_UNIT = FreeItem(kinds=("unit-type",))


class ExtraAction(Outcome):
    """One of your cities, other than the capital, has one more action this turn."""

    text = "One of your cities other than the capital has one more action this turn."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return [PickCity(city.number) for city in cities_of(g, play.seat)[1:]]

    def resolve(self, g: Context, play: Play) -> None:
        for city in cities_of(g, play.seat):
            if PickCity(city.number) in play.picks:
                g.state.players[play.seat].extra_actions += (city.number,)
                g.emit(ActionsGranted(play.seat, city.centres[:1]))


class HarvestFree(Outcome):
    """Take a resource for an icon in any of your cities' outskirts. It is no city action."""

    text = "Harvest one resource from the outskirts of any of your cities, using no action."
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        shown = {square.resource for square in held_squares(g, play.seat)}
        in_stock = [each for each in g.rules.market_resources if market_stock(g, each) > 0]
        return [PickResource(resource) for resource in in_stock if resource in shown]

    def resolve(self, g: Context, play: Play) -> None:
        take_resource(g, play.seat, play.picked(PickResource)[0].resource)


class MusterWithFirstArmy(Outcome):
    """After a piece is placed: if it is the first army built this turn, gain a free unit."""

    text = "If it is the first army that you build this turn, gain a free unlocked unit."
    picks = 1

    def possible(self, g: Context, play: Play) -> bool:
        is_army = isinstance(play.event, PiecePlaced) and play.event.item == "figure:army"
        if not is_army or g.state.phase == "set-up" or _MUSTERED.is_used(g, play.seat, play.source):
            return False
        return sum(f.new and f.kind == "army" for f in g.state.players[play.seat].figures) == 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        return _FREE_UNIT.options(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        _MUSTERED.use(g, play.seat, play.source)
        _FREE_UNIT.resolve(g, play)

"""What holds for everybody: the era, the critical resource, trade range and the free land."""

from collections.abc import Iterator

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..general.era import coming_era, unlocked
from ..model.components import Era
from ..model.ruleset import Context
from ..rules.production import COLUMN_OF_ROLL, CRITICAL_GOLD
from .items import component_items, listing, sentence, space_item

_WORLD = Phrase("panel-world", "Era and resources")
_ERA = Phrase("row-era", "Era")
_NEXT_ERA = Phrase("row-era-next-round", "Era next round")
_CRITICAL = Phrase("row-critical-resources", "Critical resource, for {gold} more gold")
_ON_ROLL = Phrase("item-on-roll", "{component:name} on {least} to {most}")
_LAST_CRITICAL = Phrase("row-last-critical", "Last critical resource")
_BY_LAND = Phrase("row-range-by-land", "Trade range by land")
_BY_SEA = Phrase("row-range-by-sea", "Trade range by sea")
_UNLIMITED = Phrase("row-range-unlimited", "Everyone is in trade range.")
_OWNERLESS = Phrase("row-ownerless-technologies", "In play with no owner")
_EXPLORED = Phrase("row-regions-explored", "Regions explored")
_UNSETTLED = Phrase("row-explored-and-unsettled", "Explored and unsettled")


def world_panel(g: Context, view: View) -> Panel:
    """Return the panel ``world``."""
    return Panel(id="world", title=g.say(_WORLD), rows=tuple(_rows(g, view)))


def _rows(g: Context, view: View) -> Iterator[Row]:
    yield from listing(g, _ERA, component_items(g, "era", [view.era]))
    if (era := coming_era(g)) and not (view.ending or view.result):
        yield from listing(g, _NEXT_ERA, component_items(g, "era", [era]))
    yield critical_row(g, g.rules.eras[view.era])
    if view.critical:
        yield from listing(g, _LAST_CRITICAL, component_items(g, "marker", [view.critical]))
    reach = unlocked(g).trade_range
    if reach.unlimited:
        yield sentence(g, _UNLIMITED)
    else:
        yield number(g, _BY_LAND, reach.land)
        yield number(g, _BY_SEA, reach.sea)
    owned = {each for player in view.players for each in player.technologies}
    ownerless = [each for each in view.in_play if each not in owned]
    yield from listing(g, _OWNERLESS, component_items(g, "technology", ownerless))
    yield number(g, _EXPLORED, len(view.explored), len(g.rules.board.regions))
    settled = {each.region for player in view.players for each in player.settlements}
    unsettled = [space_item(g, each) for each in view.explored if each not in settled]
    yield from listing(g, _UNSETTLED, unsettled)


def critical_row(g: Context, era: Era) -> Row:
    """Return an era's critical resources, each with the rolls of two dice that bring it."""
    items = []
    for column, resource in enumerate(era.critical):
        ref = f"marker:{resource}"
        rolls = [roll for roll, each in COLUMN_OF_ROLL.items() if each == column]
        items.append(Item(g.say(_ON_ROLL, component=ref, least=min(rolls), most=max(rolls)), ref))
    return Row(label=g.say(_CRITICAL, gold=CRITICAL_GOLD), items=tuple(items))

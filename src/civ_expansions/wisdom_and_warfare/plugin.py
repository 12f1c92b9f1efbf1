"""The expansion, registered as any plugin is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from civcore import SetupError, hookimpl
from civcore.civ2010 import Card, Options, Ruleset, View
from civcore.civ2010.toolkit import Context
from civcore.engine import Amendment, Panel
from civcore.plugins import AddCopies, BotSpec, Changes, Expansion, Replace

from . import hooks
from .box import cities, civilizations, culture, forces, markers, techs, tiles
from .box.policies import POLICIES
from .game.types import TYPES
from .model.components import PROGRAM
from .model.keys import WisdomPermission, WisdomProhibition, WisdomQuantity, WisdomTally
from .rules import (
    battles,
    building_program,
    city_actions,
    city_states,
    exploration,
    great_people,
    policies,
    research,
)

_FAME = "fame-and-fortune"


@hookimpl
def civcore_expansions() -> Iterable[Expansion]:
    yield Expansion(
        id="wisdom-and-warfare",
        name="Wisdom and Warfare",
        game="civ2010",
        version="1",
        requires=("civ2010-relics",),
        after=(_FAME,),
        hooks=hooks,
    )


@hookimpl
def civcore_types() -> Iterable[type]:
    return TYPES


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {
        "count": WisdomTally,
        "draw": [],
        "permission": WisdomPermission,
        "prohibition": WisdomProhibition,
        "quantity": WisdomQuantity,
    }


@hookimpl
def civcore_rules(expansions: tuple[str, ...]) -> Iterable[Amendment]:
    for chapter in (policies, building_program, city_states, city_actions):
        yield from chapter.amendments()
    for chapter in (battles, exploration, research):
        yield from chapter.amendments()
    if _FAME not in expansions:
        yield from great_people.amendments()


@hookimpl
def civcore_check(ruleset: Ruleset) -> None:
    if PROGRAM not in ruleset.cards:
        raise SetupError(f"Wisdom and Warfare cannot be played without {PROGRAM}")


@hookimpl
def civcore_civilizations() -> Changes[Card]:
    return civilizations.CIVILIZATIONS


@hookimpl
def civcore_governments() -> Changes[Card]:
    return [Replace(each) for each in civilizations.GOVERNMENTS]


@hookimpl
def civcore_social_policies() -> Changes[Card]:
    return POLICIES


@hookimpl
def civcore_techs() -> Changes[Card]:
    return techs.TECHS


@hookimpl
def civcore_buildings() -> Changes[Card]:
    return (cities.SHIPYARD,)


@hookimpl
def civcore_wonders() -> Changes[Card]:
    return cities.WONDERS


@hookimpl
def civcore_units() -> Changes[Card]:
    return [Replace(each) for each in forces.UNITS]


@hookimpl
def civcore_culture_events() -> Changes[Card]:
    return culture.CULTURE_EVENTS


@hookimpl
def civcore_markers() -> Changes[Card]:
    return (*[AddCopies(each) for each in markers.HUTS_AND_VILLAGES], cities.PROGRAM_MARKER)


@hookimpl
def civcore_city_states() -> Changes[Card]:
    return markers.CITY_STATES


def _has_relics(options: Options, expansions: tuple[str, ...]) -> bool:
    if _FAME not in expansions:
        return True
    from .box.fame_and_fortune import has_relics

    return has_relics(options)


@hookimpl
def civcore_tiles(options: Options, expansions: tuple[str, ...]) -> Changes[Card]:
    return (*tiles.TILES, *(tiles.RELIC_TILES if _has_relics(options, expansions) else ()))


@hookimpl
def civcore_relics(options: Options, expansions: tuple[str, ...]) -> Changes[Card]:
    return markers.RELICS if _has_relics(options, expansions) else ()


@hookimpl(optionalhook=True)
def civcore_great_person_cards(options: Options) -> Changes[Card]:
    from .box.fame_and_fortune import reprints

    return reprints(options)


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    from .bot import HeuristicBot

    yield BotSpec(name="heuristic", game="civ2010", create=HeuristicBot)


@hookimpl
def civcore_observation(ruleset: Ruleset) -> Callable[[View], Sequence[float]]:
    from .game.observation import encoder

    return encoder(ruleset)


@hookimpl
def civcore_panels() -> Callable[[Context, View], Iterable[Panel]]:
    from .panels import panels

    return panels


@hookimpl
def civcore_inspect() -> Callable[[Context, View, str], Panel | None]:
    from .panels import inspect

    return inspect


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")


@hookimpl
def civcore_drawings() -> Mapping[str, str]:
    from .picture import DRAWINGS

    return DRAWINGS

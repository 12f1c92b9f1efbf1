"""The expansion, registered as any plugin is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from civcore import SetupError, civ2010, hookimpl
from civcore.civ2010 import Card, Ruleset
from civcore.civ2010.toolkit import Context
from civcore.engine import Amendment, Panel
from civcore.plugins import AddCopies, BotSpec, Changes, Expansion, Replace

from . import hooks
from .box import cities, civilizations, techs, wonders, world
from .box.culture import culture_events
from .box.great_people import great_person_cards
from .game.types import TYPES
from .model.keys import FamePermission, FameQuantity
from .options import Options
from .outcomes import cities as city_outcomes
from .rules import culture_track, disbanding, governments, metropolises, movement, research
from .rules.great_people import deck, moments


@hookimpl
def civcore_expansions() -> Iterable[Expansion]:
    yield Expansion(
        id="fame-and-fortune",
        name="Fame and Fortune",
        game="civ2010",
        version="1",
        requires=("civ2010-relics",),
        players=(5,),
        options=Options,
        hooks=hooks,
    )


@hookimpl
def civcore_types() -> Iterable[type]:
    return TYPES


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {
        "draw": ["lost-great-person-card"],
        "permission": FamePermission,
        "quantity": FameQuantity,
    }


@hookimpl
def civcore_rules(options: civ2010.Options) -> Iterable[Amendment]:
    own = options.of(Options)
    for topic in (governments, city_outcomes, movement, culture_track, disbanding):
        yield from topic.amendments()
    for topic in (metropolises, research):
        yield from topic.amendments()
    yield from deck.amendments(own)
    if own.great_person_deck:
        yield from moments.amendments()


@hookimpl
def civcore_check(ruleset: Ruleset) -> None:
    own = ruleset.options.of(Options)
    if not own.investments:
        needs = "the investments, which fame-and-fortune.investments switches off"
        if own.relics:
            raise SetupError(f"option fame-and-fortune.relics: the relics need {needs}")
        if "arabia" in ruleset.options.civilizations:
            raise SetupError(f"option civilizations: 'arabia' needs {needs}")


@hookimpl
def civcore_civilizations(options: civ2010.Options) -> Changes[Card]:
    investing = options.of(Options).investments
    return [each for each in civilizations.CIVILIZATIONS if investing or each.id != "arabia"]


@hookimpl
def civcore_techs() -> Changes[Card]:
    return techs.TECHS


@hookimpl
def civcore_wonders() -> Changes[Card]:
    return (Replace(wonders.ANGKOR_WAT), *wonders.WONDERS)


@hookimpl
def civcore_culture_events(options: civ2010.Options) -> Changes[Card]:
    return culture_events(options.rulings == "faq")


@hookimpl
def civcore_resources() -> Changes[Card]:
    return [AddCopies(each) for each in world.RESOURCES]


@hookimpl
def civcore_markers() -> Changes[Card]:
    return [AddCopies(each) for each in world.MARKERS]


@hookimpl
def civcore_tiles(options: civ2010.Options) -> Changes[Card]:
    return (*world.TILES, *(world.RELIC_TILES if options.of(Options).with_relics else ()))


@hookimpl
def civcore_layouts() -> Changes[Card]:
    return (world.LAYOUT,)


@hookimpl
def civcore_relics(options: civ2010.Options) -> Changes[Card]:
    return world.relics(options.rulings == "faq") if options.of(Options).with_relics else ()


@hookimpl
def civcore_metropolises() -> Changes[Card]:
    return (cities.METROPOLIS,)


@hookimpl
def civcore_investments(options: civ2010.Options) -> Changes[Card]:
    return cities.INVESTMENTS if options.of(Options).investments else ()


@hookimpl
def civcore_great_person_cards(options: civ2010.Options) -> Changes[Card]:
    with_deck = options.of(Options).great_person_deck
    return great_person_cards(options.rulings == "faq") if with_deck else ()


@hookimpl
def civcore_city_markers() -> Changes[Card]:
    return cities.CITY_MARKERS


@hookimpl
def civcore_bots() -> Iterable[BotSpec]:
    from .bot import HeuristicBot

    yield BotSpec(name="heuristic", game="civ2010", create=HeuristicBot)


@hookimpl
def civcore_observation(ruleset: Ruleset) -> Callable[[civ2010.View], Sequence[float]]:
    from .game.observation import encoder

    return encoder(ruleset)


@hookimpl
def civcore_panels() -> Callable[[Context, civ2010.View], Iterable[Panel]]:
    from .panels import panels

    return panels


@hookimpl
def civcore_inspect() -> Callable[[Context, civ2010.View, str], Panel | None]:
    from .panels import inspect

    return inspect


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")


@hookimpl
def civcore_drawings() -> Mapping[str, str]:
    from .picture import DRAWINGS

    return DRAWINGS

"""The expansion ``example``, for civ2010 with Fame and Fortune."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Annotated

from msgspec import Meta

from civ_expansions import fame_and_fortune
from civ_expansions.fame_and_fortune import Investment, Metropolis, Relic
from civcore import civ2010, hookimpl
from civcore.civ2010 import Civilization, Tile, toolkit
from civcore.engine import Amendment, ExpansionOptions, Panel
from civcore.plugins import Expansion
from civcore.toolkit.features import NamedNumbers

from . import carthage, learning, panels, prospecting, riches, wounds


class Options(ExpansionOptions, frozen=True, kw_only=True):
    wounds_count: Annotated[
        bool,
        Meta(title="Wounds count", description="Wounds are taken off a side's total in a battle."),
    ] = True
    """Whether wounds count against a battle's total."""


@hookimpl
def civcore_expansions() -> Iterable[Expansion]:
    yield Expansion(
        id="example", game="civ2010", version="1", requires=("fame-and-fortune",), options=Options
    )


@hookimpl
def civcore_civilizations() -> Iterable[Civilization]:
    yield carthage.CARTHAGE


@hookimpl
def civcore_tiles(options: civ2010.Options) -> Iterable[Tile]:
    yield carthage.HOME
    if options.of(fame_and_fortune.Options).with_relics:
        yield riches.OASIS


@hookimpl
def civcore_relics(options: civ2010.Options) -> Iterable[Relic]:
    if options.of(fame_and_fortune.Options).with_relics:
        yield riches.FOUNTAIN


@hookimpl
def civcore_metropolises() -> Iterable[Metropolis]:
    yield riches.FREE_PORT


@hookimpl
def civcore_investments(options: civ2010.Options) -> Iterable[Investment]:
    if options.of(fame_and_fortune.Options).investments:
        yield riches.MERCHANT_FLEET


@hookimpl
def civcore_rules(options: civ2010.Options) -> Iterable[Amendment]:
    if options.of(Options).wounds_count:
        yield toolkit.battle_total.wrap(wounds.total_less_wounds)


@hookimpl
def civcore_types() -> Iterable[ModuleType]:
    yield prospecting


@hookimpl
def civcore_domains() -> Mapping[str, Iterable[str]]:
    return {"draw": ["find"]}  # So that a test that misspells this draw is told.


@hookimpl
def civcore_panels() -> Callable[[toolkit.Context, civ2010.View], Iterable[Panel]]:
    return panels.panels


@hookimpl
def civcore_inspect() -> Callable[[toolkit.Context, civ2010.View, str], Panel | None]:
    return panels.inspect


@hookimpl
def civcore_features(ruleset: civ2010.Ruleset) -> Callable[[object, civ2010.View], Sequence[float]]:
    return NamedNumbers(learning.scales(ruleset.players), learning.features)


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")

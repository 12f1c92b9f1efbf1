"""The expansion ``example-path``: a leader, a wonder and a challenge for Path of Civilization."""

from collections.abc import Iterable
from pathlib import Path

from civ_expansions.path_of_civilization import (
    Cards,
    Challenge,
    Component,
    Gain,
    Income,
    Leader,
    Price,
    Wonder,
    Worth,
)
from civ_expansions.path_of_civilization.outcomes import Per, Receive
from civcore import hookimpl
from civcore.plugins import Expansion

WONDERS = Cards(kind="wonder")


@hookimpl
def civcore_expansions() -> Iterable[Expansion]:
    yield Expansion(id="example-path", game="path", version="1")


@hookimpl
def civcore_path_components() -> Iterable[Component]:
    yield Leader(
        id="dido",
        type="industry",
        level=1,
        cost=2,
        vp=1,
        effects=(Price(WONDERS, -1),),
        graveyard=(Income(Gain(builders=1)),),
    )
    yield Wonder(
        id="cothon",
        type="military",
        level=1,
        cost=3,
        vp=2,
        effects=(Receive(Gain(units=2)), Worth(per=WONDERS)),
    )
    yield Challenge(
        id="purple-dye",
        round=3,
        type="industry",
        effects=(Per(count=WONDERS, gain=Gain(vp=2)),),
        bonus=Gain(builders=1),
    )


@hookimpl
def civcore_catalogues() -> Iterable[Path]:
    return (Path(__file__).parent / "locale").glob("*.po")

"""A stranger's question is put into numbers from its fields' types, with no work of theirs."""

from enum import Enum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct
from msgspec.structs import replace

import civcore.rl
from civcore import engine
from civcore.engine import Open, SeatNumber, Secret, domain
from civcore.testing.civ2010 import Table
from tests.plugins.making import plugin

Square = Annotated[str, domain("square")]


class Mood(Enum):
    CALM = "calm"


class Lot(Struct, frozen=True):
    price: Annotated[int, Meta(ge=0)]
    rest: "Lot | None" = None


class Point(engine.Action):
    at: Square


class Haggle(engine.Question, kw_only=True):
    rival: SeatNumber | None = None
    tone: Literal["soft", "loud"] | None = None
    mood: Mood | None = None
    is_final: bool = False
    offset: int = 0
    note: str = ""
    route: tuple[Square, ...] = ()
    pair: tuple[Square, bool] | None = None
    lots: tuple[Lot, ...] = ()
    card: Secret | None = None
    said: tuple[Open[engine.Action], ...] = ()

    def actions(self, g, seat):
        return [Point("a1"), Point("a2")]


class Bluff(engine.Part):
    """Says that ``offset`` is a secret, even from the seat that is asked."""

    def redraw(self, g, seat):
        if getattr(g.state.stack[-1], "note", "") == "bluff":
            g.state.stack[-1] = replace(g.state.stack[-1], offset=g.roll("bluff"))


MOD = plugin("Mod", types=lambda: [Point, Haggle, Bluff])
ENV = civcore.rl.env("civ2010", players=2, expansions=[MOD], observation_version=2)


def asking(seat=1, seen=None, **fields):
    table = Table("rome", "china", expansions=[MOD])
    table.give(0, "culture-event:drought")
    with table.game.edit() as state:
        if seen is not None:
            fields["card"] = replace(state.players[0].hand[0], seen=seen)
            state.players[0].hand = ()
        state.stack.append(Haggle(seat, **fields))
    return civcore.rl.observe(table.game.seat(seat), observation_version=2)


def shown(**fields):
    """What those fields raise above the defaults."""
    rows = zip(
        ENV.observation_names, asking(**fields)["observation"], asking()["observation"], strict=True
    )
    return {name: new for name, new, old in rows if new > old and name.startswith("asked/")}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"rival": 0}, {"rival/seat+1": 1}),
        ({"tone": "loud"}, {"tone/loud": 1}),
        ({"mood": Mood.CALM}, {"mood/Mood.CALM": 1}),
        ({"is_final": True}, {"is-final/yes": 1}),
        ({"offset": 5}, {"offset": 0.5}),
        ({"offset": -15}, {"offset/below-zero": 0.75}),
        ({"note": "free text"}, {}),
        ({"route": ("a1", "b2", "a1")}, {"route/a1": 0.5, "route/b2": 0.25}),
        ({"pair": ("c3", True)}, {"pair/0/c3": 1, "pair/1/yes": 1}),
        (
            {"lots": (Lot(5), Lot(15, Lot(1)))},
            {"lots/0/price": 0.5, "lots/0/rest/none": 1, "lots/1/price": 0.75},
        ),
        ({"said": (Point("d4"),)}, {"said/point": 0.25, "said/at/d4": 0.25}),
        ({"seen": 0b10}, {"card/drought": 1}),
        ({"seen": 0b01}, {"card/face-down": 1}),
    ],
    ids=str,
)
def test_each_type_of_field_shows(fields, expected):
    assert shown(**fields) == {f"asked/{name}": value for name, value in expected.items()}


def test_a_square_that_a_question_names_is_a_plane():
    plane = asking(route=("c2",))["planes"][ENV.plane_names.index("asked/route")]
    assert plane.sum() == plane[1, 2] == 0.25


def test_a_field_that_a_sample_redraws_does_not_show():
    assert shown(note="bluff", offset=1) == shown(note="bluff", offset=6)
    assert shown(offset=1) != shown(offset=6)

"""Whole games."""

import pytest

from civcore import hookimpl
from civcore.civ2010 import Play, events, outcomes, toolkit
from civcore.engine import after
from civcore.testing import check_game
from tests.wisdom_and_warfare.tables import EXPANSION, FAME

ALONE, BOTH = [EXPANSION], [FAME, EXPANSION]
NEW = ("zulu", "aztecs", "england", "france", "japan", "mongols")


@pytest.mark.parametrize(
    ("players", "boxes"), [*((n, ALONE) for n in range(2, 5)), *((n, BOTH) for n in range(2, 6))]
)
def test_the_contract_holds_alone_and_with_both_boxes(players, boxes):
    options = {
        "rulings": ("rulebook", "faq")[players % 2],
        "civilizations": (NEW * 2)[players : 2 * players],
    }
    check_game(
        "civ2010",
        players=players,
        expansions=boxes,
        options=options,
        seeds=[players],
        rounds=3,
        every=80,
    )


class GoldenAge:
    """Showers everyone with gifts, so that a short game reaches the late material."""

    @hookimpl
    def civcore_rules(self):
        gifts = (
            *(outcomes.DrawEvent(age) for age in ("ancient", "medieval", "modern")),
            outcomes.GainGreatPerson(),
            outcomes.LearnTech(),
            outcomes.Gain(trade=9, culture=3),
        )

        def shower(g, started):
            toolkit.perform(g, Play(seat=started.seat, source="government:despotism"), gifts)

        yield after(events.TurnStarted, shower)


@pytest.mark.parametrize("boxes", [ALONE, BOTH])
def test_the_contract_holds_in_a_game_full_of_events(boxes):
    options = {"trading": False, "civilizations": NEW[:3]}
    expansions = [*boxes, GoldenAge]
    check_game(
        "civ2010", players=3, expansions=expansions, options=options, seeds=[1], rounds=6, every=60
    )

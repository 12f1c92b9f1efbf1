import pytest

import civcore
from civ_expansions.civ2002 import Modifier, Technology
from civ_expansions.civ2002.outcomes import GainGold, GainPieces
from civcore.plugins import Replace, ruleset
from civcore.testing import check_game


@pytest.mark.parametrize("players", range(2, 7))
def test_random_play_keeps_the_contract(players):
    check_game("civ2002", players=players, seeds=[players], rounds=5, every=60)


class Crowded:
    """Random play seldom meets a rival or a late unit, so this deals them out on a small map."""

    pack = civcore.Pack(
        "crowded",
        """
        game = "civ2002"
        [[map]]
        id = "world"
        spaces = [
          {id = "a", longitude = 0, latitude = 0, borders = ["b", "c", "bay"]},
          {id = "b", longitude = 9, latitude = 0, borders = ["c", "d", "bay"]},
          {id = "c", longitude = 0, latitude = 9, borders = ["d", "gulf"]},
          {id = "d", longitude = 9, latitude = 9, borders = ["e", "gulf"]},
          {id = "e", longitude = 18, latitude = 9, borders = ["f", "g", "gulf"]},
          {id = "f", longitude = 18, latitude = 0, borders = ["g", "bay"]},
          {id = "g", longitude = 27, latitude = 0},
          {id = "isle", longitude = 27, latitude = 18, borders = ["gulf"]},
          {id = "bay", sea = true, longitude = 9, latitude = -9, borders = ["gulf"]},
          {id = "gulf", sea = true, longitude = 9, latitude = 18},
        ]
        """,
    )

    @civcore.hookimpl
    def civcore_civ2002_technologies(self):
        kinds = ["modern-fleet", "modern-aircraft", "modern-cavalry", "early-artillery", "settler"]
        gifts = (GainGold(50), Modifier("income", 60), *(GainPieces(kind, 2) for kind in kinds))
        for card in ruleset("civ2002").all(Technology).values():
            if not card.prerequisites:
                yield Replace(Technology(id=card.id, era=card.era, cost=card.cost, effects=gifts))


def test_a_crowded_world_of_fleets_and_aircraft_keeps_the_contract():
    check_game(
        "civ2002",
        players=3,
        expansions=[Crowded()],
        packs=[Crowded.pack],
        seeds=[1],
        rounds=5,
        every=25,
    )

"""The twenty-four battles. Their reward lines are printed; their outside forces are not."""

from typing import Literal

from civcore.engine import Provenance

from ..model.components import Battle, Reward
from ..model.gain import Gain
from .shorthand import marked


def _line(*either: Gain, **amounts: int) -> Reward:
    return Reward(gain=Gain(**amounts), either=either)


def _battle(
    id: str,
    round: Literal[4, 6, 8, 9],
    outside_force: int,
    *rewards: Reward,
    name: str = "",
    named: Provenance = "reconstructed",
) -> Battle:
    return Battle(
        id=id,
        name=name,
        round=round,
        outside_force=outside_force,
        rewards=rewards,
        **marked("outside_force", named=named),
    )


COMPONENTS = (
    _battle(
        "thermopylae",
        4,
        6,
        _line(sages=1, ambassadors=1, vp=3),
        _line(Gain(sages=1), Gain(ambassadors=1), vp=1),
        _line(vp=1),
    ),
    _battle(
        "trojan-horse",
        4,
        4,
        _line(philosophers=1, science=1, vp=3),
        _line(science=1, vp=2),
        _line(science=1, vp=1),
        _line(vp=1),
    ),
    _battle(
        "marathon",
        4,
        3,
        _line(industry=1, culture=1, vp=2),
        _line(Gain(industry=1), Gain(culture=1), vp=2),
        _line(culture=1, vp=1),
        _line(vp=1),
    ),
    _battle(
        "alesia",
        4,
        5,
        _line(industry=1, military=1, vp=3),
        _line(Gain(industry=1), Gain(military=1), vp=2),
        _line(military=1, vp=1),
        _line(military=1),
    ),
    _battle(
        "cannae",
        4,
        4,
        _line(free_research=1, vp=2),
        _line(free_research=1, vp=1),
        _line(synergies=1, vp=1),
        _line(synergies=1),
    ),
    _battle("cremera", 4, 2, _line(spiritual=1, vp=2), _line(spiritual=1, vp=1), _line(vp=1)),
    _battle(
        "catalaunian-plains",
        6,
        9,
        _line(sages=2, vp=4),
        _line(sages=1, vp=2),
        _line(sages=1, vp=1),
        _line(sages=1),
    ),
    _battle(
        "fall-of-meroe",
        6,
        8,
        _line(builders=1, philosophers=1, vp=4),
        _line(Gain(builders=1), Gain(philosophers=1), vp=1),
        _line(vp=1),
        named="community",
    ),
    _battle(
        "poitiers",
        6,
        7,
        _line(military=1, philosophers=1, vp=3),
        _line(philosophers=1, vp=2),
        _line(philosophers=1, vp=1),
        _line(vp=1),
    ),
    _battle("roncevaux", 6, 5, _line(ambassadors=1, vp=3), _line(ambassadors=1, vp=2), _line(vp=1)),
    _battle(
        "clontarf",
        6,
        6,
        _line(builders=1, free_research=1, vp=2),
        _line(builders=1, free_research=1, vp=1),
        _line(vp=1),
    ),
    _battle(
        "jin-song-war",
        6,
        7,
        _line(military=1, science=1, vp=2),
        _line(science=1, vp=2),
        _line(science=1, vp=1),
        _line(vp=1),
        name="Jin-Song War",
    ),
    _battle(
        "agincourt",
        8,
        12,
        _line(population=2, free_research=1, vp=7),
        _line(synergies=1, vp=4),
        _line(synergies=1, vp=2),
        _line(vp=1),
    ),
    _battle(
        "sekigahara",
        8,
        11,
        _line(science=2, vp=7),
        _line(science=1, vp=4),
        _line(science=1, vp=1),
        named="community",
    ),
    _battle(
        "gettysburg",
        8,
        10,
        _line(free_research=2, vp=6),
        _line(free_research=1, military=1, vp=4),
        _line(military=1, vp=2),
        _line(military=1),
    ),
    _battle(
        "siege-of-constantinople",
        8,
        11,
        _line(builders=2, vp=6),
        _line(builders=1, vp=3),
        _line(builders=1, vp=2),
        _line(builders=1),
    ),
    _battle(
        "waterloo",
        8,
        9,
        _line(ambassadors=1, builders=1, vp=5),
        _line(Gain(ambassadors=1), Gain(builders=1), vp=3),
        _line(builders=1, vp=2),
        _line(vp=1),
    ),
    _battle(
        "conquest-of-chimor",
        8,
        8,
        _line(philosophers=1, spiritual=1, vp=5),
        _line(Gain(philosophers=1), Gain(spiritual=1), vp=2),
        _line(spiritual=1, vp=2),
        _line(vp=1),
    ),
    _battle("verdun", 9, 14, _line(vp=12), _line(vp=7), _line(vp=4), _line(vp=1)),
    _battle("okinawa", 9, 16, _line(vp=13), _line(vp=11), _line(vp=7), _line(vp=2)),
    _battle("stalingrad", 9, 13, _line(vp=10), _line(vp=7), _line(vp=2), _line(vp=1)),
    _battle("somme", 9, 15, _line(vp=11), _line(vp=10), _line(vp=5), _line(vp=1)),
    _battle("vietnam-war", 9, 10, _line(vp=8), _line(vp=3), _line(vp=1)),
    _battle("leningrad", 9, 12, _line(vp=9), _line(vp=6), _line(vp=3), _line(vp=1)),
)

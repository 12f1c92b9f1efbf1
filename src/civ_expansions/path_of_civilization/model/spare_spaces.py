"""Two spaces past the end of the printed population track, which packs and plugins may name."""

from collections.abc import Iterable

from .components import PopulationSpace

SPARE_SPACES = tuple(
    PopulationSpace(
        id=f"population-{space}",
        name=f"Spare Population Space {space}",
        copies=0,
        space=space,
        level=10,
        vp=vp,
        reconstructed=("level", "bonus", "vp"),
    )
    for space, vp in ((13, 8), (14, 10))
)


def population_track(spaces: Iterable[PopulationSpace]) -> list[PopulationSpace]:
    """Put the spaces in order. A spare one counts once it is changed, or another lies beyond it."""
    track = sorted(spaces, key=lambda each: each.space)
    while track and track[-1] in SPARE_SPACES:
        track.pop()
    return track

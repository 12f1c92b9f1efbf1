"""The techs: a module for each level, and Space Flight at the top."""

from ... import outcomes as do
from ...model.components import Tech
from ...model.effects import AtOnce
from . import level_1, level_2, level_3, level_4

SPACE_FLIGHT = Tech(
    id="space-flight",
    level=5,
    source="rulebook",
    effects=(AtOnce(do=(do.Win(victory="technology"),)),),
)

TECHS = (*level_1.TECHS, *level_2.TECHS, *level_3.TECHS, *level_4.TECHS, SPACE_FLIGHT)

"""The population track, the philosophy track and its benefit tokens.

The two tracks are from Arthur Johnston's transcription.
"""

from ..model.components import Benefit, PhilosophyLevel, PopulationSpace
from ..model.gain import Gain
from ..model.spare_spaces import SPARE_SPACES

COMPONENTS = (
    PopulationSpace(
        id="population-0",
        name="Population Space 0",
        space=0,
        level=4,
        source="community",
    ),
    PopulationSpace(
        id="population-1",
        name="Population Space 1",
        space=1,
        level=5,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-2",
        name="Population Space 2",
        space=2,
        level=6,
        source="community",
    ),
    PopulationSpace(
        id="population-3",
        name="Population Space 3",
        space=3,
        level=6,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-4",
        name="Population Space 4",
        space=4,
        level=7,
        source="community",
    ),
    PopulationSpace(
        id="population-5",
        name="Population Space 5",
        space=5,
        level=7,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-6",
        name="Population Space 6",
        space=6,
        level=8,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-7",
        name="Population Space 7",
        space=7,
        level=8,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-8",
        name="Population Space 8",
        space=8,
        level=9,
        bonus=Gain(ambassadors=1),
        source="community",
    ),
    PopulationSpace(
        id="population-9",
        name="Population Space 9",
        space=9,
        level=9,
        vp=1,
        source="community",
    ),
    PopulationSpace(
        id="population-10",
        name="Population Space 10",
        space=10,
        level=10,
        vp=2,
        source="community",
    ),
    PopulationSpace(
        id="population-11",
        name="Population Space 11",
        space=11,
        level=10,
        vp=3,
        source="community",
    ),
    PopulationSpace(
        id="population-12",
        name="Population Space 12",
        space=12,
        level=10,
        vp=4,
        source="community",
    ),
    *SPARE_SPACES,
    PhilosophyLevel(id="philosophy-1", level=1, cost=2, multiplier=1, vp=3, source="community"),
    PhilosophyLevel(id="philosophy-2", level=2, cost=2, multiplier=1, vp=6, source="community"),
    PhilosophyLevel(id="philosophy-3", level=3, cost=3, multiplier=2, vp=10, source="community"),
    PhilosophyLevel(id="philosophy-4", level=4, cost=4, multiplier=2, vp=15, source="community"),
    PhilosophyLevel(id="philosophy-5", level=5, cost=5, multiplier=3, vp=21, source="community"),
    Benefit(
        id="benefit-legacy", name="Legacy Benefit", gain=Gain(legacy=1), reconstructed=("copies",)
    ),
    Benefit(
        id="benefit-population",
        name="Population Benefit",
        gain=Gain(population=1),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-ambassador",
        name="Ambassador Benefit",
        gain=Gain(ambassadors=1),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-builder",
        name="Builder Benefit",
        gain=Gain(builders=1),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-sage", name="Sage Benefit", gain=Gain(sages=1), reconstructed=("copies", "gain")
    ),
    Benefit(
        id="benefit-unit", name="Unit Benefit", gain=Gain(units=1), reconstructed=("copies", "gain")
    ),
    Benefit(
        id="benefit-philosopher",
        name="Philosopher Benefit",
        gain=Gain(philosophers=1),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-research",
        name="Research Benefit",
        gain=Gain(free_research=1),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-synergy",
        name="Synergy Benefit",
        gain=Gain(synergies=2),
        reconstructed=("copies", "gain"),
    ),
    Benefit(
        id="benefit-vp",
        name="Victory Point Benefit",
        gain=Gain(vp=2),
        reconstructed=("copies", "gain"),
    ),
)

"""The strategy of ``strong``, as ``benchmarks/tune_civ2010.py`` fitted it by self-play."""

from .plans import Strategy

FITTED = Strategy(
    victory="economic",
    trade=1.0,
    production=0.26,
    culture=0.83,
    coin=20.15,
    tech=13.29,
    strength=0.59,
    foresight=12.57,
    settler=30.26,
    city=3.84,
    site=0.1,
    gatherer=1.58,
    army=26.86,
    marker=5.93,
    discovery=6.74,
    blockade=0.64,
    daring=0.7,
    vigilance=1.02,
    speed=6.14,
    water=3.24,
    unlocking=0.78,
    level=8.13,
    resource_uses=0.41,
    culture_uses=1.28,
    trade_uses=1.89,
    battles=1.2,
    saving=1.24,
    great_person=6.89,
)

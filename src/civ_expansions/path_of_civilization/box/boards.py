"""The five civilization boards."""

from ..model.components import Civilization
from ..model.gain import Gain

COMPONENTS = (
    Civilization(
        id="egypt",
        number=1,
        priority=("culture", "spiritual", "science", "industry", "military"),
        bonus=Gain(ambassadors=1),
        reconstructed=("number", "bonus", "priority"),
    ),
    Civilization(
        id="maya",
        number=2,
        priority=("spiritual", "culture", "military", "science", "industry"),
        bonus=Gain(philosophers=1),
        reconstructed=("number", "bonus", "priority"),
    ),
    Civilization(
        id="rome",
        number=3,
        priority=("military", "industry", "spiritual", "culture", "science"),
        bonus=Gain(units=1),
        reconstructed=("number", "bonus", "priority"),
    ),
    Civilization(
        id="china",
        number=4,
        priority=("industry", "science", "culture", "military", "spiritual"),
        bonus=Gain(sages=1),
        reconstructed=("number", "bonus", "priority"),
    ),
    Civilization(
        id="assyria",
        number=5,
        priority=("science", "military", "industry", "spiritual", "culture"),
        bonus=Gain(legacy=1),
        reconstructed=("number", "bonus", "priority"),
    ),
)

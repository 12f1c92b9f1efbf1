"""The ids that texts give as words, other than those that a field's type lists."""

from collections.abc import Iterator

from civcore.engine import Event, Offer, Question, Step, tag_of

from ..model.components import rank_name
from ..model.effects import Instead, When
from ..model.ruleset import Ruleset
from .types import TYPES

_ENDINGS = ("culture", "economic", "learning-game", "military", "technology")
_FIGURE_STATUSES = ("ready", "moving", "moved")
_TILE_MARKS = ("wonder", "coin")


def words(rules: Ruleset) -> Iterator[str]:
    """Yield the values of the domain ``word``."""
    yield from (*_ENDINGS, *_FIGURE_STATUSES, *_TILE_MARKS)
    for kind in rules.unit_types.values():
        for word in (rank_name(kind, name) for name in kind.ranks):
            if isinstance(word, str):
                yield word.removeprefix("rank:")
    yield from _triggers(rules)


def _triggers(rules: Ruleset) -> Iterator[str]:
    """Yield what a ``When`` or an ``Instead`` names, or could name in a pack."""
    for cls in TYPES:
        is_question = issubclass(cls, Question | Offer)
        if issubclass(cls, Event | Step) and "seat" in cls.__struct_fields__ and not is_question:
            yield tag_of(cls)
    for effect in rules._effects:
        if isinstance(effect, When | Instead):
            yield effect.event if isinstance(effect, When) else effect.step

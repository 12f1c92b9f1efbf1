"""A view as a fixed number of values from 0 to 1, for learning.

The table comes first, then the viewer's own sealed answers, then each player clockwise from the
viewer, so that one policy can play any seat, then any Automa.
"""

from collections.abc import Callable, Sequence

from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.answers import Buy
from ..model.ids import (
    AGENTS,
    BATTLE_ROUNDS,
    CHALLENGE_ROUNDS,
    MAX_RESEARCH,
    PHASES,
    ROUNDS,
    SLOTS,
    TYPES,
)
from ..model.ruleset import Ruleset
from ..model.state import Player
from .view import View

_ZONES = {"hand": 4, "left": SLOTS, "right": SLOTS, "retired": 6}
_FIGURES: dict[str, int] = {
    **dict.fromkeys(AGENTS, 20),
    **dict.fromkeys(TYPES, MAX_RESEARCH),
    "free_research": 10,
    "synergies": 10,
    "legacy": 30,
    "vp": 120,
    "last_battle_vp": 15,
}


def _scales(rules: Ruleset) -> Features:
    yield from each(("round",), range(1, ROUNDS + 1))
    yield from each(("phase",), PHASES)
    yield from each(("question",), rules.questions)
    for pile in rules.piles:
        yield ("library", pile.id), max(1, pile.copies)
    yield from each(("wonders",), rules.wonders)
    yield from each(("leaders",), rules.leaders)
    yield from each(("challenges",), rules.challenges)
    yield from each(("battles",), rules.battles)
    yield ("resolved",), len(CHALLENGE_ROUNDS + BATTLE_ROUNDS)
    for index in range(len(rules.philosophy)):
        yield from each(("benefits", index), rules.benefits)
    yield from each(("claimed",), rules.cards)
    yield from each(("barred",), rules.cards)
    yield from each(("sealed",), rules.actions.all, 4)
    for place in seats_from(0, rules.players):
        yield from each((place, "civilization"), rules.civilizations)
        yield from (((place, name), scale) for name, scale in _FIGURES.items())
        yield (place, "population"), max(1, len(rules.population) - 1)
        yield (place, "philosophy"), max(1, len(rules.philosophy))
        yield (place, "score"), 200
        for zone, scale in _ZONES.items():
            yield from each((place, zone), rules.technologies, scale)
        yield from each((place, "marks"), [pile.id for pile in rules.piles])
        yield from each((place, "leader"), rules.leaders)
        yield from each((place, "graveyard"), rules.leaders)
        yield from each((place, "wonders"), rules.wonders)
        yield from each((place, "sages"), CHALLENGE_ROUNDS, 6)
        yield from each((place, "units"), BATTLE_ROUNDS, 6)
    if rules.solo:
        yield from each(("automa",), rules.automas)
        yield from each(("automa", "actions"), rules.automa_actions)
        yield from each(("automa", "desires"), TYPES, len(TYPES) - 1)
        yield ("automa", "philosophy"), max(1, len(rules.philosophy))


def _player(place: str, player: Player) -> Features:
    yield (place, "civilization", player.civilization), 1
    for name in (*_FIGURES, "population", "philosophy"):
        yield (place, name), getattr(player, name)
    for zone in (*_ZONES, "graveyard", "wonders"):
        yield from each((place, zone), getattr(player, zone))
    yield (place, "leader", player.leader), 1
    yield from each((place, "marks"), [mark.technology for mark in player.marks])
    for waiting in player.waiting:
        yield (place, waiting.agent, waiting.round), waiting.count


def _features(view: View) -> Features:
    yield ("round", view.round), 1
    yield ("phase", view.phase), 1
    yield ("question", view.question and view.question.kind), 1
    for name, copies in view.library.items():
        yield ("library", name), copies
    for row in ("wonders", "leaders", "challenges", "battles", "sealed"):
        yield from each((row,), getattr(view, row))
    yield ("resolved",), len(view.resolved)
    for index, tokens in enumerate(view.benefits):
        yield from each(("benefits", index), tokens)
    yield from each(("claimed",), [claim.card for claim in view.claims])
    if view.question:  # The open claim that the viewer may keep counts as an answer of its own.
        yield from each(("sealed",), [Buy(c.card) for c in view.claims if c.seat == view.seat])
    yield from each(("barred",), [c.card for c in view.lost_claims if c.seat == view.seat])
    for seat, place in enumerate(seats_from(view.seat, len(view.players))):
        yield from _player(place, view.players[seat])
        yield (place, "score"), view.scores[seat]
    if automa := view.automa:
        yield ("automa", automa.card), 1
        yield from each(("automa", "actions"), automa.actions)
        yield from ((("automa", "desires", t), place) for place, t in enumerate(automa.desires))
        yield ("automa", "philosophy"), automa.philosophy


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """Return the function that encodes the views of games with that ruleset."""
    return NamedNumbers(_scales(rules), _features)

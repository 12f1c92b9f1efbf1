"""The challenges and battles to come, and the agents that wait for them."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from civcore.engine import Cause

from ..events import AgentsReserved, AgentsSpent
from ..model.components import Battle, Challenge
from ..model.gain import Gain, times
from ..model.ruleset import Context
from ..model.state import Waiting
from .gains import ONE, receive

E = TypeVar("E", Challenge, Battle)
Bowl = Literal["sages", "units"]


def _first_unresolved(g: Context, cards: Iterable[E]) -> E | None:
    for card in cards:
        if card.round >= g.state.round and card.ref not in g.state.resolved:
            return card
    return None


def next_challenge(g: Context) -> Challenge | None:
    """Return the challenge before which the bowl of sages stands, or None after the last."""
    return _first_unresolved(g, map(g.rules.challenges.__getitem__, g.state.challenges))


def next_battle(g: Context) -> Battle | None:
    """Return the battle before which the bowl of units stands, or None after the last."""
    return _first_unresolved(g, map(g.rules.battles.__getitem__, g.state.battles))


def _bowl_round(g: Context, agent: Bowl) -> int | None:
    card = next_challenge(g) if agent == "sages" else next_battle(g)
    return card.round if card else None


def reserve(g: Context, seat: int, waiting: Waiting) -> None:
    """Set agents before an event: in the bowl if it stands there, and lost if that is past."""
    bowl = _bowl_round(g, waiting.agent)
    agents = Gain(**{str(waiting.agent): waiting.count})
    if bowl == waiting.round:
        receive(g, seat, agents, waiting.source)
    elif bowl is not None and bowl < waiting.round:
        g.state.players[seat].waiting += (waiting,)
        g.emit(
            AgentsReserved(
                seat=seat, agents=agents, round=waiting.round, cause=Cause(waiting.source)
            )
        )


def empty_bowl(g: Context, seat: int, agent: Bowl) -> None:
    """Spend all of a seat's sages, or all of its units, on the event under way."""
    player = g.state.players[seat]
    if count := getattr(player, agent):
        setattr(player, agent, 0)
        g.emit(AgentsSpent(seat, times(ONE[agent], count)))


def move_bowl(g: Context, agent: Bowl, resolved: str) -> None:
    """End an event. The bowl goes on to the next, and takes in the agents waiting there."""
    g.state.resolved += (resolved,)
    for seat, player in enumerate(g.state.players):
        for waiting in player.waiting:
            if (waiting.agent, waiting.round) == (agent, _bowl_round(g, agent)):
                player.waiting = tuple(each for each in player.waiting if each != waiting)
                reserve(g, seat, waiting)

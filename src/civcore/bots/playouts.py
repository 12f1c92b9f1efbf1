"""Playing a sampled game forward, through a tree that all samples share."""

from collections.abc import Callable, Sequence
from math import isqrt, sqrt
from random import Random

from civcore import Action, Bot, Game

from .portable import log

Evaluation = Callable[[Game], Sequence[float]]

_EXPLORATION = 0.3
_VISITS_BEFORE_BRANCHING = 16


class Node:
    """An action in the tree. Its value is to the seat that takes it."""

    __slots__ = ("available", "children", "total", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.available = 0
        """How many samples offered the action: what UCB counts in an information set."""
        self.total = 0.0
        self.children: dict[tuple[int, Action], Node] = {}

    def bound(self) -> float:
        return self.total / self.visits + _EXPLORATION * sqrt(log(self.available) / self.visits)


class Playouts:
    """How one search plays on from a position, and what it makes of where it stops."""

    def __init__(self, policy: Bot, evaluate: Evaluation | None, rounds: int, depth: int) -> None:
        self._policy = policy
        self._evaluate = evaluate
        self._rounds = rounds
        self._depth = depth

    def answer_for_others(self, game: Game, seat: int, rng: Random) -> None:
        """Seal the other seats' simultaneous choices, which cannot depend on this seat's."""
        while others := [each for each in game.to_act if each != seat]:
            game.apply(others[0], self._policy.choose(game.seat(others[0]), rng))

    def value(self, game: Game, seat: int, action: Action, node: Node, rng: Random) -> float:
        """Take the action, play on, grow the tree under its node, and judge for that seat."""
        last_round = game.state.round + self._rounds - 1
        game.apply(seat, action)
        path = [(seat, node)]
        for _ in range(self._depth):
            if game.is_over or game.state.round > last_round:
                break
            mover = game.to_act[0]
            if node.visits >= _VISITS_BEFORE_BRANCHING:
                action = self._select(game, mover, node, rng)
                node = node.children[mover, action]
                path.append((mover, node))
            else:
                action = self._policy.choose(game.seat(mover), rng)
            game.apply(mover, action)
        values = self._judge(game)
        for mover, node in path:
            node.visits += 1
            node.total += values[mover]
        return values[seat]

    def _select(self, game: Game, mover: int, node: Node, rng: Random) -> Action:
        """UCB among the tried actions that this sample offers, widening as visits grow."""
        menu, children = game.legal_actions(mover), node.children
        tried = [action for action in menu if (mover, action) in children]
        for action in tried:
            children[mover, action].available += 1
        if len(tried) >= min(len(menu), isqrt(node.visits // _VISITS_BEFORE_BRANCHING)):
            return max(tried, key=lambda action: children[mover, action].bound())
        action = self._policy.choose(game.seat(mover), rng)
        if action in tried:
            action = rng.choice([each for each in menu if each not in tried])
        children[mover, action] = child = Node()
        child.available = 1
        return action

    def _judge(self, game: Game) -> Sequence[float]:
        result, seats = game.result, range(game.players)
        if result is None:
            return self._evaluate(game) if self._evaluate else [1 / game.players for _ in seats]
        winners = result.winners
        if result.truncated:
            winners = tuple(seat for seat in seats if result.scores[seat] == max(result.scores))
        return [1 / len(winners) if seat in winners else 0 for seat in seats]

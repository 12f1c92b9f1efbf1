"""What both environments share: one game after another, with rewards."""

from random import Random
from typing import SupportsIndex

from civcore import CivError, Game, IllegalAction, SetupError
from civcore.arena.recipe import Recipe
from civcore.engine import unknown

from .encoding import Encoding

RENDER_MODES = ["ansi"]


class Episodes:
    """The game in play, and how it ended."""

    def __init__(
        self, recipe: Recipe, illegal_reward: float | None, render_mode: str | None, version: int
    ):
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(unknown("render mode", render_mode, RENDER_MODES))
        self.recipe = recipe
        self.encoding = Encoding(recipe, version)
        self.offence: tuple[int, str] | None = None
        """The seat whose illegal action ended the episode, and why it was illegal."""
        self._illegal_reward = illegal_reward
        self._game: Game | None = None
        self._seeds = Random()
        self._told = 0

    @property
    def game(self) -> Game:
        if self._game is None:
            raise CivError("call reset() first")
        return self._game

    def begin(self, seed: int | None) -> int:
        """Start the game with that seed, or the next after the last seed given. Return its seed."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            seed = int(seed)
            self._seeds.seed(seed)
        self._game, self.offence, self._told = self.recipe.start(seed), None, 0
        return seed

    def act(self, seat: int, number: SupportsIndex | None) -> None:
        action = self.encoding.action(number)
        try:
            self.game.apply(seat, action)
        except IllegalAction as error:
            if self._illegal_reward is None or action in self.game.legal_actions(seat):
                raise
            self.offence = (seat, f"{action}: {error}")

    @property
    def truncated(self) -> bool:
        return self.game.result is not None and self.game.result.truncated

    @property
    def is_over(self) -> bool:
        return self.offence is not None or self.game.is_over

    def reward(self, seat: int) -> float:
        result = self.game.result
        if self.offence:
            return float(self._illegal_reward or 0) if self.offence[0] == seat else 0.0
        # Where several play and nobody wins, nobody has lost; alone, not to win is to lose.
        if result is None or result.truncated or (self.game.players > 1 and not result.winners):
            return 0.0
        return 1.0 if seat in result.winners else -1.0

    def info(self, seat: int) -> dict[str, object]:
        if self.offence and self.offence[0] == seat:
            return {"illegal_action": self.offence[1]}
        result = self.game.result
        return {"reason": result.reason, "score": result.scores[seat]} if result else {}

    def story(self, seat: int | None) -> str:
        """What that seat has seen happen since this was last asked."""
        events = self.game.events(seat, self._told)
        self._told += len(events)
        return "\n".join(str(self.game.describe(event)) for event in events)

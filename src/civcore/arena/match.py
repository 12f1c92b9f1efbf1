"""Playing one game of a batch, wherever it runs."""

import traceback
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from uuid import UUID, uuid4

from civcore import Action, Bot, Game
from civcore.bots import BotSource, bot_name, create_bot

from .details.reading import details_of
from .outcome import Failure, GameOutcome
from .recipe import Recipe


def seated(bot: BotSource, recipe: Recipe) -> Bot:
    """A bot for one seat of one game. An object is copied, so that no game affects another."""
    return create_bot(deepcopy(bot), recipe.game, recipe.expansions)


def bot_rng(seed: int, seat: int) -> Random:
    """A seat's own generator, which says nothing of the game's dice or of other seats'."""
    return Random(f"bot {seat} of game {seed}")


@dataclass(frozen=True)
class Match:
    """Who plays what. Called with a seed, it plays that game."""

    recipe: Recipe = field(compare=False)
    bots: Sequence[BotSource] = field(compare=False)
    keep: bool = False
    details: bool = False
    token: UUID = field(default_factory=uuid4)

    def __call__(self, seed: int) -> GameOutcome:
        # Seats rotate with the seed, so that one game can be played again by itself.
        lineup = [self.bots[(seed + seat) % len(self.bots)] for seat in range(self.recipe.players)]
        return _play(_first_copy(self), lineup, seed)

    def check(self) -> None:
        self.recipe.rules()
        for bot in self.bots:
            seated(bot, self.recipe)


@dataclass(frozen=True)
class Rematch:
    """Called with a seed, it plays that game without a change and with it."""

    before: Match
    after: Match

    def __call__(self, seed: int) -> tuple[GameOutcome, GameOutcome]:
        return self.before(seed), self.after(seed)

    def check(self) -> None:
        self.before.check()  # The other differs only by a pack, which it carries.


@lru_cache(maxsize=4)
def _first_copy(match: Match) -> Match:
    """A worker unpickles plugin objects anew for each game, and each would be a new ruleset."""
    return match


def _play(match: Match, lineup: Sequence[BotSource], seed: int) -> GameOutcome:
    recipe = match.recipe
    game: Game | None = None
    seat: int | None = None
    action: Action | None = None
    decisions = 0
    names = tuple(map(bot_name, lineup))
    try:
        game = recipe.start(seed)
        table = [(seated(b, recipe), game.seat(s), bot_rng(seed, s)) for s, b in enumerate(lineup)]
        while (result := game.result) is None:
            seat, action = game.to_act[0], None
            bot, handle, rng = table[seat]
            action = bot.choose(handle, rng)
            game.apply(seat, action)
            action = None
            decisions += 1
        return GameOutcome(
            seed=seed,
            bots=names,
            civilizations=_civilizations(game),
            winners=result.winners,
            scores=result.scores,
            reason=result.reason,
            rounds=game.state.round,
            decisions=decisions,
            save=game.save() if match.keep else None,
            details=details_of(game) if match.details else None,
        )
    except (Exception, SystemExit) as error:
        return GameOutcome(
            seed=seed,
            bots=names,
            reason="error",
            rounds=game.state.round if game else 0,
            decisions=decisions,
            failure=_failure(error, game, seat, action),
        )


def _civilizations(game: Game) -> tuple[str, ...]:
    players = getattr(game.view(None), "players", ())
    found = [getattr(player, "civilization", None) for player in players]
    return tuple(map(str, found)) if all(found) else ()


def _failure(
    error: BaseException, game: Game | None, seat: int | None, action: Action | None
) -> Failure:
    save = None
    with suppress(Exception):  # The plugin at fault may have left what cannot be saved.
        save = game.save() if game else None
    return Failure(
        error=f"{type(error).__name__}: {error}".removesuffix(": "),
        traceback="".join(traceback.format_exception(error)),
        seat=seat,
        action=None if action is None else str(action),
        save=save,
    )

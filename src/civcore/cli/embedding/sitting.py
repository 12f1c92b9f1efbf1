"""The dialogue with the people at one terminal."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from civcore import Action, Bot, Choice, Decline, Done, Game, IllegalAction
from civcore.engine import title, unknown

from ..common import say
from .board import board, standing
from .files import replace_file

_HELP = "Type a number or an action's text form, or: board, menu, log, info NAME, undo, quit."
_PASSES = (Done(), Decline())


class Sitting:
    """Plays a game until it ends or someone quits. A seat with no bot is a person's."""

    def __init__(self, game: Game, bots: Sequence[Bot | None], rng: Random, path: Path) -> None:
        self._game = game
        self._bots = bots
        self._rng = rng
        self._path = path
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._before: list[Game] = []
        """The game as it stood before each choice that a person made."""
        self._heard: dict[int | None, int] = {}
        self._board: list[str] = []
        self._seated: int | None = None

    def run(self) -> None:
        self._save()
        say(f"Saving to {self._path} after each action. {_HELP}")
        try:
            while not self._game.is_over:
                self._step()
        except (EOFError, KeyboardInterrupt):
            say()
            say(f"Saved. To go on: civcore play --resume {shlex.quote(str(self._path))}")
            return
        self._tell(self._people[0] if len(self._people) == 1 else None)
        for line in standing(self._game):
            say(line)

    def _save(self) -> None:
        replace_file(self._path, self._game.save())

    def _step(self) -> None:
        game = self._game
        seat = self._seated if self._seated in game.to_act else game.to_act[0]
        assert seat is not None
        legal = game.legal_actions(seat)
        if (bot := self._bots[seat]) is not None:
            game.apply(seat, bot.choose(game.seat(seat), self._rng))
        elif len(legal) == 1 and legal[0] in _PASSES:
            game.apply(seat, legal[0])
        elif (action := self._ask(seat)) is None:
            self._game = self._before.pop()
            self._heard = {s: min(n, len(self._game.events(s))) for s, n in self._heard.items()}
            say("Taken back.")
        else:
            self._before.append(game.copy())
            game.apply(seat, action)
        self._save()
        if not self._people:
            self._tell(None)

    def _tell(self, seat: int | None) -> None:
        """Print what has happened since that seat was last told."""
        story = self._game.events(seat)
        for event in story[self._heard.get(seat, 0) :]:
            say(f"  {self._game.describe(event)}")
        self._heard[seat] = len(story)

    def _hand_over(self, seat: int) -> None:
        if len(self._people) > 1 and seat != self._seated:
            if self._seated is not None and sys.stdout.isatty():
                print("\x1b[H\x1b[2J\x1b[3J", end="")  # The last player's secrets, scrollback too.
            say(f"Pass the keyboard to {self._game.seat_name(seat)}, then press Enter.")
            input()
            self._board = []
        self._seated = seat

    def _show_board(self, seat: int, *, always: bool = False) -> None:
        lines = board(self._game, seat)
        if always or lines != self._board:
            for line in ("", *lines, ""):
                say(line)
        self._board = lines

    def _show_menu(self, seat: int, menu: Sequence[Choice]) -> None:
        say(f"{self._game.seat_name(seat)}: {self._game.view(seat).question.prompt}")
        headed = len(menu) > 8 and len({choice.group for choice in menu}) > 1
        for number, choice in enumerate(menu, 1):
            if headed and (number == 1 or choice.group != menu[number - 2].group):
                say(f" {title(choice.group)}")
            say(f"{number:5}. {choice.label}")

    def _ask(self, seat: int) -> Action | None:
        """The action that the person chooses, or None for an undo."""
        self._hand_over(seat)
        self._show_board(seat)
        self._tell(seat)
        menu = self._game.menu(seat)
        self._show_menu(seat, menu)
        numbered = {str(number): choice.action for number, choice in enumerate(menu, 1)}
        while True:
            match (typed := input("> ").strip().lower()).split():
                case [word] if word in numbered:
                    return numbered[word]
                case [word] if word.isdigit():
                    say(f"Choose from 1 to {len(menu)}.")
                case ["undo" | "u"] if self._before:
                    return None
                case ["undo" | "u"]:
                    say("There is no choice to take back.")
                case ["quit" | "q"]:
                    raise EOFError
                case ["board" | "b"]:
                    self._show_board(seat, always=True)
                case ["menu" | "m"]:
                    self._show_menu(seat, menu)
                case ["log"]:
                    self._heard[seat] = 0
                    self._tell(seat)
                case ["info", *words] if words:
                    self._explain(" ".join(words))
                case [] | ["help" | "?" | "info"]:
                    say(_HELP)
                case _:
                    if (action := self._read(seat, typed)) is not None:
                        return action

    def _read(self, seat: int, typed: str) -> Action | None:
        try:
            action = self._game.parse_action(typed)
        except IllegalAction as error:
            say(error.reason)
            return None
        if (reason := self._game.why_not(seat, action)) is not None:
            say(reason)
            return None
        return action

    def _explain(self, name: str) -> None:
        box = self._game.rules.catalogue.values()
        found = [each for each in box if name in (each.id, each.ref, each.name.lower())]
        for each in found:
            say(f"{each.name} ({each.kind}): {each.describe()}")
        if not found:
            say(unknown("component", name, dict.fromkeys(each.id for each in box)))

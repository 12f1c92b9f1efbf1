"""The dialogue with the people at one terminal."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from civcore import Action, Bot, Choice, Decline, Done, Game, IllegalAction, Message, Words
from civcore.engine import Phrase
from civcore.toolkit.sheets.writing import panel_lines

from ..common import say
from . import dialogue
from .board import board_sections, menu_lines, standing
from .files import replace_file
from .info import about_choice, about_name

_PASSES = ((Done(),), (Decline(),))


def _say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


class Sitting:
    """Plays a game until it ends or someone quits. A seat with no bot is a person's."""

    def __init__(
        self, game: Game, bots: Sequence[Bot | None], rng: Random, path: Path, lang: str
    ) -> None:
        self._game = game
        self._bots = bots
        self._rng = rng
        self._path = path
        self._lang = lang
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._onlooker = self._people[0] if len(self._people) == 1 else None
        """Whose story is told when nobody is being asked."""
        self._before: list[Game] = []
        """The game as it stood before each choice that a person made."""
        self._heard: dict[int | None, int] = {}
        self._board: list[list[str]] = []
        """The sections of the board as they were last shown."""
        self._seated: int | None = None

    @property
    def _words(self) -> Words:
        return self._game.words(self._lang)

    def _say(self, message: Message | Phrase, **params: object) -> None:
        say(self._words.say(message, **params))

    def run(self) -> None:
        self._save()
        saving = self._words.say(dialogue.SAVING, path=str(self._path))
        say(f"{saving} {self._words.say(dialogue.HELP, **dialogue.COMMANDS)}")
        try:
            while not self._game.is_over:
                self._step()
        except (EOFError, KeyboardInterrupt):
            say()
            flags = [] if self._lang == "en" else ["--lang", self._lang]
            command = shlex.join(["civcore", "play", "--resume", str(self._path), *flags])
            self._say(dialogue.SAVED, command=command)
            return
        self._tell(self._onlooker)
        say()
        result = self._game.inspect(self._onlooker, "result")
        _say_all(panel_lines(self._words, result, self._onlooker))
        say()
        _say_all(standing(self._words, self._game))

    def _save(self) -> None:
        replace_file(self._path, self._game.save())

    def _is_passed_for(self, game: Game, seat: int) -> bool:
        """Among people nobody is, or else being asked would tell the others of a hidden card."""
        return len(self._people) == 1 and game.legal_actions(seat) in _PASSES

    def _step(self) -> None:
        game = self._game
        seat = self._seated if self._seated in game.to_act else game.to_act[0]
        assert seat is not None
        if (bot := self._bots[seat]) is not None:
            game.apply(seat, bot.choose(game.seat(seat), self._rng))
        elif self._is_passed_for(game, seat):
            game.apply(seat, game.default_action(seat))
        else:
            self._ask(seat)
        self._save()
        if all(person in self._game.state.resigned for person in self._people):
            self._tell(self._onlooker)

    def _tell(self, seat: int | None) -> None:
        """Print what has happened since that seat was last told."""
        story, words = self._game.events(seat), self._words
        for event in story[self._heard.get(seat, 0) :]:
            say(f"  {words.say(self._game.describe(event))}")
        self._heard[seat] = len(story)

    def _hand_over(self, seat: int) -> None:
        if len(self._people) > 1 and seat != self._seated:
            if self._seated is not None and sys.stdout.isatty():
                print("\x1b[H\x1b[2J\x1b[3J", end="")  # The last player's secrets, scrollback too.
            self._say(dialogue.HAND_OVER, seat=seat)
            input()
            self._board = []
        self._seated = seat

    def _show_board(self, seat: int, *, always: bool = False) -> None:
        """Print the sections of the board that have changed, or all of them."""
        sections = board_sections(self._game, seat, self._lang)
        lines = [line for each in sections if always or each not in self._board for line in each]
        if lines:
            _say_all(["", *lines, ""])
        self._board = sections

    def _show_menu(self, seat: int, menu: Sequence[Choice]) -> None:
        self._say(dialogue.QUESTION, seat=seat, prompt=self._game.view(seat).question.prompt)
        _say_all(menu_lines(self._words, menu))

    def _ask(self, seat: int) -> None:
        """Talk with the person until they have changed the game."""
        self._hand_over(seat)
        self._show_board(seat)
        self._tell(seat)
        menu = self._game.menu(seat)
        self._show_menu(seat, menu)
        while not self._obey(seat, menu, input("> ").strip().lower()):
            pass

    def _obey(self, seat: int, menu: Sequence[Choice], typed: str) -> bool:
        """Do what was typed, and say whether it changed the game."""
        numbered = {str(number): choice for number, choice in enumerate(menu, 1)}
        match dialogue.in_english(self._words, typed):
            case [word] if word in numbered:
                return self._play(seat, numbered[word].action)
            case ["info", word] if word in numbered:
                _say_all(about_choice(self._words, self._game.seat(seat), numbered[word]))
            case [word] | ["info", word] if word.isdigit():
                self._say(dialogue.OUT_OF_RANGE, last=len(menu))
            case ["undo" | "u"] if self._before:
                return self._go_back_to(self._before[-1])
            case ["undo" | "u"]:
                self._say(dialogue.NO_CHOICE_MADE)
            case ["back"]:
                return self._take_back(seat)
            case ["resign"]:
                return self._resign(seat)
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
                _say_all(about_name(self._words, self._game.seat(seat), " ".join(words)))
            case [] | ["help" | "?" | "info"]:
                self._say(dialogue.HELP, **dialogue.COMMANDS)
            case _:
                try:
                    action = self._game.parse_action(typed)
                except IllegalAction as error:
                    # Text forms are English, and so is what is wrong with one.
                    self._say(error.reason if self._lang == "en" else dialogue.NOT_UNDERSTOOD)
                else:
                    return self._play(seat, action)
        return False

    def _play(self, seat: int, action: Action) -> bool:
        if (reason := self._game.why_not(seat, action)) is not None:
            self._say(reason)
            return False
        self._before.append(self._game.copy())
        self._game.apply(seat, action)
        return True

    def _take_back(self, seat: int) -> bool:
        """Unmake the seat's last choice, with any passes that were then made for it."""
        earlier = self._game.copy()
        try:
            earlier.take_back(seat)
            while self._is_passed_for(earlier, seat):
                earlier.take_back(seat)
        except IllegalAction as error:
            self._say(error.reason)
            return False
        return self._go_back_to(earlier)

    def _go_back_to(self, earlier: Game) -> bool:
        records = len(earlier.history)
        while self._before and len(self._before[-1].history) >= records:
            self._before.pop()
        self._game = earlier
        self._heard = {s: min(n, len(earlier.events(s))) for s, n in self._heard.items()}
        self._say(dialogue.TAKEN_BACK)
        return True

    def _resign(self, seat: int) -> bool:
        self._say(dialogue.REALLY_RESIGN, seat=seat, **dialogue.COMMANDS)
        if dialogue.in_english(self._words, input("> ").lower()) not in (["yes"], ["y"]):
            self._say(dialogue.PLAY_ON)
            return False
        self._before.append(self._game.copy())
        self._game.resign(seat)
        return True

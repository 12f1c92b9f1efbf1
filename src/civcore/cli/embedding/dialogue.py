"""What the terminal game says for itself, and the commands that it understands."""

from civcore import Words
from civcore.engine import Fragment, Phrase

from .info import plain

HELP = Phrase(
    "terminal-help",
    "Type a number or an action's text form, or: "
    "{board}, {menu}, {log}, {info} NAME, {info} NUMBER, {back}, {undo}, {resign}, {quit}.",
)
SAVING = Phrase("terminal-saving", "Saving to {path} after each action.")
SAVED = Phrase("terminal-saved", "Saved. To go on: {command}")
HAND_OVER = Phrase("terminal-hand-over", "Pass the keyboard to {seat:seat}, then press Enter.")
QUESTION = Fragment("terminal-question", "{seat:seat}: {prompt}")
OUT_OF_RANGE = Phrase("terminal-out-of-range", "Choose from 1 to {last}.")
NOT_UNDERSTOOD = Phrase("terminal-not-understood", "That is no choice and no command.")
NO_CHOICE_MADE = Phrase("terminal-no-choice-made", "There is no choice to take back.")
TAKEN_BACK = Phrase("terminal-taken-back", "Taken back.")
REALLY_RESIGN = Phrase(
    "terminal-really-resign", "Resign as {seat:seat}? You could no longer win. Type {yes} or {no}."
)
PLAY_ON = Phrase("terminal-play-on", "You play on.")

COMMANDS = {
    each.template: each()
    for each in (
        Fragment("command-board", "board"),
        Fragment("command-menu", "menu"),
        Fragment("command-log", "log"),
        Fragment("command-info", "info"),
        Fragment("command-back", "back"),
        Fragment("command-undo", "undo"),
        Fragment("command-resign", "resign"),
        Fragment("command-quit", "quit"),
        Fragment("command-help", "help"),
        Fragment("command-yes", "yes"),
        Fragment("command-no", "no"),
    )
}


def in_english(words: Words, typed: str) -> list[str]:
    """Split a line into words. A command may be typed in English or in the players' language."""
    english = {plain(words.say(message)): command for command, message in COMMANDS.items()}
    split = typed.split()
    return [english.get(plain(first), first) for first in split[:1]] + split[1:]

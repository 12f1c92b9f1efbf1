"""Any game as lines of text."""

from collections.abc import Iterator, Sequence

from civcore import Choice, Game, Words
from civcore.engine import Fragment, Phrase
from civcore.toolkit.sheets import writer
from civcore.toolkit.sheets.wording import TITLE
from civcore.toolkit.sheets.writing import panel_lines

_MOST_UNHEADED = 8

_WAITING = Phrase("terminal-waiting", "Round {round}: waiting for {seats:seat}.")
_RESIGNED = Phrase("terminal-resigned", "Resigned: {seats:seat}.")
_FINAL_SCORE = Phrase("terminal-final-score", "Final score ({reason:words}):")
_SCORE = Fragment("terminal-score", "{seat:seat}: {score}")
_WINNERS_SCORE = Fragment("terminal-score-winner", "{seat:seat}: {score} (winner)")
_RESIGNED_SCORE = Fragment("terminal-score-resigned", "{seat:seat}: {score} (resigned)")


def board(game: Game, seat: int | None, lang: str = "en") -> list[str]:
    """The seat's view as the game writes it or, if it has no way of its own, as its panels."""
    writers = game.rules.provided("civcore_text") or [writer(game.rules)]
    with game.rules.naming():
        text: str = writers[-1](game._worded_view(seat, lang))
    return text.split("\n")


def board_sections(game: Game, seat: int, lang: str) -> list[list[str]]:
    """The board's map and each of its panels, or all of it as one if it is written otherwise."""
    lines, words = board(game, seat, lang), game.words(lang)
    panels = [[*panel_lines(words, panel, seat)] for panel in game.panels(seat)]
    tail = [line for panel in panels for line in panel]
    map_ends = len(lines) - len(tail)
    return [lines[:map_ends], *panels] if lines[map_ends:] == tail else [lines]


def menu_lines(words: Words, menu: Sequence[Choice]) -> Iterator[str]:
    """The choices by number, each with its cost and its warnings."""
    headed = len(menu) > _MOST_UNHEADED and len({choice.group for choice in menu}) > 1
    for number, choice in enumerate(menu, 1):
        if headed and (number == 1 or choice.group != menu[number - 2].group):
            yield f" {words.say(TITLE, word=choice.group)}"
        label, cost = words.say(choice.label), ", ".join(map(words.say, choice.cost))
        is_told = not cost or f"({cost})" in label
        yield f"{number:5}. {label}" + ("" if is_told else f"  [{cost}]")
        yield from (f"       ! {words.say(warning)}" for warning in choice.warnings)


def standing(words: Words, game: Game) -> Iterator[str]:
    """The final scores, or who is due to act."""
    view = game.view(None)
    if game.result is None:
        yield words.say(_WAITING, round=view.round, seats=game.to_act)
        if view.resigned:
            yield words.say(_RESIGNED, seats=view.resigned)
        return
    if words.lang == "en":
        yield f"Final score ({game.result.reason}):"  # Scripts read the reason's id here.
    else:
        yield words.say(_FINAL_SCORE, reason=game.result.reason)
    for seat, score in enumerate(game.result.scores):
        line = _WINNERS_SCORE if seat in game.result.winners else _SCORE
        line = _RESIGNED_SCORE if seat in view.resigned else line
        yield f"  {words.say(line, seat=seat, score=score)}"

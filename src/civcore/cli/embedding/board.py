"""Any game as lines of text."""

from collections.abc import Iterator, Sequence

from civcore import Choice, Game
from civcore.engine import title
from civcore.toolkit.sheets import writer
from civcore.toolkit.sheets.writing import panel_lines

_MOST_UNHEADED = 8


def board(game: Game, seat: int | None) -> list[str]:
    """The seat's view as the game writes it or, if it has no way of its own, as its panels."""
    writers = game.rules.provided("civcore_text") or [writer(game.rules)]
    with game.rules.naming():
        text: str = writers[-1](game.view(seat))
    return text.split("\n")


def board_sections(game: Game, seat: int) -> list[list[str]]:
    """The board's map and each of its panels, or all of it as one if it is written otherwise."""
    lines = board(game, seat)
    panels = [[*panel_lines(panel, seat)] for panel in game.panels(seat)]
    tail = [line for panel in panels for line in panel]
    map_ends = len(lines) - len(tail)
    return [lines[:map_ends], *panels] if lines[map_ends:] == tail else [lines]


def menu_lines(menu: Sequence[Choice]) -> Iterator[str]:
    """The choices by number, each with its cost and its warnings."""
    headed = len(menu) > _MOST_UNHEADED and len({choice.group for choice in menu}) > 1
    for number, choice in enumerate(menu, 1):
        if headed and (number == 1 or choice.group != menu[number - 2].group):
            yield f" {title(choice.group)}"
        cost = ", ".join(map(str, choice.cost))
        is_told = not cost or f"({cost})" in choice.label.text
        yield f"{number:5}. {choice.label}" + ("" if is_told else f"  [{cost}]")
        yield from (f"       ! {warning}" for warning in choice.warnings)


def standing(game: Game) -> Iterator[str]:
    """The final scores, or who is due to act."""
    view = game.view(None)
    if game.result is None:
        due = ", ".join(map(game.seat_name, game.to_act))
        yield f"Round {view.round}: waiting for {due}."
        if view.resigned:
            yield f"Resigned: {', '.join(map(game.seat_name, view.resigned))}."
        return
    yield f"Final score ({game.result.reason}):"
    for seat, score in enumerate(game.result.scores):
        notes = " (winner)" * (seat in game.result.winners) + " (resigned)" * (
            seat in view.resigned
        )
        yield f"  {game.seat_name(seat)}: {score}{notes}"

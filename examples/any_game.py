"""A front end in Textual that knows no game: python examples/any_game.py GAME [EXPANSION ...]"""

import sys
from collections.abc import Iterable
from random import Random

from rich.text import Text
from textual.app import App, ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Footer, Input, OptionList, Static, TabbedContent

import civcore
from civcore import Bot, Choice, Game, IllegalAction, Panel
from civcore.bots import create_bot


def panel_text(panel: Panel) -> Text:
    """A panel whose items can be clicked. Text, unlike markup, keeps a pack's names as they are."""
    text = Text.assemble((f" {panel.title} ", "bold reverse"))
    for row in panel.rows:
        text.append(f"\n{row.label}", "dim" if row.items or row.value is not None else "")
        if row.value is not None:
            text.append(f" {row.value}" + ("" if row.limit is None else f"/{row.limit}"), "bold")
        if row.terms:
            text.append(f" ({', '.join(f'{t.source} {t.amount}' for t in row.terms)})", "dim")
        for item in row.items:
            label = Text(item.label.text)
            text += Text(" · ") + (label.on(click=f"app.show({item.ref!r})") if item.ref else label)
    return text + "\n"


def choice_text(choice: Choice) -> Text:
    costs = [(f" [{cost}]", "cyan") for cost in choice.cost]
    warnings = [(f"\n  ! {warning}", "yellow") for warning in choice.warnings]
    return Text.assemble(choice.label.text, *costs, *warnings)


class AnyGame(App[None]):
    """Seat 0 is yours. The game itself is used only to apply actions and to seat the bots."""

    BINDINGS = [("b", "take_back", "Take back"), ("r", "resign", "Resign"), ("q", "quit", "Quit")]
    AUTO_FOCUS = "OptionList"
    CSS = """
    #table { width: 3fr; } #side { width: 2fr; } #question { text-style: bold; padding: 0 1; }
    OptionList, .box { height: 1fr; border: round $primary; } Input { height: 3; }
    """

    def __init__(self, game: Game, bot: Bot) -> None:
        super().__init__()
        self.game, self.seat, self.bot, self.rng = game, game.seat(0), bot, Random()
        self.menu: tuple[Choice, ...] = ()
        self.asked: object = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            with TabbedContent("Panels", "Board", id="table"):
                yield VerticalScroll(Static(id="panels"))
                yield VerticalScroll(Static(id="board"))
            with Vertical(id="side"):
                yield Static(id="question")
                yield OptionList()
                yield Input(placeholder="Inspect a ref, such as seat:1")
                yield VerticalScroll(Static(id="about"), classes="box")
                yield VerticalScroll(Static(id="log"), classes="box", id="story")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one("#story").anchor()
        self.go_on()

    def put(self, where: str, lines: Iterable[Text | str]) -> None:
        texts = [Text(line) if isinstance(line, str) else line for line in lines]
        self.query_one(f"#{where}", Static).update(Text("\n").join(texts))

    def go_on(self) -> None:
        """Let the bots play until it is our turn, then show the table."""
        while self.game.to_act and self.seat.number not in self.game.to_act:
            due = self.game.seat(self.game.to_act[0])
            self.game.apply(due.number, self.bot.choose(due, self.rng))
        view, self.menu, self.asked = self.seat.view(), self.seat.menu(), None
        self.put("panels", map(panel_text, self.seat.panels()))
        self.put("board", [write(view) for write in self.seat.rules.provided("civcore_text")[-1:]])
        prompt = view.question.prompt if view.question else "The game is over."
        self.put("question", [f"{self.seat.name}: {prompt}"])
        self.put("log", [self.seat.describe(event).text for event in self.seat.events()[-200:]])
        self.put("about", [panel_text(self.seat.inspect("result"))] if view.result else [])
        self.query_one(OptionList).set_options(map(choice_text, self.menu)).action_first()

    def is_confirmed(self, what: object, warning: str) -> bool:
        """Warn the first time, and say yes the second."""
        confirmed, self.asked = self.asked == what, what
        if not confirmed:
            self.notify(f"{warning} Press again to go ahead.", severity="warning", markup=False)
        return confirmed

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for choice in self.menu[event.option_index : event.option_index + 1]:
            then = [f"Then: {self.seat.describe(e)}" for e in self.seat.preview(choice.action)]
            self.put("about", [*then, *map(panel_text, map(self.seat.inspect, choice.concerns))])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        for choice in self.menu[event.option_index : event.option_index + 1]:
            warning = " ".join(map(str, choice.warnings))
            if not warning or self.is_confirmed(choice, warning):
                self.game.apply(self.seat.number, choice.action)
                self.go_on()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_show(event.value.strip())
        self.query_one(OptionList).focus()

    def action_show(self, ref: str) -> None:
        try:
            self.put("about", [panel_text(self.seat.inspect(ref))])
        except IllegalAction as error:
            self.put("about", [error.reason.text])

    def action_take_back(self) -> None:
        if self.seat.can_take_back():
            self.seat.take_back()
            self.go_on()
        else:
            self.notify("That cannot be taken back.")

    def action_resign(self) -> None:
        if self.menu and self.is_confirmed("resign", "If you resign, you cannot win."):
            self.seat.resign()
            self.go_on()


if __name__ == "__main__":
    try:
        name, *expansions = sys.argv[1:] or sys.exit(__doc__)
        game = civcore.new_game(name, players=2, expansions=expansions)
        AnyGame(game, create_bot("heuristic", name, expansions)).run()
    except civcore.CivError as error:
        sys.exit(str(error))

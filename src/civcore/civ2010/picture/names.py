"""What the map calls things, in the language that it is drawn in."""

from typing import Any

from civcore.engine import Message, Phrase, title
from civcore.toolkit import words_of
from civcore.toolkit.panels import SEAT

from ..game.view import View
from ..model.components import Card, Icons
from ..model.ruleset import Ruleset


class Names:
    """The words of one view's map."""

    def __init__(self, rules: Ruleset, view: View) -> None:
        self._rules, self._view, self._words = rules, view, words_of(rules, view)
        self._messages: dict[object, Message] = {}
        self._icons: dict[Icons, str] = {}
        self.seats = [self.say(self.message(SEAT, seat=seat)) for seat in range(rules.players)]
        """What each seat is called."""
        civilizations = (player.civilization for player in view.players)
        self.key = (self._words.lang, *self.seats, *civilizations)
        """Equal for views that word the same things in the same way."""

    def message(self, phrase: Phrase, **params: object) -> Message:
        """Word a phrase. A view that was sent elsewhere has no game to name its seats."""
        key = (phrase, *params.items())
        if key not in self._messages:
            with self._rules.naming():
                self._messages[key] = phrase.word(params, self._english)
        return self._messages[key]

    def _english(self, spec: str, value: Any) -> str:
        if spec == "seat":
            return self._rules.civilizations[self._view.players[value].civilization].name
        return self._rules.cards[value].describe() if spec == "described" else title(value)

    def say(self, message: Message) -> str:
        """Return a message in the map's language."""
        return self._words.say(message)

    def of(self, card: Card) -> str:
        """Return a component's name, without an article."""
        return self._words.name(card.ref).removeprefix("The ")

    def icons(self, icons: Icons) -> str:
        """Return the sentence that says what a square shows."""
        if icons not in self._icons:
            self._icons[icons] = self.say(icons.in_words())
        return self._icons[icons]

    def badge(self, seat: int) -> str:
        """Return two characters that tell a seat's pieces apart in plain text."""
        starts = [name[:2] for name in self.seats]
        return starts[seat] if starts.count(starts[seat]) == 1 else f"{starts[seat][0]}{seat}"

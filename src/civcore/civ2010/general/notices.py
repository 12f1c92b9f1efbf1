"""The wording of what a choice costs and of what it puts at risk, and the least harmful choice."""

from collections.abc import Iterable, Iterator, Sequence

from civcore.engine import Action, Message, Offer, Phrase, Question
from civcore.toolkit import DONE, warnings_about

from ..model.answers import city_centre
from ..model.components import GreatPerson, Wonder
from ..model.ids import MAX_TRADE
from ..model.ruleset import Context
from .map import territory

_TRADE = Phrase("spends-trade", "{amount} trade")
_CULTURE = Phrase("spends-culture", "{amount} culture")
_PRODUCTION = Phrase("spends-production", "{amount} production")
_CITY_ACTION = Phrase("spends-city-action", "The action of the city on {centre}")
_TOKEN = Phrase("spends-token", "{token:name}")
_ANY_RESOURCE = Phrase("spends-any-resource", "Any resource")
_ANY_RESOURCES = Phrase("spends-any-resources", "Any {amount} resources")
_FIGURES = {
    "army": Phrase("spends-army", "An army"),
    "scout": Phrase("spends-scout", "A scout"),
}

_TRADE_LOST = Phrase("trade-lost", "The trade dial stops at {limit}, so {amount} trade is lost.")
_BUILDING_REPLACED = Phrase("replaces-building", "Your {item:name} on {square} is lost.")
_WONDER_REPLACED = Phrase(
    "replaces-wonder", "Your wonder on {square}, {item:name}, leaves the game."
)
_GREAT_PERSON_REPLACED = Phrase(
    "replaces-great-person", "Your {item:name} on {square} goes back to your reserve."
)

_HARM = {_GREAT_PERSON_REPLACED.code: 1, _WONDER_REPLACED.code: 3}
_USUAL_HARM = 2


def amounts_spent(
    g: Context, *, production: int = 0, trade: int = 0, culture: int = 0
) -> list[Message]:
    """Return those amounts as a choice's cost, leaving out any that is not above zero."""
    amounts = ((_PRODUCTION, production), (_TRADE, trade), (_CULTURE, culture))
    return [g.say(phrase, amount=amount) for phrase, amount in amounts if amount > 0]


def city_action_spent(g: Context, seat: int, city: int) -> Message:
    """Return a city's action as a choice's cost."""
    return g.say(_CITY_ACTION, centre=city_centre(g, seat, city))


def tokens_spent(g: Context, tokens: Iterable[str], any_resources: int = 0) -> list[Message]:
    """Return resources, markers or cards, each given as ``"kind:id"``, as a choice's cost."""
    spent = [g.say(_TOKEN, token=token) for token in tokens]
    if any_resources:
        phrase = _ANY_RESOURCE if any_resources == 1 else _ANY_RESOURCES
        spent.append(g.say(phrase, amount=any_resources))
    return spent


def figures_spent(g: Context, kinds: Iterable[str]) -> list[Message]:
    """Return armies and scouts as a choice's cost."""
    return [g.say(_FIGURES[kind]) for kind in kinds]


def trade_cap_warnings(g: Context, seat: int, gain: int) -> Iterator[Message]:
    """Yield a warning if a seat's dial cannot show so much more trade."""
    if (lost := g.state.players[seat].trade + gain - MAX_TRADE) > 0:
        yield g.say(_TRADE_LOST, limit=MAX_TRADE, amount=lost)


def replacement_warnings(g: Context, square: str) -> Iterator[Message]:
    """Yield a warning if covering a square of one's own city would take a piece off it."""
    if item := territory(g).pieces.get(square):
        piece, phrase = g.rules.improvements[item], _BUILDING_REPLACED
        if isinstance(piece, Wonder):
            phrase = _WONDER_REPLACED
        elif isinstance(piece, GreatPerson):
            phrase = _GREAT_PERSON_REPLACED
        yield g.say(phrase, item=item, square=square)


def harm(warnings: Iterable[Message]) -> int:
    """Weigh warnings. A lost wonder is the worst, and a great person put in reserve the least."""
    return sum(_HARM.get(warning.code, _USUAL_HARM) for warning in warnings)


def own_answers(menu: Sequence[Action]) -> Sequence[Action]:
    """Return a menu less the offers that have joined it, unless it has nothing else."""
    return [action for action in menu if not isinstance(action, Offer)] or menu


def least_harmful(g: Context, seat: int, menu: Sequence[Action]) -> Action:
    """Return ``Done`` or else, of the pending question's answers, the first with the least harm."""
    if DONE in menu:
        return DONE
    question = g.state.stack[-1]
    assert isinstance(question, Question)

    def drawbacks(action: Action) -> tuple[int, int]:
        return harm(warnings_about(g, seat, action)), len([*question.spends(g, seat, action)])

    return min(own_answers(menu), key=drawbacks)

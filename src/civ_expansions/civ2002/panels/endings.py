"""The endings: how near each is, and what the scores would be."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..model.components import Improvement, Technology, Wonder
from ..model.effects import Permit
from ..model.ids import Ending
from ..model.ruleset import Context, seats_in_game
from ..outcomes import EndGame
from ..rules.purchase.buying import DIE_FACES, SHORTER_GAMES, technologies_owned
from ..rules.rounds import PERMISSION_TO_DECLARE
from ..rules.scoring import score
from .items import component_item, component_items, listing, sentence

Card = Technology | Wonder | Improvement

HOW_IT_ENDED = {
    "conquest": Phrase("ended-by-conquest", "Conquest: the last player on the map wins."),
    "diplomatic": Phrase("ended-by-diplomacy", "The diplomatic ending was declared."),
    "military": Phrase("ended-by-military", "The military ending was declared."),
    "technological": Phrase("ended-by-technology", "The technological ending stopped play."),
    "short-game": Phrase("ended-short-game", "The die ended the short game."),
    "medium-game": Phrase("ended-medium-game", "The die ended the medium game."),
}
_RULES = {
    "conquest": Phrase("rule-of-conquest", "A player who eliminates the last rival wins at once."),
    "diplomatic": Phrase(
        "rule-of-diplomatic-ending",
        "The wonder's holder may make any round the last, and scores extra for diplomacy.",
    ),
    "military": Phrase(
        "rule-of-military-ending",
        "The wonder's holder may make any round the last. Everyone's military units then score.",
    ),
    "technological": Phrase(
        "rule-of-technological-ending",
        "Buying the wonder stops play at once. Everyone's technologies then score.",
    ),
}
_RULE_OF_THE_DIE = Phrase(
    "rule-of-shorter-game",
    "After each such purchase, a die no higher than that number makes the round the last.",
)
_ENDING = Phrase("ending-name", "{ending:words} ending")
_POINTS = Phrase("row-points-of-seat", "Points of {seat:seat}")
_ELIMINATED = Phrase("row-seat-eliminated", "{seat:seat} is eliminated.")
_LAST_ROUND = Phrase("row-last-round", "This round is the last")
_RIVALS_OUT = Phrase("row-players-eliminated", "Players eliminated")
_TOWARD = Phrase("row-technologies-toward", "Technologies toward {component:name}")
_OWNED = Phrase("row-era-technologies-owned", "{era:words} technologies owned")
_HELD = Phrase("row-ending-card-held", "{seat:seat} holds {component:name}")
_STILL_NEEDED = Phrase("row-still-needed", "Still needed")


def ending_item(g: Context, ending: str) -> Item:
    return Item(g.say(_ENDING, ending=ending), f"ending:{ending}")


def score_rows(g: Context, ending: Ending | None) -> Iterator[Row]:
    """Yield each player's points under an ending, by source."""
    for seat, player in enumerate(g.state.players):
        if player.eliminated:
            yield sentence(g, _ELIMINATED, seat=seat)
        else:
            yield number(g, g.say(_POINTS, seat=seat), score(g, seat, ending))


def endings_in_use(g: Context) -> dict[Ending, list[Card]]:
    """Return the endings that this game can have, each with the cards that bring it."""
    rules = g.rules
    found: dict[Ending, list[Card]] = {"conquest": []}
    declared = {permission: ending for ending, permission in PERMISSION_TO_DECLARE.items()}
    cards: list[Card] = [
        *rules.technologies.values(),
        *rules.wonders.values(),
        *rules.improvements.values(),
    ]
    for card in cards:
        for effect in card.effects:
            if isinstance(effect, EndGame):
                found.setdefault(effect.ending, []).append(card)
            elif isinstance(effect, Permit) and effect.permission in declared:
                found.setdefault(declared[effect.permission], []).append(card)
    for (length, _), ending in SHORTER_GAMES.items():
        if length == rules.options.length:
            found.setdefault(ending, [])
    return found


def ending_rows(g: Context) -> Iterator[Row]:
    """Yield how near each ending is."""
    if g.state.ending:
        yield from listing(g, _LAST_ROUND, [ending_item(g, g.state.ending)])
    for ending, cards in endings_in_use(g).items():
        for row in _progress(g, ending, cards):
            yield replace(row, items=(ending_item(g, ending),))


def _progress(g: Context, ending: Ending, cards: list[Card]) -> Iterator[Row]:
    players = g.rules.players
    if ending == "conquest":
        yield number(g, _RIVALS_OUT, players - len(seats_in_game(g, 0)), players - 1)
    for (length, era), shorter in SHORTER_GAMES.items():
        if (length, shorter) == (g.rules.options.length, ending):
            yield number(g, g.say(_OWNED, era=era), technologies_owned(g, era), DIE_FACES)
    for card in cards:
        if holders := holders_of(g, card):
            yield sentence(g, _HELD, seat=holders[0], component=card.ref)
        else:
            needed = _way_to(g, card)
            in_play = len(needed.intersection(g.state.in_play))
            yield number(g, g.say(_TOWARD, component=card.ref), in_play, len(needed))


def holders_of(g: Context, card: Card) -> list[int]:
    """Return the seats that hold a technology, a wonder or an improvement."""
    players = g.state.players
    if isinstance(card, Technology):
        return [seat for seat, each in enumerate(players) if card.id in each.technologies]
    if isinstance(card, Wonder):
        return [seat for seat, each in enumerate(players) if card.id in each.wonders]
    return [seat for seat, each in enumerate(players) if card.id in each.improvements]


def _way_to(g: Context, card: Card) -> set[str]:
    """Return a card's technology, with all that must be in play before it."""
    queue = [card.id if isinstance(card, Technology) else card.technology]
    needed = set(queue)
    for technology in queue:
        earlier = set(g.rules.technologies[technology].prerequisites) - needed
        needed |= earlier
        queue += earlier
    return needed


def about_ending(g: Context, view: View, name: str) -> Panel | None:
    """Return an ending's rule, how near it is, and the scores that it would give now."""
    endings = endings_in_use(g)
    ending = next((each for each in (*endings, view.ending) if each == name), None)
    if ending is None:
        return None
    cards = endings.get(ending, [])
    rows = [*_progress(g, ending, cards)]
    if ending in _RULES:
        rows.insert(0, sentence(g, _RULES[ending]))
    elif rows:
        rows.append(sentence(g, _RULE_OF_THE_DIE))
    for card in cards:
        missing = _way_to(g, card).difference(view.in_play)
        way = component_items(g, "technology", filter(missing.__contains__, g.rules.technologies))
        if not holders_of(g, card):
            rows += listing(g, _STILL_NEEDED, dict.fromkeys([*way, component_item(g, card.ref)]))
    if ending != "conquest":
        rows += score_rows(g, ending)
    return Panel(id=f"ending:{ending}", title=g.say(_ENDING, ending=ending), rows=tuple(rows))

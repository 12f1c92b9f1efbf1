"""One player's board: its stock, its tracks and its cards."""

from collections import Counter
from collections.abc import Iterable, Iterator

from civcore import Item, Panel, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import components, number, seat_panel

from ..game.view import View
from ..general.foresight import supposing
from ..general.population import GiveUp, population_level
from ..model.amounts import amount, level_of
from ..model.answers import Assign, Pay, PlaceLeft, PlaceRight, Shift
from ..model.components import Technology
from ..model.gain import Gain
from ..model.ids import AGENTS, TYPES
from ..model.ruleset import Context
from ..model.state import Player
from ..rules.battles import LEGACY
from ..rules.deployment import deployment
from ..rules.research import research
from ..rules.scoring import PHILOSOPHY, TOKENS, WONDERS
from .labels import PRIORITY, face, filled, named, types_row

_BOARD = Phrase("row-board", "Board")
_AGENTS = Phrase("row-agents", "Agents")
_RESEARCH = Phrase("row-research-tracks", "Research")
_TO_USE = Phrase("row-to-use", "To use")
_POPULATION = Phrase("row-population-level", "Population")
_SPACE = Phrase("population-space", "Space {space}")
_HAND = Phrase("row-technologies-in-hand", "Hand")
_NEW = Phrase("row-new-technologies", "New, for the next round")
LEFT = Phrase("row-left-side", "Left")
RIGHT = Phrase("row-right-side", "Right")
_DEPLOYS = Phrase("row-deploys", "Deployment (limit {level})")
_RESEARCHES = Phrase("row-researches", "Research due (limit {level})")
_STARTING = Phrase("starting-technology-sides", "{card:name} (left: {left}; right: {right})")
_SIDES = Phrase(
    "technology-sides", "{card:name}, {type:words} {numeral} (left: {left}; right: {right})"
)
_LEADER = Phrase("row-living-leader", "Led by {leader:name}")
_GRAVEYARD = Phrase("row-graveyard", "Graveyard")
_RETIRED = Phrase("row-retired", "Retired")
_WAITING = Phrase("row-agents-waiting", "Waiting")
_WAITS = Phrase("agents-waiting", "{agents} for round {round} ({source:name})")
_MARKS = Phrase("row-marked-piles", "Marked")
_MARK = Phrase("marked-pile", "{technology:name} costs {discount} less")


def with_sealed_answers(g: Context, view: View) -> Context:
    """Return the table as the viewer has it behind the screen, its sealed answers carried out."""
    if view.seat is None or not view.sealed:
        return g
    then = supposing(g, view.seat)
    player, changes = then.state.players[view.seat], Counter[str]()
    for answer in view.sealed:
        if isinstance(answer, PlaceLeft | PlaceRight):
            _place(player, answer)
        elif isinstance(answer, Assign):
            changes.update({answer.track: 1, "free_research": -1})
        elif isinstance(answer, Shift):
            changes.update({answer.target: 1, answer.source: -1, "synergies": -1})
        elif isinstance(answer, Pay):
            changes[answer.resource] -= 1
    for name, change in changes.items():
        setattr(player, name, getattr(player, name) + change)
    return then


def _place(player: Player, answer: PlaceLeft | PlaceRight) -> None:
    at = player.hand.index(answer.technology)
    player.hand = player.hand[:at] + player.hand[at + 1 :]
    if isinstance(answer, PlaceLeft):
        player.left += (answer.technology,)
    else:
        player.right += (answer.technology,)


def board_panel(g: Context, view: View, seat: int) -> Panel:
    """Return the panel ``seat:N``."""
    if seat == view.seat:
        g = with_sealed_answers(g, view)
    player = g.state.players[seat]
    board = g.rules.civilizations[player.civilization]
    rows = [
        *_stock(g, player),
        *_tracks(g, seat),
        *_technologies(g, seat),
        *_other_cards(g, player),
        Row(label=g.say(_BOARD), items=(named(g, board),)),
        types_row(g, PRIORITY, board.priority),
    ]
    return seat_panel(g, seat, rows)


def _stock(g: Context, player: Player) -> list[Row]:
    agents = [Item(amount(each, getattr(player, each)), f"agent:{each}") for each in AGENTS]
    tracks = [Item(amount(each, getattr(player, each)), f"track:{each}") for each in TYPES]
    owed = {"free_research": player.free_research, "synergies": player.synergies}
    waiting = [
        Item(
            g.say(
                _WAITS, agents=amount(each.agent, each.count), round=each.round, source=each.source
            ),
            each.source,
        )
        for each in player.waiting
    ]
    lists = {
        _AGENTS: agents,
        _WAITING: waiting,
        _RESEARCH: tracks,
        _TO_USE: [Item(amount(name, count)) for name, count in owed.items() if count],
    }
    return filled(Row(label=g.say(label), items=tuple(items)) for label, items in lists.items())


def _tracks(g: Context, seat: int) -> Iterator[Row]:
    player, spaces = g.state.players[seat], g.rules.population
    space = spaces[player.population]
    yield Row(
        label=g.say(_POPULATION),
        value=population_level(g, seat),
        limit=spaces[-1].level,
        items=(Item(g.say(_SPACE, space=space.space), space.ref),),
    )
    yield number(g, PHILOSOPHY, player.philosophy, len(g.rules.philosophy))
    yield number(g, LEGACY, player.legacy)
    yield number(g, TOKENS, player.vp)


def _technologies(g: Context, seat: int) -> Iterator[Row]:
    """Yield the cards in use, each side with what it is yet to yield in this round."""
    player, phase = g.state.players[seat], g.state.phase
    if player.left:
        yield _both_sides(g, LEFT, player.left)
        if phase in ("project", "deployment"):
            yield _income(g, seat, _DEPLOYS, deployment(g, seat))
    if player.right:
        yield _both_sides(g, RIGHT, player.right)
        if phase in ("project", "deployment", "evolution") or g.pending(GiveUp):
            yield _income(g, seat, _RESEARCHES, research(g, seat))
    if player.hand:
        yield _both_sides(g, _HAND if phase == "project" else _NEW, player.hand)


def _income(g: Context, seat: int, label: Phrase, income: Gain) -> Row:
    level = population_level(g, seat)
    return Row(label=g.say(label, level=level), items=(Item(income.in_words()),))


def _both_sides(g: Context, label: Phrase, technologies: Iterable[str]) -> Row:
    cards = map(g.rules.technologies.__getitem__, technologies)
    return Row(label=g.say(label), items=tuple([_technology(g, card) for card in cards]))


def _technology(g: Context, card: Technology) -> Item:
    left, right = card.deployment.in_words(), card.research.in_words()
    phrase, level = _SIDES if card.level else _STARTING, level_of(card.level)
    label = g.say(phrase, card=card.ref, type=card.type, left=left, right=right, **level)
    return Item(label, card.ref)


def _other_cards(g: Context, player: Player) -> list[Row]:
    leader = g.rules.leaders.get(player.leader or "")
    # A mark has no ref, since a ref on a board says that the player holds the card.
    marks = [
        Item(g.say(_MARK, technology=each.technology, discount=each.discount))
        for each in player.marks
    ]
    rows = [
        components(g, _RETIRED, [f"technology:{each}" for each in player.retired]),
        Row(label=g.say(_MARKS), items=tuple(marks)),
        components(g, WONDERS, [f"wonder:{each}" for each in player.wonders]),
        components(g, _GRAVEYARD, [f"leader:{each}" for each in player.graveyard]),
    ]
    if leader:
        rows.append(Row(label=g.say(_LEADER, leader=leader.ref), items=(face(g, leader),)))
    return filled(rows)

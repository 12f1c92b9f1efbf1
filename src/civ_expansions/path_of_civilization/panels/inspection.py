"""How one thing stands now. The engine has already said what is printed on it."""

from collections.abc import Iterable, Iterator

from civcore import Item, Panel, Row
from civcore.engine import Phrase
from civcore.toolkit.panels import COMPONENT, number

from ..game.view import View
from ..general.foresight import supposing
from ..general.markets import copies_on_sale
from ..model import components as kinds
from ..model.amounts import amount
from ..model.effects import Worth
from ..model.ids import AGENTS, MAX_RESEARCH, TYPES
from ..model.ruleset import Context
from ..rules.scoring import card_value
from .automa import automa_rows
from .boards import LEFT, RIGHT, with_sealed_answers
from .event_line import event_line, is_to_come, outlook
from .labels import filled, name_of, seats_row
from .markets import BY_PRIORITY, by_priority, demand, price_row
from .tracks import level_row, population_rows

_AGENT = Phrase("kind-of-agent", "{agent:words}")
_TRACK = Phrase("research-track", "{track:words} research")
_USES = {
    "ambassadors": Phrase("about-ambassadors", "They pay for leaders, in phase C."),
    "builders": Phrase("about-builders", "They pay for wonders, in phase C."),
    "philosophers": Phrase(
        "about-philosophers", "In phase C, whoever has enough must pay for a philosophy level."
    ),
    "sages": Phrase("about-sages", "Each is a history point in the next challenge, and is spent."),
    "units": Phrase("about-units", "They add to power in the next battle, and are spent."),
}
_PAYS_FOR = Phrase("about-research", "It pays for {track:words} technologies, in phase E.")

_PRICE = Phrase("row-price-in-agents", "Price in {currency:words}")
_PRICE_IN_RESEARCH = Phrase("row-price-in-research", "Price in {currency:words} research")
_FUNDS = Phrase("your-funds", "You have {funds}")
_WORTH = Phrase("row-worth-to-you", "Victory points in your hands, as things stand")
_ON_SALE = Phrase("row-on-sale", "On sale")
_IN_MARKET = Phrase("in-the-market", "In the market")
_NOT_ON_SALE = Phrase("not-on-sale-now", "It is not on sale.")
_OWNERS = Phrase("row-owned-by", "Owned by")
_BURIED = Phrase("row-buried-by", "In the graveyard of")
_PLAYED_BY = Phrase("row-played-by", "Played by")
_OVER = Phrase("event-is-over", "It is over.")
_LASTS = Phrase("destiny-lasts", "It is over, and its destiny is in force.")
_UNUSED = Phrase("event-not-drawn", "It is not in this game's event line.")


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    """Return a panel about a component, a kind of agent or a research track."""
    domain, _, name = ref.partition(":")
    if component := g.rules.catalogue.get(ref):
        title, rows = g.say(COMPONENT, component=ref), _about_component(g, view, component)
    elif domain == "agent" and name in AGENTS:
        title = g.say(_AGENT, agent=name)
        rows = [Row(label=g.say(_USES[name])), *_holdings(g, view, name)]
    elif domain == "track" and name in TYPES:
        title = g.say(_TRACK, track=name)
        rows = [Row(label=g.say(_PAYS_FOR, track=name)), *_holdings(g, view, name, MAX_RESEARCH)]
    else:
        return None
    return Panel(id=ref, title=title, rows=tuple(rows))


def _holdings(g: Context, view: View, resource: str, limit: int | None = None) -> Iterator[Row]:
    for seat, player in enumerate(with_sealed_answers(g, view).state.players):
        yield number(g, name_of(g, seat), getattr(player, resource), limit)


def _about_component(g: Context, view: View, component: object) -> Iterable[Row]:
    match component:
        case kinds.Card():
            return _about_card(g, view, component)
        case kinds.Challenge() | kinds.Battle():
            return _about_event(g, component)
        case kinds.PhilosophyLevel() if component in g.rules.philosophy:
            return [level_row(g, view, component)]
        case kinds.Benefit():
            levels = zip(g.rules.philosophy, view.benefits, strict=True)
            return [level_row(g, view, each) for each, tokens in levels if component.id in tokens]
        case kinds.PopulationSpace():
            return population_rows(g, component)
        case kinds.Civilization():
            seats = [s for s in g.rules.seats if view.players[s].civilization == component.id]
            return filled([seats_row(g, _PLAYED_BY, seats)])
        case kinds.Automa() if view.automa and view.automa.card == component.id:
            return automa_rows(g)
    return ()


def _about_card(g: Context, view: View, card: kinds.Card) -> Iterator[Row]:
    if isinstance(card, kinds.Technology):
        yield Row(label=g.say(LEFT), items=(Item(card.deployment.in_words()),))
        yield Row(label=g.say(RIGHT), items=(Item(card.research.in_words()),))
    if card.ref in g.rules.cards:
        yield from _about_buying(g, view, card)
    if view.seat is not None and any(isinstance(each, Worth) for each in card.effects):
        yield number(g, _WORTH, _value_if_owned(g, view.seat, card))
    owners: list[int | None] = [s for s in g.rules.seats if card in g.rules.owned(view.players[s])]
    if view.automa and card.ref in view.automa.cards:
        owners.append(None)
    is_leader = isinstance(card, kinds.Leader)
    buried = [s for s in g.rules.seats if is_leader and card.id in view.players[s].graveyard]
    living = [seat for seat in owners if seat not in buried]
    yield from filled([seats_row(g, _OWNERS, living), seats_row(g, _BURIED, buried)])


def _value_if_owned(g: Context, seat: int, card: kinds.Card) -> int:
    """Return a card's VP for a seat. It may count itself, so one not yet owned is added first."""
    player = g.state.players[seat]
    if card not in g.rules.owned(player):
        zone = {"technology": "retired", "leader": "graveyard", "wonder": "wonders"}[card.kind]
        g = supposing(g, seat, **{zone: (*getattr(player, zone), card.id)})
    return card_value(g, seat, card)


def _about_buying(g: Context, view: View, card: kinds.Card) -> Iterator[Row]:
    currency, is_research = card.currency, card.currency in TYPES
    funds: tuple[Item, ...] = ()
    if view.seat is not None:
        held = amount(currency, getattr(view.players[view.seat], currency))
        ref = f"{'track' if is_research else 'agent'}:{currency}"
        funds = (Item(g.say(_FUNDS, funds=held), ref),)
    label = g.say(_PRICE_IN_RESEARCH if is_research else _PRICE, currency=currency)
    yield price_row(g, view, card, label, funds)
    if card.type is None or not copies_on_sale(g, card):
        yield Row(label=g.say(_NOT_ON_SALE))
        return
    items = tuple(demand(g, view, card)) or (Item(g.say(_IN_MARKET)),)
    yield Row(label=g.say(_ON_SALE), items=items)
    yield Row(label=g.say(BY_PRIORITY), items=by_priority(g, card.type))


def _about_event(g: Context, card: kinds.Challenge | kinds.Battle) -> Iterable[Row]:
    if card not in event_line(g):
        return [Row(label=g.say(_UNUSED))]
    if is_to_come(g, card):
        return outlook(g, card)
    lasts = isinstance(card, kinds.Challenge) and card.id in g.state.lasting
    return [Row(label=g.say(_LASTS if lasts else _OVER))]

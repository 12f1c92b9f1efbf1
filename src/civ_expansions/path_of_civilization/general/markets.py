"""How a card comes to a market, and from there to a player."""

from collections.abc import Iterator

from civcore import Message, PluginError
from civcore.engine import Cause, Phrase, unknown

from ..events import CardObtained, LeaderBuried, MarketStocked
from ..model.components import Card, Leader, Technology, Wonder
from ..model.effects import OnPurchase
from ..model.gain import combined, times
from ..model.ids import MARKET_LEVELS, MARKETS, MarketKind
from ..model.ruleset import Context, deck_name
from .effects_in_force import effects_in_force
from .foresight import overflow_warnings, supposing
from .gains import ONE, receive, resolve

BURIES = Phrase("buries-leader", "{leader:name} will go to the graveyard, and lose its power.")
WEAKENS = Phrase("weakens-leader", "{leader:name} will go to the graveyard, where it does less.")
IDLE_INSTANT = Phrase("idle-instant", "The instant effect of {card:name} will give you nothing.")


def _set_market(g: Context, kind: MarketKind, names: tuple[str, ...]) -> None:
    setattr(g.state, f"{kind}s", names)


def put_on_sale(g: Context, kind: MarketKind, names: list[str]) -> None:
    """Add wonders or leaders at the right of their market."""
    if names:
        _set_market(g, kind, (*g.state.market(kind), *names))
        g.emit(MarketStocked(tuple([f"{kind}:{name}" for name in names])))


def stock_market(g: Context, kind: MarketKind, level: int, count: int) -> None:
    """Draw cards of one level from the box into their market."""
    if kind not in MARKETS:
        raise PluginError(unknown("market", kind, MARKETS))
    if level not in MARKET_LEVELS:
        raise PluginError(unknown("level", level, MARKET_LEVELS))
    drawn = [g.draw(deck_name(kind, level)) for _ in range(count)]
    put_on_sale(g, kind, [name for name in drawn if name])


def copies_on_sale(g: Context, card: Card) -> int:
    """Count the copies of a card that its pile or its market holds."""
    if isinstance(card, Technology):
        return g.state.library[card.id]
    return (g.state.wonders if isinstance(card, Wonder) else g.state.leaders).count(card.id)


def take_off_sale(g: Context, card: Card) -> None:
    """Take one copy from its pile or its market."""
    if isinstance(card, Technology):
        g.state.library[card.id] -= 1
    else:
        kind: MarketKind = "wonder" if isinstance(card, Wonder) else "leader"
        market = g.state.market(kind)
        index = market.index(card.id)
        _set_market(g, kind, market[:index] + market[index + 1 :])


def obtain(
    g: Context, seat: int, card: Card, price: int | None = None, *, cause: Cause | None = None
) -> None:
    """Give a seat a card, with its instant effects. With a price, even 0, it is a purchase."""
    player = g.state.players[seat]
    rewards = () if price is None else effects_in_force(g, seat).of(OnPurchase)
    if price:
        setattr(player, card.currency, getattr(player, card.currency) - price)
    g.emit(CardObtained(seat=seat, card=card.ref, price=price, cause=cause))
    if isinstance(card, Technology):
        player.hand += (card.id,)
        if player.marks and price is not None:
            player.marks = tuple(each for each in player.marks if each.technology != card.id)
        receive(g, seat, card.bonus, card.ref)
    elif isinstance(card, Wonder):
        player.wonders += (card.id,)
    else:
        if player.leader is not None:
            player.graveyard += (player.leader,)
            g.emit(LeaderBuried(seat, player.leader, cause=Cause("new-leader")))
        player.leader = card.id
    if card.outcomes:
        resolve(g, card.outcomes, (seat,), card.ref)
    for source, power in rewards:
        if power.cards.matches(card):
            receive(g, seat, power.gain, source)
            if power.printed_vp:
                receive(g, seat, times(ONE["vp"], card.vp), source)


def purchase_warnings(g: Context, seat: int, card: Card) -> Iterator[Message]:
    """Yield what buying a card would end or waste. A leader with no power to lose is no loss."""
    player, held = g.state.players[seat], effects_in_force(g, seat)
    if isinstance(card, Leader) and player.leader is not None:
        outgoing = g.rules.leaders[player.leader]
        if any(power not in outgoing.graveyard for power in outgoing.powers):
            yield g.say(WEAKENS if outgoing.graveyard else BURIES, leader=outgoing.ref)
    gains = [outcome._foreseen(g, seat) for outcome in card.outcomes]
    if gains and not any(gains):
        yield g.say(IDLE_INSTANT, card=card.ref)
    if isinstance(card, Technology):
        gains.append(card.bonus)
    gains += [power.gain for _, power in held.of(OnPurchase) if power.cards.matches(card)]
    change = {card.currency: getattr(player, card.currency) - held.prices[card.ref]}
    yield from overflow_warnings(supposing(g, seat, **change), seat, combined(*filter(None, gains)))

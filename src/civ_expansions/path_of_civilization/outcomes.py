"""The words for what cards do once, and the questions that some of them ask."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from civcore import Action, Done, Message
from civcore.engine import Cause, Open, Phrase, Refusal
from civcore.toolkit import ACCEPT, DECLINE, DONE

from .events import PileMarked
from .general.event_line import reserve
from .general.foresight import answers_after, overflow_warnings, supposing
from .general.gains import ONE, pay, receive, resolve
from .general.markets import obtain, put_on_sale, stock_market, take_off_sale
from .general.rewards import CardQuestion, ChooseGain
from .model import outcome_words as says
from .model.amounts import amount, level_of
from .model.answers import Pay, PickPile
from .model.components import Technology
from .model.counts import Condition, Count
from .model.effects import Outcome
from .model.gain import NOTHING, Gain, combined, times
from .model.ids import (
    BATTLE_ROUNDS,
    CHALLENGE_ROUNDS,
    TYPES,
    Amount,
    LeaderId,
    Level,
    MarketKind,
    MarketLevel,
    Positive,
    Ref,
    Resource,
    Round,
    Type,
)
from .model.ruleset import Context, deck_name
from .model.state import Mark, Waiting
from .rules import philosophy

__all__ = [
    "AdvancePhilosophy",
    "Disarm",
    "Either",
    "Exchange",
    "FillEmptyTracks",
    "If",
    "MarkPile",
    "Per",
    "Receive",
    "Reserve",
    "StockMarket",
    "Summon",
    "TakeBenefit",
    "TakeTechnology",
    "TakeWonder",
]

Seats = tuple[int, ...]
Outcomes = Annotated[tuple[Open[Outcome], ...], Meta(max_length=20)]
EXCHANGE = Phrase("exchange", "{source:name}: {exchange}")
CANNOT_PAY = Phrase("cannot-pay", "You cannot put {one} toward this exchange.")
PART_PAID = Phrase("part-paid", "The exchange that has begun must be paid in full.")
WRONG_PILE = Phrase("wrong-pile", "{technology:name} is not a pile that can be marked.")
EMPTY_PILE = Phrase("marking-empty-pile", "No {technology:name} is left, so the mark is wasted.")
LEVEL_PASSED_UP = Phrase("philosophy-passed-up", "You pass up a level that you can afford.")


class Receive(Outcome):
    """A plain gain."""

    text = "Gain {gain}."
    gain: Gain

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            receive(g, seat, self.gain, source)

    def _foreseen(self, g: Context, seat: int) -> Gain:
        return self.gain


class Per(Outcome, kw_only=True):
    """A gain for each full group of something."""

    count: Open[Count]
    gain: Gain
    group: Positive = 1

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            groups = self.count.count(g, seat) // self.group
            receive(g, seat, times(self.gain, groups), source)

    def in_words(self) -> Message:
        phrase = says.FOR_EACH if self.group == 1 else says.FOR_GROUPS
        things = self.count._after(self.group)
        return phrase(gain=self.gain.in_words(), group=self.group, things=things)


class If(Outcome, kw_only=True):
    """Every player is tested before anyone gains."""

    condition: Open[Condition]
    then: Outcomes = ()
    otherwise: Outcomes = ()

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        met = tuple(seat for seat in seats if self.condition.holds(g, seat))
        resolve(g, self.then, met, source)
        resolve(g, self.otherwise, tuple(seat for seat in seats if seat not in met), source)

    def in_words(self) -> Message:
        then, otherwise = (
            tuple([each.in_words() for each in side]) for side in (self.then, self.otherwise)
        )
        phrase = says.IF_ELSE if then and otherwise else says.IF if then else says.UNLESS
        return phrase(condition=self.condition.in_words(), then=then, otherwise=otherwise)

    def faults(self) -> Iterable[str]:
        return [fault for each in (*self.then, *self.otherwise) for fault in each.faults()]


class Either(Outcome):
    """The player's pick of several gains."""

    options: Annotated[tuple[Gain, ...], Meta(min_length=2, max_length=5)]

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        g.then(ChooseGain(seats, self.options, source))

    def in_words(self) -> Message:
        return says.EITHER(options=tuple([each.in_words() for each in self.options]))


class Exchange(Outcome, kw_only=True):
    """The player may pay for a gain, again and again."""

    pay: Resource | Literal["research"]
    """``"research"`` takes points from any tracks."""
    price: Positive = 1
    gain: Gain
    limit: Positive | None = None

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        g.then(MakeExchanges(seats, self, source))

    def in_words(self) -> Message:
        if self.pay == "research":
            price = says.ANY_RESEARCH(resource=self.pay, count=self.price)
        else:
            price = amount(self.pay, self.price)
        phrase = says.LIMITED_EXCHANGE if self.limit else says.EXCHANGE
        return phrase(price=price, gain=self.gain.in_words(), limit=self.limit)


def _payments(answers: Iterable[Action]) -> Gain:
    return combined(*[ONE[each.resource] for each in answers if isinstance(each, Pay)])


class MakeExchanges(CardQuestion):
    """Payment is made a point at a time, and the gains come once everyone has finished."""

    known_as = "card"
    terms: Exchange
    source: Ref

    def caused_by(self) -> Cause:
        return Cause(self.source)

    def is_complete(self, g: Context, seat: int, answers: tuple[Action, ...]) -> bool:
        limit = self.terms.limit
        at_limit = limit is not None and len(answers) == limit * self.terms.price
        return at_limit or DONE in answers

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        terms, player, paid = self.terms, g.state.players[seat], g.sealed(seat)
        payments = [Pay(each) for each in (TYPES if terms.pay == "research" else [terms.pay])]
        left = {each: getattr(player, each.resource) - paid.count(each) for each in payments}
        possible = [each for each in payments if left[each]]
        part_paid = len(paid) % terms.price
        if part_paid:
            return possible
        return [*possible, DONE] if sum(left.values()) >= terms.price else ()

    def prompt(self, g: Context, seat: int) -> Message:
        with g.rules.naming():
            exchange = self.terms.in_words()
        return g.say(EXCHANGE, source=self.source, exchange=exchange, terms=exchange.text)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        paid = _payments(answers_after(g, self, seat, action)[len(g.sealed(seat)) :])
        return [amount(resource, count) for resource, count in paid.amounts]

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        paid, player = _payments(answers_after(g, self, seat, action)), g.state.players[seat]
        exchanges = paid.size // self.terms.price
        if exchanges == len(g.sealed(seat)) // self.terms.price:
            return ()
        left = {name: getattr(player, name) - count for name, count in paid.amounts}
        gain = times(self.terms.gain, exchanges)
        return overflow_warnings(supposing(g, seat, **left), seat, gain)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if isinstance(action, Pay):
            return CANNOT_PAY(resource=action.resource, one=amount(action.resource, 1))
        return PART_PAID if isinstance(action, Done) else None

    def reveal(self, g: Context, answers: Mapping[int, tuple[Action, ...]]) -> None:
        for seat, given in answers.items():
            paid = [each.resource for each in given if isinstance(each, Pay)]
            for resource in dict.fromkeys(paid):
                pay(g, seat, resource, paid.count(resource))
            receive(g, seat, times(self.terms.gain, len(paid) // self.terms.price), self.source)


class FillEmptyTracks(Outcome):
    """Each research track at 0 rises to 1."""

    text = "Each of your research tracks at 0 rises to 1."

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            tracks = g.state.players[seat].research
            points = [ONE[track] for track in TYPES if not tracks[track]]
            receive(g, seat, combined(*points), source)


class Disarm(Outcome):
    """The player's units become sages."""

    text = "Your units become sages."

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            units = g.state.players[seat].units
            pay(g, seat, "units", units, cause=Cause(source))
            receive(g, seat, times(ONE["sages"], units), source)


class Reserve(Outcome, kw_only=True):
    """Sages for the challenge, or units for the battle, of each of those rounds still to come."""

    agent: Literal["sages", "units"]
    count: Amount
    rounds: tuple[Round, ...]

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            for due in self.rounds:
                waiting = Waiting(agent=self.agent, round=due, count=self.count, source=source)
                reserve(g, seat, waiting)

    def in_words(self) -> Message:
        return says.RESERVE[self.agent](agents=amount(self.agent, self.count), rounds=self.rounds)

    def faults(self) -> Iterable[str]:
        events = CHALLENGE_ROUNDS if self.agent == "sages" else BATTLE_ROUNDS
        if not set(self.rounds) <= set(events):
            yield f"{self.agent} can wait only for rounds {', '.join(map(str, events))}"


class TakeTechnology(Outcome):
    """A card from a pile of the library, with its bonus. It is not a purchase."""

    track: Type
    level: Level

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            if card := self._card(g):
                take_off_sale(g, card)
                obtain(g, seat, card, cause=Cause(source))

    def _card(self, g: Context) -> Technology | None:
        piles = [p for p in g.rules.piles if (p.type, p.level) == (self.track, self.level)]
        return next((each for each in piles if g.state.library[each.id]), None)

    def _foreseen(self, g: Context, seat: int) -> Gain | None:
        card = self._card(g)
        return card.bonus if card else None

    def in_words(self) -> Message:
        return says.TAKE_TECHNOLOGY(track=self.track, **level_of(self.level))


class TakeWonder(Outcome):
    """A random wonder from the box, which counts as bought."""

    level: MarketLevel

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        for seat in seats:
            if name := g.draw(deck_name("wonder", self.level)):
                obtain(g, seat, g.rules.wonders[name], price=0, cause=Cause(source))

    def in_words(self) -> Message:
        return says.TAKE_WONDER(**level_of(self.level))


class StockMarket(Outcome):
    """A random card from the box joins its market, once for the whole table."""

    kind: MarketKind
    level: MarketLevel

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        stock_market(g, self.kind, self.level, 1)

    def in_words(self) -> Message:
        return says.STOCK_MARKET[self.kind](**level_of(self.level))


class Summon(Outcome):
    """A leader that is still in the box joins the market."""

    text = "{leader:name} joins the market."
    leader: LeaderId

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        name = deck_name("leader", g.rules.leaders[self.leader].level)
        pool = [*g.state.decks[name].pool]
        if self.leader in pool and self.leader not in g.state.leaders:
            pool.remove(self.leader)
            g.state.decks[name] = replace(g.state.decks[name], pool=tuple(pool))
            put_on_sale(g, "leader", [self.leader])


class MarkPile(Outcome):
    """The player marks a pile, for a discount on their next purchase from it."""

    level: Level
    discount: Amount

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        g.then(ChoosePile(seats, self, source))

    def in_words(self) -> Message:
        return says.MARK_PILE(discount=self.discount, **level_of(self.level))


class ChoosePile(CardQuestion):
    known_as = "card"
    text = "{source:name}: mark a pile of the library."
    terms: MarkPile
    source: Ref

    def caused_by(self) -> Cause:
        return Cause(self.source)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return [PickPile(each.id) for each in g.rules.piles if each.level == self.terms.level]

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickPile) and not g.state.library[action.technology]:
            yield g.say(EMPTY_PILE, technology=action.technology)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return WRONG_PILE if isinstance(action, PickPile) else None

    def reveal(self, g: Context, answers: Mapping[int, tuple[Any, ...]]) -> None:
        discount = self.terms.discount
        for seat, picks in answers.items():
            for pick in picks:
                mark = Mark(technology=pick.technology, discount=discount, source=self.source)
                g.state.players[seat].marks += (mark,)
                g.emit(PileMarked(seat, pick.technology))


class AdvancePhilosophy(Outcome):
    """One more philosophy level, with its benefit: for nothing, or if the player will pay."""

    free: bool = True

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        if self.free:
            philosophy.advance(g, seats, paying=False, cause=Cause(source))
        else:
            g.then(PayForPhilosophy(seats, source))

    def _foreseen(self, g: Context, seat: int) -> Gain | None:
        return NOTHING if g.state.players[seat].philosophy < len(g.rules.philosophy) else None

    def in_words(self) -> Message:
        return says.FREE_PHILOSOPHY() if self.free else says.PAID_PHILOSOPHY()


class PayForPhilosophy(CardQuestion):
    known_as = "philosophy"
    text = "Will you pay for your next philosophy level?"
    source: Ref | None = None

    def caused_by(self) -> Cause:
        return Cause(self.source or self.known_as)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (ACCEPT, DECLINE) if philosophy.can_pay(g, seat) else ()

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        cost = g.rules.philosophy[g.state.players[seat].philosophy].cost
        return [amount("philosophers", cost)] if action == ACCEPT and cost else []

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        return [LEVEL_PASSED_UP()] if action == DECLINE else []

    def reveal(self, g: Context, answers: Mapping[int, tuple[Action, ...]]) -> None:
        willing = [seat for seat, given in answers.items() if ACCEPT in given]
        philosophy.advance(g, willing, paying=True)


class TakeBenefit(Outcome):
    """A face-up benefit of one philosophy level, whether or not the player has reached it."""

    text = "Gain the benefit of philosophy level {level}."
    level: Positive

    def resolve(self, g: Context, seats: Seats, source: str) -> None:
        if self.level <= len(g.state.benefits):
            arrivals = tuple(philosophy.Arrival(seat, self.level) for seat in seats)
            g.then(philosophy.ChooseBenefit(arrivals, source))

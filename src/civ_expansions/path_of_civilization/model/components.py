"""The kinds of card, token and board in the box."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from civcore import Message, engine
from civcore.engine import Open, Phrase, in_a_row

from . import component_words as says
from .amounts import level_of
from .effects import Outcome, Power, Worth
from .gain import NOTHING, RESEARCH, Gain, excesses
from .ids import (
    AGENTS,
    TYPES,
    Amount,
    Category,
    Change,
    CivilizationId,
    Level,
    MarketLevel,
    Positive,
    Round,
    Strength,
    Type,
)

Faults = Iterable[tuple[str, str]]


def _worth(vp: int) -> list[Message]:
    return [says.WORTH(vp=vp)] if vp else []


class Figures(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A group of figures printed on a component."""


class Component(engine.Component, frozen=True, kw_only=True, dict=True):
    """Anything in the box of this game."""

    _headings: ClassVar[dict[type, Phrase]] = {}
    """The kinds of effect that it can have, and what its description says of when they apply."""

    @cached_property
    def ref(self) -> str:
        return f"{self.kind}:{self.id}"

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The effects that happen once."""
        return tuple(each for each in self.effects if isinstance(each, Outcome))

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        """The effects that last."""
        return tuple(each for each in self.effects if isinstance(each, Power))

    def in_words(self) -> Message:
        sentences = [*self.figures_in_words()]
        for kind, heading in self._headings.items():
            if said := [each.in_words() for each in self.effects if isinstance(each, kind)]:
                sentences.append(heading(effects=tuple(said)))
        return in_a_row([*sentences, *self._footnotes()])

    def _footnotes(self) -> Iterable[Message]:
        """Yield the sentences that follow its effects."""
        return ()

    def faults(self, rules: Any) -> Faults:
        for field in self.__struct_fields__:
            yield from excesses(field, getattr(self, field))
        for effect in self.effects:
            if not isinstance(effect, tuple(self._headings)):
                tag = engine.tag_of(type(effect))
                yield "effects", f"{tag!r} would do nothing on this kind of component"
            elif isinstance(effect, Outcome | Power):
                yield from (("effects", fault) for fault in effect.faults())


class Card(Component, frozen=True, kw_only=True):
    """A technology, a wonder or a leader."""

    _headings = {Outcome: says.INSTANT, Power: says.LASTING, Worth: says.END}

    type: Type | None = None
    level: Level
    cost: Amount
    vp: Amount = 0

    @cached_property
    def currency(self) -> str:
        """The field of a player that pays for it."""
        return {"wonder": "builders", "leader": "ambassadors"}.get(self.kind, self.type or "")

    def figures_in_words(self) -> Iterable[Message]:
        yield says.CARD(type=self.type, kind=self.kind, cost=self.cost, **level_of(self.level))
        yield from _worth(self.vp)


class Technology(Card, frozen=True, kw_only=True):
    """A pile of the library or, at level 0, a card that each player starts with."""

    kind = "technology"

    cost: Amount = 0
    deployment: Gain = NOTHING
    """What it yields on the left of a board."""
    research: Gain = NOTHING
    """What it yields on the right."""
    bonus: Gain = NOTHING
    """What obtaining it gives."""

    def figures_in_words(self) -> Iterable[Message]:
        if self.level:
            yield from super().figures_in_words()
        else:
            yield says.STARTING_TECHNOLOGY()
            yield from _worth(self.vp)
        yield says.SIDES(left=self.deployment.in_words(), right=self.research.in_words())
        if self.bonus.size:
            yield says.BONUS(gain=self.bonus.in_words())

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if self.level and self.type is None:
            yield "type", "a technology of the library needs a type"
        if not self.level and (self.bonus.size or self.outcomes):
            field = "bonus" if self.bonus.size else "effects"
            yield field, "a starting technology is never obtained, so this would never happen"
        if self.deployment != self.deployment.only(*AGENTS):
            yield "deployment", "it can hold only agents"
        if self.research != self.research.only(*RESEARCH):
            yield "research", "it can hold only research points"


class Wonder(Card, frozen=True, kw_only=True):
    """A wonder, paid for in builders."""

    kind = "wonder"

    type: Type
    level: MarketLevel


class Leader(Card, frozen=True, kw_only=True):
    """A leader, paid for in ambassadors. The powers among its effects last while it lives."""

    kind = "leader"
    _headings = {Outcome: says.INSTANT, Power: says.ALIVE, Worth: says.END}

    type: Type
    level: MarketLevel
    graveyard: Annotated[tuple[Open[Power], ...], Meta(max_length=50)] = ()
    """Its powers once it has been replaced."""

    def _footnotes(self) -> Iterable[Message]:
        if self.graveyard:
            yield says.GRAVEYARD(effects=tuple([each.in_words() for each in self.graveyard]))

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        yield from (("graveyard", fault) for power in self.graveyard for fault in power.faults())


class Threshold(Figures, frozen=True):
    """Extra VP for reaching so many history points."""

    points: Amount
    vp: Amount


class Challenge(Component, frozen=True, kw_only=True):
    """A challenge. Its effects are its destiny, which applies to every player."""

    kind = "challenge"
    _headings = {Outcome: says.DESTINY, Power: says.LASTING_DESTINY}

    round: Literal[3, 5, 7, 9]
    type: Type
    bonus: Gain = NOTHING
    """Gained once for each ``divisor`` history points."""
    divisor: Positive = 2
    thresholds: tuple[Threshold, ...] = ()
    solo: bool = True
    """Whether a solo game may use it."""

    def figures_in_words(self) -> Iterable[Message]:
        yield says.CHALLENGE(round=self.round, type=self.type)
        if not self.solo:
            yield says.NOT_SOLO()

    def _footnotes(self) -> Iterable[Message]:
        yield says.HISTORY()
        if self.bonus.size:
            yield says.HISTORY_BONUS(gain=self.bonus.in_words(), divisor=self.divisor)
        yield from (says.THRESHOLD(points=each.points, vp=each.vp) for each in self.thresholds)


class Reward(Figures, frozen=True):
    """A battle's reward line: a gain, and the player's pick of ``either``."""

    gain: Gain = NOTHING
    either: Annotated[tuple[Gain, ...], Meta(max_length=5)] = ()

    def _in_words(self) -> Message:
        """Return the whole line as a message."""
        gain, options = self.gain.in_words(), tuple([each.in_words() for each in self.either])
        if not options:
            return gain
        return (says.GAIN_AND_PICK if self.gain.size else says.PICK)(gain=gain, options=options)

    def __str__(self) -> str:
        return self._in_words().text


class Battle(Component, frozen=True, kw_only=True):
    """A battle."""

    kind = "battle"

    round: Literal[4, 6, 8, 9]
    outside_force: Amount
    rewards: tuple[Reward, ...]
    """By rank, from the first."""

    def figures_in_words(self) -> Iterable[Message]:
        yield says.BATTLE(round=self.round, outside_force=self.outside_force)
        for rank, line in enumerate(self.rewards, 1):
            yield says.RANK(rank=rank, reward=line._in_words())


class Benefit(Component, frozen=True, kw_only=True):
    """A token of the philosophy track."""

    kind = "benefit"

    gain: Gain

    def figures_in_words(self) -> Iterable[Message]:
        yield says.BENEFIT(gain=self.gain.in_words())


class HasPriority(Component, frozen=True, kw_only=True):
    """Something with a priority track."""

    priority: tuple[Type, Type, Type, Type, Type]
    """The five types, from the one in which it has most priority."""

    def figures_in_words(self) -> Iterable[Message]:
        yield says.PRIORITY(types=self.priority)

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if set(self.priority) != set(TYPES):
            yield "priority", "it must name each of the five types once"


class Civilization(HasPriority, frozen=True, kw_only=True):
    """A civilization board."""

    kind = "civilization"
    _headings = {Outcome: says.AT_THE_START, Power: says.LASTING}

    number: Positive
    """The lowest numbers are dealt, and win if two boards have the same priority."""
    bonus: Gain = NOTHING

    def _footnotes(self) -> Iterable[Message]:
        yield says.BOARD(number=self.number, gain=self.bonus.in_words())


class PopulationSpace(Component, frozen=True, kw_only=True):
    """A space of the population track."""

    kind = "population-space"

    space: Amount
    level: Amount
    bonus: Gain = NOTHING
    vp: Amount = 0

    def figures_in_words(self) -> Iterable[Message]:
        yield says.POPULATION_SPACE(level=self.level)
        yield from _worth(self.vp)
        if self.bonus.size:
            yield says.BONUS(gain=self.bonus.in_words())


class PhilosophyLevel(Component, frozen=True, kw_only=True):
    """A level of the philosophy track, above the start."""

    kind = "philosophy-level"

    level: Positive
    cost: Amount
    multiplier: Amount
    vp: Amount = 0

    def figures_in_words(self) -> Iterable[Message]:
        yield says.PHILOSOPHY_LEVEL(cost=self.cost, multiplier=self.multiplier)
        yield from _worth(self.vp)


class Supply(Figures, frozen=True, kw_only=True):
    """The cards that join the markets as one round begins."""

    level: MarketLevel
    wonders: Amount = 0
    leaders: Amount = 0


class MarketCard(Component, frozen=True, kw_only=True):
    """What joins the markets in each round, for one number of players."""

    kind = "market"

    players: Positive
    rounds: Annotated[tuple[Supply, ...], Meta(min_length=9, max_length=9)]

    def figures_in_words(self) -> Iterable[Message]:
        for number, new in enumerate(self.rounds, 1):
            yield says.SUPPLY(
                round=number, wonders=new.wonders, leaders=new.leaders, **level_of(new.level)
            )


class Automa(HasPriority, frozen=True, kw_only=True):
    """One of the Automa's civilization cards. Its effects are its expert side."""

    kind = "automa"
    _headings = {Power: says.EXPERT}

    civilization: CivilizationId


class AutomaTurn(Figures, frozen=True, kw_only=True):
    """A round in which the Automa acts."""

    round: Round
    level: MarketLevel = 1
    """The level of the card that it buys."""
    power: Change = 0
    """What it adds to the outside force in a battle."""


class AutomaAction(Component, frozen=True, kw_only=True):
    """One of the Automa's action cards."""

    kind = "automa-action"

    category: Category
    strength: Strength
    turns: tuple[AutomaTurn, ...]
    vp: Amount

    def figures_in_words(self) -> Iterable[Message]:
        yield says.ACTION_CARD(strength=self.strength, category=self.category)
        yield from _worth(self.vp)
        deed = says.AUTOMA_TURNS[self.category]
        for turn in self.turns:
            yield deed(round=turn.round, power=turn.power, **level_of(turn.level))


class Difficulty(Component, frozen=True, kw_only=True):
    """The strengths of the Automa's four action cards at one level of difficulty."""

    kind = "difficulty"

    level: Positive
    strengths: tuple[Strength, Strength, Strength, Strength]

    def figures_in_words(self) -> Iterable[Message]:
        yield says.DIFFICULTY(strengths=self.strengths)


KINDS = (
    Technology,
    Leader,
    Wonder,
    Challenge,
    Battle,
    Benefit,
    Civilization,
    PopulationSpace,
    PhilosophyLevel,
    MarketCard,
    Automa,
    AutomaAction,
    Difficulty,
)

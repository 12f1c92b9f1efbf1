"""The vocabulary in which components say what they do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple

from civcore.engine import (
    Action,
    Described,
    Effect,
    Event,
    Fragment,
    Message,
    Open,
    Phrase,
    SeatNumber,
    Tagged,
    domain,
    in_a_row,
)

from .ids import Amount, BuildingId, CityNumber, GovernmentId, Ref, ResourceId, UnitTypeId
from .key_types import CountName, PermissionName, ProhibitionName, QuantityName
from .wording import all_of, amounts, condition, for_every, key_in_words, name_of

A = TypeVar("A", bound=Action)
T = TypeVar("T")

Timing = Literal[
    "any",
    "phase-start",
    "start-of-turn",
    "trade",
    "city-management",
    "movement",
    "travel",
    "any-movement",
    "research",
    "before-battle",
    "battle-start",
    "battle",
    "unit-play",
    "battle-end",
    "response",
]
_TIMINGS: dict[Timing, Phrase] = {
    "any": Phrase("timing-any", "In any phase"),
    "phase-start": Phrase("timing-phase-start", "As a phase starts"),
    "start-of-turn": Phrase("timing-start-of-turn", "Start of Turn"),
    "trade": Phrase("timing-trade", "Trade"),
    "city-management": Phrase("timing-city-management", "City Management"),
    "movement": Phrase("timing-movement", "Movement"),
    "travel": Phrase("timing-travel", "While moving a group"),
    "any-movement": Phrase("timing-any-movement", "During anyone's movement"),
    "research": Phrase("timing-research", "Before research is chosen"),
    "before-battle": Phrase("timing-before-battle", "Before battle hands are drawn"),
    "battle-start": Phrase("timing-battle-start", "As a battle starts"),
    "battle": Phrase("timing-battle", "On your battle turn"),
    "unit-play": Phrase("timing-unit-play", "Before playing a unit"),
    "battle-end": Phrase("timing-battle-end", "As a battle ends"),
    "response": Phrase("timing-response", "In response"),
}
_ON_TERMS = Phrase("on-these-terms", "{terms}: {do}")
_ONCE_A_TURN = Fragment("limit-once-a-turn", "once a turn")
_ONCE_A_BATTLE = Fragment("limit-once-a-battle", "once a battle")
Every = Annotated[int, Meta(ge=1, le=99)]


class Play(Struct, frozen=True, kw_only=True):
    """One use of an outcome: by whom, from which component, and what has been chosen for it."""

    seat: SeatNumber
    source: Ref
    picks: tuple[Open[Action], ...] = ()
    city: CityNumber | None = None
    """The city whose action it is, if any."""
    event: Open[Event] | None = None
    """The event that triggered it, if any."""
    paid: tuple[Ref, ...] = ()
    """The resources and cards spent on it."""

    def picked(self, cls: type[A]) -> list[A]:
        """Return the picks of that class, in order."""
        return [pick for pick in self.picks if isinstance(pick, cls)]


class Outcome(Tagged, Described):
    """Something that an ability or a trigger does.

    Its choices are made, and shown to all, before it can be cancelled. So that being asked
    betrays nothing, ``possible`` and ``options`` may look only at what is public.
    """

    picks: ClassVar[int] = 0
    """How many choices it needs. Picking ``Done`` ends them early."""

    def wants(self, g: Any, play: Play) -> bool:
        """Say whether another choice is needed."""
        return len(play.picks) < self.picks

    def options(self, g: Any, play: Play) -> Sequence[Action]:
        """Return the legal next choices, given ``play.picks``."""
        return ()

    def has_options(self, g: Any, play: Play) -> bool:
        """Say whether there is a choice to make. Override it where listing them all is slow.

        It must agree with ``options``, so a subclass that narrows those overrides both.
        """
        return bool(self.options(g, play))

    def possible(self, g: Any, play: Play) -> bool:
        """Say whether it can be done now, apart from having something to choose."""
        return True

    def victims(self, g: Any, play: Play) -> Iterable[int]:
        """Return the seats that the picks so far aim it at."""
        return ()

    def spends(self, g: Any, play: Play) -> Iterable[Message]:
        """Return what it spends besides its ability's cost, as far as the picks so far settle."""
        return ()

    def warns(self, g: Any, play: Play) -> Iterable[Message]:
        """Return what it destroys, wastes or starts, as far as the picks so far settle."""
        return ()

    def resolve(self, g: Any, play: Play) -> None:
        """Carry it out, once its choices are made and nobody has cancelled it."""
        raise NotImplementedError

    def faults(self, card: Any) -> Iterable[str]:
        """Return why that card cannot have it, which is then refused at set-up."""
        return ()


def nested(value: object, cls: type[T]) -> Iterator[T]:
    """Yield each instance of a class that some effects or outcomes are, or hold at any depth."""
    if isinstance(value, cls):
        yield value
    if isinstance(value, Tagged | tuple):
        for each in value if isinstance(value, tuple) else astuple(value):
            yield from nested(each, cls)


Outcomes = Annotated[tuple[Open[Outcome], ...], Meta(min_length=1, max_length=20)]


def all_in_words(described: Iterable[Described]) -> Message:
    """Return the descriptions of outcomes or effects, one after another."""
    return in_a_row(each.in_words() for each in described)


class Modifier(Effect, kw_only=True):
    """Changes a quantity: the best ``at_least`` counts, then every ``add``, then ``times``."""

    quantity: QuantityName
    at_least: Amount = 0
    add: Annotated[int, Meta(ge=-99, le=99)] = 0
    per: CountName | None = None
    """With this, ``add`` is given once for each ``every`` of that count."""
    every: Every = 1
    times: Annotated[int, Meta(ge=0, le=9)] = 1

    def in_words(self) -> Message:
        changes = []
        if self.at_least:
            changes.append(Fragment("modifier-at-least", "at least {amount}")(amount=self.at_least))
        if self.add:
            added = Fragment("modifier-add", "{amount:+}")(amount=self.add)
            changes.append(for_every(added, self.per, self.every))
        if self.times != 1:
            changes.append(Fragment("modifier-times", "times {factor}")(factor=self.times))
        return Phrase("effect-modifier", "{quantity}: {changes}.")(
            quantity=name_of(self.quantity, "quantity"), changes=tuple(changes)
        )


class Permit(Effect):
    """Allows what the rules otherwise do not."""

    permission: PermissionName

    def in_words(self) -> Message:
        unworded = Phrase("effect-permit", "{permission:name}.")
        return key_in_words(self.permission, "permission") or unworded(permission=self.permission)


class Forbid(Effect):
    """Forbids what the rules otherwise allow."""

    prohibition: ProhibitionName

    def in_words(self) -> Message:
        unworded = Phrase("effect-forbid", "Forbidden: {prohibition:name}.")
        return key_in_words(self.prohibition, "prohibition") or unworded(
            prohibition=self.prohibition
        )


class UnlockBuilding(Effect):
    """Lets a building be produced. An upgrade also flips its basic buildings."""

    text = "Unlocks the {building:name}."
    building: BuildingId


class UnlockGovernment(Effect):
    """Lets a government be adopted."""

    text = "Unlocks {government:name}."
    government: GovernmentId


class UnitRank(Effect):
    """Raises a type of unit to a rank. Rank 1 unlocks it."""

    text = "{unit_type:name} units reach rank {rank}."
    unit_type: UnitTypeId
    rank: Annotated[int, Meta(ge=1, le=9)]


class AtOnce(Effect):
    """Happens when the component is gained: at set-up, for a civilization."""

    do: Outcomes

    def in_words(self) -> Message:
        return Phrase("effect-at-once", "When gained: {do}")(do=all_in_words(self.do))


class When(Effect, kw_only=True):
    """Happens after an event whose ``seat`` is the owner, or an opponent."""

    event: Annotated[str, domain("event-type")]
    do: Outcomes
    whose: Literal["own", "opponent"] = "own"
    once_a_turn: bool = False

    def in_words(self) -> Message:
        if self.whose == "own":
            trigger = Phrase("when-own", "{event:words}, for you")(event=self.event)
        else:
            trigger = Phrase("when-opponent", "{event:words}, for an opponent")(event=self.event)
        terms = (trigger, _ONCE_A_TURN()) if self.once_a_turn else (trigger,)
        return _ON_TERMS(terms=terms, do=all_in_words(self.do))


class While(Effect, kw_only=True):
    """Has lasting effects that are in force only while a count of its owner's is within bounds."""

    count: CountName
    at_least: Amount = 0
    at_most: Amount | None = None
    effects: Annotated[tuple[Open[Effect], ...], Meta(min_length=1, max_length=20)]

    def in_words(self) -> Message:
        return Phrase("effect-while", "While {condition}: {effects}")(
            condition=condition(self.count, self.at_least, self.at_most),
            effects=all_in_words(self.effects),
        )


class Instead(Effect, kw_only=True):
    """Takes the place of a step, other than a question, whose ``seat`` is the owner."""

    step: Annotated[str, domain("step-type")]
    do: Outcomes

    def in_words(self) -> Message:
        instead = Phrase("effect-instead", "Instead of {step:words}: {do}")
        return instead(step=self.step, do=all_in_words(self.do))


class Cost(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What an ability costs. With any resource in it, that is a resource ability."""

    resources: Annotated[tuple[ResourceId, ...], Meta(max_length=6)] = ()
    any_resources: Annotated[int, Meta(ge=0, le=6)] = 0
    trade: Amount = 0
    culture: Amount = 0

    def in_words(self) -> Message:
        """Return it for the middle of a sentence."""
        named = [Fragment("one-resource", "{resource:words}")(resource=r) for r in self.resources]
        counted = amounts(any_resources=self.any_resources, trade=self.trade, culture=self.culture)
        return all_of((*named, *counted))

    def describe(self) -> str:
        return self.in_words().text if self != Cost() else ""


class Ability(Effect, kw_only=True):
    """Something that its owner may choose to do. A card in hand is spent by using it."""

    timing: Timing
    do: Outcomes
    cost: Cost = Cost()
    limit: Literal["turn", "battle"] = "turn"
    """A component that stays in play can be used once in each of these."""

    def in_words(self) -> Message:
        terms = [_TIMINGS[self.timing]()]
        if self.cost != Cost():
            terms.append(Fragment("for-a-price", "for {price}")(price=self.cost.in_words()))
        if self.limit == "battle":
            terms.append(_ONCE_A_BATTLE())
        return _ON_TERMS(terms=tuple(terms), do=all_in_words(self.do))


class Substitute(Effect, kw_only=True):
    """Pays for one of these resources: by itself, or with ``pay`` resources of any kinds."""

    resources: tuple[ResourceId, ...]
    pay: Annotated[int, Meta(ge=0, le=6)] = 0
    once_a_turn: bool = True
    do: tuple[Open[Outcome], ...] = ()

    def in_words(self) -> Message:
        if not self.pay:
            pays = Phrase("substitute-itself", "This can pay for {resource:words.or}.")
        elif self.once_a_turn:
            pays = Phrase(
                "substitute-once",
                "Any {pay} of your resources can pay for {resource:words.or}, once a turn.",
            )
        else:
            pays = Phrase(
                "substitute", "Any {pay} of your resources can pay for {resource:words.or}."
            )
        return in_a_row([pays(pay=self.pay, resource=self.resources), all_in_words(self.do)])

"""The vocabulary in which components say what they do."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from msgspec import Meta, Struct

from civcore.engine import (
    Action,
    Described,
    Effect,
    Event,
    Message,
    Open,
    SeatNumber,
    Tagged,
    domain,
    title,
    words,
)

from .ids import Amount, BuildingId, CityNumber, GovernmentId, Ref, ResourceId, UnitTypeId
from .key_types import CountName, PermissionName, ProhibitionName, QuantityName
from .keys import COUNTS, PERMISSIONS, PROHIBITIONS, QUANTITIES, wording_of

A = TypeVar("A", bound=Action)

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
_TIMINGS: dict[Timing, str] = {
    "any": "In any phase",
    "phase-start": "As a phase starts",
    "start-of-turn": "Start of Turn",
    "trade": "Trade",
    "city-management": "City Management",
    "movement": "Movement",
    "travel": "While moving a group",
    "any-movement": "During anyone's movement",
    "research": "Before research is chosen",
    "before-battle": "Before battle hands are drawn",
    "battle-start": "As a battle starts",
    "battle": "On your battle turn",
    "unit-play": "Before playing a unit",
    "battle-end": "As a battle ends",
    "response": "In response",
}
Every = Annotated[int, Meta(ge=1, le=99)]


def per_text(per: str | None, every: int) -> str:
    """Return words such as " for every 2 of your coins", or nothing without a ``per``."""
    return f" for every {every} of your {_count_text(per)}" if per else ""


def _count_text(count: str) -> str:
    return wording_of(count, COUNTS) or count.replace("-", " ")


def condition_text(count: str, at_least: int, at_most: int | None) -> str:
    """Return words such as "your scouts on the map number at least 1"."""
    bounds = [f"at least {at_least}"] if at_least else []
    bounds += [] if at_most is None else [f"at most {at_most}"]
    return f"your {_count_text(count)} number {' and '.join(bounds) or 'any'}"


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


Outcomes = Annotated[tuple[Open[Outcome], ...], Meta(min_length=1, max_length=20)]


def describe_all(outcomes: Iterable[Outcome]) -> str:
    """Return the outcomes' descriptions, one after another."""
    return " ".join(outcome.describe() for outcome in outcomes)


class Modifier(Effect, kw_only=True):
    """Changes a quantity: the best ``at_least`` counts, then every ``add``, then ``times``."""

    quantity: QuantityName
    at_least: Amount = 0
    add: Annotated[int, Meta(ge=-99, le=99)] = 0
    per: CountName | None = None
    """With this, ``add`` is given once for each ``every`` of that count."""
    every: Every = 1
    times: Annotated[int, Meta(ge=0, le=9)] = 1

    def describe(self) -> str:
        changes = [
            f"at least {self.at_least}" if self.at_least else "",
            f"{self.add:+}{per_text(self.per, self.every)}" if self.add else "",
            f"times {self.times}" if self.times != 1 else "",
        ]
        name = wording_of(self.quantity, QUANTITIES) or self.quantity.replace("-", " ")
        return f"{name.capitalize()}: {', '.join(filter(None, changes))}."


class Permit(Effect):
    """Allows what the rules otherwise do not."""

    permission: PermissionName

    def describe(self) -> str:
        return wording_of(self.permission, PERMISSIONS) or f"{title(self.permission)}."


class Forbid(Effect):
    """Forbids what the rules otherwise allow."""

    prohibition: ProhibitionName

    def describe(self) -> str:
        return (
            wording_of(self.prohibition, PROHIBITIONS) or f"Forbidden: {title(self.prohibition)}."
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

    def describe(self) -> str:
        return f"When gained: {describe_all(self.do)}"


class When(Effect, kw_only=True):
    """Happens after an event whose ``seat`` is the owner, or an opponent."""

    event: Annotated[str, domain("event-type")]
    do: Outcomes
    whose: Literal["own", "opponent"] = "own"
    once_a_turn: bool = False

    def describe(self) -> str:
        whose = "for you" if self.whose == "own" else "for an opponent"
        limit = ", once a turn" if self.once_a_turn else ""
        return (
            f"{self.event.replace('-', ' ').capitalize()}, {whose}{limit}: {describe_all(self.do)}"
        )


class While(Effect, kw_only=True):
    """Has lasting effects that are in force only while a count of its owner's is within bounds."""

    count: CountName
    at_least: Amount = 0
    at_most: Amount | None = None
    effects: Annotated[tuple[Open[Effect], ...], Meta(min_length=1, max_length=20)]

    def describe(self) -> str:
        effects = " ".join(effect.describe() for effect in self.effects)
        return f"While {condition_text(self.count, self.at_least, self.at_most)}: {effects}"


class Instead(Effect, kw_only=True):
    """Takes the place of a step, other than a question, whose ``seat`` is the owner."""

    step: Annotated[str, domain("step-type")]
    do: Outcomes

    def describe(self) -> str:
        return f"Instead of {self.step.replace('-', ' ')}: {describe_all(self.do)}"


class Cost(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What an ability costs. With any resource in it, that is a resource ability."""

    resources: Annotated[tuple[ResourceId, ...], Meta(max_length=6)] = ()
    any_resources: Annotated[int, Meta(ge=0, le=6)] = 0
    trade: Amount = 0
    culture: Amount = 0

    def describe(self) -> str:
        amounts = {
            "of any resources": self.any_resources,
            "trade": self.trade,
            "culture": self.culture,
        }
        named = [words(f"resource:{each}") for each in self.resources]
        return " and ".join([*named, *(f"{n} {what}" for what, n in amounts.items() if n)])


class Ability(Effect, kw_only=True):
    """Something that its owner may choose to do. A card in hand is spent by using it."""

    timing: Timing
    do: Outcomes
    cost: Cost = Cost()
    limit: Literal["turn", "battle"] = "turn"
    """A component that stays in play can be used once in each of these."""

    def describe(self) -> str:
        cost = f", for {price}" if (price := self.cost.describe()) else ""
        limit = ", once a battle" if self.limit == "battle" else ""
        return f"{_TIMINGS[self.timing]}{cost}{limit}: {describe_all(self.do)}"


class Substitute(Effect, kw_only=True):
    """Pays for one of these resources: by itself, or with ``pay`` resources of any kinds."""

    resources: tuple[ResourceId, ...]
    pay: Annotated[int, Meta(ge=0, le=6)] = 0
    once_a_turn: bool = True
    do: tuple[Open[Outcome], ...] = ()

    def describe(self) -> str:
        means = f"Any {self.pay} of your resources" if self.pay else "This"
        limit = ", once a turn" if self.pay and self.once_a_turn else ""
        what = " or ".join(words(f"resource:{each}") for each in self.resources)
        return f"{means} can pay for {what}{limit}. {describe_all(self.do)}".strip()

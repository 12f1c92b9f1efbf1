"""The kinds of thing in the box."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from civcore.engine import Component, Effect, Message, tag_of, unknown

from . import figures
from .effects import Discount, Modifier, Outcome, Permit, TradeRange
from .ids import (
    ERAS,
    Amount,
    EraId,
    Few,
    MarkerId,
    PieceTypeId,
    Role,
    Size,
    TechnologyId,
    role_word,
)

Faults = Iterable[tuple[str, str]]
_Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=60)]
_LASTING = (Modifier, Discount, Permit)


class _BoxComponent(Component, frozen=True, kw_only=True):
    """A component that refuses the effects that the rules would never read on it."""

    _allowed_effects: ClassVar[tuple[type[Effect], ...]] = ()

    def faults(self, rules: Any) -> Faults:
        for effect in self.effects:
            is_built_in = isinstance(effect, (*_LASTING, TradeRange, Outcome))
            lacks_region = getattr(effect, "needs_region", False) and not isinstance(self, Marker)
            if lacks_region or (is_built_in and not isinstance(effect, self._allowed_effects)):
                yield "effects", f"{tag_of(type(effect))!r} does nothing on this kind of component"


class Technology(_BoxComponent, frozen=True, kw_only=True):
    """A technology. Its outcomes are its first owner's bonus; what it unlocks names it."""

    kind = "technology"
    _allowed_effects = (*_LASTING, TradeRange, Outcome)
    era: EraId
    cost: Amount
    prerequisites: tuple[TechnologyId, ...] = ()
    seminal: bool = False

    def figures_in_words(self) -> Iterable[Message]:
        yield (figures.SEMINAL if self.seminal else figures.TECHNOLOGY)(
            era=self.era, cost=self.cost
        )
        if self.prerequisites:
            yield figures.NEEDS(technology=self.prerequisites)


class Wonder(_BoxComponent, frozen=True, kw_only=True):
    """A wonder. It comes with its technology or, with a ``cost``, goes on sale with it."""

    kind = "wonder"
    _allowed_effects = (*_LASTING, Outcome)
    era: EraId
    technology: TechnologyId
    cost: Amount | None = None

    def figures_in_words(self) -> Iterable[Message]:
        if self.cost is None:
            yield figures.WONDER(era=self.era, technology=self.technology)
        else:
            yield figures.WONDER_ON_SALE(era=self.era, cost=self.cost, technology=self.technology)


class Improvement(_BoxComponent, frozen=True, kw_only=True):
    """A city improvement. It belongs to a player, until its era ends."""

    kind = "improvement"
    _allowed_effects = _LASTING
    era: EraId
    technology: TechnologyId

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.IMPROVEMENT(era=self.era)
        yield figures.NEEDS(technology=self.technology)


class PieceType(_BoxComponent, frozen=True, kw_only=True):
    """The settler, or a military figure, whose strength is that of its best level in play."""

    kind = "piece-type"
    role: Role
    movement: Few
    holds: Few = 0
    """The armies and settlers that a fleet carries."""
    berths: Few = 0
    """The aircraft that a fleet carries."""
    starting: Few = 0
    """How many go with each starting village."""

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.PIECE_TYPE(role=role_word(self.role), movement=self.movement)
        if self.role == "fleet":
            carries = figures.CARRIES_AIRCRAFT if self.berths else figures.CARRIES
            yield carries(holds=self.holds, berths=self.berths)

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if (self.role == "settler") == bool(rules.levels[self.id]):
            yield "role", "a military unit needs a unit-level, and a settler has none"
        if (self.holds or self.berths) and self.role != "fleet":
            yield "holds" if self.holds else "berths", "only a fleet carries other pieces"
        if self.starting and self.role == "fleet":
            yield "starting", "a fleet cannot start in a village"


class UnitLevel(_BoxComponent, frozen=True, kw_only=True):
    """What a technology makes of a figure. An aircraft's dice join those of the unit it escorts."""

    kind = "unit-level"
    piece_type: PieceTypeId
    era: EraId
    dice: Few
    modifier: Few = 0
    technology: TechnologyId
    cost: Amount

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.UNIT_LEVEL(
            piece_type=self.piece_type, dice=self.dice, modifier=self.modifier, cost=self.cost
        )
        yield figures.NEEDS(technology=self.technology)


class Marker(_BoxComponent, frozen=True, kw_only=True):
    """An exploration marker. A resource or a terrain stays in its region."""

    kind = "marker"
    _allowed_effects = (Outcome,)
    role: Literal["resource", "terrain", "event", "blank"]
    happy: bool = False
    productive: bool = False
    largest: Few | None = None
    """The largest size of a settlement here; 0 forbids one."""
    void_at_start: bool = False
    """Whether it is discarded with no effect in a starting region."""

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.MARKER(role=role_word(self.role))
        if self.happy:
            yield figures.ALWAYS_HAPPY()
        if self.productive:
            yield figures.ALWAYS_PRODUCTIVE()
        if self.largest is not None:
            yield figures.LARGEST(size=self.largest) if self.largest else figures.BARREN()


class SettlementSize(_BoxComponent, frozen=True, kw_only=True):
    """A size of settlement, with its row of the city cards."""

    kind = "settlement-size"
    size: Size
    cost: Amount
    """The price of founding the first size, or of growing to a later one."""
    technology: TechnologyId | None = None
    plain: tuple[Amount, Amount]
    """A plain card's gold, unhappy then happy. A productive card gives double."""
    resource: tuple[Amount, Amount]
    """The same for a resource card."""

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.SIZE(size=self.size, cost=self.cost)
        if self.technology:
            yield figures.NEEDS(technology=self.technology)
        yield figures.PLAIN_CARD(unhappy=self.plain[0], happy=self.plain[1])
        yield figures.RESOURCE_CARD(unhappy=self.resource[0], happy=self.resource[1])


class Era(_BoxComponent, frozen=True, kw_only=True):
    """An era's column of the reference tables."""

    kind = "era"
    settler_cost: Amount
    improvement_cost: Amount
    fee: Amount
    """The part of a price that goes to the technology's owner."""
    critical: tuple[MarkerId, MarkerId, MarkerId, MarkerId, MarkerId]
    """The critical resource on 2-3, 4-5, 6-8, 9-10 and 11-12."""

    def figures_in_words(self) -> Iterable[Message]:
        yield figures.ERA(
            settler=self.settler_cost, improvement=self.improvement_cost, fee=self.fee
        )
        yield figures.CRITICAL(marker=self.critical)

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        if self.id not in ERAS:
            yield "id", unknown("era", self.id, ERAS)
        for marker in self.critical:
            if marker in rules.markers and rules.markers[marker].role != "resource":
                yield "critical", f"{marker!r} is not a resource"


class Space(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A land region or a sea zone. A border need be listed at only one of its ends."""

    id: _Id
    sea: bool = False
    longitude: Annotated[int, Meta(ge=-180, le=180)]
    latitude: Annotated[int, Meta(ge=-90, le=90)]
    borders: tuple[_Id, ...] = ()


class Map(_BoxComponent, frozen=True, kw_only=True):
    """A board. The ``map`` option says which is played."""

    kind = "map"
    spaces: Annotated[tuple[Space, ...], Meta(min_length=1, max_length=400)]

    def figures_in_words(self) -> Iterable[Message]:
        seas = sum(space.sea for space in self.spaces)
        yield figures.MAP(regions=len(self.spaces) - seas, seas=seas)

    def faults(self, rules: Any) -> Faults:
        yield from super().faults(rules)
        ids = Counter(space.id for space in self.spaces)
        for space in self.spaces:
            if ids[space.id] > 1:
                yield "spaces", f"{space.id!r} is listed twice"
            for border in space.borders:
                if border == space.id:
                    yield "spaces", f"{space.id!r} borders itself"
                elif border not in ids:
                    yield "spaces", f"{space.id!r} borders an {unknown('space', border, ids)}"

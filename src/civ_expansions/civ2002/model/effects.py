"""The vocabulary in which components say what they do."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Final, Literal, NamedTuple

from msgspec import Meta

from civcore.engine import Effect, Message, Phrase

from .ids import Amount, EraId

QuantityName = Literal["income", "happiness", "productivity", "settlement-bonus"]
PermissionName = Literal[
    "choose-last", "declare-diplomatic", "declare-military", "destroy-region", "force-swap"
]


# These are no enums, since the effects' fields hold the plain strings and type-check as such.
class Quantity:
    """What a modifier can add to."""

    INCOME: Final = "income"
    HAPPINESS: Final = "happiness"
    PRODUCTIVITY: Final = "productivity"
    SETTLEMENT_BONUS: Final = "settlement-bonus"


class Permission:
    """What a permit can allow."""

    CHOOSE_LAST: Final = "choose-last"
    DECLARE_DIPLOMATIC: Final = "declare-diplomatic"
    DECLARE_MILITARY: Final = "declare-military"
    DESTROY_REGION: Final = "destroy-region"
    FORCE_SWAP: Final = "force-swap"


_QUANTITIES = {
    Quantity.INCOME: Phrase("adds-income", "Gold in each production phase: {add:+}."),
    Quantity.HAPPINESS: Phrase("adds-happiness", "Happiness points: {add:+}."),
    Quantity.PRODUCTIVITY: Phrase("adds-productivity", "Productivity points: {add:+}."),
    Quantity.SETTLEMENT_BONUS: Phrase(
        "adds-settlement-bonus", "Duels of your armies at your settlements: {add:+}."
    ),
}
_PERMISSIONS = {
    Permission.CHOOSE_LAST: Phrase(
        "may-choose-last",
        "In each duel that you command, your opponent shows a unit before you choose.",
    ),
    Permission.DECLARE_DIPLOMATIC: Phrase(
        "may-declare-diplomatic", "You may declare the diplomatic ending."
    ),
    Permission.DECLARE_MILITARY: Phrase(
        "may-declare-military", "You may declare the military ending."
    ),
    Permission.DESTROY_REGION: Phrase(
        "may-destroy-region",
        "Once a game, in your movement, destroy everything in one land region.",
    ),
    Permission.FORCE_SWAP: Phrase(
        "may-force-swap",
        "Once a trade phase, make a player in range swap a resource card with you.",
    ),
}
_RANGE = Phrase("gives-trade-range", "Trade range: {land} by land, {sea} by sea.")
_UNLIMITED_RANGE = Phrase("gives-unlimited-range", "Everyone can trade with everyone.")


class Modifier(Effect):
    """Adds to one of its holder's quantities, until its component's era ends."""

    quantity: QuantityName
    add: Annotated[int, Meta(ge=-999, le=999)]

    def in_words(self) -> Message:
        return _QUANTITIES[self.quantity](add=self.add)


class Discount(Effect):
    """Lowers what its holder pays for one era's technologies, until its component's era ends."""

    text = "You pay {amount} less for each {era:words} technology."
    era: EraId
    amount: Amount


class Permit(Effect):
    """Lets its holder do something more, until its component's era ends."""

    permission: PermissionName

    def in_words(self) -> Message:
        return _PERMISSIONS[self.permission]()


class TradeRange(Effect, kw_only=True):
    """Widens everyone's trade range for good, once its technology is in play."""

    land: Amount = 0
    sea: Amount = 0
    unlimited: bool = False

    def in_words(self) -> Message:
        return _UNLIMITED_RANGE() if self.unlimited else _RANGE(land=self.land, sea=self.sea)


class Outcome(Effect):
    """Happens once: when its technology or wonder is acquired, or its marker is turned over."""

    abstract: ClassVar[bool] = True
    needs_region: ClassVar[bool] = False
    """Whether it happens to a region, so that only a marker can have it."""

    def resolve(self, g: Any, seat: int, region: str | None) -> None:
        """Carry it out for ``seat``. ``region`` is where the marker lay, if it is a marker's."""
        raise NotImplementedError

    def _warnings(self, g: Any, seat: int, gift: "Gift") -> Iterable[Message]:
        """Return what it would waste or end, for a player who has yet to acquire its card."""
        return ()


class Gift(NamedTuple):
    """How an outcome would come about."""

    card: str
    """The technology or wonder that has it, as ``"kind:id"``."""
    in_play: tuple[str, ...]
    """The technologies in play by then."""
    earlier: Sequence[Outcome]
    """The outcomes that the same acquisition resolves first."""

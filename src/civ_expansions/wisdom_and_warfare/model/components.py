"""The expansion's kinds of component."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from civcore.civ2010 import Card, Icons, Marker, Ruleset
from civcore.engine import Message, Phrase, domain

CityStateId = Annotated[str, domain("city-state")]
PolicyId = Annotated[str, domain("social-policy")]

PROGRAM = "marker:building-program"
"""The marker that a city with a building program has among its ``markers``."""

_OTHER_FACE = Phrase("about-social-policy", "Shares its card with {policy:name}.")
_WILD = Phrase("about-wild-city-state", "Can be harvested for any one market resource.")


class SocialPolicy(Card, frozen=True, kw_only=True):
    """One face of a card that every player has. Adopted, it lies in their tableau."""

    kind = "social-policy"
    has_own_row = True
    other_face: PolicyId | None = None
    """The policy on the back of its card. It is enough for one of the two to name the other."""

    def figures_in_words(self) -> Iterable[Message]:
        if self.other_face:
            yield _OTHER_FACE(policy=self.other_face)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from super().faults(rules)
        if self.other_face == self.id:
            yield "other_face", "a policy cannot be its own other face"
        elif self.other_face:
            policies = rules.all(SocialPolicy)
            rivals = [each.id for each in policies.values() if each.other_face == self.other_face]
            partner = policies[self.other_face].other_face or rivals[0]
            if partner != self.id:
                yield "other_face", f"{self.other_face!r} shares its card with {partner!r}"


class CityState(Marker, frozen=True, kw_only=True):
    """A marker that stays on the map, and counts as outskirts of its controller's capital."""

    kind = "city-state"
    has_own_row = True
    halts: bool = False
    scouts: Literal["never", "permitted", "escorted", "freely"] = "freely"
    stays: bool = True
    icons: Icons = Icons()
    wild: bool = False
    """Whether it has an icon that can be harvested as any market resource."""

    def figures_in_words(self) -> Iterable[Message]:
        yield self.icons.in_words()
        if self.wild:
            yield _WILD()

"""Outcomes that deal in policies, techs and culture events."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from civcore.civ2010 import Outcome, Play
from civcore.civ2010.actions import PickTech
from civcore.civ2010.outcomes import LearnTech
from civcore.civ2010.toolkit import Context, draw_event, learn, learnable
from civcore.engine import Action, Message, Phrase
from civcore.toolkit import DONE

from ..rules.policies import AdoptPolicy, DropPolicy, adopt, adopted, drop, open_beside

_SWITCH_ONE = Phrase("outcome-switch-policies-one", "Switch a policy.")
_SWITCH_SOME = Phrase("outcome-switch-policies", "Switch up to {up_to} policies.")


class SwitchPolicies(Outcome):
    """Turn adopted policies over, or exchange them for either face of an unused card."""

    up_to: Annotated[int, Meta(ge=1, le=9)] = 1

    def in_words(self) -> Message:
        return _SWITCH_ONE() if self.up_to == 1 else _SWITCH_SOME(up_to=self.up_to)

    def wants(self, g: Context, play: Play) -> bool:
        # Each switch takes two picks: the old policy, then the new.
        return len(play.picks) < 2 * self.up_to

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        dropped = [pick.policy for pick in play.picked(DropPolicy)]
        gained = [pick.policy for pick in play.picked(AdoptPolicy)]
        kept = [policy for policy in adopted(g, play.seat) if policy not in dropped]

        def replacements(old: str) -> list[str]:
            others = [policy for policy in kept + gained if policy != old]
            return [policy for policy in open_beside(g, others) if policy != old]

        if len(dropped) > len(gained):
            return [*map(AdoptPolicy, replacements(dropped[-1]))]
        switchable: list[Action] = [DropPolicy(policy) for policy in kept if replacements(policy)]
        return [DONE, *switchable] if switchable and play.picks else switchable

    def resolve(self, g: Context, play: Play) -> None:
        for old, new in zip(play.picked(DropPolicy), play.picked(AdoptPolicy), strict=True):
            drop(g, play.seat, old.policy)
            adopt(g, play.seat, new.policy)


class LearnOfLevel(Outcome):
    """Learn a tech of exactly that level. It is not research."""

    text = "Learn a tech of level {level}."
    picks = 1
    level: Annotated[int, Meta(ge=1, le=5)]

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        techs = [tech.id for tech in g.rules.techs.values() if tech.level == self.level]
        return [*map(PickTech, learnable(g, play.seat, techs))]

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        return LearnTech().warns(g, play)

    def resolve(self, g: Context, play: Play) -> None:
        learn(g, play.seat, play.picked(PickTech)[0].tech)


def _section(g: Context, seat: int) -> str:
    """Return the age of the section of the culture track. The start counts as the first."""
    return g.rules.track[max(g.state.players[seat].culture_space - 1, 0)].age


class DrawSectionEvent(Outcome):
    """Draw a culture event from the deck of the section of the track where your marker stands."""

    text = "Draw a culture event from the deck of your track section."

    def possible(self, g: Context, play: Play) -> bool:
        return bool(g.state.decks[f"{_section(g, play.seat)}-event"].drawable)

    def resolve(self, g: Context, play: Play) -> None:
        draw_event(g, play.seat, _section(g, play.seat))

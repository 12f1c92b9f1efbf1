"""What changes when Fame and Fortune is played too. Only then is this module imported."""

from civ_expansions import fame_and_fortune
from civ_expansions.fame_and_fortune import GreatPersonCard
from civ_expansions.fame_and_fortune.outcomes import Provided, RaiseBonus
from civcore.civ2010 import Options, When
from civcore.plugins import Changes, Patch


def has_relics(options: Options) -> bool:
    """Say whether the relics are in the game. Leaving out one box's leaves out both."""
    return options.of(fame_and_fortune.Options).with_relics


def reprints(options: Options) -> Changes[GreatPersonCard]:
    """Yield the great person cards that this box replaces: Leonidas now serves only in defence."""
    if options.of(fame_and_fortune.Options).great_person_deck:
        defence = Provided(conditions=("outnumbered", "defending"), do=RaiseBonus(amount=8))
        yield Patch(
            GreatPersonCard,
            "leonidas",
            effects=(When(event="forces-drawn", do=(defence,)),),
            source="reconstructed",
            reconstructed=("effects",),
        )

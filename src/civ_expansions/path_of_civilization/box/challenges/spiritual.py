"""The twelve spiritual challenges, by round."""

from ...model.components import Challenge, Threshold
from ...model.counts import AtLeast, Cards, Most, PhilosophyReached, Recruited, Sets, Track
from ...model.gain import Gain
from ...outcomes import AdvancePhilosophy, Either, Exchange, If, Per, Receive, Summon, TakeBenefit

COMPONENTS = (
    Challenge(
        id="book-of-rites",
        round=3,
        type="spiritual",
        effects=(
            If(
                condition=Recruited("confucius"),
                then=(Receive(Gain(philosophers=1)),),
                otherwise=(Summon("confucius"),),
            ),
        ),
        bonus=Gain(industry=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="temple-of-jerusalem",
        round=3,
        type="spiritual",
        effects=(Either((Gain(synergies=1), Gain(vp=2))),),
        bonus=Gain(culture=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="divine-law",
        round=3,
        type="spiritual",
        effects=(If(condition=PhilosophyReached(level=2), then=(Receive(Gain(ambassadors=1)),)),),
        bonus=Gain(spiritual=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="inquisition",
        round=5,
        type="spiritual",
        effects=(Exchange(pay="research", price=2, gain=Gain(philosophers=1)),),
        bonus=Gain(ambassadors=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="crusades",
        round=5,
        type="spiritual",
        effects=(
            If(condition=Most(Track("philosophy")), then=(Receive(Gain(units=1, culture=1)),)),
        ),
        bonus=Gain(population=1),
        divisor=2,
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="spiritual-revival",
        round=5,
        type="spiritual",
        effects=(If(condition=PhilosophyReached(level=2), then=(TakeBenefit(level=1),)),),
        bonus=Gain(science=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="reformation",
        round=7,
        type="spiritual",
        effects=(
            If(
                condition=Most(Cards(types=("spiritual",))),
                then=(Receive(Gain(vp=5)),),
                otherwise=(Receive(Gain(philosophers=1, spiritual=1)),),
            ),
        ),
        bonus=Gain(population=1),
        divisor=3,
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="divine-right",
        round=7,
        type="spiritual",
        effects=(
            If(condition=AtLeast(Track("philosophy"), minimum=4), then=(Receive(Gain(vp=5)),)),
        ),
        bonus=Gain(ambassadors=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="missionaries",
        round=7,
        type="spiritual",
        effects=(Receive(Gain(spiritual=3)),),
        bonus=Gain(industry=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="new-age",
        round=9,
        type="spiritual",
        effects=(
            Per(
                count=Sets(
                    (
                        Cards(types=("culture",)),
                        Cards(types=("science",)),
                        Cards(types=("spiritual",)),
                        Cards(types=("military",)),
                        Cards(types=("industry",)),
                    )
                ),
                gain=Gain(vp=4),
            ),
        ),
        thresholds=(Threshold(points=10, vp=3), Threshold(points=13, vp=5)),
        reconstructed=("name",),
    ),
    Challenge(
        id="religious-indoctrination",
        round=9,
        type="spiritual",
        effects=(If(condition=Most(Track("philosophy")), then=(Receive(Gain(units=2)),)),),
        thresholds=(Threshold(points=10, vp=3), Threshold(points=13, vp=5)),
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="spiritual-awakening",
        round=9,
        type="spiritual",
        effects=(
            Exchange(pay="ambassadors", gain=Gain(philosophers=1)),
            AdvancePhilosophy(free=False),
        ),
        thresholds=(Threshold(points=10, vp=3), Threshold(points=13, vp=5)),
        reconstructed=("name",),
    ),
)

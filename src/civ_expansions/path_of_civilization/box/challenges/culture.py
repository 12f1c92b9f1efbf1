"""The twelve culture challenges, by round."""

from ...model.components import Challenge, Threshold
from ...model.counts import AtLeast, Cards, MoreThan, Most, Sets, Track
from ...model.gain import Gain
from ...outcomes import Either, Exchange, If, Per, Receive, StockMarket

COMPONENTS = (
    Challenge(
        id="cuneiform",
        round=3,
        type="culture",
        effects=(Either((Gain(ambassadors=1), Gain(philosophers=1))),),
        bonus=Gain(sages=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="code-of-hammurabi",
        round=3,
        type="culture",
        effects=(
            If(
                condition=AtLeast(
                    Sets(
                        (
                            Cards(kind="technology", types=("culture",)),
                            Cards(kind="technology", types=("military",)),
                        )
                    )
                ),
                then=(Receive(Gain(industry=1)),),
                otherwise=(Receive(Gain(vp=2)),),
            ),
        ),
        bonus=Gain(spiritual=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="nomadic-tribes",
        round=3,
        type="culture",
        effects=(
            If(
                condition=AtLeast(Cards(kind="technology", types=("culture",))),
                otherwise=(Receive(Gain(vp=4)),),
            ),
        ),
        bonus=Gain(culture=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="xuanzang-translation",
        round=5,
        type="culture",
        effects=(Exchange(pay="military", gain=Gain(science=1), limit=3),),
        bonus=Gain(science=1),
        divisor=2,
        source="community",
    ),
    Challenge(
        id="wonders-of-the-world",
        round=5,
        type="culture",
        effects=(StockMarket("wonder", level=2), StockMarket("wonder", level=3)),
        bonus=Gain(military=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="feudalism",
        round=5,
        type="culture",
        effects=(
            If(
                condition=AtLeast(Cards(kind="leader")),
                then=(Receive(Gain(military=1)),),
                otherwise=(Receive(Gain(ambassadors=2)),),
            ),
        ),
        bonus=Gain(industry=1),
        divisor=2,
        source="community",
    ),
    Challenge(
        id="demographic-shock",
        round=7,
        type="culture",
        effects=(
            If(condition=AtLeast(Track("population"), minimum=10), then=(Receive(Gain(vp=5)),)),
        ),
        bonus=Gain(spiritual=1),
        divisor=3,
        source="rulebook",
    ),
    Challenge(
        id="european-hegemony",
        round=7,
        type="culture",
        effects=(Per(count=Cards(kind="leader"), gain=Gain(vp=5), group=3),),
        bonus=Gain(military=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="mass-migration",
        round=7,
        type="culture",
        effects=(
            If(
                condition=MoreThan(
                    Cards(types=("culture",)),
                    others=(
                        Cards(types=("science",)),
                        Cards(types=("spiritual",)),
                        Cards(types=("military",)),
                        Cards(types=("industry",)),
                    ),
                ),
                then=(Receive(Gain(spiritual=1, military=1)),),
                otherwise=(Receive(Gain(culture=2)),),
            ),
        ),
        bonus=Gain(spiritual=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="decolonization",
        round=9,
        type="culture",
        effects=(
            If(
                condition=MoreThan(Cards(types=("culture",)), others=(Cards(types=("military",)),)),
                then=(Receive(Gain(vp=4)),),
            ),
        ),
        thresholds=(Threshold(points=8, vp=2), Threshold(points=12, vp=4)),
        reconstructed=("name",),
    ),
    Challenge(
        id="commonwealth",
        round=9,
        type="culture",
        effects=(If(condition=Most(Track("population")), then=(Receive(Gain(units=3)),)),),
        thresholds=(Threshold(points=8, vp=2), Threshold(points=12, vp=4)),
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="the-art-of-war",
        round=9,
        type="culture",
        effects=(Per(count=Cards(kind="leader", types=("military",)), gain=Gain(units=1)),),
        thresholds=(Threshold(points=8, vp=2), Threshold(points=12, vp=4)),
        reconstructed=("name",),
    ),
)

"""The twelve industry challenges, by round."""

from ...model.components import Challenge, Threshold
from ...model.counts import AtLeast, Cards, Fewest, Sets
from ...model.effects import Price
from ...model.gain import Gain
from ...outcomes import Exchange, If, Per, Receive

COMPONENTS = (
    Challenge(
        id="empires",
        round=3,
        type="industry",
        effects=(Price(Cards(kind="leader", types=("military",)), change=-1),),
        bonus=Gain(spiritual=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="foundry",
        round=3,
        type="industry",
        effects=(Price(Cards(kind="technology", types=("industry",), levels=(2,)), change=-1),),
        bonus=Gain(science=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="invention-of-paper",
        round=3,
        type="industry",
        effects=(
            If(
                condition=AtLeast(Cards(kind="wonder")),
                then=(Receive(Gain(science=1)),),
                otherwise=(Receive(Gain(vp=2)),),
            ),
        ),
        bonus=Gain(sages=1),
        divisor=2,
        source="rulebook",
    ),
    Challenge(
        id="coal-mining",
        round=5,
        type="industry",
        effects=(Price(Cards(kind="technology", types=("industry",), levels=(3,)), change=-1),),
        bonus=Gain(culture=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="rapid-settlement",
        round=5,
        type="industry",
        effects=(
            If(
                condition=AtLeast(
                    Sets(
                        (
                            Cards(kind="technology", types=("culture",)),
                            Cards(kind="technology", types=("science",)),
                            Cards(kind="technology", types=("spiritual",)),
                            Cards(kind="technology", types=("military",)),
                            Cards(kind="technology", types=("industry",)),
                        )
                    )
                ),
                then=(Receive(Gain(population=2)),),
            ),
        ),
        bonus=Gain(units=1),
        divisor=2,
        source="rulebook",
    ),
    Challenge(
        id="progressivism",
        round=5,
        type="industry",
        effects=(Price(Cards(kind="wonder", levels=(3,)), change=1),),
        bonus=Gain(culture=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="industrial-revolution",
        round=7,
        type="industry",
        effects=(Per(count=Cards(kind="wonder"), gain=Gain(vp=5), group=3),),
        bonus=Gain(philosophers=1),
        divisor=3,
        source="rulebook",
    ),
    Challenge(
        id="machine-tools",
        round=7,
        type="industry",
        effects=(Per(count=Cards(kind="wonder", levels=(3,)), gain=Gain(vp=5)),),
        bonus=Gain(free_research=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="triangular-trade",
        round=7,
        type="industry",
        effects=(Exchange(pay="ambassadors", gain=Gain(builders=1), limit=2),),
        bonus=Gain(ambassadors=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="resource-depletion",
        round=9,
        type="industry",
        effects=(If(condition=Fewest(Cards(types=("industry",))), then=(Receive(Gain(vp=7)),)),),
        thresholds=(Threshold(points=7, vp=2), Threshold(points=9, vp=4)),
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="machine-warfare",
        round=9,
        type="industry",
        effects=(
            Per(
                count=Sets(
                    (
                        Cards(kind="technology", types=("industry",), levels=(4,)),
                        Cards(kind="technology", types=("science",), levels=(4,)),
                    )
                ),
                gain=Gain(vp=5),
            ),
        ),
        thresholds=(Threshold(points=7, vp=2), Threshold(points=9, vp=4)),
        reconstructed=("name",),
    ),
    Challenge(
        id="military-tradition",
        round=9,
        type="industry",
        effects=(Per(count=Cards(kind="wonder", types=("military",)), gain=Gain(units=1)),),
        thresholds=(Threshold(points=7, vp=2), Threshold(points=9, vp=4)),
        reconstructed=("name",),
    ),
)

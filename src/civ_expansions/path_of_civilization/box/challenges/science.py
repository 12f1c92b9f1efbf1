"""The twelve science challenges, by round."""

from ...model.components import Challenge, Threshold
from ...model.counts import AtLeast, Cards, Most
from ...model.effects import Income, OnPurchase, Price
from ...model.gain import Gain
from ...outcomes import Exchange, FillEmptyTracks, If, MarkPile, Per, Receive

COMPONENTS = (
    Challenge(
        id="archimedes-principle",
        round=3,
        type="science",
        effects=(MarkPile(level=4, discount=1),),
        bonus=Gain(military=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="rational-thought",
        round=3,
        type="science",
        effects=(Income(Gain(free_research=1), technology="fire"),),
        bonus=Gain(units=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="knowledge-networks",
        round=3,
        type="science",
        effects=(FillEmptyTracks(),),
        bonus=Gain(military=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="woodblock-printing",
        round=5,
        type="science",
        effects=(Exchange(pay="science", gain=Gain(free_research=1), limit=3),),
        bonus=Gain(industry=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="thales-theorem",
        round=5,
        type="science",
        effects=(Price(Cards(kind="wonder", levels=(2, 3)), change=-1),),
        bonus=Gain(builders=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="distillation",
        round=5,
        type="science",
        effects=(Receive(Gain(ambassadors=2)),),
        bonus=Gain(military=1),
        divisor=2,
        reconstructed=("name",),
    ),
    Challenge(
        id="vitruvian-man",
        round=7,
        type="science",
        effects=(
            If(
                condition=AtLeast(Cards(kind="technology", levels=(3, 4)), minimum=3),
                then=(Receive(Gain(vp=5)),),
            ),
        ),
        bonus=Gain(units=2),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="black-death",
        round=7,
        type="science",
        effects=(
            Per(count=Cards(kind="technology", types=("science",), levels=(4,)), gain=Gain(vp=5)),
        ),
        bonus=Gain(ambassadors=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="enlightenment",
        round=7,
        type="science",
        effects=(OnPurchase(cards=Cards(kind="technology", types=("science",)), printed_vp=True),),
        bonus=Gain(culture=1),
        divisor=3,
        reconstructed=("name",),
    ),
    Challenge(
        id="genetic-engineering",
        round=9,
        type="science",
        effects=(If(condition=Most(Cards(types=("science",))), then=(Receive(Gain(units=2)),)),),
        thresholds=(Threshold(points=9, vp=3), Threshold(points=12, vp=5)),
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="global-warming",
        round=9,
        type="science",
        effects=(If(condition=Most(Cards(types=("science",))), then=(Receive(Gain(vp=3)),)),),
        thresholds=(Threshold(points=9, vp=3), Threshold(points=12, vp=5)),
        solo=False,
        source="rulebook",
    ),
    Challenge(
        id="the-ultimate-question",
        round=9,
        type="science",
        effects=(Exchange(pay="science", gain=Gain(vp=1)),),
        thresholds=(Threshold(points=9, vp=3), Threshold(points=12, vp=5)),
        reconstructed=("name",),
    ),
)

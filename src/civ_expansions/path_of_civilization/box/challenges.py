"""The forty-eight challenges. All their figures are printed, but most names are guessed."""

from typing import Literal

from civcore.engine import Effect, Provenance

from ..model.components import Challenge, Threshold
from ..model.counts import (
    AtLeast,
    Fewest,
    MoreThan,
    Most,
    PhilosophyReached,
    Recruited,
    Sets,
    Track,
)
from ..model.effects import Income, OnPurchase, Price
from ..model.gain import NOTHING, Gain
from ..model.ids import TYPES, Type
from ..outcomes import (
    AdvancePhilosophy,
    Either,
    Exchange,
    FillEmptyTracks,
    If,
    MarkPile,
    Per,
    StockMarket,
    Summon,
    TakeBenefit,
)
from .shorthand import LEADERS, WONDERS, cards, gain, leaders, marked, technologies, wonders

_THRESHOLDS = {
    "culture": ((8, 2), (12, 4)),
    "science": ((9, 3), (12, 5)),
    "spiritual": ((10, 3), (13, 5)),
    "industry": ((7, 2), (9, 4)),
}
"""The history points and extra VP of round 9's challenges."""


def _challenge(
    id: str,
    round: Literal[3, 5, 7, 9],
    of: Type,
    *destiny: Effect,
    bonus: Gain = NOTHING,
    solo: bool = True,
    named: Provenance = "reconstructed",
) -> Challenge:
    thresholds = _THRESHOLDS[of] if round == 9 else ()
    return Challenge(
        id=id,
        round=round,
        type=of,
        effects=destiny,
        bonus=bonus,
        divisor=3 if round == 7 else 2,
        thresholds=tuple(Threshold(points=points, vp=vp) for points, vp in thresholds),
        solo=solo,
        **marked(named=named),
    )


COMPONENTS = (
    _challenge(
        "cuneiform",
        3,
        "culture",
        Either((Gain(ambassadors=1), Gain(philosophers=1))),
        bonus=Gain(sages=1),
    ),
    _challenge(
        "code-of-hammurabi",
        3,
        "culture",
        If(
            condition=AtLeast(Sets((technologies("culture"), technologies("military")))),
            then=(gain(industry=1),),
            otherwise=(gain(vp=2),),
        ),
        bonus=Gain(spiritual=1),
    ),
    _challenge(
        "nomadic-tribes",
        3,
        "culture",
        If(condition=AtLeast(technologies("culture")), otherwise=(gain(vp=4),)),
        bonus=Gain(culture=1),
    ),
    _challenge(
        "xuanzang-translation",
        5,
        "culture",
        Exchange(pay="military", gain=Gain(science=1), limit=3),
        bonus=Gain(science=1),
        named="community",
    ),
    _challenge(
        "wonders-of-the-world",
        5,
        "culture",
        StockMarket("wonder", 2),
        StockMarket("wonder", 3),
        bonus=Gain(military=1),
    ),
    _challenge(
        "feudalism",
        5,
        "culture",
        If(condition=AtLeast(LEADERS), then=(gain(military=1),), otherwise=(gain(ambassadors=2),)),
        bonus=Gain(industry=1),
        named="community",
    ),
    _challenge(
        "demographic-shock",
        7,
        "culture",
        If(condition=AtLeast(Track("population"), 10), then=(gain(vp=5),)),
        bonus=Gain(spiritual=1),
        named="rulebook",
    ),
    _challenge(
        "european-hegemony",
        7,
        "culture",
        Per(count=LEADERS, gain=Gain(vp=5), group=3),
        bonus=Gain(military=1),
    ),
    _challenge(
        "mass-migration",
        7,
        "culture",
        If(
            condition=MoreThan(cards("culture"), tuple(cards(t) for t in TYPES if t != "culture")),
            then=(gain(military=1, spiritual=1),),
            otherwise=(gain(culture=2),),
        ),
        bonus=Gain(spiritual=1),
    ),
    _challenge(
        "decolonization",
        9,
        "culture",
        If(condition=MoreThan(cards("culture"), (cards("military"),)), then=(gain(vp=4),)),
    ),
    _challenge(
        "commonwealth",
        9,
        "culture",
        If(condition=Most(Track("population")), then=(gain(units=3),)),
        solo=False,
        named="rulebook",
    ),
    _challenge("the-art-of-war", 9, "culture", Per(count=leaders("military"), gain=Gain(units=1))),
    _challenge(
        "archimedes-principle", 3, "science", MarkPile(level=4, discount=1), bonus=Gain(military=1)
    ),
    _challenge(
        "rational-thought",
        3,
        "science",
        Income(Gain(free_research=1), technology="fire"),
        bonus=Gain(units=1),
    ),
    _challenge("knowledge-networks", 3, "science", FillEmptyTracks(), bonus=Gain(military=1)),
    _challenge(
        "woodblock-printing",
        5,
        "science",
        Exchange(pay="science", gain=Gain(free_research=1), limit=3),
        bonus=Gain(industry=1),
    ),
    _challenge(
        "thales-theorem", 5, "science", Price(wonders(levels=(2, 3)), -1), bonus=Gain(builders=1)
    ),
    _challenge("distillation", 5, "science", gain(ambassadors=2), bonus=Gain(military=1)),
    _challenge(
        "vitruvian-man",
        7,
        "science",
        If(condition=AtLeast(technologies(levels=(3, 4)), 3), then=(gain(vp=5),)),
        bonus=Gain(units=2),
    ),
    _challenge(
        "black-death",
        7,
        "science",
        Per(count=technologies("science", levels=(4,)), gain=Gain(vp=5)),
        bonus=Gain(ambassadors=1),
    ),
    _challenge(
        "enlightenment",
        7,
        "science",
        OnPurchase(cards=technologies("science"), printed_vp=True),
        bonus=Gain(culture=1),
    ),
    _challenge(
        "genetic-engineering",
        9,
        "science",
        If(condition=Most(cards("science")), then=(gain(units=2),)),
        solo=False,
        named="rulebook",
    ),
    _challenge(
        "global-warming",
        9,
        "science",
        If(condition=Most(cards("science")), then=(gain(vp=3),)),
        solo=False,
        named="rulebook",
    ),
    _challenge("the-ultimate-question", 9, "science", Exchange(pay="science", gain=Gain(vp=1))),
    _challenge(
        "book-of-rites",
        3,
        "spiritual",
        If(
            condition=Recruited("confucius"),
            then=(gain(philosophers=1),),
            otherwise=(Summon("confucius"),),
        ),
        bonus=Gain(industry=1),
    ),
    _challenge(
        "temple-of-jerusalem",
        3,
        "spiritual",
        Either((Gain(synergies=1), Gain(vp=2))),
        bonus=Gain(culture=1),
    ),
    _challenge(
        "divine-law",
        3,
        "spiritual",
        If(condition=PhilosophyReached(2), then=(gain(ambassadors=1),)),
        bonus=Gain(spiritual=1),
    ),
    _challenge(
        "inquisition",
        5,
        "spiritual",
        Exchange(pay="research", price=2, gain=Gain(philosophers=1)),
        bonus=Gain(ambassadors=1),
    ),
    _challenge(
        "crusades",
        5,
        "spiritual",
        If(condition=Most(Track("philosophy")), then=(gain(units=1, culture=1),)),
        bonus=Gain(population=1),
        solo=False,
        named="rulebook",
    ),
    _challenge(
        "spiritual-revival",
        5,
        "spiritual",
        If(condition=PhilosophyReached(2), then=(TakeBenefit(1),)),
        bonus=Gain(science=1),
    ),
    _challenge(
        "reformation",
        7,
        "spiritual",
        If(
            condition=Most(cards("spiritual")),
            then=(gain(vp=5),),
            otherwise=(gain(philosophers=1, spiritual=1),),
        ),
        bonus=Gain(population=1),
        solo=False,
        named="rulebook",
    ),
    _challenge(
        "divine-right",
        7,
        "spiritual",
        If(condition=AtLeast(Track("philosophy"), 4), then=(gain(vp=5),)),
        bonus=Gain(ambassadors=1),
    ),
    _challenge("missionaries", 7, "spiritual", gain(spiritual=3), bonus=Gain(industry=1)),
    _challenge(
        "new-age", 9, "spiritual", Per(count=Sets(tuple(map(cards, TYPES))), gain=Gain(vp=4))
    ),
    _challenge(
        "religious-indoctrination",
        9,
        "spiritual",
        If(condition=Most(Track("philosophy")), then=(gain(units=2),)),
        solo=False,
        named="rulebook",
    ),
    _challenge(
        "spiritual-awakening",
        9,
        "spiritual",
        Exchange(pay="ambassadors", gain=Gain(philosophers=1)),
        AdvancePhilosophy(free=False),
    ),
    _challenge("empires", 3, "industry", Price(leaders("military"), -1), bonus=Gain(spiritual=1)),
    _challenge(
        "foundry",
        3,
        "industry",
        Price(technologies("industry", levels=(2,)), -1),
        bonus=Gain(science=1),
    ),
    _challenge(
        "invention-of-paper",
        3,
        "industry",
        If(condition=AtLeast(WONDERS), then=(gain(science=1),), otherwise=(gain(vp=2),)),
        bonus=Gain(sages=1),
        named="rulebook",
    ),
    _challenge(
        "coal-mining",
        5,
        "industry",
        Price(technologies("industry", levels=(3,)), -1),
        bonus=Gain(culture=1),
    ),
    _challenge(
        "rapid-settlement",
        5,
        "industry",
        If(condition=AtLeast(Sets(tuple(map(technologies, TYPES)))), then=(gain(population=2),)),
        bonus=Gain(units=1),
        named="rulebook",
    ),
    _challenge(
        "progressivism", 5, "industry", Price(wonders(levels=(3,)), 1), bonus=Gain(culture=1)
    ),
    _challenge(
        "industrial-revolution",
        7,
        "industry",
        Per(count=WONDERS, gain=Gain(vp=5), group=3),
        bonus=Gain(philosophers=1),
        named="rulebook",
    ),
    _challenge(
        "machine-tools",
        7,
        "industry",
        Per(count=wonders(levels=(3,)), gain=Gain(vp=5)),
        bonus=Gain(free_research=1),
    ),
    _challenge(
        "triangular-trade",
        7,
        "industry",
        Exchange(pay="ambassadors", gain=Gain(builders=1), limit=2),
        bonus=Gain(ambassadors=1),
    ),
    _challenge(
        "resource-depletion",
        9,
        "industry",
        If(condition=Fewest(cards("industry")), then=(gain(vp=7),)),
        solo=False,
        named="rulebook",
    ),
    _challenge(
        "machine-warfare",
        9,
        "industry",
        Per(
            count=Sets(
                (technologies("industry", levels=(4,)), technologies("science", levels=(4,)))
            ),
            gain=Gain(vp=5),
        ),
    ),
    _challenge(
        "military-tradition", 9, "industry", Per(count=wonders("military"), gain=Gain(units=1))
    ),
)

"""A seat's view as a fixed number of values from 0 to 1. Seats count on from the viewer's."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.ids import ERAS, Ending, Phase, Role
from ..model.ruleset import Ruleset
from ..model.state import Deal
from ..rules.battle.duels import Commit
from .view import View

PIECES_DETAILED = 48
"""The viewer's pieces up to this number are described one by one, as actions name them."""
_QUESTIONS = (
    *("place-village", "moving", "grouping", "intercepting", "attacking", "naming-opponents"),
    *("joining", "duel", "trading", "draft-deal", "answer-deal", "swapping", "purchasing"),
    *("placing-recruit", "launching", "place-free-piece", "choose-free-upgrade"),
    *("choose-free-technology", "choose-free-army", "last-call"),
)
_ROLES: tuple[Role, ...] = get_args(Role)


def _share(amount: float, half: float) -> float:
    """Squeeze an amount with no upper bound below 1; ``half`` gives a half."""
    return amount / (amount + half)


def _scales(rules: Ruleset) -> Features:
    """Yield every key, in the order of the values. Amounts come already squeezed below 1."""
    seats, spaces, regions = seats_from(0, rules.players), rules.board.spaces, rules.board.regions
    wonders = [wonder.ref for wonder in rules.wonders.values()]
    yield from each((), ("round", "offers-made"))
    yield from each(("era",), ERAS)
    yield from each(("phase",), get_args(Phase))
    yield from each(("ending",), get_args(Ending))
    yield from each(("question",), _QUESTIONS)
    yield from each(("first",), seats)
    yield from each(("turn",), seats)
    yield from each(("in-play",), rules.technologies)
    yield from each(("placing",), rules.piece_types)
    yield from each(("used",), wonders)
    staying = [each.id for each in rules.markers.values() if each.role in ("resource", "terrain")]
    for region in regions:
        yield from each((region, "marker"), staying)
        yield from each((region,), ("explored", "built", "placed"))
    yield from each(("battle", "space"), spaces)
    yield from each(("intercepted",), spaces)
    yield from each(("battle", "coalition"), seats)
    yield ("battle", "escort-shown"), 1
    yield from each(("battle", "sent"), rules.piece_types)
    yield from each(("battle", "shown"), rules.piece_types)
    for who in seats:
        yield from each((who,), ("eliminated", "gold", "score"))
        yield from each((who, "technology"), rules.technologies)
        yield from each((who, "wonder"), rules.wonders)
        yield from each((who, "improvement"), rules.improvements)
        for space in spaces:
            yield from each((who, space), ("settlement", "borrowed", *_ROLES))
    for number in range(1, PIECES_DETAILED + 1):
        facts = ("longitude", "latitude", "moves-left", "aboard", "selected", *_ROLES)
        yield from each(("piece", number), facts)
    yield from each(("deal", "partner"), seats)
    for half in ("gives", "asks"):
        yield from each((half,), ("gold", "pieces"))
        yield from each((half, "loan"), regions)
        yield from each((half, "settlement"), regions)
        yield from each((half, "title"), [*(t.ref for t in rules.technologies.values()), *wonders])


def _features(rules: Ruleset, view: View) -> Features:
    who = seats_from(view.seat, rules.players)
    yield from _table(rules, view, who)
    yield from _battle(view, who)
    for seat in range(rules.players):
        yield from _player(view, seat, who[seat])
        yield from _presence(rules, view, seat, who[seat])
    yield from _own_pieces(rules, view, view.seat or 0)
    if view.deal:
        yield from _deal(view.deal, who)


def _table(rules: Ruleset, view: View, who: list[str]) -> Features:
    yield ("round",), _share(view.round, 20)
    yield ("offers-made",), view.offers_made / rules.options.offers_per_round
    yield ("era", view.era), 1
    yield ("phase", view.phase), 1
    yield ("ending", view.ending), 1
    yield ("question", view.question and view.question.kind), 1
    yield ("first", who[view.first_player]), 1
    if view.turn is not None:
        yield ("turn", who[view.turn]), 1
    yield from each(("in-play",), view.in_play)
    yield ("placing", view.placing), 1
    yield from each(("used",), view.used_up + view.used_this_round)
    for region, marker in view.explored.items():
        yield (region, "marker", marker), 1
        yield (region, "explored"), 1
    yield from (((region, "built"), 1) for region in view.built)
    yield from (((region, "placed"), _share(n, 2)) for region, n in Counter(view.placed).items())


def _battle(view: View, who: list[str]) -> Features:
    battle = view.battle
    yield ("battle", "space", battle.space if battle else view.entered), 1
    yield from each(("intercepted",), [each.space for each in view.interceptions])
    chosen = [("sent", each.owner, each.piece) for each in view.sealed if isinstance(each, Commit)]
    if battle:
        yield from each(("battle", "coalition"), [who[seat] for seat in battle.coalition])
        if shown := battle.shown:
            yield ("battle", "escort-shown"), bool(shown.escort)
            chosen.append(("shown", shown.owner, shown.piece))
    for how, owner, number in chosen:
        kinds = [piece.kind for piece in view.players[owner].pieces if piece.number == number]
        yield from each(("battle", how), kinds)


def _player(view: View, seat: int, who: str) -> Features:
    player = view.players[seat]
    yield (who, "eliminated"), player.eliminated
    yield (who, "gold"), _share(player.gold, 100)
    yield (who, "score"), _share(max(0, view.scores[seat]), 40)
    yield from each((who, "technology"), player.technologies)
    yield from each((who, "wonder"), player.wonders)
    yield from each((who, "improvement"), player.improvements)


def _presence(rules: Ruleset, view: View, seat: int, who: str) -> Features:
    """Yield, for each space, the settlement's size, a borrowed card, and each role's dice."""
    player = view.players[seat]
    for settlement in player.settlements:
        yield (who, settlement.region, "settlement"), _share(settlement.size, 4)
    for region in {loan.region for loan in view.loans if loan.borrower == seat}:
        yield (who, region, "borrowed"), 0.5
    dice: Counter[tuple[str, ...]] = Counter()
    for piece in player.pieces:
        levels = [each for each in rules.levels[piece.kind] if each.id == view.levels[piece.kind]]
        dice[who, piece.space, rules.piece_types[piece.kind].role] += (
            levels[0].dice if levels else 1
        )
    yield from ((key, _share(count, 4)) for key, count in dice.items())


def _own_pieces(rules: Ruleset, view: View, seat: int) -> Features:
    for piece in view.players[seat].pieces:
        space, kind = rules.board.spaces[piece.space], rules.piece_types[piece.kind]
        key = "piece", piece.number
        yield (*key, "longitude"), (space.longitude + 180) / 360
        yield (*key, "latitude"), (space.latitude + 90) / 180
        yield (*key, "moves-left"), _share(max(0, kind.movement - piece.spent), 1)
        yield (*key, "aboard"), piece.aboard is not None
        yield (*key, "selected"), view.turn == seat and piece.number in view.selected
        yield (*key, kind.role), 1


def _deal(deal: Deal, who: list[str]) -> Features:
    yield ("deal", "partner", who[deal.partner]), 1
    for half, bundle in (("gives", deal.gives), ("asks", deal.asks)):
        yield (half, "gold"), _share(bundle.gold, 25)
        yield (half, "pieces"), _share(len(bundle.pieces), 2)
        yield from each((half, "loan"), bundle.loans)
        yield from each((half, "settlement"), bundle.settlements)
        yield from each((half, "title"), bundle.titles)


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """Return the function that encodes this ruleset's views."""
    return NamedNumbers(_scales(rules), partial(_features, rules))

"""The questions that a front end or a bot asks. Every answer rests on what is public."""

from typing import get_args

from civcore import IllegalAction
from civcore.engine import BAD_QUERY, Itemised, Phrase, one_of
from civcore.toolkit import in_force

from ..general.era import progress
from ..model.answers import Turn
from ..model.components import Technology
from ..model.effects import Discount
from ..model.ids import Ending
from ..model.ruleset import Context, rivals
from ..model.state import Piece
from ..rules.battle.strength import SOURCE, Duelist, Odds, Strength, odds, strength
from ..rules.movement.routes import PINNED, Embark, Go, Traffic, after_step
from ..rules.production import CityCard, city_cards, income
from ..rules.purchase.prices import Shop
from ..rules.scoring import score
from ..rules.trade.exchange import range_refusal

_PRINTED_COST = Phrase("printed-cost", "printed cost")
_PAST_ERA = Phrase("past-era", "half price for a past era")
_FLOOR = Phrase("floor", "never below 0")


class Query:
    """Pure questions about one position. A bad argument raises IllegalAction."""

    __slots__ = ("_g",)

    def __init__(self, g: Context) -> None:
        self._g = g

    def _seat(self, seat: int) -> int:
        return one_of("seat", seat, range(self._g.rules.players))

    def city_cards(self, seat: int) -> tuple[CityCard, ...]:
        """The cards that a player holds, own or borrowed, with their points placed."""
        return tuple(city_cards(self._g, self._seat(seat)))

    def income(self, seat: int, critical: str | None = None) -> Itemised:
        """The gold that a player would collect now, with that critical resource or none."""
        g = self._g
        if critical is not None:
            resources = [each.id for each in g.rules.markers.values() if each.role == "resource"]
            one_of("resource", critical, resources)
        seat = self._seat(seat)
        if g.state.players[seat].eliminated:
            return Itemised.of(())
        return income(g, seat, critical)

    def on_sale(self, seat: int) -> dict[str, int]:
        """What is on sale to a player, affordable or not: each price, by ``"kind:id"``."""
        rules, shop = self._g.rules, Shop(self._g, self._seat(seat))
        on_sale, owned = shop.progress, shop.player.improvements
        built = {wonder for player in self._g.state.players for wonder in player.wonders}
        return {
            **{f"technology:{t}": price for t, price in shop.technologies.items()},
            **{f"wonder:{w}": price for w, price in on_sale.wonders.items() if w not in built},
            **{
                f"improvement:{each}": shop.era.improvement_cost
                for each in on_sale.improvements
                if each not in owned
            },
            **{f"piece-type:{kind}": price for kind, (price, _) in on_sale.pieces.items()},
            **{rules.sizes[size].ref: rules.sizes[size].cost for size in sorted(on_sale.sizes)},
        }

    def price(self, seat: int, item: str) -> Itemised:
        """What one of the things :meth:`on_sale` costs a player."""
        g, seat, prices = self._g, self._seat(seat), self.on_sale(seat)
        card = g.rules.catalogue[one_of("item on sale", item, prices)]
        if not isinstance(card, Technology):
            return Itemised.of([(_PRINTED_COST(), prices[item])])
        terms = [(_PRINTED_COST(), card.cost)]
        terms.append((_PAST_ERA(), progress(g).technologies[card.id] - card.cost))
        for source, discount in in_force(g, seat, Discount):
            if discount.era == card.era:
                terms.append((g.say(SOURCE, source=source), -discount.amount))
        return Itemised.of([*terms, (_FLOOR(), prices[item] - sum(n for _, n in terms))])

    def reach(self, seat: int, piece: int) -> dict[str, tuple[str, ...]]:
        """Where a piece can still go by itself, unless intercepted, each with a shortest way there.

        It may board and leave its owner's fleets where they now lie.
        """
        g, seat = self._g, self._seat(seat)
        pieces, turn = g.state.players[seat].pieces, g.pending(Turn)
        piece = one_of("piece", piece, [each.number for each in pieces])
        moving = turn is not None and turn.seat == seat
        found: dict[str, tuple[str, ...]] = {}
        queue: list[tuple[tuple[str, ...], tuple[Piece, ...]]] = [((), pieces)]
        seen = set()
        for path, position in queue:
            traffic = Traffic(g, seat, position)
            mover = next(each for each in position if each.number == piece)
            if (mover.space, mover.aboard) in seen:
                continue
            seen.add((mover.space, mover.aboard))
            found.setdefault(mover.space, path)
            held = traffic.held_back(mover)
            if held and (moving or held is not PINNED):  # Only the mover is ever pinned.
                continue
            for way in traffic.ways([mover]):
                if isinstance(way, Go):
                    queue.append(((*path, way.space), after_step(position, [mover], way.space)))
                elif isinstance(way, Embark):
                    zone = next(each.space for each in position if each.number == way.fleet)
                    queue.append(((*path, zone), after_step(position, [mover], zone, way.fleet)))
        return {space: path for space, path in found.items() if path}

    def trade_partners(self, seat: int) -> tuple[int, ...]:
        """The players within trade range, clockwise."""
        g, seat = self._g, self._seat(seat)
        if g.state.players[seat].eliminated:
            return ()
        return tuple(other for other in rivals(g, seat) if not range_refusal(g, seat, other))

    def _duelists(self, own: Duelist, enemy: Duelist, space: str | None) -> list[Duelist]:
        rules = self._g.rules
        if not isinstance(enemy, Duelist):
            raise IllegalAction(BAD_QUERY(fault="the enemy must be a Duelist"))
        if space is None:
            one_of("army or fleet", own.kind, sorted(rules.armies | rules.fleets))
            able = rules.fleets if own.kind in rules.fleets else rules.armies
        else:
            able = rules.fighters(one_of("space", space, rules.board.spaces))
        for each in (own, enemy):
            one_of("fleet" if able is rules.fleets else "army", each.kind, sorted(able))
            if each.escort is not None:
                one_of("aircraft", each.escort, sorted(rules.aircraft))
        return [
            Duelist(seat=self._seat(each.seat), kind=each.kind, escort=each.escort)
            for each in (own, enemy)
        ]

    def strength(
        self,
        seat: int,
        unit: str,
        enemy: Duelist,
        *,
        escort: str | None = None,
        space: str | None = None,
    ) -> Strength:
        """The dice and the itemised bonus of a player's unit, by piece type, in one duel."""
        own, enemy = self._duelists(Duelist(seat=seat, kind=unit, escort=escort), enemy, space)
        return strength(self._g, own, enemy, space)

    def duel_odds(
        self,
        seat: int,
        unit: str,
        enemy: Duelist,
        *,
        escort: str | None = None,
        space: str | None = None,
    ) -> Odds:
        """The exact chances of a player's unit in one duel; by default away from settlements."""
        own, enemy = self._duelists(Duelist(seat=seat, kind=unit, escort=escort), enemy, space)
        ours, theirs = strength(self._g, own, enemy, space), strength(self._g, enemy, own, space)
        return odds(ours.dice, theirs.dice, ours.bonus.total - theirs.bonus.total)

    def score(self, seat: int, ending: Ending | None = None) -> Itemised:
        """A player's victory points under an ending; by default the base score."""
        if ending is not None:
            one_of("ending", ending, get_args(Ending))
        return score(self._g, self._seat(seat), ending)

"""The questions that a front end or a bot asks. Every answer rests on what is public."""

from civcore import IllegalAction
from civcore.engine import BAD_QUERY, Itemised, Message, Phrase, one_of
from civcore.toolkit import in_force, itemise, total

from ..general.era import unlocked
from ..general.labels import card_label
from ..model.answers import Turn
from ..model.components import Technology
from ..model.effects import Discount
from ..model.ids import ENDINGS, Ending
from ..model.ruleset import Context, rivals
from ..model.state import Piece
from ..rules.battle.strength import Duelist, Odds, Strength, duel_odds, strength
from ..rules.movement.routes import PINNED, Embark, Go, Routes, after_step
from ..rules.production import CityCard, city_cards, income
from ..rules.purchase.prices import prices_on_sale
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
        """Return the cards that a player holds, own or borrowed, with their points placed."""
        return tuple(city_cards(self._g, self._seat(seat)))

    def income(self, seat: int, critical: str | None = None) -> Itemised:
        """Return the gold that a player would collect now, with that critical resource or none."""
        g = self._g
        if critical is not None:
            resources = [each.id for each in g.rules.markers.values() if each.role == "resource"]
            one_of("resource", critical, resources)
        seat = self._seat(seat)
        if g.state.players[seat].eliminated:
            return Itemised.of(())
        return income(g, seat, critical)

    def on_sale(self, seat: int) -> dict[str, int]:
        """Return the prices of what is on sale to a player, affordable or not, by ``"kind:id"``."""
        return prices_on_sale(self._g, self._seat(seat))

    def price(self, seat: int, item: str) -> Itemised:
        """Return what one of the things :meth:`on_sale` costs a player."""
        g, seat, prices = self._g, self._seat(seat), self.on_sale(seat)
        card = g.rules.catalogue[one_of("item on sale", item, prices)]
        if not isinstance(card, Technology):
            return itemise(g, [(_PRINTED_COST, prices[item])])
        terms: list[tuple[Phrase | Message, int]] = [
            (_PRINTED_COST, card.cost),
            (_PAST_ERA, unlocked(g).technologies[card.id] - card.cost),
        ]
        for source, discount in in_force(g, seat, Discount):
            if discount.era == card.era:
                terms.append((card_label(g, source), -discount.amount))
        return itemise(g, [*terms, (_FLOOR, prices[item] - total(terms))])

    def reach(self, seat: int, piece: int) -> dict[str, tuple[str, ...]]:
        """Return the spaces that a piece can still reach by itself, each with a shortest way.

        Nobody is taken to intercept it. It may use its owner's fleets where they now lie.
        """
        g, seat = self._g, self._seat(seat)
        pieces, turn = g.state.players[seat].pieces, g.pending(Turn)
        piece = one_of("piece", piece, [each.number for each in pieces])
        moving = turn is not None and turn.seat == seat
        found: dict[str, tuple[str, ...]] = {}
        queue: list[tuple[tuple[str, ...], tuple[Piece, ...]]] = [((), pieces)]
        seen = set()
        for path, position in queue:
            routes = Routes(g, seat, position)
            mover = next(each for each in position if each.number == piece)
            if (mover.space, mover.aboard) in seen:
                continue
            seen.add((mover.space, mover.aboard))
            found.setdefault(mover.space, path)
            refusal = routes.movement_refusal(mover)
            if refusal and (moving or refusal is not PINNED):  # Only the mover is ever pinned.
                continue
            for step in routes.steps([mover]):
                if isinstance(step, Go):
                    queue.append(((*path, step.space), after_step(position, [mover], step.space)))
                elif isinstance(step, Embark):
                    zone = next(each.space for each in position if each.number == step.fleet)
                    queue.append(((*path, zone), after_step(position, [mover], zone, step.fleet)))
        return {space: path for space, path in found.items() if path}

    def trade_partners(self, seat: int) -> tuple[int, ...]:
        """Return the players within trade range, clockwise."""
        g, seat = self._g, self._seat(seat)
        if g.state.players[seat].eliminated:
            return ()
        return tuple(other for other in rivals(g, seat) if not range_refusal(g, seat, other))

    def _duelists(self, own: Duelist, enemy: Duelist, space: str | None) -> list[Duelist]:
        """Return both, with plain seats, or raise IllegalAction if they could not duel there."""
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
        """Return the dice and the itemised bonus of a player's unit, by piece type, in a duel."""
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
        """Return a unit's exact chances in one duel; by default away from settlements."""
        own, enemy = self._duelists(Duelist(seat=seat, kind=unit, escort=escort), enemy, space)
        return duel_odds(self._g, own, enemy, space)

    def score(self, seat: int, ending: Ending | None = None) -> Itemised:
        """Return a player's victory points under an ending; by default the base score."""
        if ending is not None:
            one_of("ending", ending, ENDINGS)
        return score(self._g, self._seat(seat), ending)

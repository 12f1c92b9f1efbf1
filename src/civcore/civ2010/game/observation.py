"""A view as a fixed number of values from 0 to 1, for learning.

Seats are listed clockwise from the viewer, so that one policy can play any of them. The values
come in blocks: the turn and the markets, each player, the battle, the deal, then each square.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import get_args

from civcore.engine import SecretView
from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.components import Icons, Reward
from ..model.ids import AGES, MAX_CITIES, MAX_LEVEL, MAX_TRADE, Phase
from ..model.ruleset import Ruleset
from ..model.state import Bundle
from ..rules.victory import COINS_TO_WIN
from .view import BattleView, PlayerView, SquareView, View

_FRONTS = 12
"""Any further front of a battle is added to the last."""
_ICONS = Icons.__struct_fields__


def _face_down_copies(rules: Ruleset) -> dict[str, int]:
    """Return what can be held face down, with how many of each there are."""
    kinds = {deck.kind for deck in rules.decks.values()} - {"tile", "unit", "wonder"}
    named = {*rules.domains["token"], *rules.domains["source"]}
    return {
        ref: max(1, card.copies)
        for ref, card in rules.cards.items()
        if card.kind in kinds or isinstance(card, Reward) or (ref in named and not card.holds_coins)
    }


def _tableau_cards(rules: Ruleset) -> list[str]:
    """Return the wonders, and every component of a kind that a plugin has brought."""
    return [
        ref
        for ref, card in rules.cards.items()
        if card.kind == "wonder" or not type(card).__module__.startswith("civcore.civ2010.")
    ]


def _table_scales(rules: Ruleset) -> Features:
    yield ("round",), 40
    yield from each(("phase",), get_args(Phase))
    yield from each(("question",), rules.questions)
    yield from each(("about",), [*rules.domains["source"], *rules.improvements])
    yield from each(("about",), [figure.ref for figure in rules.figures.values()])
    yield ("left",), 8
    yield from each(("seat",), range(rules.players))
    yield from each(("first",), seats_from(0, rules.players))
    yield from each(("market",), rules.market_resources, rules.players)
    yield from each(("for-sale",), rules.wonders)
    yield from each(("wonder-deck",), AGES, 4)
    for name, deck in rules.decks.items():
        yield ("deck", name), max(1, len(deck.pool))
        yield from (
            (("discards", name, face), copies) for face, copies in Counter(deck.pool).items()
        )
    yield from each(("forces",), rules.units, 6)


def _player_scales(rules: Ruleset, who: str) -> Features:
    yield from each((who, "civilization"), rules.civilizations)
    yield from each((who, "government"), rules.governments)
    yield (who, "trade"), MAX_TRADE
    yield (who, "culture"), 50
    yield (who, "culture-space"), max(1, len(rules.track))
    yield (who, "coins"), COINS_TO_WIN
    yield from each((who, "row"), range(MAX_LEVEL), 10)
    yield from each((who, "tech"), rules.techs)
    yield from each((who, "coin-token"), rules.domains["coin-holder"], 8)
    yield from each((who, "rank"), rules.unit_types, 4)
    yield from each((who, "units"), rules.unit_types, 10)
    yield from each((who, "resource"), rules.market_resources, rules.players)
    yield from each((who, "back"), [*rules.decks, None], 6)
    yield from (((who, "held", ref), copies) for ref, copies in _face_down_copies(rules).items())
    yield from each((who, "tableau"), _tableau_cards(rules))
    yield from each((who, "counters"), _tableau_cards(rules), 8)
    yield from each((who, "reserve"), rules.great_people, 3)
    yield from each((who, "acted"), range(MAX_CITIES), 2)
    yield from each((who, "boost"), range(MAX_CITIES), 20)


def _battle_scales(rules: Ruleset) -> Features:
    for side in ("attacker", "defender"):
        yield from each((side, "seat"), [*seats_from(0, rules.players), None])
        yield from each((side,), ("bonus", "strike", "killed"), 30)
        yield from each((side, "hand"), [*rules.units, None], 10)
        for front in range(_FRONTS):
            yield from each((side, front), ("strength", "wounds"), 12)
            yield from each((side, front, "type"), rules.unit_types)


def _deal_scales(rules: Ruleset) -> Features:
    for half in ("gives", "asks"):
        yield from each((half, "seat"), seats_from(0, rules.players))
        yield from each((half,), ("trade", "culture"), MAX_TRADE)
        yield from each((half, "token"), [*rules.domains["token"], None], 4)


def _square_scales(rules: Ruleset, square: str) -> Features:
    """Yield a square's keys. A piece shows as its kind and icons, which keeps them few."""
    yield from each((square, "terrain"), rules.terrains)
    yield from each((square, "icon"), _ICONS, 4)
    yield from each((square, "resource"), rules.market_resources)
    yield from each((square, "marker"), rules.markers)
    yield from each((square, "piece"), [piece.kind for piece in rules.improvements.values()])
    yield from each((square, "city"), rules.city_kinds)
    yield (square, "number"), MAX_CITIES
    yield from each((square, "owner"), seats_from(0, rules.players))
    yield from each((square, "figures"), seats_from(0, rules.players), 8)
    yield from each((square,), ("scout", "ready", "moving"), 8)
    yield from each((square,), ("locked", "sent", "battle"))


def _scales(rules: Ruleset) -> Features:
    """Yield every key, in the order of the values, with the amount that counts as 1."""
    yield from _table_scales(rules)
    for who in seats_from(0, rules.players):
        yield from _player_scales(rules, who)
    yield from _battle_scales(rules)
    yield from _deal_scales(rules)
    for square in rules.grid.position:
        yield from _square_scales(rules, square)


class _ViewEncoder(NamedNumbers[[View]]):
    """The features of a ruleset's views. ``who`` is a seat counted clockwise from the viewer."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(_scales(rules), self._on_bare_map, grid=rules.grid.position)
        self._rules = rules
        self._refs = {
            (name, face): f"{deck.kind}:{face}"
            for name, deck in rules.decks.items()
            for face in deck.pool
        }
        self._refs_by_id = {rules.cards[ref].id: ref for ref in _face_down_copies(rules)}
        self._last_bare_map: tuple[dict[str, SquareView], list[float]] = {}, self.encode(())

    def __call__(self, view: View) -> list[float]:
        return self.encode(self._on_bare_map(view), onto=self._bare_map(view))

    def _on_bare_map(self, view: View) -> Features:
        who = seats_from(view.seat, self._rules.players)
        # What pieces cover is taken off the bare map before their own icons are added.
        blocks = [
            _covered(view),
            self._table(view, who),
            self._deal(view, who),
            self._map(view, who),
        ]
        blocks += map(self._player, view.players, who)
        if view.battle:
            blocks.append(self._battle(view.battle, who))
        return chain.from_iterable(blocks)

    def _bare_map(self, view: View) -> list[float]:
        """Return the values of the map alone. They are most of the work, and seldom change."""
        squares, values = self._last_bare_map
        if squares != view.squares:
            values = self.encode(_explored(view))
            self._last_bare_map = dict(view.squares), values
        return values

    def _ref(self, secret: SecretView) -> str | None:
        """Return the card, if its face shows. A plugin's deck is not in the ruleset: go by id."""
        if secret.face is None:
            return None
        return self._refs.get((secret.deck, secret.face)) or self._refs_by_id.get(secret.face)

    def _table(self, view: View, who: list[str]) -> Features:
        yield ("round",), view.round
        yield ("phase", view.phase), 1
        yield ("seat", view.seat), 1
        yield ("first", who[view.first_player]), 1
        if view.question:
            asked = view.question.prompt.params
            yield ("question", view.question.kind), 1
            yield ("about", asked.get("source") or asked.get("item")), 1
            left = asked.get("left") or asked.get("loot")
            yield ("left",), left if isinstance(left, int) else 0
        yield from ((("market", resource), left) for resource, left in view.market.items())
        yield from each(("for-sale",), view.wonder_market)
        yield from each(("wonder-deck",), view.wonder_deck)
        for deck in view.decks:
            yield ("deck", deck.name), deck.size
            yield from each(("discards", deck.name), deck.discards)

    def _player(self, player: PlayerView, who: str) -> Features:
        yield (who, "civilization", player.civilization), 1
        yield (who, "government", player.government), 1
        yield (who, "trade"), player.trade
        yield (who, "culture"), player.culture
        yield (who, "culture-space"), player.culture_space
        yield (who, "coins"), player.coins
        yield from (((who, "row", index), len(row)) for index, row in enumerate(player.pyramid))
        yield from each((who, "tech"), player.techs)
        yield from each((who, "coin-token"), player.coin_tokens)
        yield from (((who, "rank", kind), rank) for kind, rank in player.ranks.items())
        yield from (((who, "units", kind), count) for kind, count in player.units.items())
        yield from each(("forces",), player.forces or ())
        yield from each((who, "resource"), player.resources)
        for secret in (*player.markers, *player.hand, *player.face_down):
            yield (who, "back", secret.deck if secret.deck in self._rules.decks else None), 1
            yield (who, "held", self._ref(secret)), 1
        for card in player.tableau:
            yield (who, "tableau", card.ref), 0.5 if card.obsolete else 1
            yield (who, "counters", card.ref), card.counters
        yield from each((who, "reserve"), player.reserve)
        yield from each((who, "acted"), player.acted)
        yield from (((who, "boost", boost.city), boost.amount) for boost in player.boosts)

    def _battle(self, battle: BattleView, who: list[str]) -> Features:
        yield (battle.square, "battle"), 1
        for name, side in zip(("attacker", "defender"), battle.sides, strict=True):
            yield (name, "seat", None if side.barbarian else who[side.seat]), 1
            yield (name, "bonus"), side.bonus
            yield (name, "strike"), side.extra_strike
            yield (name, "killed"), len(side.killed)
            yield from each((name, "hand"), side.hand)
            for fighter in side.fighters:
                front = min(fighter.front, _FRONTS - 1)
                yield (name, front, "strength"), fighter.strength
                yield (name, front, "wounds"), fighter.wounds
                yield (name, front, "type", self._rules.units[fighter.unit].unit_type), 1

    def _deal(self, view: View, who: list[str]) -> Features:
        if deal := view.deal:
            yield from _half_of_deal("gives", who[deal.proposer], deal.gives)
            yield from each(("gives", "token"), map(self._ref, deal.cards))
            yield from _half_of_deal("asks", who[deal.partner], deal.asks)

    def _map(self, view: View, who: list[str]) -> Features:
        rules = self._rules
        for city in view.cities:
            for piece in city.pieces:
                card = rules.improvements[piece.item]
                yield (piece.square, "piece", card.kind), 1
                yield from _icons(piece.square, card.icons)
            for square in city.centres:
                yield (square, "city", city.kind), 1
                yield (square, "number"), city.number + 1
            for square in (*city.centres, *rules.grid.outskirts(city.centres)):
                yield (square, "owner", who[city.seat]), 1
        for seat, player in enumerate(view.players):
            for figure in player.figures:
                yield (figure.square, "figures", who[seat]), 1
                yield from each((figure.square,), (figure.kind, figure.status))
        yield from (((placed.square, "marker", placed.marker), 1) for placed in view.markers)
        yield from (((placed.square, "sent"), 1) for placed in view.gathered)
        yield from (((square, "locked"), 1) for square in view.locked)


def _icons(square: str, icons: Icons) -> Features:
    return [((square, "icon", name), count) for name in _ICONS if (count := getattr(icons, name))]


def _printed(square: str, ground: SquareView) -> Features:
    """Yield a square's icons and resource, which a piece on it would cover."""
    yield from _icons(square, ground.icons)
    if ground.resource:
        yield (square, "resource", ground.resource), 1


def _explored(view: View) -> Features:
    """Yield each explored square's terrain, icons and resource."""
    for square, ground in view.squares.items():
        yield (square, "terrain", ground.terrain), 1
        yield from _printed(square, ground)


def _covered(view: View) -> Features:
    """Yield, as negative amounts, the icons and resources that lie under pieces."""
    for city in view.cities:
        for piece in city.pieces:
            for key, amount in _printed(piece.square, view.squares[piece.square]):
                yield key, -amount


def _half_of_deal(name: str, who: str, bundle: Bundle) -> Features:
    yield (name, "seat", who), 1
    yield (name, "trade"), bundle.trade
    yield (name, "culture"), bundle.culture
    yield from each((name, "token"), bundle.tokens)


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """Return the function that encodes this ruleset's views. An amount past its scale gives 1."""
    return _ViewEncoder(rules)

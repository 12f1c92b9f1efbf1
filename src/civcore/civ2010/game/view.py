"""What one seat may know of the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from civcore import engine
from civcore.engine import Secret, SecretView
from civcore.toolkit import memoized, total

from ..events import Announced
from ..general.effects_in_force import effects_in_force
from ..general.map import explored_squares
from ..general.modifiers import coins
from ..general.placement import building_supply
from ..general.tokens import market_stock
from ..model.components import Icons, InPlay
from ..model.ids import Age, Phase
from ..model.ruleset import Context, Ground
from ..model.state import (
    Battle,
    Boost,
    Bundle,
    City,
    Deal,
    Figure,
    Gathering,
    PlacedDisaster,
    PlacedMarker,
    PlacedTile,
    Player,
)
from ..rules.abilities.timing import Announcement
from ..rules.combat.strength import health, strength
from ..rules.victory import tie_break


class SquareView(Struct, frozen=True, kw_only=True):
    """An explored square, as it is printed or as a disaster marker has left it."""

    terrain: str
    icons: Icons
    resource: str | None


class MarkerView(Struct, frozen=True, kw_only=True):
    """A marker on the map. ``face`` is None unless the seat has looked."""

    square: str
    marker: str
    face: str | None


class PlayerView(Struct, frozen=True, kw_only=True):
    """One civilization. The fields that a ``Player`` also has mean the same."""

    civilization: str
    government: str
    trade: int
    culture: int
    culture_space: int
    coins: int
    coin_tokens: tuple[str, ...]
    pyramid: tuple[tuple[str, ...], ...]
    techs: tuple[str, ...]
    ranks: dict[str, int]
    """The rank of each unlocked type of unit."""
    units: dict[str, int]
    """How many units of each type it has, a battle hand included."""
    forces: tuple[str, ...] | None
    """The standing forces, in the owner's view only."""
    figures: tuple[Figure, ...]
    resources: tuple[str, ...]
    markers: tuple[SecretView, ...]
    hand: tuple[SecretView, ...]
    face_down: tuple[SecretView, ...]
    tableau: tuple[InPlay, ...]
    reserve: tuple[str, ...]
    acted: tuple[int, ...]
    boosts: tuple[Boost, ...]


class FighterView(Struct, frozen=True, kw_only=True):
    """A unit on a front."""

    front: int
    unit: str
    strength: int
    wounds: int
    health: int = 0
    """The wounds that kill it."""


class SideView(Struct, frozen=True, kw_only=True):
    """One side of a battle. ``hand`` has None for each unit that the seat has not seen."""

    seat: int
    barbarian: bool
    hand: tuple[str | None, ...]
    fighters: tuple[FighterView, ...]
    killed: tuple[str, ...]
    bonus: int
    extra_strike: int


class BattleView(Struct, frozen=True, kw_only=True):
    """The battle being fought: the attacker's side, then the defender's."""

    square: str
    city: int | None
    sides: tuple[SideView, ...]
    barbarian_rank: int = 1


class DealView(Struct, frozen=True, kw_only=True):
    """The deal on the table."""

    proposer: int
    partner: int
    gives: Bundle
    cards: tuple[SecretView, ...]
    asks: Bundle


class Declaration(Struct, frozen=True, kw_only=True):
    """What has been declared and could still be cancelled, with the seats that it is aimed at."""

    what: Announced
    seat: int
    victims: tuple[int, ...]


class View(engine.View, frozen=True, kw_only=True):
    """A ``civ2010`` game as one seat, or a spectator, sees it."""

    phase: Phase
    first_player: int
    players: tuple[PlayerView, ...]
    scores: tuple[int, ...]
    """Each seat's tie-break total, as the result would report it now."""
    squares: dict[str, SquareView]
    """The explored squares. The ruleset's ``grid`` has all the squares, with their places."""
    tiles: tuple[PlacedTile, ...]
    disasters: tuple[PlacedDisaster, ...]
    markers: tuple[MarkerView, ...]
    cities: tuple[City, ...]
    gathered: tuple[Gathering, ...]
    locked: tuple[str, ...]
    market: dict[str, int]
    """The resource tokens left."""
    building_supply: dict[str, int]
    """The markers left of each basic building, which its upgrade shares."""
    wonder_market: tuple[str, ...]
    wonder_deck: tuple[Age, ...]
    battle: BattleView | None
    deal: DealView | None
    declared: Declaration | None


def _backs(secrets: Sequence[Secret], seat: int | None) -> tuple[SecretView, ...]:
    # Sorted by what this seat knows, or a card's place would tell who else has seen which.
    if not secrets:
        return ()
    views = [secret.view(seat) for secret in secrets]
    return tuple(sorted(views, key=lambda view: (view.deck, view.back, view.face or "")))


@memoized(lambda g: (explored_squares(g),))
def _squares(explored: Mapping[str, Ground]) -> dict[str, SquareView]:
    return {
        square: SquareView(terrain=ground.terrain, icons=ground.icons, resource=ground.resource)
        for square, ground in explored.items()
    }


def _player(g: Context, owner: int, seat: int | None) -> PlayerView:
    """Return the civilization of ``owner`` as ``seat`` sees it, with dicts of the caller's own."""
    shared = _shared_player(g, owner, seat)
    ranks = effects_in_force(g, owner).ranks.copy()
    return replace(shared, coins=total(coins(g, owner)), ranks=ranks, units=shared.units.copy())


def _player_inputs(g: Context, owner: int, seat: int | None) -> tuple[object, ...]:
    battle = g.state.battle
    hands = [side.hand for side in battle.sides if side.owner == owner] if battle else ()
    return replace(g.state.players[owner]), hands, owner, seat


@memoized(_player_inputs)
def _shared_player(
    player: Player, battle_hands: Sequence[tuple[Secret, ...]], owner: int, seat: int | None
) -> PlayerView:
    """Return all of a player's view that rests on nothing but that player."""
    return PlayerView(
        civilization=player.civilization,
        government=player.government,
        trade=player.trade,
        culture=player.culture,
        culture_space=player.culture_space,
        coins=0,
        coin_tokens=player.coin_tokens,
        pyramid=player.pyramid,
        techs=tuple(player.techs),
        ranks={},
        units=dict(Counter(sorted([unit.deck for unit in chain(player.forces, *battle_hands)]))),
        forces=tuple(sorted([unit.face for unit in player.forces])) if owner == seat else None,
        figures=player.figures,
        resources=player.resources,
        markers=_backs(player.markers, seat),
        hand=_backs(player.hand, seat),
        face_down=_backs(player.face_down, seat),
        tableau=player.tableau,
        reserve=player.reserve,
        acted=player.acted,
        boosts=player.boosts,
    )


def _side(g: Context, battle: Battle, number: int, seat: int | None) -> SideView:
    side = battle.sides[number]
    fighters = [
        FighterView(
            front=each.front,
            unit=each.unit,
            strength=strength(g, each),
            wounds=each.wounds,
            health=health(g, each),
        )
        for each in battle.fighters
        if each.side == number
    ]
    return SideView(
        seat=side.seat,
        barbarian=side.barbarian,
        hand=tuple(unit.view(seat).face for unit in side.hand),
        fighters=tuple(fighters),
        killed=side.killed,
        bonus=side.bonus,
        extra_strike=side.extra_strike,
    )


def _battle(g: Context, battle: Battle, seat: int | None) -> BattleView:
    sides = tuple(_side(g, battle, number, seat) for number in range(len(battle.sides)))
    return BattleView(
        square=battle.square, city=battle.city, sides=sides, barbarian_rank=battle.barbarian_rank
    )


def _deal(deal: Deal, seat: int | None) -> DealView:
    return DealView(
        proposer=deal.proposer,
        partner=deal.partner,
        gives=deal.gives,
        cards=_backs(deal.cards, seat),
        asks=deal.asks,
    )


@memoized(lambda g, seat: (g.state.markers, seat))
def _markers(markers: tuple[PlacedMarker, ...], seat: int | None) -> tuple[MarkerView, ...]:
    return tuple(
        MarkerView(
            square=placed.square,
            marker=placed.marker,
            face=placed.face.view(seat).face if placed.face else None,
        )
        for placed in markers
    )


def _declared(g: Context) -> Declaration | None:
    pending = g.pending(Announcement)
    if pending is None or pending.cancelled:
        return None
    return Declaration(what=pending.what, seat=pending.seat, victims=pending.victims)


def view_of(g: Context, seat: int | None, common: Mapping[str, Any]) -> View:
    """Return a seat's view, or with None a spectator's. ``common`` has the engine's fields."""
    state = g.state
    players = tuple([_player(g, owner, seat) for owner in range(g.rules.players)])
    scores = [total(tie_break(g, owner, player.coins)) for owner, player in enumerate(players)]
    return View(
        **common,
        phase=state.phase,
        first_player=state.first_player,
        players=players,
        scores=tuple(scores),
        squares=_squares(g).copy(),
        tiles=state.tiles,
        disasters=state.disasters,
        markers=_markers(g, seat),
        cities=state.cities,
        gathered=state.gathered,
        locked=state.locked,
        market={resource: market_stock(g, resource) for resource in g.rules.market_resources},
        building_supply=dict(building_supply(g)),
        wonder_market=state.wonder_market,
        wonder_deck=state.wonder_deck,
        battle=_battle(g, state.battle, seat) if state.battle else None,
        deal=_deal(state.deal, seat) if state.deal else None,
        declared=_declared(g),
    )

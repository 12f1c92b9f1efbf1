"""The chance that an attack wins, estimated by fighting it in possible worlds."""

from random import Random

from msgspec.structs import replace

from civcore import Bot, IllegalAction
from civcore.engine import BAD_QUERY, unknown
from civcore.toolkit import bot_named

from ..events import BattleWon
from ..game.entry import Game, Seat
from ..game.view import View
from ..model.effects import Forbid
from ..model.keys import Prohibition, Quantity
from ..model.state import Figure
from ..rules.movement.encounters import Encounter
from ..rules.turn import BeginTurn

MAX_SAMPLES = 100_000


def _refuse(fault: str) -> IllegalAction:
    return IllegalAction(BAD_QUERY(fault=fault))


def _check_count(name: str, value: int, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise _refuse(
            f"the argument {name} must be a whole number from 1 to {most}, not {value!r:.20}"
        )


def _meets_resistance(seat: Seat, view: View, square: str) -> bool:
    """Say whether there would be a battle: scouts alone are captured without one."""
    if not isinstance(square, str) or square not in view.squares:
        raise _refuse(unknown("explored square", square, view.squares))
    others = [player for number, player in enumerate(view.players) if number != seat.number]
    figures = [each.kind for player in others for each in player.figures if each.square == square]
    markers = [seat.rules.markers[each.marker] for each in view.markers if each.square == square]
    city = any(square in each.centres and each.seat != seat.number for each in view.cities)
    government = seat.rules.governments[view.players[seat.number].government]
    if city and Forbid(Prohibition.ATTACK_CITIES) in government.effects:
        raise _refuse(f"armies cannot attack cities under {government.name}")
    guarded = city or "army" in figures or any(marker.guarded for marker in markers)
    if not guarded and not figures:
        raise _refuse(f"there is no village, opposing figure or opposing city on {square}")
    return guarded


def _march(game: Game, seat: int, square: str, armies: int) -> None:
    """Drop all that is pending, and end a move of so many armies on the square."""
    with game.edit() as state:
        for player in state.players:
            player.figures = tuple([replace(figure, status="moved") for figure in player.figures])
        own = state.players[seat].figures
        left_behind = [figure for figure in own if figure.kind == "army"][armies:]
        attackers = [Figure(kind="army", square=square, status="moved")] * armies
        scouts = [figure for figure in own if figure.kind == "scout"]
        state.players[seat].figures = (*scouts, *left_behind, *attackers)
        state.phase, state.sealed = "movement", ()
        state.stack[:] = [BeginTurn(), Encounter(seat, square)]


def _wins(game: Game, bot: Bot, seat: int, square: str, turn: int, rng: Random) -> bool:
    """Have the bot play out the attack for both sides, and say whether the seat won it."""
    seen = game.events(seat)
    while True:
        for event in seen:
            if isinstance(event, BattleWon):
                return event.attack > event.defence
        if game.result:
            return seat in game.result.winners
        if game.state.round > turn:  # An expansion has settled it with no battle.
            return any(figure.square == square for figure in game.state.players[seat].figures)
        actor = game.to_act[0]
        seen = game.apply(actor, bot.choose(game.seat(actor), rng))


def battle_odds(
    seat: Seat, square: str, *, armies: int = 1, samples: int = 200, seed: int = 0
) -> float:
    """Estimate the chance that a seat's attack on a village, figures or a city wins.

    The armies are supposed to arrive now, however far away they are, and whether or not the seat
    has so many on the map. Each sample redraws all that the seat cannot see, and the ``heuristic``
    bot fights both sides by the real rules, abilities included. The standard error is at most
    ``0.5 / sqrt(samples)``; the same seed gives the same figure.

    Raises IllegalAction, with the code ``bad-query``, if there is nothing that it may attack
    there, if ``armies`` is more than it can stack, or during set-up, a battle or a deal.
    """
    view = seat.view() if hasattr(seat, "number") else None
    if not isinstance(view, View):
        raise _refuse("battle odds need a seat of a civ2010 game, from game.seat(number)")
    if view.result or view.battle or view.deal or view.phase == "set-up":
        raise _refuse("no attack can begin during set-up, a battle or a deal, or after the game")
    _check_count("armies", armies, seat.query.limit(seat.number, Quantity.STACKING_LIMIT).total)
    _check_count("samples", samples, MAX_SAMPLES)
    if type(seed) is not int:
        raise _refuse(f"the argument seed must be a whole number, not {seed!r:.20}")
    if not _meets_resistance(seat, view, square):
        return 1.0
    bot, rng, wins = bot_named(seat.rules, "heuristic"), Random(seed), 0
    for _ in range(samples):
        game = seat.sample(rng.getrandbits(64))
        _march(game, seat.number, square, armies)
        wins += _wins(game, bot, seat.number, square, view.round, rng)
    return wins / samples

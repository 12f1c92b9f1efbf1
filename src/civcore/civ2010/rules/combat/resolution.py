"""Resolving a battle: the winner, losses, conquest, and putting the units away."""

from civcore.engine import SeatNumber, Secret, Step

from ... import events
from ...general.cards import enlist
from ...general.figures import remove_figures
from ...general.map import figures_on, territory
from ...model.ids import CAPITAL, Square
from ...model.ruleset import Context
from ...model.state import ATTACKER, DEFENDER, Side
from ..abilities.timing import open_window
from ..exploration import TakeMarker
from ..start_of_turn.cities import destroy_city
from ..victory import win
from .loot import WinLoot, WonBy, loot_amount
from .strength import battle_total, current_battle, defended_city, fighters


def remove_winners_losses(g: Context, winner: Side, square: str) -> None:
    """Remove one of the winner's armies for every two of its units killed, but never the last."""
    armies = [figure for figure in figures_on(g, winner.seat, square) if figure.kind == "army"]
    moved_first = sorted(armies, key=lambda army: army.status == "ready")
    losses = min(len(winner.killed) // 2, len(armies) - 1)
    remove_figures(g, winner.seat, moved_first[:losses])


class ResolveBattle(Step):
    """The higher total wins, and the defender wins a tie. Taking a capital wins the game."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        battle = current_battle(g)
        square = battle.square
        attacker, defender = battle.sides
        attack, defence = battle_total(g, ATTACKER), battle_total(g, DEFENDER)
        winner, loser = (attacker, defender) if attack > defence else (defender, attacker)
        conquered = defended_city(g, DEFENDER) if winner is attacker else None
        g.emit(events.BattleWon(seat=winner.owner, square=square, attack=attack, defence=defence))

        if conquered and not winner.barbarian:
            g.emit(events.CityConquered(seat=winner.seat, victim=loser.seat, square=square))
            if conquered.number == CAPITAL:
                win(g, winner.seat, "military")
                if g.state.result is not None:
                    return
        spoils = _spoils(g, winner, loser, square, conquered is not None)
        if not loser.barbarian:
            remove_figures(g, loser.seat, figures_on(g, loser.seat, square))
        if conquered and conquered.number == CAPITAL and not winner.barbarian:
            # A seat that has resigned cannot win. The capital stands, so its takers cannot stay.
            remove_figures(g, winner.seat, figures_on(g, winner.seat, square))
        elif not winner.barbarian:
            remove_winners_losses(g, winner, square)

        open_window(g, "battle-end", [side.seat for side in battle.sides if not side.barbarian])
        if conquered and conquered.number != CAPITAL:
            g.then(RazeCity(winner.owner, square))
        g.then(EndBattle(), *spoils)


def _spoils(g: Context, winner: Side, loser: Side, square: str, took_city: bool) -> list[Step]:
    """Return the step that rewards the winner. Barbarians neither give loot nor take it."""
    attacked = winner is current_battle(g).sides[ATTACKER]
    if loser.barbarian:
        return [TakeMarker(winner.seat, square)] if attacked else []
    if winner.barbarian:
        return []
    won_by: WonBy = "conquest" if took_city else "attack" if attacked else "defence"
    loot = loot_amount(g, winner.seat, loser.seat, won_by)
    return [WinLoot(seat=winner.seat, loser=loser.seat, loot=loot, counted=True)]


class RazeCity(Step):
    """A conquered city is destroyed, once what it held has had its say at the battle's end."""

    known_as = "conquest"
    seat: SeatNumber | None
    """The conqueror; None for barbarians."""
    square: Square

    def run(self, g: Context) -> None:
        if city := territory(g).centres.get(self.square):
            destroy_city(g, city)


def unit_card(g: Context, unit: str) -> Secret:
    """Return a unit that has been played face up, as a card to shuffle back in."""
    return Secret(deck=g.rules.units[unit].unit_type, face=unit)


class EndBattle(Step):
    """Survivors rejoin the standing forces. The dead, and all barbarians, go under their decks."""

    known_as = "battle"

    def run(self, g: Context) -> None:
        for number, side in enumerate(current_battle(g).sides):
            survivors = [unit_card(g, each.unit) for each in fighters(g, number).values()]
            dead = [unit_card(g, unit) for unit in side.killed]
            discarded = dead + survivors if side.barbarian else dead
            for card in discarded:
                g.discard(card.deck, card.face)
            if not side.barbarian:
                enlist(g, side.seat, [*survivors, *side.hand])
                player = g.state.players[side.seat]
                player.boons = tuple(boon for boon in player.boons if boon.until != "battle")
        g.state.battle = None

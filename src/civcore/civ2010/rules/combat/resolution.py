"""Resolving a battle: the winner, losses, conquest, and putting the units away."""

from civcore.engine import Secret, Step

from ... import events
from ...general.cards import enlist
from ...general.figures import remove_figures
from ...general.map import figures_on
from ...model.ruleset import Context
from ...model.state import ATTACKER, DEFENDER
from ..abilities.timing import open_window
from ..exploration import TakeMarker
from ..start_of_turn.cities import destroy_city
from ..victory import win
from .loot import WinLoot
from .strength import battle_total, current_battle, defended_city, fighters


class ResolveBattle(Step):
    """The higher total wins, and the defender wins a tie."""

    def run(self, g: Context) -> None:
        battle = current_battle(g)
        square, sides = battle.square, battle.sides
        attack, defence = battle_total(g, ATTACKER), battle_total(g, DEFENDER)
        winner, loser = sides if attack > defence else sides[::-1]
        city = defended_city(g, DEFENDER) if attack > defence else None
        g.emit(events.BattleWon(seat=winner.owner, square=square, attack=attack, defence=defence))
        if city:
            g.emit(events.CityConquered(seat=winner.seat, victim=loser.seat, square=square))
            if city.number == 0:
                win(g, winner.seat, "military")
                return
            destroy_city(g, city)
        if not loser.barbarian:
            remove_figures(g, loser.seat, figures_on(g, loser.seat, square))
        if not winner.barbarian:
            armies = [f for f in figures_on(g, winner.seat, square) if f.kind == "army"]
            # One army for every two units killed, but never the last; a moved army goes first.
            armies.sort(key=lambda army: army.status == "ready")
            remove_figures(g, winner.seat, armies[:-1][: len(winner.killed) // 2])
        open_window(g, "battle-end", [side.seat for side in sides if not side.barbarian])
        g.then(EndBattle())
        if loser.barbarian:
            g.then(TakeMarker(winner.seat, square))
        elif not winner.barbarian:
            g.then(WinLoot(winner.seat, loser.seat, 2 if city else 1))


def unit_card(g: Context, unit: str) -> Secret:
    """A unit that has been played face up, as a card to shuffle back in."""
    return Secret(deck=g.rules.units[unit].unit_type, face=unit)


class EndBattle(Step):
    """Survivors rejoin the standing forces. The dead, and all barbarians, go under their decks."""

    def run(self, g: Context) -> None:
        for number, side in enumerate(current_battle(g).sides):
            survivors = [unit_card(g, each.unit) for each in fighters(g, number).values()]
            dead = [unit_card(g, unit) for unit in side.killed]
            for card in dead + survivors if side.barbarian else dead:
                g.discard(card.deck, card.face)
            if not side.barbarian:
                enlist(g, side.seat, [*survivors, *side.hand])
                player = g.state.players[side.seat]
                player.boons = tuple(boon for boon in player.boons if boon.until != "battle")
        g.state.battle = None

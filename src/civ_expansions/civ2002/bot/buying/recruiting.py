"""What a new piece is worth, and where."""

from functools import cached_property

from ...rules.battle.strength import BEATS
from ..moving.fleets import FAR, passengers, sites_overseas, voyage
from ..outlook import Outlook, chance, land_masses

_SITE_DISTANCE = 4
_LONGEST_VOYAGE = 5
_LONGEST_RAID = 3
_MOST_FLEETS = 2

Posting = tuple[float, str]
"""A worth, and the settlement that would raise the piece."""
_NOWHERE: Posting = (0, "")


class Muster:
    """The settlements that can still raise a piece, and what each is in need of."""

    def __init__(self, outlook: Outlook, homes: list[str]) -> None:
        self.outlook, self.homes = outlook, homes

    def best(self, kind: str, price: int) -> Posting:
        """Return the most that a piece would be worth, and where."""
        rules = self.outlook.rules
        if not self.homes:
            return _NOWHERE
        if kind in rules.settlers:
            gain, home = self._settler()
            return gain * price, home
        if kind in rules.fleets:
            gain, home = self._fleet()
            return gain * price, home
        return self._unit(kind)

    def _settler(self) -> Posting:
        """Return the return on a settler, which needs a site that no other is nearer to."""
        outlook, board = self.outlook, self.outlook.board
        settlers = outlook.own(outlook.rules.settlers)
        style = outlook.style
        if len(settlers) >= style.settlers + style.settlers_per_gold * outlook.income:
            return _NOWHERE
        free = [each for each in outlook.sites if each not in outlook.guards]
        idle = 0
        for settler in settlers:
            steps = board.by_land(settler.space) if not settler.aboard else {}
            if near := [each for each in free if each in steps]:
                free.remove(min(near, key=steps.__getitem__))
            else:
                idle += 1

        def land_near(home: str) -> float:
            steps, promise = board.by_land(home), 0.0
            for site in free:
                if (distance := steps.get(site, FAR)) <= _SITE_DISTANCE:
                    promise += outlook.sites[site] / (1 if distance <= 2 else 3)
            return promise / (4 if outlook.threats.get(home, 0) > outlook.mine.get(home, 0) else 1)

        promise, home = max((land_near(home), home) for home in self.homes)
        overseas = self._colonist() if idle < len(self._sites_overseas) and idle < 3 else _NOWHERE
        return max((outlook.style.settler * min(1, 2 * promise), home), overseas)

    @cached_property
    def _sites_overseas(self) -> list[str]:
        return sites_overseas(self.outlook)

    def _colonist(self) -> Posting:
        """Return the return on a settler for overseas, at a port where a fleet lies."""
        outlook, masses = self.outlook, land_masses(self.outlook.board)
        zones = [each.space for each in outlook.own(outlook.rules.fleets)]
        unsettled = {masses[each] for each in outlook.sites}
        for home in self.homes:
            if masses[home] not in unsettled and any(z in zones for z in outlook.board.sea[home]):
                return outlook.style.overseas, home
        return _NOWHERE

    def _fleet(self) -> Posting:
        """Return the return on a fleet, which needs land to settle or armies to carry."""
        outlook = self.outlook
        fleets, sites = len(outlook.own(outlook.rules.fleets)), self._sites_overseas
        if fleets >= _MOST_FLEETS:
            return _NOWHERE
        waiting = [each.space for each in passengers(outlook)]
        goals = sites if len(sites) > 4 * fleets else waiting if len(waiting) > 3 * fleets else []
        zones = [(zone, home) for home in self.homes for zone in outlook.board.sea[home]]
        voyages = [(voyage(outlook, zone, goals)[0], home) for zone, home in zones if goals]
        steps, home = min(voyages, default=(FAR, ""))
        return (outlook.style.overseas, home) if steps <= _LONGEST_VOYAGE else _NOWHERE

    @cached_property
    def _fronts(self) -> dict[str, list[tuple[float, float, float]]]:
        """Return the fights that each home bears on: the stake, the bot's might and the enemy's."""
        outlook, style, land = self.outlook, self.outlook.style, self.outlook.board.land
        mine, owners = outlook.mine, outlook.owners
        # An army takes one settlement a round, so its might is shared among those next to it.
        pressure: dict[str, float] = {}
        for space, might in mine.items():
            near = [each for each in land[space] if owners.get(each, outlook.seat) != outlook.seat]
            for each in near:
                pressure[each] = pressure.get(each, 0) + might / len(near)
        fronts = {}
        for home in self.homes:
            fights: list[tuple[float, float, float]] = [
                (style.attack * outlook.stake(e), pressure.get(e, 0), outlook.guards.get(e, 0))
                for e in land[home]
                if owners.get(e, outlook.seat) != outlook.seat
            ]
            if style.raiding:
                fights += self._raids(home, pressure)
            threat: float = outlook.threats.get(home, 0)
            if style.foresight:
                threat += style.foresight * self._looming(home)
            if threat:
                fights.append((style.defence * outlook.stake(home), mine.get(home, 0), threat))
            if fights:
                fronts[home] = fights
        return fronts

    def _raids(self, home: str, pressure: dict[str, float]) -> list[tuple[float, float, float]]:
        """Return the fights that a recruit would march to, each with the open land behind it."""
        outlook, steps = self.outlook, self.outlook.board.by_land(home)
        near = [each for each in outlook.targets if steps.get(each, FAR) <= _LONGEST_RAID]
        guards = outlook.guards
        on_the_way = sum([might for e, might in outlook.mine.items() if steps.get(e, FAR) <= 1])
        open_land = sum([each not in guards for each in near])
        return [
            (
                outlook.style.raiding * outlook.stake(each) * (1 + open_land / 2) / steps[each],
                max(pressure.get(each, 0), on_the_way / max(1, open_land)),
                guards.get(each, 0),
            )
            for each in near
        ]

    def _looming(self, home: str) -> int:
        """Return the might that rivals have two steps from a home, or could raise next to it."""
        outlook, steps = self.outlook, self.outlook.board.by_land(home)
        marching = sum([might for each, might in outlook.guards.items() if steps.get(each) == 2])
        beside = [
            e
            for e in outlook.board.land[home]
            if outlook.owners.get(e, outlook.seat) != outlook.seat
        ]
        return marching + self._best_on_sale * len(beside)

    @cached_property
    def _best_on_sale(self) -> int:
        outlook = self.outlook
        prices = outlook.query.on_sale(outlook.seat)
        kinds = [each for each in outlook.rules.armies if f"piece-type:{each}" in prices]
        return max(map(outlook.might, kinds), default=0)

    def _superiority(self, kind: str, home: str) -> float:
        """Return the share of the rival armies near a home that a unit beats, less its betters."""
        outlook, types = self.outlook, self.outlook.rules.piece_types
        steps, role = outlook.board.by_land(home), types[kind].role
        near = [role for space, role in self._rival_armies if steps.get(space, FAR) <= 2]
        edge = sum([(BEATS[role] == each) - (BEATS[each] == role) for each in near])
        return edge / max(1, len(near))

    @cached_property
    def _rival_armies(self) -> list[tuple[str, str]]:
        """Return where each of the rivals' armies is, and its role."""
        rules, players = self.outlook.rules, self.outlook.view.players
        return [
            (piece.space, rules.piece_types[piece.kind].role)
            for other in self.outlook.rivals
            for piece in players[other].pieces
            if piece.kind in rules.armies
        ]

    def _unit(self, kind: str) -> Posting:
        """Return the most that an army or an aircraft would change the odds of, and where."""
        outlook, best = self.outlook, _NOWHERE
        flies, might = kind in outlook.rules.aircraft, outlook.might(kind)
        for home, fights in self._fronts.items():
            more: float = outlook.escort_might(kind, outlook.seat, home) if flies else might
            if outlook.style.countering and not flies:
                more *= 1 + outlook.style.countering * self._superiority(kind, home)
            gains = [
                # Even an empty settlement may have a guard by then.
                stake * (chance(own + more, enemy or might / 2) - chance(own, enemy or might / 2))
                for stake, own, enemy in fights
            ]
            best = max(best, (max(gains), home))
        return best

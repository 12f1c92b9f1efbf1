"""How the bot ferries the settlers and armies that have nothing left to do on their land mass."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from civcore import Action

from ...actions import Embark, Go
from ...model.map import Board, steps_from
from ...model.state import Piece
from ..outlook import Outlook, land_masses

FAR = 999


@lru_cache(maxsize=1024)
def _zones_to(board: Board, region: str) -> Mapping[str, int]:
    """Return the steps that a fleet takes from each sea zone to a region's coast."""
    return steps_from(board.sea, board.sea[region])


def voyage(outlook: Outlook, zone: str, goals: Iterable[str]) -> tuple[int, str]:
    """Return the steps from a sea zone to the nearest of some regions, and that region."""
    distances = [(_zones_to(outlook.board, each).get(zone, FAR), each) for each in goals]
    return min(distances, default=(FAR, ""))


def sites_overseas(outlook: Outlook) -> list[str]:
    """Return the coastal sites of the land masses where the bot has no settlement or settler."""
    masses = land_masses(outlook.board)
    reached = {masses[each.region] for each in outlook.me.settlements}
    reached.update(masses.get(each.space, "") for each in outlook.own(outlook.rules.settlers))
    return [
        site
        for site in outlook.sites
        if masses[site] not in reached and outlook.board.sea[site] and site not in outlook.guards
    ]


def beachheads(outlook: Outlook, might: int) -> list[str]:
    """Return the rivals' coastal settlements that a landing of that might would take."""
    margin, guards = outlook.style.margin, outlook.guards
    return [
        region
        for region in outlook.targets
        if outlook.board.sea[region]
        and might + outlook.mine.get(region, 0) > margin * guards.get(region, 0)
        and not outlook.outmatches(region, guards.get(region, 0))
    ]


def passengers(outlook: Outlook) -> list[Piece]:
    """Return the pieces ashore that are of use only overseas."""
    masses, rules = land_masses(outlook.board), outlook.rules
    to_settle = {masses[each] for each in outlook.sites}
    to_conquer = {masses[each] for each in outlook.targets}
    ashore = [each for each in outlook.me.pieces if each.space in masses]
    settlers = [e for e in ashore if e.kind in rules.settlers and masses[e.space] not in to_settle]
    armies = [
        each
        for each in ashore
        if each.kind in rules.armies
        and masses[each.space] not in to_conquer
        and each.space not in outlook.threats
    ]
    if settlers and not sites_overseas(outlook):
        settlers = []
    return settlers + [each for each in armies if beachheads(outlook, outlook.might(each.kind))]


def _goals(outlook: Outlook, cargo: list[Piece]) -> list[str]:
    """Return where a cargo is wanted: its settlers' sites, or else its armies' prey, or a port."""
    rules = outlook.rules
    if any(each.kind in rules.settlers for each in cargo):
        taken = [each.space for each in outlook.own(rules.settlers)]
        free = [each for each in outlook.sites if each not in taken and each not in outlook.guards]
        if sites := sites_overseas(outlook) or [each for each in free if outlook.board.sea[each]]:
            return sites
    might = sum(outlook.might(each.kind) for each in cargo if each.kind in rules.armies)
    prey = beachheads(outlook, might) if might else []
    return prey or [each.region for each in outlook.me.settlements]


def orders(outlook: Outlook) -> Iterator[tuple[Piece, Action]]:
    """Land what has arrived, take on what waits, and only then sail."""
    rules, board = outlook.rules, outlook.board
    fleets = outlook.own(rules.fleets)
    if not fleets:
        return
    walkers = outlook.ready(rules.settlers | rules.armies)
    cargoes = {
        fleet: [e for e in outlook.own(rules.settlers | rules.armies) if e.aboard == fleet.number]
        for fleet in fleets
    }
    for piece in walkers:
        if piece.aboard:
            is_settler = piece.kind in rules.settlers
            cargo = cargoes[outlook.piece(piece.aboard)]
            goals = _goals(outlook, [e for e in cargo if (e.kind in rules.settlers) == is_settler])
            steps, goal = voyage(outlook, piece.space, goals)
            if steps == 0:
                yield piece, Go(goal)
    waiting = passengers(outlook)
    with_room = [f for f in fleets if len(cargoes[f]) < rules.piece_types[f.kind].holds]
    for piece in waiting:
        if piece not in walkers:
            continue
        alongside = [each for each in with_room if each.space in board.sea[piece.space]]
        if alongside:
            yield piece, Embark(alongside[0].number)
        elif step := _toward_fleet(outlook, piece, [e for e in with_room if not cargoes[e]]):
            yield piece, Go(step)
    for fleet in outlook.ready(rules.fleets):
        cargo = cargoes[fleet]
        goals = _goals(outlook, cargo) if cargo else [each.space for each in waiting]
        if step := _sail(outlook, fleet, goals or [each.region for each in outlook.me.settlements]):
            yield fleet, Go(step)


def _toward_fleet(outlook: Outlook, piece: Piece, empty: list[Piece]) -> str | None:
    """Return the step toward the coast, for a piece inland that an empty fleet could fetch."""
    board = outlook.board
    if board.sea[piece.space] or not empty:
        return None
    steps = board.by_land(piece.space)
    port = min((each for each in steps if board.sea[each]), key=steps.__getitem__, default=None)
    if port is None:
        return None
    step = min(board.land[piece.space], key=board.by_land(port).__getitem__)
    return None if step in outlook.guards else step


def _sail(outlook: Outlook, fleet: Piece, goals: list[str]) -> str | None:
    """Return the next zone toward the nearest goal, past no fleet that would sink this one."""
    steps, goal = voyage(outlook, fleet.space, goals)
    if steps in (0, FAR):
        return None
    to_goal, might = _zones_to(outlook.board, goal), outlook.might(fleet.kind)
    for zone in outlook.board.sea[fleet.space]:
        if to_goal[zone] < steps and outlook.guards.get(zone, 0) <= might:
            return zone
    return None

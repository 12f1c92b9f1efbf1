"""The map as a graph."""

from collections.abc import Iterable, Mapping

from .components import Map

Graph = Mapping[str, tuple[str, ...]]


def steps_from(graph: Graph, starts: Iterable[str], first: int = 0) -> dict[str, int]:
    """Return the fewest steps to each space within reach, counting ``first`` at the starts."""
    steps = dict.fromkeys(starts, first)
    queue = list(steps)
    for space in queue:
        for neighbour in graph[space]:
            if neighbour not in steps:
                steps[neighbour] = steps[space] + 1
                queue.append(neighbour)
    return steps


class Board:
    """Who borders whom. Distances are worked out on first use."""

    def __init__(self, layout: Map) -> None:
        self.spaces = {space.id: space for space in layout.spaces}
        self.regions = tuple(space.id for space in layout.spaces if not space.sea)
        self.seas = frozenset(space.id for space in layout.spaces if space.sea)
        borders: dict[str, set[str]] = {space: set() for space in self.spaces}
        for space in layout.spaces:
            for other in borders.keys() & space.borders:
                borders[space.id].add(other)
                borders[other].add(space.id)
        self.adjacent: Graph = {space: tuple(sorted(near)) for space, near in borders.items()}
        self.land: Graph = {s: tuple(sorted(near - self.seas)) for s, near in borders.items()}
        """The regions next to each space."""
        self.sea: Graph = {s: tuple(sorted(near & self.seas)) for s, near in borders.items()}
        """The sea zones next to each space."""
        self._by_land: dict[str, dict[str, int]] = {}
        self._by_sea: dict[str, dict[str, int]] = {}
        self._by_air: dict[str, dict[str, int]] = {}

    def by_land(self, region: str) -> Mapping[str, int]:
        """Return the land steps to each region of the same land mass."""
        if region not in self._by_land:
            self._by_land[region] = steps_from(self.land, [region])
        return self._by_land[region]

    def by_sea(self, region: str) -> Mapping[str, int]:
        """Return how many sea zones lie between this region and each that the sea joins to it."""
        if region not in self._by_sea:
            zones = steps_from(self.sea, self.sea[region], 1)
            farthest_first = reversed(zones.items())
            self._by_sea[region] = {
                coast: steps for zone, steps in farthest_first for coast in self.land[zone]
            }
        return self._by_sea[region]

    def by_air(self, space: str) -> Mapping[str, int]:
        """Return the steps to each space over land and sea alike."""
        if space not in self._by_air:
            self._by_air[space] = steps_from(self.adjacent, [space])
        return self._by_air[space]

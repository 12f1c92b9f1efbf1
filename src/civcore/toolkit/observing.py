"""A seat's whole observation: every plugin's numbers, with their names and the map's planes."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count

from civcore.engine import Ruleset
from civcore.engine.errors import PluginError, SetupError
from civcore.engine.seat import Seat
from civcore.engine.starting import begin

from .features import NamedNumbers
from .question_features import Key, question_features

VERSIONS = (1, 2)

Numbers = Sequence[float]


class Observer:
    """One ruleset's observations in one version. Version 2 begins with the numbers of version 1."""

    def __init__(self, rules: Ruleset, version: int) -> None:
        if type(version) is not int or version not in VERSIONS:
            raise SetupError(f"observation_version is 1 or 2, not {version!r:.20}")
        self._of_view = rules.provided("civcore_observation")
        if not self._of_view:
            raise PluginError(f"{rules.setup.game.id} does not implement civcore_observation")
        self._of_sample: list[Callable[..., Numbers]] = []
        if version > 1:
            self._of_sample = [*rules.provided("civcore_features"), question_features(rules)]

        functions = [*self._of_view, *self._of_sample]
        first = self._read(begin(rules, 0).seat(0))
        keys = list(_keys(functions, first))
        self._sizes = self._sizes_of(first)
        self.names = _distinct(map(_name, keys))
        if len(keys) != sum(self._sizes):
            raise PluginError(f"{len(keys)} keys cannot name {sum(self._sizes)} numbers")

        grids = [each._grid for each in functions if isinstance(each, NamedNumbers)]
        grid = next(filter(None, grids), {}) if version > 1 else {}
        self.cells: list[tuple[int, int, int, int]] = []
        """For each number that is about a square: its index, its plane, its row and its column."""
        planes: dict[str, int] = {}
        for index, (key, name) in enumerate(zip(keys, self.names, strict=True)):
            if len(squares := [part for part in key if part in grid]) == 1:
                rest = _name(part for part in key if part not in grid)
                plane = planes.setdefault(rest + name.removeprefix(_name(key)), len(planes))
                self.cells.append((index, plane, *grid[str(squares[0])]))
        self.plane_names = tuple(planes)
        self.planes_shape = (
            len(planes),
            *(max(axis) + 1 for axis in zip(*grid.values(), strict=True)),
        )

    def _read(self, seat: Seat) -> list[Numbers]:
        view = seat.view()
        numbers = [encode(view) for encode in self._of_view]
        if self._of_sample:
            # One seed gives the same sample for all the positions that the seat cannot tell apart.
            sample = seat.sample(0)
            numbers += [encode(sample, view) for encode in self._of_sample]
        return numbers

    def _sizes_of(self, numbers: list[Numbers]) -> tuple[int, int]:
        split = len(self._of_view)
        return sum(map(len, numbers[:split])), sum(map(len, numbers[split:]))

    def numbers(self, seat: Seat) -> list[Numbers]:
        """Return the numbers of each function in turn."""
        numbers, hooks = self._read(seat), ("civcore_observation", "civcore_features")
        for hook, first, now in zip(hooks, self._sizes, self._sizes_of(numbers), strict=True):
            if now != first:
                raise PluginError(f"{hook} gave {first} numbers, then {now}")
        return numbers

    def out_of_range(self, index: int) -> PluginError:
        """Return the error for a number that is not from 0 to 1."""
        hook = "civcore_observation" if index < self._sizes[0] else "civcore_features"
        return PluginError(f"{hook} gave a number that is not from 0 to 1: {self.names[index]}")


def _keys(functions: Iterable[object], numbers: Iterable[Numbers]) -> Iterator[Key]:
    unnamed = count()
    for function, own in zip(functions, numbers, strict=True):
        if isinstance(function, NamedNumbers):
            yield from function._places
        else:
            yield from (("unnamed", next(unnamed)) for _ in own)


def _name(key: Iterable[Hashable]) -> str:
    return "/".join(
        _WORDS[part] if part is None or type(part) is bool else str(part) for part in key
    )


_WORDS = {None: "none", False: "no", True: "yes"}


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names, with ``#2`` after one that an earlier plugin has used, and so on."""
    used: Counter[str] = Counter()
    distinct = []
    for name in names:
        used[name] += 1
        distinct.append(name if used[name] == 1 else f"{name}#{used[name]}")
    return tuple(distinct)

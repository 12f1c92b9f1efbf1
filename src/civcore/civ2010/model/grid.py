"""The squares of a map layout, and which touch which."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from .ids import Facing

TILE_SIZE = 4

_HEADINGS: dict[tuple[int, int], Facing] = {
    (-1, 0): "north",
    (0, -1): "west",
    (0, 1): "east",
    (1, 0): "south",
}
_AROUND = [(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]


def square_at(row: int, column: int) -> str:
    """Name the square at that row and column, both counted from 0 at the top left."""
    # Columns run as in a spreadsheet: a to z, then aa, ab and so on.
    alphabets, letter = divmod(column, len(ascii_lowercase))
    prefix = ascii_lowercase[alphabets - 1] if alphabets else ""
    return f"{prefix}{ascii_lowercase[letter]}{row + 1}"


def printed_at(row: int, column: int, facing: Facing) -> tuple[int, int]:
    """Turn a (row, column) of a tile that lies facing that way into the one printed on it."""
    last = TILE_SIZE - 1
    return {
        "north": (row, column),
        "east": (last - column, row),
        "south": (last - row, last - column),
        "west": (column, last - row),
    }[facing]


class Grid:
    """The squares of a map. Adjacency goes square by square, as tiles may be offset by half."""

    def __init__(self, slots: Sequence[tuple[int, int]]) -> None:
        self.slots = slots
        """The top left (row, column) of each place for a tile."""
        slot_at = {
            (top + row, left + column): slot
            for slot, (top, left) in enumerate(slots)
            for row in range(TILE_SIZE)
            for column in range(TILE_SIZE)
        }
        self.position = {square_at(*place): place for place in sorted(slot_at)}
        """Each square's (row, column), in reading order."""
        self.slot = {square: slot_at[place] for square, place in self.position.items()}
        """The index in ``slots`` of each square's tile."""

        def touching(offsets: Iterable[tuple[int, int]]) -> dict[str, tuple[str, ...]]:
            return {
                square: tuple(
                    square_at(row + down, column + right)
                    for down, right in offsets
                    if (row + down, column + right) in slot_at
                )
                for square, (row, column) in self.position.items()
            }

        self.beside = touching(_HEADINGS)
        """Each square's orthogonal neighbours."""
        self.around = touching(_AROUND)
        """Each square's neighbours, diagonals included."""
        self._width = width = max(column for _, column in self.position.values()) + 2
        self._bit = {s: 1 << row * width + column for s, (row, column) in self.position.items()}
        """Each square's bit, in a set of squares held as an int. A blank column parts the rows."""
        self._outskirts: dict[tuple[str, ...], tuple[str, ...]] = {}

    def sorted(self, squares: Iterable[str]) -> list[str]:
        """Return those squares in reading order."""
        return sorted(squares, key=self.position.__getitem__)

    def outskirts(self, centres: tuple[str, ...]) -> tuple[str, ...]:
        """Return the squares around a city's centres."""
        if len(centres) == 1:
            return self.around[centres[0]]
        if centres not in self._outskirts:
            around = {square for centre in centres for square in self.around[centre]}
            self._outskirts[centres] = tuple(self.sorted(around.difference(centres)))
        return self._outskirts[centres]

    def _bits(self, squares: Iterable[str]) -> int:
        """Return a set of squares as an int."""
        bit, bits = self._bit, 0
        for square in squares:
            bits |= bit[square]
        return bits

    def _spread(self, bits: int, steps: int, through: int) -> int:
        """Return the squares within so many orthogonal steps, by way of those in ``through``."""
        width = self._width
        for _ in range(steps):
            bits |= (bits << 1 | bits >> 1 | bits << width | bits >> width) & through
        return bits

    def central(self, slot: int) -> list[str]:
        """Return the four central squares of a tile."""
        top, left = self.slots[slot]
        return [square_at(top + row, left + column) for row in (1, 2) for column in (1, 2)]

    def heading(self, start: str, neighbour: str) -> Facing:
        """Return the direction from a square to one beside it."""
        (row, column), (to_row, to_column) = self.position[start], self.position[neighbour]
        return _HEADINGS[to_row - row, to_column - column]

"""Where each space is drawn: near its place on the globe, with room for its card."""

from itertools import combinations

from ..model.map import Board

WIDTH, HEIGHT = 1900, 1080
CARD_WIDTH, CARD_HEIGHT = 88, 54
_PITCH_X, _PITCH_Y = CARD_WIDTH + 18, CARD_HEIGHT + 20
_MOST_PASSES = 150

Point = tuple[float, float]


def lay_out(board: Board) -> dict[str, Point]:
    """Plot longitude and latitude, then nudge overlapping cards apart."""
    spaces = board.spaces.values()
    west, east = min(s.longitude for s in spaces), max(s.longitude for s in spaces)
    south, north = min(s.latitude for s in spaces), max(s.latitude for s in spaces)
    left, top = _PITCH_X / 2 + 10, _PITCH_Y / 2
    points = [
        [
            left + (WIDTH - 2 * left) * (space.longitude - west) / max(1, east - west),
            top + (HEIGHT - 2 * top) * (north - space.latitude) / max(1, north - south),
        ]
        for space in spaces
    ]
    for _ in range(_MOST_PASSES):
        moved = False
        for one, other in combinations(points, 2):
            dx, dy = other[0] - one[0], other[1] - one[1]
            if abs(dx) < _PITCH_X - 1 and abs(dy) < _PITCH_Y - 1:
                moved = True
                sideways = abs(dx) / _PITCH_X > abs(dy) / _PITCH_Y
                axis, gap, pitch = (0, dx, _PITCH_X) if sideways else (1, dy, _PITCH_Y)
                push = (pitch - abs(gap)) / (2 if gap >= 0 else -2)
                one[axis] -= push
                other[axis] += push
        if not moved:
            break
        for point in points:
            point[:] = min(max(point[0], left), WIDTH - left), min(max(point[1], top), HEIGHT - top)
    return {space: (x, y) for space, (x, y) in zip(board.spaces, points, strict=True)}

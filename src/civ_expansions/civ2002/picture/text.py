"""A view as plain text, for a terminal."""

from collections.abc import Iterable, Iterator

from civcore.engine import title, words

from ..game.view import View
from ..model.ruleset import Ruleset


def headline(view: View) -> str:
    """Return the round, the era and the phase, and how the game ends once that is known."""
    line = f"Round {view.round}, {words(view.era)} era, {view.phase.replace('-', ' ')}"
    if view.result:
        winners = ", ".join(f"seat {seat}" for seat in view.result.winners) or "nobody"
        return f"{line}. Game over ({view.result.reason}), won by {winners}"
    if view.critical:
        line += f". Last critical resource: {title(view.critical)}"
    return f"{line}. Last round: {view.ending} ending" if view.ending else line


def piece_type_name(rules: Ruleset, view: View, kind: str) -> str:
    """Return what players now call a type of piece: a unit goes by its level."""
    level = view.levels.get(kind)
    return rules.names[f"unit-level:{level}"] if level else rules.piece_types[kind].name


def _listed(heading: str, items: Iterable[str]) -> Iterator[str]:
    if text := ", ".join(items):
        yield f"  {heading}: {text}"


def write(rules: Ruleset, view: View) -> str:
    """Return the headline, each player's holdings, and the free explored regions."""

    def place(region: str) -> str:
        marker = view.explored.get(region)
        return f"{title(region)} [{rules.markers[marker].name}]" if marker else title(region)

    lines = [headline(view)]
    for seat, player in enumerate(view.players):
        if player.eliminated:
            lines.append(f"Seat {seat}: eliminated")
            continue
        lines.append(f"Seat {seat}: {player.gold} gold, {view.scores[seat]} points")
        lines += _listed(
            "Settlements", (f"{place(each.region)} {each.size}" for each in player.settlements)
        )
        lines += _listed(
            "Borrowed", (place(loan.region) for loan in view.loans if loan.borrower == seat)
        )
        lines += _listed(
            "Pieces",
            (
                f"{piece_type_name(rules, view, piece.kind)} {piece.number} in {title(piece.space)}"
                for piece in player.pieces
            ),
        )
        lines += _listed(
            "Technologies", (rules.technologies[each].name for each in player.technologies)
        )
        lines += _listed("Wonders", (rules.wonders[each].name for each in player.wonders))
        lines += _listed(
            "Improvements", (rules.improvements[each].name for each in player.improvements)
        )
    settled = {each.region for player in view.players for each in player.settlements}
    if free := [place(region) for region in view.explored if region not in settled]:
        lines.append(f"Explored and unsettled: {', '.join(free)}")
    return "\n".join(lines)

"""What cards count, and the conditions that destinies set on those counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta

from civcore.engine import Effect, Open, title

from .ids import NUMERALS, Amount, CardKind, LeaderId, Level, Type

if TYPE_CHECKING:
    from .components import Card
    from .ruleset import Context


class Count(Effect):
    """A number that each player has. It describes itself as a plural noun."""

    abstract: ClassVar[bool] = True

    def count(self, g: Context, seat: int) -> int:
        """Return the seat's number now."""
        raise NotImplementedError


Counts = Annotated[tuple[Open[Count], ...], Meta(min_length=1, max_length=20)]


class Cards(Count, kw_only=True, omit_defaults=True):
    """Cards of a kind, types and levels, each any if not given. As a count, those owned."""

    kind: CardKind | None = None
    types: tuple[Type, ...] = ()
    levels: tuple[Level, ...] = ()

    def matches(self, card: Card) -> bool:
        """Say whether a card is of that kind, and of one of those types and levels."""
        return (
            (self.kind is None or self.kind == card.kind)
            and (not self.types or card.type in self.types)
            and (not self.levels or card.level in self.levels)
        )

    def count(self, g: Context, seat: int) -> int:
        player, rules = g.state.players[seat], g.rules
        technologies, leaders, wonders = rules._ids_matching(self)
        return (
            sum(map(technologies.__contains__, player.technologies))
            + sum(map(leaders.__contains__, player.leaders))
            + sum(map(wonders.__contains__, player.wonders))
        )

    def describe(self) -> str:
        levels = " or ".join(NUMERALS[level] for level in self.levels)
        noun = "technologies" if self.kind == "technology" else f"{self.kind or 'card'}s"
        words = [f"level {levels}" if levels else "", " or ".join(self.types), noun]
        return " ".join(filter(None, words))


class Sets(Count):
    """Full sets with one of each of several things."""

    of: Counts

    def count(self, g: Context, seat: int) -> int:
        return min(each.count(g, seat) for each in self.of)

    def describe(self) -> str:
        return f"full sets ({', '.join(each.describe() for each in self.of)})"


class Track(Count):
    """The level reached on a track."""

    name: Literal["population", "philosophy", "legacy"]

    def count(self, g: Context, seat: int) -> int:
        player = g.state.players[seat]
        if self.name == "population":
            return g.rules.population[player.population].level
        return player.philosophy if self.name == "philosophy" else player.legacy

    def describe(self) -> str:
        return f"{self.name} levels"


class TechnologyPoints(Count):
    """The VP printed on all the player's technologies."""

    def count(self, g: Context, seat: int) -> int:
        return sum(g.rules.technologies[each].vp for each in g.state.players[seat].technologies)

    def describe(self) -> str:
        return "VP on technologies"


class LastBattlePoints(Count):
    """The VP of the player's reward line in the game's last battle."""

    def count(self, g: Context, seat: int) -> int:
        return g.state.players[seat].last_battle_vp

    def describe(self) -> str:
        return "VP won in the last battle"


class Condition(Effect):
    """Something true of some players. It describes itself as a clause."""

    abstract: ClassVar[bool] = True

    def holds(self, g: Context, seat: int) -> bool:
        """Say whether it is true of the seat now."""
        raise NotImplementedError


class AtLeast(Condition):
    """The player has so many."""

    count: Open[Count]
    minimum: Amount = 1

    def holds(self, g: Context, seat: int) -> bool:
        return self.count.count(g, seat) >= self.minimum

    def describe(self) -> str:
        return f"you have {self.minimum} or more {self.count.describe()}"


class MoreThan(Condition):
    """The player has strictly more of one thing than of each of the others."""

    count: Open[Count]
    others: Counts

    def holds(self, g: Context, seat: int) -> bool:
        return self.count.count(g, seat) > max(each.count(g, seat) for each in self.others)

    def describe(self) -> str:
        others = " and than ".join(each.describe() for each in self.others)
        return f"you have more {self.count.describe()} than {others}"


class Most(Condition):
    """No player has more."""

    count: Open[Count]

    def holds(self, g: Context, seat: int) -> bool:
        counts = [self.count.count(g, each) for each in g.rules.seats]
        return counts[seat] == max(counts)

    def describe(self) -> str:
        return f"nobody has more {self.count.describe()} than you"


class Fewest(Condition):
    """No player has fewer."""

    count: Open[Count]

    def holds(self, g: Context, seat: int) -> bool:
        counts = [self.count.count(g, each) for each in g.rules.seats]
        return counts[seat] == min(counts)

    def describe(self) -> str:
        return f"nobody has fewer {self.count.describe()} than you"


class PhilosophyReached(Condition):
    """Some pawn, the Automa's included, is at that philosophy level or above."""

    level: Amount

    def holds(self, g: Context, seat: int) -> bool:
        automa = g.state.automa
        if automa is not None and automa.philosophy >= self.level:
            return True
        return any(player.philosophy >= self.level for player in g.state.players)

    def describe(self) -> str:
        return f"anyone has reached philosophy level {self.level}"


class Recruited(Condition):
    """Somebody, the Automa included, has bought that leader."""

    leader: LeaderId

    def holds(self, g: Context, seat: int) -> bool:
        automa = g.state.automa
        if automa is not None and f"leader:{self.leader}" in automa.cards:
            return True
        return any(self.leader in player.leaders for player in g.state.players)

    def describe(self) -> str:
        return f"anyone has bought {title(self.leader)}"

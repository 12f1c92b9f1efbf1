"""What cards count, and the conditions that destinies set on those counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta

from civcore import Message
from civcore.engine import Effect, Fragment, Open

from .ids import NUMERALS, Amount, CardKind, LeaderId, Level, Type

if TYPE_CHECKING:
    from .components import Card
    from .ruleset import Context

# Each noun takes the form that follows its ``number``.
_CARDS = {
    None: Fragment("counted-cards", "{number:card|cards}"),
    "technology": Fragment("counted-technologies", "{number:technology|technologies}"),
    "wonder": Fragment("counted-wonders", "{number:wonder|wonders}"),
    "leader": Fragment("counted-leaders", "{number:leader|leaders}"),
}
_OF_TYPES = Fragment("cards-of-types", "{types:words.or} {cards}")
_OF_LEVELS = Fragment("cards-of-levels", "level {numerals:or} {cards}")
_SETS = Fragment("counted-sets", "full {number:set|sets} ({members:plus})")
_MEMBER = Fragment("member-of-set", "1 {thing}")
_LEVELS = {
    "population": Fragment("counted-population", "population {number:level|levels}"),
    "philosophy": Fragment("counted-philosophy", "philosophy {number:level|levels}"),
    "legacy": Fragment("counted-legacy", "legacy {number:level|levels}"),
}
_TECHNOLOGY_POINTS = Fragment(
    "counted-technology-points", "victory {number:point|points} on technologies"
)
_BATTLE_POINTS = Fragment(
    "counted-battle-points", "victory {number:point|points} from the last battle"
)
_ONE_OF = Fragment("counted-one-of", "of the {things}")
_SEVERAL = 2

_AT_LEAST = Fragment("if-at-least", "you have at least {minimum} {things}")
_MORE_THAN = Fragment("if-more-than", "you have more {things} {rivals:and}")
_THAN = Fragment("than-things", "than {things}")
_MOST = Fragment("if-most", "nobody has more {things} than you")
_FEWEST = Fragment("if-fewest", "nobody has fewer {things} than you")
_REACHED = Fragment("if-philosophy-reached", "anyone has reached philosophy level {level}")
_RECRUITED = Fragment("if-recruited", "anyone has bought {leader:name}")


class Count(Effect):
    """A number that each player has. It describes itself as a plural noun."""

    abstract: ClassVar[bool] = True

    def count(self, g: Context, seat: int) -> int:
        """Return the seat's number now."""
        raise NotImplementedError

    def _after(self, number: int) -> Message:
        """Name what it counts, as after that number. A plugin's count has only its plural."""
        return _ONE_OF(things=self.in_words()) if number == 1 else self.in_words()


class _WithSingular(Count):
    """A count whose noun has a form for every number."""

    abstract: ClassVar[bool] = True

    def _noun(self, number: int) -> Message:
        raise NotImplementedError

    def in_words(self) -> Message:
        return self._noun(_SEVERAL)

    def _after(self, number: int) -> Message:
        is_reworded = type(self).in_words is not _WithSingular.in_words
        return super()._after(number) if is_reworded else self._noun(number)


Counts = Annotated[tuple[Open[Count], ...], Meta(min_length=1, max_length=20)]


class Cards(_WithSingular, kw_only=True, omit_defaults=True):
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

    def _noun(self, number: int) -> Message:
        cards = _CARDS[self.kind](number=number)
        if self.types:
            cards = _OF_TYPES(cards=cards, types=self.types)
        if self.levels:
            numerals = tuple([NUMERALS[level] for level in self.levels])
            cards = _OF_LEVELS(cards=cards, levels=self.levels, numerals=numerals)
        return cards


class Sets(_WithSingular):
    """Full sets with one of each of several things."""

    of: Counts

    def count(self, g: Context, seat: int) -> int:
        return min(each.count(g, seat) for each in self.of)

    def _noun(self, number: int) -> Message:
        members = tuple([_MEMBER(thing=each._after(1)) for each in self.of])
        return _SETS(number=number, members=members)


class Track(_WithSingular):
    """The level reached on a track."""

    name: Literal["population", "philosophy", "legacy"]

    def count(self, g: Context, seat: int) -> int:
        player = g.state.players[seat]
        if self.name == "population":
            return g.rules.population[player.population].level
        return player.philosophy if self.name == "philosophy" else player.legacy

    def _noun(self, number: int) -> Message:
        return _LEVELS[self.name](number=number)


class TechnologyPoints(_WithSingular):
    """The VP printed on all the player's technologies."""

    def count(self, g: Context, seat: int) -> int:
        return sum(g.rules.technologies[each].vp for each in g.state.players[seat].technologies)

    def _noun(self, number: int) -> Message:
        return _TECHNOLOGY_POINTS(number=number)


class LastBattlePoints(_WithSingular):
    """The VP of the player's reward line in the game's last battle."""

    def count(self, g: Context, seat: int) -> int:
        return g.state.players[seat].last_battle_vp

    def _noun(self, number: int) -> Message:
        return _BATTLE_POINTS(number=number)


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

    def in_words(self) -> Message:
        return _AT_LEAST(minimum=self.minimum, things=self.count._after(self.minimum))


class MoreThan(Condition):
    """The player has strictly more of one thing than of each of the others."""

    count: Open[Count]
    others: Counts

    def holds(self, g: Context, seat: int) -> bool:
        return self.count.count(g, seat) > max(each.count(g, seat) for each in self.others)

    def in_words(self) -> Message:
        rivals = tuple([_THAN(things=each.in_words()) for each in self.others])
        return _MORE_THAN(things=self.count.in_words(), rivals=rivals)


class Most(Condition):
    """No player has more."""

    count: Open[Count]

    def holds(self, g: Context, seat: int) -> bool:
        counts = [self.count.count(g, each) for each in g.rules.seats]
        return counts[seat] == max(counts)

    def in_words(self) -> Message:
        return _MOST(things=self.count.in_words())


class Fewest(Condition):
    """No player has fewer."""

    count: Open[Count]

    def holds(self, g: Context, seat: int) -> bool:
        counts = [self.count.count(g, each) for each in g.rules.seats]
        return counts[seat] == min(counts)

    def in_words(self) -> Message:
        return _FEWEST(things=self.count.in_words())


class PhilosophyReached(Condition):
    """Some pawn, the Automa's included, is at that philosophy level or above."""

    level: Amount

    def holds(self, g: Context, seat: int) -> bool:
        automa = g.state.automa
        if automa is not None and automa.philosophy >= self.level:
            return True
        return any(player.philosophy >= self.level for player in g.state.players)

    def in_words(self) -> Message:
        return _REACHED(level=self.level)


class Recruited(Condition):
    """Somebody, the Automa included, has bought that leader."""

    leader: LeaderId

    def holds(self, g: Context, seat: int) -> bool:
        automa = g.state.automa
        if automa is not None and f"leader:{self.leader}" in automa.cards:
            return True
        return any(self.leader in player.leaders for player in g.state.players)

    def in_words(self) -> Message:
        return _RECRUITED(leader=self.leader)

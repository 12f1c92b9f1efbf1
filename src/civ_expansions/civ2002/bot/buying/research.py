"""What a technology or an improvement is worth."""

from collections.abc import Iterable
from functools import lru_cache

from civcore.engine import Effect

from ...general.era import is_past
from ...model.components import Wonder
from ...model.effects import Discount, Modifier, Quantity
from ...model.ruleset import Ruleset
from ...outcomes import EndGame, GainGold, GainImprovement, GainPieces
from ...rules.purchase.buying import SHORTER_GAMES
from ...rules.scoring import DIPLOMATIC_POINTS, SEMINAL_POINTS, WONDER_POINTS
from ..endings import ending_wonders, lead
from ..outlook import Outlook

_ROUNDS_LEFT_IN_AN_ERA = 4
_UNKNOWN_EFFECT = 8
_DECISIVE = 1000


@lru_cache(maxsize=1024)
def wonders_with(rules: Ruleset, technology: str) -> list[Wonder]:
    """Return the wonders that come with a technology."""
    return [w for w in rules.wonders.values() if w.technology == technology and w.cost is None]


@lru_cache(maxsize=1024)
def _way_to(rules: Ruleset, technology: str) -> frozenset[str]:
    """Return a technology with all that it needs."""
    way = [technology]
    for each in way:
        way += [e for e in rules.technologies[each].prerequisites if e not in way]
    return frozenset(way)


def technology_points(rules: Ruleset, technology: str) -> int:
    """Return what a technology and its wonders add to the base score."""
    wonders = len(wonders_with(rules, technology))
    return SEMINAL_POINTS * rules.technologies[technology].seminal + WONDER_POINTS * wonders


def _era_may_end(outlook: Outlook, affordable: Iterable[str]) -> bool:
    """Say whether a technology of a later era is in play, or may be by the end of this turn."""
    later = outlook.rules._technologies_after[outlook.view.era]
    return not (later.isdisjoint(outlook.view.in_play) and later.isdisjoint(affordable))


class Library:
    """The worth of cards to the bot, in one position."""

    def __init__(self, outlook: Outlook, room: int, affordable: Iterable[str] = ()) -> None:
        self.outlook, self.room = outlook, room
        self.rounds = 0 if _era_may_end(outlook, affordable) else _ROUNDS_LEFT_IN_AN_ERA
        self._gains: dict[str, list[int]] = {}

    def _gains_of(self, quantity: str) -> list[int]:
        """Return what each further point of happiness or productivity would bring in a round."""
        if not self._gains:
            cards = self.outlook.query.city_cards(self.outlook.seat)
            happier = [2 * (1 + card.productive) for card in cards if not card.happy]
            richer = [card.gold for card in cards if not card.productive]
            self._gains[Quantity.HAPPINESS] = sorted(happier, reverse=True)
            self._gains[Quantity.PRODUCTIVITY] = sorted(richer, reverse=True)
        return self._gains.get(quantity, [])

    def _effects(self, effects: Iterable[Effect], era: str) -> float:
        outlook, worth = self.outlook, 0.0
        now = outlook.view.era
        rounds = self.rounds if era == now else _ROUNDS_LEFT_IN_AN_ERA
        for effect in effects:
            match effect:
                case Modifier(quantity=Quantity.INCOME):
                    worth += effect.add * rounds
                case Modifier():
                    worth += sum(self._gains_of(effect.quantity)[: effect.add]) * rounds
                case Discount():
                    worth += effect.amount * rounds / 2
                case GainGold():
                    worth += effect.amount
                case GainImprovement():
                    worth += self.improvement(effect.improvement)
                case GainPieces():
                    levels = outlook.rules.levels[effect.kind]
                    price = levels[0].cost if levels else outlook.rules.eras[now].settler_cost
                    worth += 2 * price * min(effect.count, self.room)
                case _:
                    worth += _UNKNOWN_EFFECT
        return worth

    def improvement(self, improvement: str) -> float:
        card = self.outlook.rules.improvements[improvement]
        if is_past(card.era, self.outlook.view.era) or improvement in self.outlook.me.improvements:
            return 0
        return self._effects(card.effects, card.era)

    def wastes_pieces(self, technology: str) -> bool:
        """Say whether free pieces would be lost, which a later round will have room for."""
        rules, now = self.outlook.rules, self.outlook.view.era
        wonders = [each for each in wonders_with(rules, technology) if not is_past(each.era, now)]
        effects = [e for card in (rules.technologies[technology], *wonders) for e in card.effects]
        gifts = sum(each.count for each in effects if isinstance(each, GainPieces))
        return self.room < min(gifts, sum(each.size for each in self.outlook.me.settlements))

    def technology(self, technology: str) -> float:
        outlook, rules = self.outlook, self.outlook.rules
        card = rules.technologies[technology]
        worth = outlook.point * (1 + technology_points(rules, technology))
        worth += self._effects(card.effects, card.era)
        for wonder in wonders_with(rules, technology):
            if not is_past(wonder.era, outlook.view.era):
                worth += self._effects(wonder.effects, wonder.era)
        if any(size.technology == technology for size in rules.sizes.values()):
            worth += 10 * len(outlook.me.settlements)
        return worth + self._toward_the_end(technology)

    def _toward_the_end(self, technology: str) -> float:
        """Return what it is worth to bring an ending nearer: much to its winner, less to others."""
        outlook, rules, worth = self.outlook, self.outlook.rules, 0.0
        may_be_last = (rules.options.length, rules.technologies[technology].era) in SHORTER_GAMES
        if may_be_last and lead(outlook, None) + technology_points(rules, technology) < 0:
            return -_DECISIVE
        for wonder, ending in ending_wonders(rules).items():
            card = rules.wonders[wonder]
            missing = _way_to(rules, card.technology).difference(outlook.view.in_play)
            if technology not in missing:
                continue
            is_a_right = card.cost is None and not any(isinstance(e, EndGame) for e in card.effects)
            if is_a_right and len(missing) == 1:
                return _DECISIVE  # Its holder wins by it, or keeps a rival from doing so.
            opens_the_ending = len(missing) == 1 + is_a_right
            bonus = WONDER_POINTS + DIPLOMATIC_POINTS * (ending == "diplomatic")
            if opens_the_ending and lead(outlook, ending) + bonus <= 0:
                return -_DECISIVE
            if lead(outlook, None) > 0:
                worth = max(worth, outlook.point * (1 + 4 / len(missing)))
        return worth

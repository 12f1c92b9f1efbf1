"""What can be played at this table."""

from collections.abc import Iterator

from civcore import Game, Words
from civcore.engine import Ruleset
from civcore.plugins import BotSpec, Expansion, installed, registered_bots
from civcore.toolkit.sheets.wording import TITLE

from .protocol import ComponentInfo, ExpansionInfo, GameInfo


def expansions_of(game: str) -> list[Expansion]:
    return [each for plugin in installed() for each in plugin.expansions if each.game == game]


def bots_for(game: Game) -> dict[str, BotSpec]:
    setup = game.rules.setup
    return registered_bots(setup.game.id, [each.id for each in setup.expansions])


def games() -> tuple[GameInfo, ...]:
    """Each installed game, with its expansions and its bots. The most expanded come first."""
    found = (
        GameInfo(
            id=game.id,
            name=game.name,
            players=tuple(game.players),
            bots=tuple(registered_bots(game.id)),
            expansions=tuple(_listed_expansions(game.id)),
        )
        for plugin in installed()
        for game in plugin.games
    )
    return tuple(sorted(found, key=lambda game: (-len(game.expansions), game.name)))


def _listed_expansions(game: str) -> Iterator[ExpansionInfo]:
    unlisted = [each.id for each in expansions_of(game) if not each.listed]
    for plugin in installed():
        for each in plugin.expansions:
            if each.game == game and each.listed:
                yield ExpansionInfo(
                    id=each.id,
                    name=each.name or each.id,
                    requires=tuple(id for id in each.requires if id not in unlisted),
                    players=tuple(each.players),
                    bots=tuple(bot.name for bot in plugin.bots),
                )


def components(rules: Ruleset, words: Words) -> dict[str, ComponentInfo]:
    """The name and description of each component, by the ``"kind:id"`` that menus use."""
    return {
        ref: ComponentInfo(
            name=words.name(ref),
            text=words.describe(ref),
            source=each.source,
            kind=words.say(TITLE, word=each.kind),
        )
        for ref, each in rules.catalogue.items()
    }

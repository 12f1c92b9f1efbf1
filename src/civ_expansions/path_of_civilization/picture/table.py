"""The picture: the event line, the markets, the library, the philosophy track and the boards."""

from ..game.view import View
from ..model.components import Battle, Card, Challenge
from ..model.ids import AGENTS, MARKETS, NUMERALS, TYPES
from ..model.ruleset import Ruleset
from . import facts
from .canvas import FAINT, KEY, MARGIN, PAPER, PLAIN, Canvas, short, tint
from .tiles import Tile, rows


def draw(rules: Ruleset, view: View) -> str:
    """Draw a view as one self-contained SVG."""
    canvas, headline = Canvas(), facts.headline(rules, view)
    canvas.text(MARGIN, canvas.y + 16, headline, 18, bold=True)
    canvas.text(440, canvas.y + 15, KEY, ink=FAINT)
    canvas.y += 26
    rows(canvas, [_event(view, each) for each in facts.event_line(rules, view)], 8)
    if view.seat is not None:
        _board(canvas, rules, view, view.seat)
    for kind in MARKETS:
        on_sale = facts.market(rules, view, kind)
        canvas.heading(f"{kind.capitalize()}s on sale{'' if on_sale else ': none'}")
        rows(canvas, [_on_sale(rules, view, card) for card in on_sale], 6)
    canvas.heading("Library")
    rows(canvas, _library(rules, view), len(TYPES))
    canvas.heading("Philosophy")
    _philosophy(canvas, rules, view)
    for seat in rules.seats:
        if seat != view.seat:
            _board(canvas, rules, view, seat)
    _automa(canvas, rules, view)
    return canvas.document(f"Path of Civilization. {headline}")


def _event(view: View, card: Challenge | Battle) -> Tile:
    over = card.ref in view.resolved
    coming = view.next_challenge if isinstance(card, Challenge) else view.next_battle
    if isinstance(card, Challenge):
        fill, body = tint(card.type), [f"{card.type} challenge", facts.effects(card)]
    else:
        fill, body = tint("military"), [f"outside force {card.outside_force}"]
        for rank, line in enumerate(card.rewards, 1):
            either = f" + {' or '.join(map(short, line.either))}" if line.either else ""
            body.append(f"{rank}. {short(line.gain)}{either}")
    when = f"Round {card.round}{', over' if over else ', next' if card.id == coming else ''}"
    tip = f"{card.name}. {card.describe()}"
    fill = PAPER if over else fill
    return Tile(card.name, [when, *body], fill, card.ref, tip, card.id == coming, over)


def _on_sale(rules: Ruleset, view: View, card: Card) -> Tile:
    claimed = facts.claimants(rules, view, card)
    body = [facts.figures(card), facts.effects(card), *claimed]
    return Tile(card.name, body, tint(card.type), card.ref, card.describe(), bool(claimed))


def _library(rules: Ruleset, view: View) -> list[Tile]:
    tiles = []
    for pile in sorted(rules.piles, key=lambda each: (each.level, TYPES.index(each.type))):
        left, claimed = view.library[pile.id], facts.claimants(rules, view, pile)
        body = [
            f"{facts.figures(pile)}; {left} left",
            f"{short(pile.deployment)} | {short(pile.research)}",
            f"Bonus: {short(pile.bonus)}",
            facts.effects(pile),
            *claimed,
        ]
        fill = tint(pile.type) if left else PAPER
        tiles.append(Tile(pile.name, body, fill, pile.ref, pile.describe(), faded=not left))
    return tiles


def _philosophy(canvas: Canvas, rules: Ruleset, view: View) -> None:
    pawns: dict[int | None, int] = {s: each.philosophy for s, each in enumerate(view.players)}
    if view.automa:
        pawns[None] = view.automa.philosophy
    levels, tokens = [], []
    for level, face_up in zip(rules.philosophy, view.benefits, strict=True):
        here = [facts.seat_name(rules, view, s) for s, at in pawns.items() if at == level.level]
        levels.append(Tile(f"Level {level.level}", [level.describe(), ", ".join(here)]))
        for place in range(2):
            if place < len(face_up):
                token = rules.benefits[face_up[place]]
                tokens.append(Tile(short(token.gain), (), tint("spiritual"), token.ref, token.name))
            else:
                tokens.append(Tile("face down", fill=PAPER, faded=True))
    rows(canvas, levels, max(1, len(levels)))
    rows(canvas, tokens, max(1, len(tokens)))


def _board(canvas: Canvas, rules: Ruleset, view: View, seat: int) -> None:
    player, own = view.players[seat], seat == view.seat
    board = rules.civilizations[player.civilization]
    with canvas.group(f"seat:{seat}", board.describe()):
        canvas.heading(
            f"{board.name} ({'you' if own else f'seat {seat}'}), score {view.scores[seat]}:"
            f" {facts.tracks(rules, player)}. Priority: {', '.join(board.priority)}"
        )
    stock: list[tuple[str, str, str]] = [(f"agent:{name}", name, PLAIN) for name in AGENTS]
    stock += [(f"track:{name}", name, tint(name)) for name in TYPES]
    tiles = [
        Tile(f"{name} {getattr(player, name)}", fill=fill, ref=ref if own else None)
        for ref, name, fill in stock
    ]
    rows(canvas, tiles, len(tiles))

    tiles = []
    for place, name in facts.zones(view, seat):
        card = rules.technologies[name]
        sides = {"left": [card.deployment], "right": [card.research]}
        body = [f"{place}; {card.type or 'no type'} {NUMERALS[card.level]}"]
        body += map(short, sides.get(place, [card.deployment, card.research]))
        ref = card.ref if own and place == "hand" else None
        tiles.append(Tile(card.name, body, tint(card.type), ref, card.describe()))
    rows(canvas, tiles, max(7, len(tiles)))

    leader = rules.leaders.get(player.leader or "")
    tiles = [
        Tile(f"Leader: {leader.name}", [facts.effects(leader)], tint(leader.type))
        if leader
        else Tile("No leader"),
        _pile(rules, "Graveyard", "leader", player.graveyard),
        _pile(rules, "Wonders", "wonder", player.wonders),
        _pile(rules, "Retired", "technology", player.retired),
    ]
    if notes := facts.notes(rules, player):
        tiles.append(Tile("Also", notes))
    rows(canvas, tiles, len(tiles))


def _pile(rules: Ruleset, title: str, kind: str, ids: tuple[str, ...]) -> Tile:
    cards = [rules.components[kind][each] for each in dict.fromkeys(ids)]
    tip = " ".join(f"{card.name}: {card.describe()}" for card in cards)
    return Tile(title, [facts.names(rules, kind, ids)], tip=tip)


def _automa(canvas: Canvas, rules: Ruleset, view: View) -> None:
    if automa := view.automa:
        side = rules.automas[automa.card]
        canvas.heading(f"{side.name}, score {view.automa_score}")
        expert = [facts.effects(side)] if rules.options.expert else []
        tiles = [Tile("Desires", [", ".join(automa.desires), *side.figures(), *expert])]
        cards = map(rules.automa_actions.__getitem__, automa.actions)
        rows(canvas, [*tiles, *(Tile(card.name, [*card.figures()]) for card in cards)], 5)

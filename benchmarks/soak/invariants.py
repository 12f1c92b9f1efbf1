"""What must hold from one position to the next, beyond each position being valid."""

from collections import Counter

from civ_expansions.path_of_civilization.events import BenefitsRevealed
from civ_expansions.wisdom_and_warfare import CityState, SocialPolicy
from civcore.engine.secret_walk import secrets_in


def _civ2010(game):
    state = game.state
    yield from (f"tile:{each.tile}" for each in state.tiles)
    yield from (f"wonder:{each}" for each in state.wonder_market)
    on_map = [game.rules.markers[each.marker] for each in state.markers]
    yield from (each.ref for each in on_map if isinstance(each, CityState))
    pieces = [piece.item for city in state.cities for piece in city.pieces]
    yield from (item for item in pieces if item.startswith("great-person:"))
    for player in state.players:
        yield from (f"great-person:{each}" for each in player.reserve)
        laid = [card.ref for card in player.tableau] + [s for row in player.pyramid for s in row]
        yield from (ref for ref in laid if ref.startswith(("wonder:", "great-person-card:")))
    for step in state.stack:  # A seat may hold several markers while it chooses one.
        drawn = getattr(step, "drawn", ())
        yield from (f"great-person:{each}" for each in drawn if isinstance(each, str))
    if battle := state.battle:
        yield from (f"unit:{each.unit}" for each in battle.fighters)
        yield from (f"unit:{each}" for side in battle.sides for each in side.killed)


def _path(game):
    state = game.state
    for pile, copies in state.library.items():
        yield from [f"technology:{pile}"] * copies
    for holder in (state, *state.players):
        yield from (f"wonder:{each}" for each in holder.wonders)
        yield from (f"leader:{each}" for each in holder.leaders)
    yield from (f"technology:{each}" for player in state.players for each in player.technologies)
    yield from state.automa.cards if state.automa else ()
    for event in game.events(None):  # A benefit that is turned up may then go back to the box.
        if isinstance(event, BenefitsRevealed):
            yield from (f"benefit:{each}" for each in event.benefits)


def _civ2002(game):
    state = game.state
    yield from (f"marker:{each}" for each in state.explored.values() if each)
    yield from (f"technology:{each}" for each in state.in_play)
    yield from (f"technology:{t}" for t in game.rules.technologies if t not in state.in_play)


_FACE_UP = {"civ2010": _civ2010, "path": _path, "civ2002": _civ2002}


def census(game):
    """How many of each card, tile and marker there are, wherever they lie."""
    decks = game.state.decks
    found = Counter(_FACE_UP[game.rules.setup.game.id](game))
    found.update(f"{deck.kind}:{face}" for deck in decks.values() for face in deck.pool)
    found.update(f"{deck.kind}:{face}" for deck in decks.values() for face in deck.discards)
    found.update(f"{decks[each.deck].kind}:{each.face}" for each in secrets_in(game.state))
    return found


def check_conserved(game, box):
    now = census(game)
    assert now == box, f"lost {dict(box - now)}, and made {dict(now - box)}"


def check_stacking(before, game):
    """No stack of ``civ2010`` grows past its limit. One may stay there if the limit falls."""
    for seat, (old, new) in enumerate(zip(before.players, game.state.players, strict=True)):
        if old.figures is not new.figures and len(new.figures) > 2:
            was, now = (Counter(f.square for f in each.figures) for each in (old, new))
            if (grown := max((now[square] for square in now - was), default=0)) > 2:
                limit = game.query.limit(seat, "stacking-limit").total
                assert grown <= limit, f"seat {seat} stacks {grown} figures, not {limit}"


def check_policies(game):
    """Each seat has a policy for each city, on as many cards, unless it is being asked for one."""
    state, policies = game.state, game.rules.all(SocialPolicy).values()
    cards = {each.ref: frozenset((each.id, each.other_face)) for each in policies}
    settling = any(step.known_as == "policy-limit" for step in state.stack)
    for seat, player in enumerate(state.players):
        held = [cards[each.ref] for each in player.tableau if each.ref in cards]
        assert len(held) == len({*held}), f"seat {seat} has adopted one card twice"
        if not settling and state.round and not game.is_over:
            cities = sum(city.seat == seat for city in state.cities)
            due = min(4, cities + (player.civilization == "france"))
            assert len(held) == due, f"seat {seat} has {len(held)} policies, not {due}"


def check_markers(game):
    """No city has two building programs, and no marker lies under a piece or a city."""
    marked = {each.square for each in game.state.markers}
    for city in game.state.cities:
        programs = city.markers.count("marker:building-program")
        assert programs <= 1, f"a city has {programs} building programs"
        covered = marked & {*city.centres, *(piece.square for piece in city.pieces)}
        assert not covered, f"a marker lies under a city or a piece, on {min(covered)}"

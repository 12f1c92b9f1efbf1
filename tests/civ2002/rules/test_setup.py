import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002 import events
from civcore.testing import Scenario

REGIONS = ["gaul", "germania", "andes", "gobi", "nile", "tanami"]
PLAIN = ["alphabet-writing", "pottery-specialization", "bronze-working"]


def drafted(markers=("no-encounter",) * 6, technologies=PLAIN, firsts=(0,), **options):
    s = Scenario(civcore.new_game("civ2002", players=3, seed=2, options=options))
    s.fix("markers", *markers)
    s.fix("technology", *technologies)
    s.fix("first-player", *firsts)
    for region in REGIONS:
        s.play(s.game.to_act[0], f"pick-space {region}")
    return s


@pytest.mark.parametrize("players", [1, 7])
def test_it_takes_two_to_six_players(players):
    with pytest.raises(civcore.SetupError, match="2 to 6"):
        civ2002.new_game(players=players)


def test_placement_goes_clockwise_then_back():
    s = drafted(first_player=1)
    founded = [e.seat for e in s.game.events(None) if isinstance(e, events.VillageFounded)]
    assert founded == [1, 2, 0, 0, 2, 1]


def test_each_player_starts_with_gold_two_villages_settlers_and_swordsmen():
    state = drafted(first_player=0).state
    assert (state.era, state.round, state.phase) == ("ancient", 1, "movement")
    assert [player.gold for player in state.players] == [20, 20, 20]
    first = state.players[0]
    assert [(each.region, each.size) for each in first.settlements] == [("gaul", 1), ("tanami", 1)]
    assert sorted((each.kind, each.space) for each in first.pieces) == [
        ("ancient-infantry", "gaul"),
        ("ancient-infantry", "tanami"),
        ("settler", "gaul"),
        ("settler", "tanami"),
    ]


def test_any_unsettled_land_region_will_do():
    s = Scenario(civcore.new_game("civ2002", players=2, options={"first_player": 0}))
    s.play(0, "pick-space gaul")
    assert len(s.menu(1)) == 65
    assert s.refusal(1, "pick-space germania") is None
    assert s.refusal(1, "pick-space gaul") == "not-a-free-region"
    assert s.refusal(1, "pick-space north-sea") == "not-a-free-region"


def test_six_players_are_dealt_the_six_technologies_without_prerequisites():
    game = civ2002.new_game(players=6, seed=4)
    Scenario(game).fix("markers", *["no-encounter"] * 12)
    while game.state.round == 0:
        game.apply(game.to_act[0], game.legal_actions(game.to_act[0])[0])
    assert [len(player.technologies) for player in game.state.players] == [1] * 6
    assert set(game.state.in_play) == {*PLAIN, "masonry", "wheel", "ceremonial-burial"}


def test_the_dealt_technology_gives_its_bonus_before_the_markers_are_seen():
    s = drafted(technologies=["wheel", *PLAIN[1:]], first_player=0)
    assert s.question(0) == "place-free-piece"
    assert not s.state.explored
    s.play(0, "pick-space tanami")
    assert s.state.players[0].pieces[-1].kind == "ancient-cavalry"
    assert s.state.players[1].improvements == ("granary",)
    assert s.state.players[2].wonders == ("colossus",)
    assert [e.region for e in s.game.events(None) if isinstance(e, events.Explored)] == REGIONS


def test_harmful_markers_are_void_in_starting_regions_and_the_others_apply():
    markers = ["plague", "desert", "minor-civilization", "treasure", "wine", "mountains"]
    state = drafted(markers, first_player=0).state
    assert [state.explored[each] for each in REGIONS] == [None] * 4 + ["wine", "mountains"]
    assert [len(player.pieces) for player in state.players] == [4, 4, 4]
    assert [len(player.settlements) for player in state.players] == [2, 2, 2]
    assert [player.gold for player in state.players] == [20, 20, 30]


@pytest.mark.parametrize("first", range(3))
def test_the_first_player_of_round_one_is_rolled_for_anew(first):
    assert drafted(firsts=[first]).game.to_act == (first,)


@pytest.mark.parametrize(("fewer", "blanks"), [(False, 17), (True, 11)])
def test_two_blanks_per_player_can_be_taken_out(fewer, blanks):
    game = civ2002.new_game(players=3, options=civ2002.Options(fewer_blanks=fewer))
    assert game.state.decks["markers"].pool.count("no-encounter") == blanks


def test_face_down_markers_are_hidden_and_gold_and_cards_are_public():
    s = drafted(first_player=0)
    view = s.game.view(1)
    assert set(view.explored) == set(REGIONS)
    assert view.decks[0].size == 84 - 6
    assert (view.players[0].gold, view.players[0].technologies) == (20, ("alphabet-writing",))

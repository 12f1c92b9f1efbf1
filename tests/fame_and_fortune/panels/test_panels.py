"""What the expansion and the relics add to the panels."""

from tests.civ2010.panels.reading import about, panel


def test_an_investment_shows_once_with_its_markers(t):
    t.coins(0, 1)
    t.at("start-of-turn")
    t.play(0, "invest public-education civilization:red")
    sheet = panel(t, "seat:0", seat=1)
    assert sheet.items("Investments") == ["Public Education (markers: 1)"]
    assert "In play" not in sheet
    card = about(t, "investment:public-education")
    assert [card.value("Markers of Red"), card.value("Markers of Blue")] == [1, 0]
    assert card.value("Markers that you lack for its next threshold") == 3 - 1


def test_the_market_lists_the_investments_only_if_they_are_in_the_game(table):
    assert len(panel(table(), "market").items("Investment cards")) == 4
    assert "Investment cards" not in panel(table(investments=False), "market")


def test_a_face_down_great_person_shows_others_its_type_alone(t):
    t.person("marco-polo")
    own, other = panel(t, "seat:0"), panel(t, "seat:0", seat=1)
    assert own.items("Great person cards, face down") == ["Marco Polo (Industrialist)"]
    assert other.items("Great person cards, face down") == ["Industrialist card"]
    assert "Face down" not in own
    assert "Held by" not in about(t, "great-person-card:marco-polo", seat=1)


def test_a_card_is_idle_while_its_marker_is_blockaded(t):
    t.person("marco-polo")
    assert "You have a great person of its type on the map." in about(
        t, "great-person-card:marco-polo"
    )
    t.figures(1, armies=["h4"])
    assert panel(t, "seat:0").items("Great person cards, face down") == [
        "Marco Polo (idle: no Industrialist)"
    ]
    assert "You need a great person of that type on the map." in about(
        t, "great-person-card:marco-polo"
    )


def test_a_metropolis_answers_on_both_its_centres(t):
    t.learn(0, "agriculture")
    t.start("start-of-turn")
    t.play(0, "grow f3")
    for square in ("f3", "g3"):
        centre = about(t, f"square:{square}")
        assert centre.terms("Combat bonus in its defence") == {"Metropolis": 14}
        assert centre.terms("Culture on g3") == {"Metropolis": 2}


def test_a_fortification_shows_on_its_city(t):
    t.figures(0, armies=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3")
    t.play(0, "place-city-marker fortification")
    assert panel(t, "seat:0").items("Markers") == ["Fortification on g3"]
    assert about(t, "square:g3").terms("Combat bonus in its defence")["Fortification"] == 2


def test_a_relic_is_in_the_market_until_a_seat_keeps_it(t):
    t.relic("atlantis", "d8")
    assert panel(t, "market").items("Relics to be claimed") == ["Atlantis on d8"]
    assert "No card or ability can touch it." in about(t, "square:d8")
    t.figures(0, armies=["d7"])
    t.figures(1, armies=["a9"])
    t.at("movement")
    t.march(0, "d7", "d8")
    assert panel(t, "seat:0", seat=1).items("Relics") == ["Atlantis"]
    assert "Relics to be claimed" not in panel(t, "market")

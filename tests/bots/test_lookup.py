import pytest

import civcore
from civcore.bots import MctsBot, RandomBot, bot_name, create_bot
from civcore.plugins import BotSpec
from tests.arena import nim


def test_a_bot_is_found_by_name_path_class_or_object():
    bot = RandomBot()
    assert create_bot(bot, "civ2010") is bot
    for source in ("random", "civcore.bots:RandomBot", RandomBot, lambda: RandomBot()):
        assert isinstance(create_bot(source, "civ2010"), RandomBot)
    assert isinstance(create_bot("mcts", "civ2010"), MctsBot)


def test_an_expansions_bot_takes_the_place_of_its_games():
    class Coach:
        @civcore.hookimpl
        def civcore_bots(self):
            yield BotSpec(name="heuristic", create=nim.Perfect)

    assert isinstance(create_bot("heuristic", "nim", [nim]), nim.Timid)
    assert isinstance(create_bot("heuristic", "nim", [nim, Coach()]), nim.Perfect)


def test_names():
    sources = ["a:B", RandomBot, RandomBot(), MctsBot()]
    assert [bot_name(each) for each in sources] == ["a:B", "RandomBot", "RandomBot", "mcts"]


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("mtcs", "did you mean 'mcts'"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("civcore.bots:Nobody", "no attribute 'Nobody'"),
        ("a b:", "cannot import bot 'a b:'"),
        ("builtins:object", "no method choose"),
        ("civcore:Seat", "cannot create bot 'civcore:Seat'"),
        (3, "no method choose"),
    ],
)
def test_what_is_no_bot_is_refused(source, fault):
    with pytest.raises(civcore.SetupError, match=fault):
        create_bot(source, "civ2010")

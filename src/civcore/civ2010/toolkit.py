"""What an expansion's own rules are written with: operations, named rules and questions.

Every operation emits its events. A named rule has ``wrap`` and ``replace``.
"""

from .battle import BattleTurn, show_hands
from .box.shorthand import during, each_turn, spend
from .catalogue import Catalogue, Context, face_of, opponents, turn_order
from .choices import possible
from .cities import StepAside, destroy_city, site_refusal
from .city_actions import (
    CityAction,
    GainArts,
    action_refusal,
    arts_yield,
    is_idle,
    ready_cities,
    take_city_action,
)
from .culture import advance_culture, draw_event, enter_space, next_space, space_cost, space_refusal
from .effects import CountName, Every, Outcomes, Timing, describe_all, per_text
from .fighting import (
    battle_hand_size,
    battle_total,
    combat_bonus,
    current_battle,
    defended_city,
    fighters,
    strength,
    unit_strength,
    wound,
)
from .figures import add_figure, footing, move_figures, remove_figures, room_for, set_status
from .goes import CityManagement, Movement, StartOfTurn, Trading, unfinished
from .governments import (
    available_governments,
    force_anarchy,
    in_anarchy,
    needs_anarchy,
    set_government,
)
from .great_people import gain_great_person, welcome
from .holdings import (
    change_culture,
    change_trade,
    could_be,
    discard_held,
    draw_card,
    gain_coin,
    gain_unit,
    held,
    hold,
    lose_coin,
    market_stock,
    release,
    take_resource,
    without,
)
from .items import has_figure, item_cost, make
from .land import cities_of, city_of, enemies, figures_on, in_range, land, markers, territory
from .loot import Prize
from .movement import Travel, moving
from .names import (
    AGES,
    MAX_TRADE,
    Age,
    Amount,
    CityNumber,
    CoinHolder,
    Count,
    FigureKind,
    GreatPersonId,
    Item,
    Ref,
    Square,
    TerrainId,
)
from .outcomes.map import change_terrain, has_disaster_marker, picked_squares, square_picks
from .outcomes.war import rescue
from .pieces import place_piece, remove_piece, update_city
from .plays import perform, spend_card
from .powers import permitted, powers
from .production import add_production, production_yield
from .quantities import Terms, coins, count, fold, quantity, total, trade_income
from .realm import realm
from .research import fill_slot, has_slot, learn, learnable, pyramid_row, trade_kept
from .setup import set_table
from .state import ATTACKER, DEFENDER
from .triggers import on_gaining, trigger
from .turn import set_first_player
from .victory import watch, win
from .ways import Ways, ways
from .windows import Announcement, can_be_cancelled

__all__ = [
    "AGES",
    "ATTACKER",
    "DEFENDER",
    "MAX_TRADE",
    "Age",
    "Amount",
    "Announcement",
    "BattleTurn",
    "Catalogue",
    "CityAction",
    "CityManagement",
    "CityNumber",
    "CoinHolder",
    "Context",
    "Count",
    "CountName",
    "Every",
    "FigureKind",
    "GainArts",
    "GreatPersonId",
    "Item",
    "Movement",
    "Outcomes",
    "Prize",
    "Ref",
    "Square",
    "StartOfTurn",
    "StepAside",
    "Terms",
    "TerrainId",
    "Timing",
    "Trading",
    "Travel",
    "Ways",
    "action_refusal",
    "add_figure",
    "add_production",
    "advance_culture",
    "arts_yield",
    "available_governments",
    "battle_hand_size",
    "battle_total",
    "can_be_cancelled",
    "change_culture",
    "change_terrain",
    "change_trade",
    "cities_of",
    "city_of",
    "coins",
    "combat_bonus",
    "could_be",
    "count",
    "current_battle",
    "defended_city",
    "describe_all",
    "destroy_city",
    "discard_held",
    "draw_card",
    "draw_event",
    "during",
    "each_turn",
    "enemies",
    "enter_space",
    "face_of",
    "fighters",
    "figures_on",
    "fill_slot",
    "fold",
    "footing",
    "force_anarchy",
    "gain_coin",
    "gain_great_person",
    "gain_unit",
    "has_disaster_marker",
    "has_figure",
    "has_slot",
    "held",
    "hold",
    "in_anarchy",
    "in_range",
    "is_idle",
    "item_cost",
    "land",
    "learn",
    "learnable",
    "lose_coin",
    "make",
    "markers",
    "market_stock",
    "move_figures",
    "moving",
    "needs_anarchy",
    "next_space",
    "on_gaining",
    "opponents",
    "per_text",
    "perform",
    "permitted",
    "picked_squares",
    "place_piece",
    "possible",
    "powers",
    "production_yield",
    "pyramid_row",
    "quantity",
    "ready_cities",
    "realm",
    "release",
    "remove_figures",
    "remove_piece",
    "rescue",
    "room_for",
    "set_first_player",
    "set_government",
    "set_status",
    "set_table",
    "show_hands",
    "site_refusal",
    "space_cost",
    "space_refusal",
    "spend",
    "spend_card",
    "square_picks",
    "strength",
    "take_city_action",
    "take_resource",
    "territory",
    "total",
    "trade_income",
    "trade_kept",
    "trigger",
    "turn_order",
    "unfinished",
    "unit_strength",
    "update_city",
    "watch",
    "ways",
    "welcome",
    "win",
    "without",
    "wound",
]

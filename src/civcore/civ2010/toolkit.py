"""What an expansion's own rules are written with: operations, named rules and questions.

Every operation emits its events. A named rule has ``wrap`` and ``replace``.
"""

from civcore.toolkit import Amending, Terms, in_force, total

from .box.shorthand import during, each_turn, spend
from .general.cards import discard_held, draw_card, gain_unit, held, hold, possible_faces, release
from .general.effects_in_force import permitted, prohibited, unit_ranks
from .general.figures import (
    add_figure,
    figure_placement_refusal,
    move_figures,
    remove_figures,
    room_for,
)
from .general.improvements import place_piece, remove_piece, update_city
from .general.map import (
    Territory,
    cities_of,
    city_of,
    enemies,
    explored_squares,
    figures_on,
    in_range,
    is_empty,
    markers,
    squares_within,
    territory,
)
from .general.modifiers import apply_modifiers, coin_tokens, coins, count, quantity, trade_income
from .general.notices import amounts_spent, least_harmful, replacement_warnings, trade_cap_warnings
from .general.outskirts import SquareYield, city_squares, held_squares, unblockaded_pieces
from .general.tokens import (
    change_culture,
    change_trade,
    gain_coin,
    lose_coin,
    market_stock,
    take_resource,
    without,
)
from .model.effects import Every, Outcomes, Timing
from .model.ids import (
    AGES,
    MAX_TRADE,
    Age,
    Amount,
    CityNumber,
    CoinHolder,
    Count,
    FigureKind,
    GreatPersonId,
    Ref,
    Square,
)
from .model.key_types import CountName, PermissionName, ProhibitionName, QuantityName
from .model.ruleset import Context, face_of, opponents, turn_order
from .model.state import ATTACKER, DEFENDER
from .model.wording import for_every, per_text
from .outcomes.map import picked_squares, square_picks
from .outcomes.war import rescue
from .rules.abilities.any_time import whose_go
from .rules.abilities.targets import possible
from .rules.abilities.timing import Announcement, Timed, can_be_cancelled
from .rules.abilities.triggers import on_gaining, trigger
from .rules.abilities.using import perform, spend_card
from .rules.city_management.city_actions import (
    CityAction,
    GainArts,
    GainHarvest,
    action_refusal,
    arts_yield,
    is_idle,
    ready_cities,
    take_city_action,
)
from .rules.city_management.culture_track import (
    advance_culture,
    draw_event,
    enter_space,
    space_cost,
    space_refusal,
)
from .rules.city_management.items import figure_sites, gain_item, has_figure, item_cost
from .rules.city_management.production import (
    Manufacture,
    add_production,
    outskirts_production,
    production_yield,
)
from .rules.combat.battle import BattleTurn, barbarians_attack
from .rules.combat.loot import Prize, WinLoot, WonBy, loot_amount
from .rules.combat.resolution import RazeCity
from .rules.combat.strength import (
    battle_hand_size,
    battle_total,
    combat_bonus,
    current_battle,
    defended_city,
    fighters,
    health,
    strength,
    survivor_value,
    trumps,
    unit_rank,
    unit_strength,
    wound,
)
from .rules.exploration import TakeMarker, place_marker
from .rules.movement.encounters import Encounter, Explore
from .rules.movement.moves import Travel, moving
from .rules.movement.routes import Routes, group_speed, routes
from .rules.phases import (
    CityManagement,
    Movement,
    StartOfTurn,
    Trading,
    end_phase_refusal,
    end_phase_remedies,
)
from .rules.research import (
    SpendTrade,
    fill_slot,
    has_slot,
    learn,
    learnable,
    pyramid_row,
    research_cost,
    trade_kept,
)
from .rules.setup import FoundCapital, set_table
from .rules.start_of_turn.cities import (
    StepAside,
    can_step_aside,
    destroy_city,
    site_refusal,
    site_refusals,
)
from .rules.start_of_turn.governments import (
    available_governments,
    force_anarchy,
    in_anarchy,
    needs_anarchy,
    set_government,
)
from .rules.start_of_turn.great_people import gain_great_person, receive_great_person
from .rules.turn import BeginTurn, set_first_player
from .rules.victory import (
    COINS_TO_WIN,
    check_victory_and_hand_limits,
    enforce_hand_limit,
    has_coins,
    win,
)

# The names of the first release. Each is the same object, so either name wraps a rule.
footing = figure_placement_refusal
ways = routes
Ways = Routes
land = explored_squares
watch = check_victory_and_hand_limits
unfinished = end_phase_refusal
standing = unblockaded_pieces
make = gain_item
welcome = receive_great_person
could_be = possible_faces
fold = apply_modifiers

_amending = Amending[Context]()
after, forbid, instead = _amending.after, _amending.forbid, _amending.instead

__all__ = [
    "AGES",
    "ATTACKER",
    "COINS_TO_WIN",
    "DEFENDER",
    "MAX_TRADE",
    "Age",
    "Amount",
    "Announcement",
    "BattleTurn",
    "BeginTurn",
    "CityAction",
    "CityManagement",
    "CityNumber",
    "CoinHolder",
    "Context",
    "Count",
    "CountName",
    "Encounter",
    "Every",
    "Explore",
    "FigureKind",
    "FoundCapital",
    "GainArts",
    "GainHarvest",
    "GreatPersonId",
    "Manufacture",
    "Movement",
    "Outcomes",
    "PermissionName",
    "Prize",
    "ProhibitionName",
    "QuantityName",
    "RazeCity",
    "Ref",
    "Routes",
    "SpendTrade",
    "Square",
    "SquareYield",
    "StartOfTurn",
    "StepAside",
    "TakeMarker",
    "Terms",
    "Territory",
    "Timed",
    "Timing",
    "Trading",
    "Travel",
    "Ways",
    "WinLoot",
    "WonBy",
    "action_refusal",
    "add_figure",
    "add_production",
    "advance_culture",
    "after",
    "amounts_spent",
    "apply_modifiers",
    "arts_yield",
    "available_governments",
    "barbarians_attack",
    "battle_hand_size",
    "battle_total",
    "can_be_cancelled",
    "can_step_aside",
    "change_culture",
    "change_trade",
    "check_victory_and_hand_limits",
    "cities_of",
    "city_of",
    "city_squares",
    "coin_tokens",
    "coins",
    "combat_bonus",
    "could_be",
    "count",
    "current_battle",
    "defended_city",
    "destroy_city",
    "discard_held",
    "draw_card",
    "draw_event",
    "during",
    "each_turn",
    "end_phase_refusal",
    "end_phase_remedies",
    "enemies",
    "enforce_hand_limit",
    "enter_space",
    "explored_squares",
    "face_of",
    "fighters",
    "figure_placement_refusal",
    "figure_sites",
    "figures_on",
    "fill_slot",
    "fold",
    "footing",
    "for_every",
    "forbid",
    "force_anarchy",
    "gain_coin",
    "gain_great_person",
    "gain_item",
    "gain_unit",
    "group_speed",
    "has_coins",
    "has_figure",
    "has_slot",
    "health",
    "held",
    "held_squares",
    "hold",
    "in_anarchy",
    "in_force",
    "in_range",
    "instead",
    "is_empty",
    "is_idle",
    "item_cost",
    "land",
    "learn",
    "learnable",
    "least_harmful",
    "loot_amount",
    "lose_coin",
    "make",
    "markers",
    "market_stock",
    "move_figures",
    "moving",
    "needs_anarchy",
    "on_gaining",
    "opponents",
    "outskirts_production",
    "per_text",
    "perform",
    "permitted",
    "picked_squares",
    "place_marker",
    "place_piece",
    "possible",
    "possible_faces",
    "production_yield",
    "prohibited",
    "pyramid_row",
    "quantity",
    "ready_cities",
    "receive_great_person",
    "release",
    "remove_figures",
    "remove_piece",
    "replacement_warnings",
    "rescue",
    "research_cost",
    "room_for",
    "routes",
    "set_first_player",
    "set_government",
    "set_table",
    "site_refusal",
    "site_refusals",
    "space_cost",
    "space_refusal",
    "spend",
    "spend_card",
    "square_picks",
    "squares_within",
    "standing",
    "strength",
    "survivor_value",
    "take_city_action",
    "take_resource",
    "territory",
    "total",
    "trade_cap_warnings",
    "trade_income",
    "trade_kept",
    "trigger",
    "trumps",
    "turn_order",
    "unblockaded_pieces",
    "unfinished",
    "unit_rank",
    "unit_ranks",
    "unit_strength",
    "update_city",
    "watch",
    "ways",
    "welcome",
    "whose_go",
    "win",
    "without",
    "wound",
]

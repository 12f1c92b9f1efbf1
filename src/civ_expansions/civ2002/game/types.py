"""Every tagged class of the game, in the order that fixes menus and action numbers.

Add a new class to the end of its tuple, and never reorder one: trained models rest on the numbers.
"""

from civcore import Accept, Decline, Done

from .. import events, outcomes
from ..general import technologies
from ..model import answers, effects
from ..rules import exploration, rounds, setup
from ..rules.battle import duels, sides
from ..rules.movement import moves, routes
from ..rules.purchase import buying
from ..rules.trade import deals

ACTIONS = (
    Done,
    Accept,
    Decline,
    answers.PickSpace,
    answers.PickSeat,
    answers.PickTechnology,
    answers.PickPieceType,
    routes.Go,
    routes.Embark,
    moves.Select,
    moves.Explore,
    moves.DestroyRegion,
    sides.Fight,
    duels.Commit,
    deals.ProposeDeal,
    deals.AddGold,
    deals.AddLoan,
    deals.AddSettlement,
    deals.AddPiece,
    deals.AddTitle,
    deals.SendOffer,
    deals.Withdraw,
    deals.ForceSwap,
    buying.BuyTechnology,
    buying.BuyImprovement,
    buying.BuyWonder,
    buying.Recruit,
    buying.FoundVillage,
    buying.Upgrade,
    buying.Sell,
    rounds.DeclareEnding,
)

STEPS = (
    technologies.Resolve,
    technologies.GainWonder,
    outcomes.PlaceFreePiece,
    outcomes.ChooseFreeUpgrade,
    outcomes.ChooseFreeTechnology,
    outcomes.ChooseFreeArmy,
    exploration.RevealMarker,
    setup.PlaceVillage,
    setup.DealTechnology,
    setup.RevealStartingMarkers,
    setup.BeginPlay,
    moves.Moving,
    moves.Grouping,
    moves.Intercepting,
    sides.Attacking,
    sides.NamingOpponents,
    sides.Joining,
    sides.TakeCommand,
    duels.NextDuel,
    duels.Duel,
    deals.Trading,
    deals.DraftDeal,
    deals.AnswerDeal,
    deals.Swapping,
    buying.RollForEnding,
    buying.Purchasing,
    buying.PlacingRecruit,
    buying.Launching,
    rounds.BeginRound,
    rounds.MovementPhase,
    rounds.TradePhase,
    rounds.ProductionPhase,
    rounds.PurchasePhase,
    rounds.ClosingPhase,
    rounds.LastCall,
    rounds.EndRound,
    outcomes.ReceiveFreePiece,
)

EVENTS = (
    events.FirstPlayerChosen,
    events.PhaseBegan,
    events.EraBegan,
    events.GoldChanged,
    events.PiecePlaced,
    events.PiecesMoved,
    events.PiecesBoarded,
    events.PieceDestroyed,
    events.PieceSold,
    events.Explored,
    events.DiceRolled,
    events.PlagueStruck,
    events.RegionDestroyed,
    events.VillageFounded,
    events.SettlementResized,
    events.SettlementCaptured,
    events.TechnologyAcquired,
    events.WonderAcquired,
    events.ImprovementAcquired,
    events.Intercepted,
    events.BattleBegan,
    events.UnitShown,
    events.BattleEnded,
    events.PlayerEliminated,
    events.DealProposed,
    events.DealAnswered,
    events.SwapImposed,
    events.HandedOver,
    events.CriticalResourceRolled,
    events.EndingDeclared,
    events.PieceForfeited,
    events.ImprovementsDiscarded,
)

EFFECTS = (
    effects.Modifier,
    effects.Discount,
    effects.Permit,
    effects.TradeRange,
    outcomes.GainGold,
    outcomes.GainImprovement,
    outcomes.GainPieces,
    outcomes.FreeUpgrade,
    outcomes.FreeTechnology,
    outcomes.MinorCivilization,
    outcomes.Plague,
    outcomes.EndGame,
)

TYPES: tuple[type, ...] = (*ACTIONS, *STEPS, *EVENTS, *EFFECTS)

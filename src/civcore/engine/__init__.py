"""What games and expansions are built from. The engine knows no game."""

from .action_space import ActionSpace
from .actions import Action, Candidates, Offer, Refusal
from .amendments import Amendment, after, forbid, instead, rule
from .answers import Accept, Decline, Done
from .causes import Cause, GainOrLoss
from .cleaning import plain_text
from .components import Component, Effect, Provenance
from .context import Context
from .described import Described, in_a_row
from .errors import unknown
from .events import Event, GameEnded, RoundBegan, Say, SeatResigned
from .messages import Fragment, Itemised, Message, Phrase, Term, title, words
from .options import ExpansionOptions, Options
from .panels import Item, Panel, Row
from .queries import BAD_QUERY, one_of
from .ruleset import Assembly, Release, Ruleset, Setup
from .secrets import EVERYONE, Deck, DeckView, Secret, SecretView
from .state import Part, PartView, State
from .steps import Question, Sealed, Step
from .tagged import Open, SeatNumber, Tagged, domain, tag_of
from .views import Pending, View

__all__ = [
    "BAD_QUERY",
    "EVERYONE",
    "Accept",
    "Action",
    "ActionSpace",
    "Amendment",
    "Assembly",
    "Candidates",
    "Cause",
    "Component",
    "Context",
    "Deck",
    "DeckView",
    "Decline",
    "Described",
    "Done",
    "Effect",
    "Event",
    "ExpansionOptions",
    "Fragment",
    "GainOrLoss",
    "GameEnded",
    "Item",
    "Itemised",
    "Message",
    "Offer",
    "Open",
    "Options",
    "Panel",
    "Part",
    "PartView",
    "Pending",
    "Phrase",
    "Provenance",
    "Question",
    "Refusal",
    "Release",
    "RoundBegan",
    "Row",
    "Ruleset",
    "Say",
    "Sealed",
    "SeatNumber",
    "SeatResigned",
    "Secret",
    "SecretView",
    "Setup",
    "State",
    "Step",
    "Tagged",
    "Term",
    "View",
    "after",
    "domain",
    "forbid",
    "in_a_row",
    "instead",
    "one_of",
    "plain_text",
    "rule",
    "tag_of",
    "title",
    "unknown",
    "words",
]

"""Batches of games between bots, and what they show."""

from .batch import simulate
from .comparison import Comparison
from .outcome import Failure, GameOutcome
from .report import html_report
from .summary import Summary, WinRate

__all__ = ["Comparison", "Failure", "GameOutcome", "Summary", "WinRate", "html_report", "simulate"]

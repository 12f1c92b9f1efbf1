"""Batches of games between bots, and what they show."""

from .batch import simulate
from .outcome import Failure, Outcome
from .report import html_report
from .summary import Summary, WinRate

__all__ = ["Failure", "Outcome", "Summary", "WinRate", "html_report", "simulate"]

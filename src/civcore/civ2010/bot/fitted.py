"""The strategy of ``strong``, as ``benchmarks/tune_civ2010.py`` fitted it by self-play."""

from .plans import Strategy

FITTED = Strategy(victory="economic", coin=18.0, culture=0.9)

"""Huts, villages, city-states and relics."""

from civ_expansions.relics import Relic
from civcore.civ2010 import AtOnce, Hut, Icons, Marker, Village
from civcore.civ2010 import outcomes as base

from .. import outcomes as do
from ..model.components import CityState

HUTS_AND_VILLAGES = (
    Marker(id="hut", copies=5, deck="hut", scouts="permitted", source="rulebook"),
    Hut(id="city-state", copies=2, source="community", effects=(AtOnce(do=(do.FindCityState(),)),)),
    Hut(id="spy", resource="spy", copies=2, source="community"),
    Hut(id="uranium", resource="uranium", source="community"),
    Marker(id="village", copies=5, deck="village", guarded=True, source="rulebook"),
    Village(
        id="city-state", copies=3, source="community", effects=(AtOnce(do=(do.FindCityState(),)),)
    ),
    Village(id="uranium", resource="uranium", source="community"),
    Village(id="wealth", source="community", effects=(AtOnce(do=(base.Gain(coins=1),)),)),
)
"""They join the pools, so their copies add to any that another box has."""

# The markers have no printed names.
CITY_STATES = (
    CityState(
        id="city-state-trade",
        name="Trading City-State",
        icons=Icons(trade=3),
        reconstructed=("icons",),
    ),
    CityState(
        id="city-state-culture",
        name="Cultured City-State",
        icons=Icons(culture=3),
        reconstructed=("icons",),
    ),
    CityState(
        id="city-state-coin",
        name="Wealthy City-State",
        icons=Icons(production=1, coins=1),
        source="community",
    ),
    CityState(
        id="city-state-military",
        name="Martial City-State",
        icons=Icons(culture=1, combat=2),
        reconstructed=("icons",),
    ),
    CityState(
        id="city-state-resource",
        name="Fertile City-State",
        icons=Icons(production=1, trade=1),
        wild=True,
        reconstructed=("icons", "wild"),
    ),
)

RELICS = (
    Relic(
        id="ark-of-the-covenant", source="rulebook", effects=(AtOnce(do=(base.AdvanceFree(),) * 2),)
    ),
    Relic(
        id="attilas-village",
        name="Attila's Village",
        source="rulebook",
        effects=(AtOnce(do=(base.FreeItem(kinds=("unit-type",)),) * 2),),
    ),
)

"""The market cards, which say what goes on sale in each of the nine rounds."""

from ..model.components import MarketCard, Supply

COMPONENTS = (
    MarketCard(
        id="market-2",
        players=2,
        rounds=(
            Supply(level=1, wonders=2),
            Supply(level=1, wonders=1, leaders=2),
            Supply(level=1, leaders=1),
            Supply(level=2, wonders=2, leaders=2),
            Supply(level=2, wonders=1),
            Supply(level=2, leaders=1),
            Supply(level=3, wonders=2, leaders=2),
            Supply(level=3, wonders=1),
            Supply(level=3, leaders=1),
        ),
        reconstructed=("rounds",),
    ),
    MarketCard(
        id="market-3",
        players=3,
        rounds=(
            Supply(level=1, wonders=2),
            Supply(level=1, wonders=2, leaders=2),
            Supply(level=1, leaders=2),
            Supply(level=2, wonders=2, leaders=2),
            Supply(level=2, wonders=2),
            Supply(level=2, leaders=2),
            Supply(level=3, wonders=2, leaders=2),
            Supply(level=3, wonders=2),
            Supply(level=3, leaders=2),
        ),
        reconstructed=("rounds",),
    ),
    MarketCard(
        id="market-4",
        players=4,
        rounds=(
            Supply(level=1, wonders=3),
            Supply(level=1, wonders=2, leaders=3),
            Supply(level=1, leaders=2),
            Supply(level=2, wonders=3, leaders=3),
            Supply(level=2, wonders=2),
            Supply(level=2, leaders=2),
            Supply(level=3, wonders=3, leaders=3),
            Supply(level=3, wonders=2),
            Supply(level=3, leaders=2),
        ),
        reconstructed=("rounds",),
    ),
    MarketCard(
        id="market-5",
        players=5,
        rounds=(
            Supply(level=1, wonders=3),
            Supply(level=1, wonders=3, leaders=3),
            Supply(level=1, leaders=3),
            Supply(level=2, wonders=3, leaders=3),
            Supply(level=2, wonders=3),
            Supply(level=2, leaders=3),
            Supply(level=3, wonders=3, leaders=3),
            Supply(level=3, wonders=3),
            Supply(level=3, leaders=3),
        ),
        reconstructed=("rounds",),
    ),
)

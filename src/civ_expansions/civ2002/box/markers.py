"""The exploration markers. What they do is printed, but no source counts them."""

from ..model.components import Marker
from ..outcomes import FreeTechnology, GainGold, MinorCivilization, Plague

MARKERS = (
    Marker(id="wine", role="resource", happy=True, copies=5, reconstructed=("copies",)),
    Marker(id="gems", role="resource", happy=True, copies=5, reconstructed=("copies",)),
    Marker(id="horses", role="resource", copies=5, reconstructed=("copies",)),
    Marker(id="iron", role="resource", copies=5, reconstructed=("copies",)),
    Marker(id="spices", role="resource", copies=5, reconstructed=("copies",)),
    Marker(id="oil", role="resource", copies=5, reconstructed=("copies",)),
    Marker(id="coal", role="resource", copies=5, reconstructed=("copies",)),
    Marker(id="rare-metals", role="resource", copies=5, reconstructed=("copies",)),
    Marker(
        id="desert",
        role="terrain",
        largest=0,
        void_at_start=True,
        copies=3,
        reconstructed=("copies",),
    ),
    Marker(id="mountains", role="terrain", largest=1, copies=3, reconstructed=("copies",)),
    Marker(id="jungle", role="terrain", largest=2, copies=3, reconstructed=("copies",)),
    Marker(id="fertile", role="terrain", productive=True, copies=3, reconstructed=("copies",)),
    Marker(
        id="treasure",
        role="event",
        copies=5,
        effects=(GainGold(amount=10),),
        reconstructed=("copies",),
    ),
    Marker(
        id="free-technology",
        role="event",
        copies=3,
        effects=(FreeTechnology(),),
        reconstructed=("copies",),
    ),
    Marker(
        id="minor-civilization",
        role="event",
        void_at_start=True,
        copies=4,
        effects=(MinorCivilization(),),
        reconstructed=("copies",),
    ),
    Marker(
        id="plague",
        role="event",
        void_at_start=True,
        copies=3,
        effects=(Plague(),),
        reconstructed=("copies",),
    ),
    Marker(id="no-encounter", role="blank", copies=17, reconstructed=("copies",)),
)

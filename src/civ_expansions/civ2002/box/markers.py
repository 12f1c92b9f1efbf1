"""The exploration markers. What they do is printed, but no source counts them."""

from functools import partial

from ..model.components import Marker
from ..outcomes import FreeTechnology, GainGold, MinorCivilization, Plague

_resource = partial(Marker, role="resource", copies=5, reconstructed=("copies",))
_terrain = partial(Marker, role="terrain", copies=3, reconstructed=("copies",))
_event = partial(Marker, role="event", reconstructed=("copies",))

MARKERS = (
    _resource(id="wine", happy=True),
    _resource(id="gems", happy=True),
    _resource(id="horses"),
    _resource(id="iron"),
    _resource(id="spices"),
    _resource(id="oil"),
    _resource(id="coal"),
    _resource(id="rare-metals"),
    _terrain(id="desert", largest=0, void_at_start=True),
    _terrain(id="mountains", largest=1),
    _terrain(id="jungle", largest=2),
    _terrain(id="fertile", productive=True),
    _event(id="treasure", copies=5, effects=(GainGold(10),)),
    _event(id="free-technology", copies=3, effects=(FreeTechnology(),)),
    _event(id="minor-civilization", copies=4, effects=(MinorCivilization(),), void_at_start=True),
    _event(id="plague", copies=3, effects=(Plague(),), void_at_start=True),
    Marker(id="no-encounter", role="blank", copies=17, reconstructed=("copies",)),
)

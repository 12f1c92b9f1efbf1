"""Groups of figures and the halves of a deal, as lists in words."""

from collections.abc import Iterable, Sequence

from civcore.engine import Fragment, Message

from .state import Bundle
from .wording import all_of, amounts

_ONE_FIGURE = {"army": Fragment("an-army", "an army"), "scout": Fragment("a-scout", "a scout")}
_FIGURES = {
    "army": Fragment("so-many-armies", "{count} {count:army|armies}"),
    "scout": Fragment("so-many-scouts", "{count} {count:scout|scouts}"),
}
_TOKEN = Fragment("deal-token", "{token:name}")
_MARKER = Fragment("deal-marker", "{token:name} ({marker_kind:words})")
_FACE_DOWN = Fragment("deal-face-down", "a face-down {deck:words}")
_LISTED = Fragment("deal-half", "{things}")


def group(figures: Sequence[str]) -> Message:
    """Return words such as "2 armies and a scout"."""
    counts = {kind: count for kind in _FIGURES if (count := figures.count(kind))}
    phrases = {kind: (_ONE_FIGURE if n == 1 else _FIGURES)[kind] for kind, n in counts.items()}
    return all_of(tuple([phrase(count=counts[kind]) for kind, phrase in phrases.items()]))


def counted_group(**counts: int) -> Message:
    """Return words such as "2 armies and 1 scout", from the count of each kind."""
    return all_of(tuple([_FIGURES[kind](count=count) for kind, count in counts.items() if count]))


def _token(ref: str) -> Message:
    """Name what can be handed over. A hut's iron is told from the market's."""
    kind = ref.partition(":")[0]
    if kind in ("resource", "culture-event"):
        return _TOKEN(token=ref)
    return _MARKER(token=ref, marker_kind=kind)


def half_of_deal(bundle: Bundle, face_down: Iterable[str] = ()) -> Message:
    """Return what one side hands over, ending with a card of each deck in ``face_down``."""
    things = (
        *amounts(trade=bundle.trade, culture=bundle.culture),
        *map(_token, bundle.tokens),
        *[_FACE_DOWN(deck=deck) for deck in face_down],
    )
    return _LISTED(things=things) if things else all_of(())

"""The sentences in which components give their figures."""

from civcore.engine import Phrase

NEEDS = Phrase("figure-needs", "Needs {technology:name}.")
TECHNOLOGY = Phrase("figure-technology", "{era:name}, {cost} gold.")
SEMINAL = Phrase("figure-seminal-technology", "{era:name}, seminal, {cost} gold.")
WONDER = Phrase("figure-wonder", "{era:name}. Comes with {technology:name}.")
WONDER_ON_SALE = Phrase(
    "figure-wonder-on-sale", "{era:name}. On sale for {cost} gold with {technology:name}."
)
IMPROVEMENT = Phrase("figure-improvement", "{era:name}.")
PIECE_TYPE = Phrase("figure-piece-type", "{role:name}, movement {movement}.")
CARRIES = Phrase("figure-carries", "Carries {holds} {holds:army or settler|armies or settlers}.")
CARRIES_AIRCRAFT = Phrase(
    "figure-carries-aircraft",
    "Carries {holds} {holds:army or settler|armies or settlers}, and {berths} aircraft.",
)
UNIT_LEVEL = Phrase("figure-unit-level", "{piece_type:name}: {dice}d6{modifier:+}, {cost} gold.")
MARKER = Phrase("figure-marker", "{role:name}.")
ALWAYS_HAPPY = Phrase("figure-always-happy", "A settlement here is always happy.")
ALWAYS_PRODUCTIVE = Phrase("figure-always-productive", "A settlement here is always productive.")
LARGEST = Phrase("figure-largest-size", "Largest size here: {size}.")
BARREN = Phrase("figure-barren", "Nobody can settle.")
SIZE = Phrase("figure-size", "Size {size}, for {cost} gold.")
PLAIN_CARD = Phrase("figure-plain-card", "A plain card gives {unhappy}, or {happy} if happy.")
RESOURCE_CARD = Phrase(
    "figure-resource-card", "A resource card gives {unhappy}, or {happy} if happy."
)
ERA = Phrase(
    "figure-era",
    "A settler costs {settler} gold and an improvement {improvement}. The fee is {fee}.",
)
CRITICAL = Phrase("figure-critical-resources", "Critical resources: {marker:name}.")
MAP = Phrase(
    "figure-map", "{regions} land {regions:region|regions} and {seas} sea {seas:zone|zones}."
)

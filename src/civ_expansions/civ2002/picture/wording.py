"""What is written on the map, and in its tips."""

from civcore.engine import Phrase

MAP = Phrase("map-of-the-world", "The world map")
LEGEND = Phrase(
    "map-legend-of-the-world",
    "A square is a settlement: its owner's seat, then a tower for each size. A chip is a seat's "
    "pieces: Settlers, Infantry, Cavalry, Artillery, Fleets, Planes. ? is unexplored. "
    "Solid lines join land, dashed ones seas, dotted ones coasts.",
)
ROLE_LETTERS = {
    "settler": Phrase("letter-of-settlers", "S"),
    "infantry": Phrase("letter-of-infantry", "I"),
    "cavalry": Phrase("letter-of-cavalry", "C"),
    "artillery": Phrase("letter-of-artillery", "A"),
    "fleet": Phrase("letter-of-fleets", "F"),
    "aircraft": Phrase("letter-of-aircraft", "P"),
}
SPACE = Phrase("space-name", "{space:name}")
UNEXPLORED = Phrase("tip-region-unexplored", "Unexplored")
SETTLEMENT = Phrase("tip-settlement-of-seat", "{size:name} of {seat:seat}")
LENT = Phrase("tip-card-lent", "Card lent to {seat:seat}")
BATTLE = Phrase("tip-battle-in-space", "Battle")
BORDERS = Phrase("tip-borders", "Borders {space:name}")
PIECE = Phrase("tip-piece-of-seat", "{seat:seat}: {unit:name} {piece}")

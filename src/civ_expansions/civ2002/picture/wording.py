"""What is written on the map, and in its tips."""

from civcore.engine import Phrase

MAP = Phrase("map-of-the-world", "The world map")
ROLE = Phrase("map-key-role", "{role:name}")
CARD_LENT = Phrase("map-key-card-lent", "Card lent")
CROSSING = Phrase("map-key-crossing", "Crossing")
BARRIER = Phrase("map-key-barrier", "No way across")
CORNERS = Phrase("map-key-corners", "Spaces that meet only at a corner are not adjacent")
SPACE = Phrase("space-name", "{space:name}")
UNEXPLORED = Phrase("tip-region-unexplored", "Unexplored")
SETTLEMENT = Phrase("tip-settlement-of-seat", "{size:name} of {seat:seat}")
LENT = Phrase("tip-card-lent", "Card lent to {seat:seat}")
BATTLE = Phrase("tip-battle-in-space", "Battle")
BORDERS = Phrase("tip-borders", "Borders {space:name}")
PIECE = Phrase("tip-piece-of-seat", "{seat:seat}: {unit:name} {piece}")

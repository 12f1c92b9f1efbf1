"""What the components say of their figures."""

from civcore.engine import Fragment, Phrase

INSTANT = Phrase("instant-effects", "Instant: {effects:run}")
LASTING = Phrase("lasting-effects", "Lasting: {effects:run}")
END = Phrase("end-effects", "End: {effects:run}")
ALIVE = Phrase("alive-effects", "Alive: {effects:run}")
GRAVEYARD = Phrase("graveyard-effects", "Graveyard: {effects:run}")
DESTINY = Phrase("destiny-effects", "Destiny: {effects:run}")
LASTING_DESTINY = Phrase("lasting-destiny-effects", "Lasting destiny: {effects:run}")
AT_THE_START = Phrase("starting-effects", "At the start: {effects:run}")
EXPERT = Phrase("expert-effects", "Expert: {effects:run}")

WORTH = Phrase("printed-worth", "Worth {vp} victory {vp:point|points}.")
CARD = Phrase("card-figures", "Level {numeral} {type:words} {kind:words}, cost {cost}.")
STARTING_TECHNOLOGY = Phrase("starting-technology-figures", "Starting technology.")
SIDES = Phrase("left-and-right-figures", "Left: {left}. Right: {right}.")
BONUS = Phrase("bonus-figures", "Bonus: {gain}.")

CHALLENGE = Phrase("challenge-figures", "Round {round} {type:words} challenge.")
NOT_SOLO = Phrase("not-for-solo-play", "Not for solo play.")
HISTORY = Phrase("history-figures", "History: 1 victory point per history point.")
HISTORY_BONUS = Phrase("history-bonus", "Also {gain} per {divisor} history {divisor:point|points}.")
THRESHOLD = Phrase(
    "history-threshold",
    "At {points} history {points:point|points}, gain {vp} more victory {vp:point|points}.",
)

BATTLE = Phrase("battle-figures", "Round {round} battle, outside force {outside_force}.")
RANK = Phrase("reward-of-rank", "Rank {rank}: {reward}.")
PICK = Fragment("reward-to-pick", "{options:or}")
GAIN_AND_PICK = Fragment("reward-and-pick", "{gain}, and either {options:or}")

BENEFIT = Phrase("benefit-figures", "{gain}, times the level's multiplier.")
PRIORITY = Phrase("priority-figures", "Priority: {types:words}.")
BOARD = Phrase("board-figures", "Board {number}. Starts with {gain}.")
POPULATION_SPACE = Phrase("population-space-figures", "Population level {level}.")
PHILOSOPHY_LEVEL = Phrase("philosophy-level-figures", "Cost {cost}, benefit times {multiplier}.")
SUPPLY = Phrase(
    "market-supply",
    "Round {round}: {wonders} {wonders:wonder|wonders} and {leaders} {leaders:leader|leaders}"
    " of level {numeral}.",
)

ACTION_CARD = Phrase("action-card-figures", "{strength:words} {category:words} card.")
AUTOMA_TURNS = {
    "battle": Phrase("automa-turn-battle", "Round {round}: outside force {power:+}."),
    "philosophy": Phrase("automa-turn-philosophy", "Round {round}: up one level."),
    "wonder": Phrase("automa-turn-wonder", "Round {round}: a level {numeral} wonder."),
    "leader": Phrase("automa-turn-leader", "Round {round}: a level {numeral} leader."),
}
DIFFICULTY = Phrase("difficulty-figures", "Action cards: {strengths:words}.")

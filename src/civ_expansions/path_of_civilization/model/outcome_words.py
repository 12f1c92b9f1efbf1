"""What the outcomes say of themselves, where one ``text`` will not do."""

from civcore.engine import Fragment, Phrase

FOR_EACH = Phrase("gain-for-each", "Gain {gain} for each {things} that you have.")
FOR_GROUPS = Phrase("gain-for-groups", "Gain {gain} for every {group} {things} that you have.")

IF = Phrase("outcome-if", "If {condition}: {then:run}")
UNLESS = Phrase("outcome-unless", "Unless {condition}: {otherwise:run}")
IF_ELSE = Phrase("outcome-if-else", "If {condition}: {then:run} Otherwise: {otherwise:run}")
EITHER = Phrase("gain-one-option", "Gain {options:or}.")

ANY_RESEARCH = Fragment("any-research", "any {count} research")
EXCHANGE = Phrase("exchange-freely", "You may pay {price} for {gain}, any number of times.")
LIMITED_EXCHANGE = Phrase(
    "exchange-up-to", "You may pay {price} for {gain}, up to {limit} {limit:time|times}."
)

RESERVE = {
    "sages": Phrase(
        "reserve-sages",
        "Set {agents} before {rounds:the|each} challenge of {rounds:round|rounds} {rounds:and}.",
    ),
    "units": Phrase(
        "reserve-units",
        "Set {agents} before {rounds:the|each} battle of {rounds:round|rounds} {rounds:and}.",
    ),
}

TAKE_TECHNOLOGY = Phrase(
    "take-a-technology", "Take a level {numeral} {track:words} technology, with its bonus."
)
TAKE_WONDER = Phrase(
    "take-a-wonder", "Take a random level {numeral} wonder from the box, as if bought."
)
STOCK_MARKET = {
    "wonder": Phrase("wonder-joins-market", "A random level {numeral} wonder joins the market."),
    "leader": Phrase("leader-joins-market", "A random level {numeral} leader joins the market."),
}
MARK_PILE = Phrase(
    "mark-a-pile", "Mark a level {numeral} pile: your next purchase from it costs {discount} less."
)

FREE_PHILOSOPHY = Phrase("free-philosophy", "Go up one philosophy level, and take its benefit.")
PAID_PHILOSOPHY = Phrase(
    "paid-philosophy", "You may pay to go up one philosophy level, and take its benefit."
)

"""The bot's purchases: what each is worth, and which comes first."""

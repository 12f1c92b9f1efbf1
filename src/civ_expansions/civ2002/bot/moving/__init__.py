"""The bot's movement: an order for each piece."""

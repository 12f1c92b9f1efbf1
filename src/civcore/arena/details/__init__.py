"""What became of each component in a game, and how the seats stood round by round."""

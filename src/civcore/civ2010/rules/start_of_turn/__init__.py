"""The Start of Turn phase: cities, governments, great people and scouts."""

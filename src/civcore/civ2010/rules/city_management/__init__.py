"""The City Management phase: production, the arts, harvests and the culture track."""

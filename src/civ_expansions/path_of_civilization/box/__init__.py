"""What is in the box. Each component says which of its figures are reconstructed."""

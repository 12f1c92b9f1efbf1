"""The Trade phase: proposing a deal, and carrying it out."""

"""Attacks and hazards, from their set-up to the Levels lost."""

"""Fights with no effects, which need only a few arrays."""

"""Encounters, sides, rounds and turns."""

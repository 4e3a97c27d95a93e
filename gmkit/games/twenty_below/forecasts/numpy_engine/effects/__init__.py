"""Fights with effects, and Social and Mental ones."""

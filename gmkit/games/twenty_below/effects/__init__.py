"""Conditions and Slow actions, and what each does."""

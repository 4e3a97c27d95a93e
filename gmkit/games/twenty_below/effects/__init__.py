"""Conditions, Slow actions and the GM's effects: what each does, and using them."""

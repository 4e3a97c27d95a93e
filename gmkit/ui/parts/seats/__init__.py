"""The GM's side of seats."""

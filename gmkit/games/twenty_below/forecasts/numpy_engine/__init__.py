"""The fast engine: many runs of one fight played at once, in NumPy arrays."""

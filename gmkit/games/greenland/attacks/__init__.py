"""The eight steps of an attack, from its set-up to its damage."""

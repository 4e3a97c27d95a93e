"""A folded row: its line in the roster, and its attack in the Wall check. Also the card for several rows."""

"""The foes of one row, folded into one line: they share a turn and attack together."""

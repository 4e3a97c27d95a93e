"""The Wall check panel: its modes, and the dice on the table."""

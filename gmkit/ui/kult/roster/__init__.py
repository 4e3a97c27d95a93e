"""The PCs and their opponents, and the card of whoever is picked."""

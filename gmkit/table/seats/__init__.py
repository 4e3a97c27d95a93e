"""Seats: which phone plays which PC, what it is sent, and the one way by which it changes the game."""

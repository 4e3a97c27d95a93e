"""Lining up a Move, the rolls on the table, and the GM's Moves."""

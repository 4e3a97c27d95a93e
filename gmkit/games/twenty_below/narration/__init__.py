"""The words for 20 Below's events, one module a subject. `game.py` imports each, which registers its wording."""

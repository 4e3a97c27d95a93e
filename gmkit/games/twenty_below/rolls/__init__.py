"""The core roll, its modifiers and its exact odds."""

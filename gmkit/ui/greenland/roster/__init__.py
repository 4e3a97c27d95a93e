"""The sides, their rows, and the card under them."""

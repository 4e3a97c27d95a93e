"""What a player does from their seat, and what of it waits for the GM."""

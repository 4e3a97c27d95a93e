"""What the seats of every game share: a seat's view, the GM's calls for a roll, and what waits for the GM."""

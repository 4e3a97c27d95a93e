"""The Prep tab, which is the same for every game but for its `Analysis`."""

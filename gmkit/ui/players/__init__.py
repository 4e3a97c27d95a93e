"""The players' screen. It is drawn from the player view alone, and shares no widget with the GM's screens."""

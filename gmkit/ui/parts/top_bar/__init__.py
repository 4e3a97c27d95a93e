"""The top bar's controls: the players' screen and undo."""

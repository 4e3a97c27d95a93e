"""The top bar's controls: the players' screen, backups and undo."""

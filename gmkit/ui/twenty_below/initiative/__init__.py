"""The Initiative panel: the roster, the cards under it, and the start and end of a fight."""

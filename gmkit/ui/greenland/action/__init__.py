"""The Action panel: attacks, hazards and checks."""

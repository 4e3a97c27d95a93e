"""A combatant: abilities, gear, stamina and wounds."""

"""A PC or an opponent: Attributes, Stability, Wounds, Harm and conditions."""

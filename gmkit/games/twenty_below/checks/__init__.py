"""Skill, Gift and Resource Checks."""

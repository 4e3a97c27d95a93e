"""The Prep tab, with its forecasts."""

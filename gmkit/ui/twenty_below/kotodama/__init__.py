"""The Kotodama panel."""

"""The actions that every game has, for its registry."""

from gmkit.core.roster import arrivals, edits, narration, secrecy

SHARED = (arrivals, edits, narration, secrecy)
"""Give these modules to `actions_in`. Importing the narration is what words their events."""

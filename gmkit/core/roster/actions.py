"""The actions that every game has, for its registry."""

from gmkit.core.roster import arrivals, edits, narration, secrecy, showing

SHARED = (arrivals, edits, narration, secrecy, showing)
"""Give these modules to `actions_in`. Importing the narration is what words their events."""

"""The actions that every game has, for its registry."""

from gmkit.core.campaign import closing, people
from gmkit.core.pictures import showing
from gmkit.core.roster import arrivals, edits, narration, secrecy, several
from gmkit.core.scenes import actions as scenes
from gmkit.core.seats import calls

SHARED = (calls, scenes, arrivals, edits, narration, secrecy, several, showing, closing, people)
"""Give these modules to `actions_in`. Importing the narration is what words their events."""

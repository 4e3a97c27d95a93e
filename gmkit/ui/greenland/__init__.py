"""Greenland's panels."""

from gmkit.ui.campaign.tab import CampaignTab
from gmkit.ui.greenland.prep.pairings import Prep
from gmkit.ui.greenland.tab import EncounterTab
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.part import Part
from gmkit.ui.parts.rules.tab import Rules

TABS: dict[str, type[Part]] = {
    "Encounter": EncounterTab,
    "NPCs": NpcTab,
    "Prep": Prep,
    "Campaign": CampaignTab,
    "Rules": Rules,
}

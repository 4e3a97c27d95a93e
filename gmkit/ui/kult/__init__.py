"""KULT's panels."""

from gmkit.ui.campaign.tab import CampaignTab
from gmkit.ui.kult.prep import Prep
from gmkit.ui.kult.table_tab import TableTab
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.part import Part
from gmkit.ui.parts.rules.tab import Rules

TABS: dict[str, type[Part]] = {
    "Table": TableTab,
    "NPCs": NpcTab,
    "Prep": Prep,
    "Campaign": CampaignTab,
    "Rules": Rules,
}

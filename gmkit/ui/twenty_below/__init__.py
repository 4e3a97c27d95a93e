"""20 Below's panels."""

from gmkit.ui.campaign.tab import CampaignTab
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.part import Part
from gmkit.ui.parts.rules.tab import Rules
from gmkit.ui.twenty_below.fight import Fight
from gmkit.ui.twenty_below.kotodama.panel import Kotodama
from gmkit.ui.twenty_below.prep.tab import Prep

TABS: dict[str, type[Part]] = {
    "Fight": Fight,
    "Kotodama": Kotodama,
    "NPCs": NpcTab,
    "Prep": Prep,
    "Campaign": CampaignTab,
    "Rules": Rules,
}

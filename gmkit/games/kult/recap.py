"""What a recap tells of a KULT evening."""

from gmkit.core.campaign.recap import Fields, Moment

_FATES = {"knocked out": "fell", "dead": "died", "fled": "fled", "surrendered": "surrendered", "in": ""}


def moment(event: Fields) -> Moment | None:
    match event:
        case {"kind": "wound", "target": who, "severity": severity}:
            return Moment("scar", "a Serious Wound" if severity == "serious" else "a Critical Wound", who)
        case {"kind": "wounds marked", "target": who, "marked": marked, "most": most} if marked == most:
            return None if who["is_pc"] else Moment("fate", "fell", who)
        case {"kind": "status", "target": who, "status": status} if status in _FATES:
            return Moment("fate", _FATES[status], who)
    return None

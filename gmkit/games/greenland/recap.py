"""What a recap tells of a Greenland evening."""

from gmkit.core.campaign.recap import Fields, Moment

_FATES = {"down": "fell", "dead": "died", "fled": "fled", "surrendered": "surrendered", "in": ""}


def moment(event: Fields) -> Moment | None:
    match event:
        case {"kind": "wound", "target": {"is_pc": True} as who, "severity": "medium" | "heavy" as severity}:
            return Moment("scar", f"a {severity} wound", who)
        case {"kind": "standing", "target": who, "standing": standing} if standing in _FATES:
            return Moment("fate", _FATES[standing], who)
    return None

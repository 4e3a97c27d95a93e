"""What a recap tells of a 20 Below evening."""

from gmkit.core.campaign.recap import Fields, Moment

_FATES = {"out": "fell", "unconscious": "fell", "Dying": "fell", "dead": "died"}
_STANDINGS = {"fled": "fled", "surrendered": "surrendered", "in": ""}


def moment(event: Fields) -> Moment | None:
    match event:
        case {"kind": "kotodama", "words": words}:
            return Moment("deed", f"A Kotodama was spoken: “{words}”" if words else "A Kotodama was spoken.")
        case {"kind": "scar", "target": who, "scar": scar}:
            return Moment("scar", f"a {scar} scar", who)
        case {"kind": "threshold", "target": who, "threshold": threshold} if threshold in _FATES:
            return Moment("fate", _FATES[threshold], who)
        case {"kind": "standing", "actor": who, "standing": standing} if standing in _STANDINGS:
            return Moment("fate", _STANDINGS[standing], who)
    return None

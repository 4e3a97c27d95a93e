"""People's names in a choice of languages, from Faker's lists, in Latin letters."""

from functools import cache
from importlib import import_module

from gmkit.core.dice import Roller

ANY_LANGUAGE = "any"
_LOCALES = {
    "chinese": "zh_CN", "czech": "cs_CZ", "danish": "da_DK", "dutch": "nl_NL", "english": "en_GB",
    "finnish": "fi_FI", "french": "fr_FR", "german": "de_DE", "hungarian": "hu_HU", "icelandic": "is_IS",
    "indian": "en_IN", "irish": "en_IE", "italian": "it_IT", "japanese": "ja_JP", "norwegian": "no_NO",
    "polish": "pl_PL", "portuguese": "pt_BR", "spanish": "es_MX", "swahili": "sw", "swedish": "sv_SE",
    "yoruba": "yo_NG",
}  # fmt: skip
LANGUAGES = (ANY_LANGUAGE, *_LOCALES)
_MIXED = [*(name for name in _LOCALES if name != "icelandic"), *["english"] * 5, "spanish", "irish"]
_LONGEST = 11
"""Letters in a part of a name that a GM must say aloud at first sight."""


def person_name(roller: Roller, language: str = ANY_LANGUAGE, gender: str = "") -> str:
    """A given name and a family name that agree with each other."""
    if language == ANY_LANGUAGE:
        language = roller.choice(_MIXED)
    gender = gender or roller.choice(("female", "male"))
    given, family = map(roller.choice, _lists(_LOCALES[language], gender))
    if language == "icelandic":
        family += "dóttir" if gender == "female" else "son"
    return f"{family} {given}" if language == "chinese" else f"{given} {family}"


@cache
def _lists(locale: str, gender: str) -> tuple[list[str], list[str]]:
    """Given names and family names. Each of Faker's locales files them under some of these headings."""
    provider = import_module(f"faker.providers.person.{locale}").Provider

    def first_of(*headings: str) -> list[str]:
        names = next(getattr(provider, heading) for heading in headings if hasattr(provider, heading))
        return sorted({name for name in names if name.isalpha() and name[0].isupper() and len(name) <= _LONGEST})

    return (
        first_of(f"first_romanized_names_{gender}", "first_romanized_names", f"first_names_{gender}", "first_names"),
        first_of(
            "last_romanized_names",
            "last_names_without_suffix",
            "unisex_last_names",
            f"last_names_{gender}",
            "last_names",
        ),
    )

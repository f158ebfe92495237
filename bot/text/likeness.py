"""Whether two names could be taken for each other by someone who reads them in passing."""

import re
import unicodedata

# Cyrillic and Greek letters, each above the Latin one that it looks like.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜӀавекмнорстухѕіјԁԛԝһӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαγικνορτυχ",
    "ABEKMHOPCTYXSIJQWIabekmhopctyxsijdqwhlABEZHIKMNOPTYXayikvoptux",
)
# Such as ł and ᴘ, which no normal form takes apart.
_LATIN_VARIANT = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL |DOTLESS |SCRIPT )?([A-Z])(?: WITH .*)?")
_SAME_SHAPE = str.maketrans("I10", "llo")


def looks(name: str) -> set[str]:
    """Names look alike if they share one of these. Case, accents, spaces and ornaments tell nobody apart."""
    plain = unicodedata.normalize("NFKD", name).translate(_AS_LATIN)
    letters = "".join(filter(str.isalnum, plain)) or name.replace("\ufe0f", "")
    if not letters.isascii():
        letters = "".join(map(_bare, letters))
    return {letters.casefold(), letters.translate(_SAME_SHAPE).casefold().replace("rn", "m")}


def folded(typed: str) -> str:
    """For looking a word up as people type it: without case, accents, spaces or punctuation."""
    return "".join(map(_bare, filter(str.isalnum, unicodedata.normalize("NFKD", typed)))).casefold()


def is_disguised(name: str) -> bool:
    """A word that mixes the Latin alphabet with another may imitate any name."""
    if name.isascii():
        return False
    for word in re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", name)):
        scripts = {unicodedata.name(c, "").partition(" ")[0] for c in word if c.isupper() or c.islower()}
        if "LATIN" in scripts and len(scripts) > 1:
            return True
    return False


def _bare(letter: str) -> str:
    variant = None if letter.isascii() else _LATIN_VARIANT.fullmatch(unicodedata.name(letter, ""))
    return variant[1].lower() if variant else letter

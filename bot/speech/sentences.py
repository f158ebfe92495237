"""What of a text can be said. Piper reads emoji and asterisks aloud, and takes `[[…]]` for phonemes."""

import re
import unicodedata
from typing import NamedTuple

NAME_WORDS = 3
NAME_LETTERS = 24
# Of a number in a name, since "1999" takes longer to say than any four letters.
NAME_DIGITS = 2

_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_PUNCTUATION = frozenset(".,:;!?'’-–—…")
# A full stop after a digit makes an ordinal in Czech and Slovak, and the next word is then in lower case.
_SENTENCE_END = re.compile(r"(?<=[.!?…]) (?=(\w))")
_NAME_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?|\d+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_DRAWL = re.compile(r"(.)\1{2,}", re.IGNORECASE)
# A voice spells out a whole word for one letter that it does not know, so others lose their marks.
_KNOWN_LETTERS = frozenset("áäčďéěíĺľňóôöŕřšťúůüýž")
_RESPELT = {"ß": "ss", "þ": "th", "ð": "d"}
_BASE_LETTER = re.compile(r"LATIN (?:SMALL )?LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z]|AE|OE)(?: WITH .+)?")
# It also spells out what it cannot pronounce. Five in a row do for "Armstrong" and "Čtvrtek".
_CONSONANTS = re.compile(r"([^\W\daeiouyáäéěíóôöúůüý]{5})[^\W\daeiouyáäéěíóôöúůüý]+", re.IGNORECASE)


class Sentence(NamedTuple):
    text: str
    # For one that names a player: the table with whose game it is forgotten.
    table: int | None = None


def sayable_name(name: str) -> str:
    """A few words of Latin letters and at most one small number, or "" if the name has no such letters.

    The voices spell other scripts out, letter by letter, each with the name of its script.
    """
    # This also turns ornamental letters into plain ones.
    letters = unicodedata.normalize("NFKC", name)
    latin = "".join(_plain(c) for c in letters if unicodedata.category(c)[0] != "M")
    spaced = _DRAWL.sub(r"\1\1", _CAMEL_HUMP.sub(" ", latin))
    words = _NAME_WORD.findall(_CONSONANTS.sub(r"\1", spaced))
    # A word in capitals, or one without a vowel, would be spelt out.
    said = [word.capitalize() for word in words if not word.isdigit()][:NAME_WORDS]
    number = next((word for word in words if word.isdigit() and len(word) <= NAME_DIGITS), "")
    return f"{' '.join(said)[:NAME_LETTERS].strip()} {number}".strip() if said else ""


def _plain(character: str) -> str:
    small = character.lower()[0]
    if small in _KNOWN_LETTERS or character in "0123456789'’":
        return character
    base = _BASE_LETTER.fullmatch(unicodedata.name(small, ""))
    plain = base[1].lower() if base else _RESPELT.get(small, " ")
    return plain.upper() if character.isupper() else plain


def sentences(text: str) -> list[str]:
    """A worded line without its markup, cut up so that each part can be synthesised and cached alone."""
    found = []
    for line in _LINK.sub(r"\1", text).splitlines():
        said = " ".join("".join(c for c in line if c.isalnum() or c.isspace() or c in _PUNCTUATION).split())
        found += _SENTENCE_END.sub(lambda end: " " if end[1].islower() else "\n", said).splitlines()
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]

"""What a player means by a line typed to the computers.

A claim goes on record, so it is taken only from a line of which every word is understood.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.text.likeness import folded
from bot.text.phrasebook import phrasebook

LINE_LIMIT = 200
MOST_CLAIMS = 4
SHORTEST_PART_OF_A_NAME = 3

_CLAIMS = ("cattani", "mafia", "honest", "honest-myself")
_WISHES = ("accuse", "accuse-you", "vote")
_QUESTIONS = ("why", "claim", "suspect")
# Somebody else's words, and a wink.
_NOT_IN_EARNEST = re.compile(r'["„“”«»>🙄😂🤣😜😉😏🤡]|~~|[:;]-?[DP)]|/s\b')
_WORD = re.compile(r"[^\W_]+")


class Meaning(NamedTuple):
    # Each is "cattani", "mafia" or "honest", and whom it is about.
    claims: tuple[tuple[str, int], ...] = ()
    topic: str | None = None
    about: int | None = None
    to: int | None = None


class Names:
    """Who a word stands for. A word that fits two players stands for neither."""

    def __init__(self, names: Mapping[int, Sequence[str]], marks: Mapping[str, int]) -> None:
        """`marks` are what names a seat beyond doubt: a mention, or its emoji."""
        self._marks = marks
        self._exact: defaultdict[str, set[int]] = defaultdict(set)
        self._declined: defaultdict[str, set[int]] = defaultdict(set)
        self._long: dict[str, str] = {}
        for seat, own in names.items():
            self._exact[f"_{seat}"].add(seat)
            for words in filter(None, map(_words, own)):
                parts = [word.rstrip("0123456789") for word in words]
                if len(words) > 1:
                    self._long[" ".join(words)] = "".join(words)
                for form in {"".join(words), *(p for p in parts if len(p) >= SHORTEST_PART_OF_A_NAME)}:
                    self._exact[form].add(seat)
                    for declined in phrasebook().declined(form):
                        self._declined[declined].add(seat)

    def plain(self, typed: str) -> str:
        """In bare words, with each name as one of them."""
        typed = re.sub(
            r"(\w+)['’\xb4`]s\b", lambda m: f"{m[1]} s" if folded(m[1]) in self._exact else m[0], typed
        )
        pieces = re.split(f"({'|'.join(map(re.escape, self._marks)) or '(?!)'})", typed)
        words = [w for p in pieces for w in ([f"_{self._marks[p]}"] if p in self._marks else _words(p))]
        text = " ".join(words)
        for name in sorted(self._long, key=len, reverse=True):
            text = f" {text} ".replace(f" {name} ", f" {self._long[name]} ").strip()
        # A name that is copied from a ballot comes with its emoji.
        return re.sub(r"\b_(\d+) (\w+)", lambda m: f"_{m[1]}" if int(m[1]) in self.any(m[2]) else m[0], text)

    def any(self, word: str) -> set[int]:
        return self._exact.get(word) or self._declined.get(word, set())

    def subject(self, word: str) -> int | None:
        return _only(self._exact.get(word, set()))

    def object(self, word: str) -> int | None:
        """Beside a Petr, the object "Petra" is he, since her name would have been declined too."""
        return _only(self._declined.get(word) or self._exact.get(word, set()))


def _only(seats: set[int]) -> int | None:
    return next(iter(seats)) if len(seats) == 1 else None


def _words(text: str) -> list[str]:
    return [word for word in map(folded, _WORD.findall(re.sub("['’\xb4`]", "", text))) if word]


class _Phrase(NamedTuple):
    meaning: str
    seats: tuple[int, ...]
    end: int


def understand(typed: str, names: Names, writer: int) -> Meaning:
    """For a line before the town. Empty if it is not understood."""
    meaning = _understand_one(typed, names, writer)
    if meaning.topic in _QUESTIONS and _is_earnest(typed, names.plain(typed)):
        return _claim_and_question(typed, names, writer) or meaning
    return meaning


def _is_earnest(typed: str, text: str) -> bool:
    return not _NOT_IN_EARNEST.search(re.sub(r"<@!?\d+>", "", typed)) and not _find("unsure", text)


def _understand_one(typed: str, names: Names, writer: int) -> Meaning:
    text, asks = names.plain(typed), "?" in typed
    phrases, called, whole = _read(text, names)
    to = called[0] if called else None
    wish = next((phrase for phrase in phrases if phrase.meaning in _WISHES), None)
    earnest = _is_earnest(typed, text)
    made = [
        (p.meaning.partition("-")[0], s) for p in phrases if p.meaning in _CLAIMS for s in p.seats or [writer]
    ]
    claims = tuple(dict.fromkeys(made))
    # "Petr, jsem Cattani" is said to Petr. Without the comma it may be quoting him.
    quotes = bool(called) and "," not in typed
    stated = claims if earnest and whole and not asks and not quotes and _are_sound(claims, writer) else ()
    if earnest and wish and wish.meaning == "vote":
        return Meaning(stated, "vote", wish.seats[0], to)
    if stated:
        return Meaning(stated, to=to)
    if question := _question(text, names, writer, asks=asks):
        return question
    if not earnest:
        return Meaning()
    # A plain claim with an argument that is not understood is still an accusation.
    blamed = wish.seats if wish else [about for kind, about in claims if kind == "mafia" and "," in typed]
    if not asks and (blamed or wish):
        return Meaning(topic="accuse", about=blamed[0] if blamed else to, to=to)
    return Meaning() if claims else _gist(text, names, asks=asks)


def _claim_and_question(typed: str, names: Names, writer: int) -> Meaning | None:
    """As in "I am Cattani, why me?". In "Petr is mafia, why?" the first words may be the listener's."""
    for stop in reversed(list(re.finditer("[,.!]+", typed))[:MOST_CLAIMS]):
        first, rest = typed[: stop.start()], typed[stop.end() :]
        claims = _understand_one(first, names, writer).claims
        if ("cattani", writer) in claims:
            # A name that ends the claim is that of the one who is asked.
            called = re.fullmatch(r"(.+)[,.!]\s*(\w+)", first)
            rest = f"{called[2]} {rest}" if called and names.any(folded(called[2])) else rest
            question = _question(names.plain(rest), names, writer, asks="?" in rest)
            return question and question._replace(claims=claims)
    return None


def _gist(text: str, names: Names, *, asks: bool) -> Meaning:
    """From a telling word and the names around it. Nothing found this way goes on record."""
    words = text.split()
    named = [(at, word) for at, word in enumerate(words) if _is_a_name(word, names)]
    if _find("not", text) or not 0 < len(named) <= 2:
        return Meaning()
    if len(named) == 2 and any(_phrases(" ".join(words[named[0][0] + 1 : named[1][0]]), 0, names, ["and"])):
        # In "Petr and Eva are odd" neither is spoken to.
        named.pop()
    at, last = named[-1]
    to = _only(names.any(named[0][1])) if len(named) == 2 and named[0][0] == 0 else None
    about = names.object(last) if at else names.subject(last)
    if about and (to or len(named) == 1):
        if at and _find("word-of-voting", " ".join(words[:at])):
            return Meaning(topic="vote", about=about, to=to)
        if not asks and _find("word-of-suspicion", text):
            return Meaning(topic="accuse", about=about, to=to)
    return Meaning()


def _is_a_name(word: str, names: Names) -> bool:
    return bool(names.any(word)) and not any(_phrases(word, 0, names, ["filler", "me"]))


def understand_partner(typed: str, names: Names) -> Meaning:
    """For a line among the mafia."""
    text = names.plain(typed)
    phrases, called, whole = _read(text, names, ("plan",))
    if phrases and not _find("unsure", text):
        return Meaning(topic="plan", about=phrases[0].seats[0], to=called[0] if called else None)
    for meaning, topic in (("who-is-cattani", "cattani"), ("victim", "victim"), ("suspect", "victim")):
        if _find(meaning, text):
            return Meaning(topic=topic, to=_addressee(text.split(), names))
    # A name and nothing else.
    return Meaning(topic="plan", about=called[0]) if whole and len(called) == 1 else Meaning()


def _are_sound(claims: Sequence[tuple[str, int]], writer: int) -> bool:
    sides = [about for assertion, about in claims if assertion != "cattani"]
    return len(claims) <= MOST_CLAIMS and len(sides) == len(set(sides)) and ("mafia", writer) not in claims


def _read(
    text: str, names: Names, meanings: Sequence[str] = (*_CLAIMS, *_WISHES)
) -> tuple[list[_Phrase], list[int], bool]:
    """From the left while it makes sense: the phrases, who is called by name, and whether that is all."""
    phrases: list[_Phrase] = []
    called: list[int] = []
    at = 0
    while at < len(text):
        word = text[at:].partition(" ")[0]
        if phrase := max(_phrases(text, at, names, meanings), key=lambda each: each.end, default=None):
            phrases.append(phrase)
            at = phrase.end + 1
        elif phrases and any(_phrases(text, at, names, ["because"])):
            break
        elif fillers := [filler.end for filler in _phrases(text, at, names, ["filler"])]:
            at = max(fillers) + 1
        elif (seat := _only(names.any(word))) and not called:
            called.append(seat)
            at += len(word) + 1
        else:
            return phrases, called, False
    return phrases, called, True


def _phrases(text: str, at: int, names: Names, meanings: Sequence[str]) -> Iterator[_Phrase]:
    for meaning in meanings:
        for pattern in phrasebook().patterns.get(meaning, ()):
            if found := pattern.match(text, at):
                gaps = [(gap, word) for gap, word in found.groupdict().items() if word]
                seats = [names.object(word) if gap == "whom" else names.subject(word) for gap, word in gaps]
                if None not in seats:
                    yield _Phrase(meaning, tuple(filter(None, seats)), found.end())


def _find(meaning: str, text: str) -> re.Match[str] | None:
    found = (pattern.search(text) for pattern in phrasebook().patterns.get(meaning, ()))
    return max(filter(None, found), key=lambda each: len(each[0]), default=None)


def _question(text: str, names: Names, writer: int, *, asks: bool) -> Meaning | None:
    for topic in _QUESTIONS:
        if not (found := _find(topic, text) or (asks and _find(f"{topic}-if-asked", text))):
            continue
        opinion = _find("opinion-of", text) if topic == "suspect" else None
        word, words = (opinion or found).groupdict().get("whom") or "", text.split()
        about = writer if _find("me", word) else names.object(word)
        # In "is Petr mafia?" and "Petr je mafián?" he is the subject.
        apart = found[0].split() if not _find(topic, text) and topic == "suspect" else [word]
        to = _addressee([each for each in words if each not in apart], names)
        if to is None and topic == "why" and len(found[0].split()) == 2 and about != writer:
            # In "why Luigi" he is the one who is asked.
            return Meaning(topic=topic, to=_only(names.any(word)))
        return Meaning(topic=topic, about=about, to=to)
    return None


def _addressee(words: Sequence[str], names: Names) -> int | None:
    """People call somebody by name at the start of a line, or else at its end, or after a first few words."""
    places = (*words[:2], *words[-1:], *words[2:3])
    return next((_only(names.any(word)) for word in places if _is_a_name(word, names)), None)

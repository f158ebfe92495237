"""Keeps what users wrote as text: no markup, no link, no ping, no line of its own."""

import re
import unicodedata

NAME_LIMIT = 32
# A name's share of a message once escaped, in UTF-16 units. Sixty of them must fit in one embed.
ESCAPED_NAME_LIMIT = 44
COMPUTER_MARK = "🤖"
HOST_MARK = "👑"

_JOINER = "\u200d"
_BREAK = "\u200b"
# discord.py's escape_markdown misses mentions, timestamps and every link but the first.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>]")
_SELF_LINKING = re.compile(
    r"(?<=@)(?=everyone|here)|(?<=:)(?=//)|(?<=discord)(?=(?:app)?\.\w)", re.IGNORECASE
)


def one_line(text: str) -> str:
    """Without line breaks, and without the invisible controls that can reverse the text around them."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    return "".join(c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def escape(text: str) -> str:
    """For the middle of a line: what counts as markup only at its start is left alone."""
    if text.isalnum():
        return text
    return _SELF_LINKING.sub(_BREAK, _MARKUP.sub(r"\\\g<0>", one_line(text)))


def length(text: str) -> int:
    """The longer of the two ways to count, so that a limit holds whichever Discord uses."""
    return len(text.encode("utf-16-le")) // 2


def clean_name(display_name: str) -> str:
    """A person's name as it is stored. It cannot pass for a computer's or the host's."""
    name = one_line(display_name.replace(COMPUTER_MARK, "").replace(HOST_MARK, ""))[:NAME_LIMIT].strip()
    while length(escape(name)) > ESCAPED_NAME_LIMIT:
        name = name[:-2] + "…"
    return name or "?"

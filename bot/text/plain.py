"""Keeps what users wrote as text: no markup, no link, no ping, no line of its own."""

import re
import unicodedata

NAME_LIMIT = 32
# A name's share of a message once escaped, in UTF-16 units. Sixty of them must fit in one embed.
ESCAPED_NAME_LIMIT = 44
COMPUTER_MARK = "🤖"
HOST_MARK = "👑"
NO_NAME = "?"
# Of a name that has to make room for its tag.
SHORTEST_NAME = 8

_JOINER = "\u200d"
_BREAK = "\u200b"
# discord.py's escape_markdown misses mentions, timestamps and every link but the first.
_MARKUP = re.compile(r"[\\*_~`|\[\]<>]")
_SELF_LINKING = re.compile(
    r"(?<=@)(?=everyone|here)|(?<=:)(?=//)|(?<=discord)(?=(?:app)?\.\w)", re.IGNORECASE
)
# What our messages put between names, and letters that show nothing.
_COMMAS = ",\u201a\xb8\u060c\u3001\ufe10\ufe11\ufe50\ufe51\uff0c\uff64"
_DOTS = "·\u2022\u2027\u2219\u22c5\u30fb\uff65\ua78f\u0387"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_NOT_IN_NAMES = re.compile(f"[{COMPUTER_MARK}{HOST_MARK}{_COMMAS}{_DOTS}{_BLANKS}→]\ufe0f?")
_FALSE_TAG = re.compile(r"(?<=[(\uff08])[@\uff20\s\u200d]*[@\uff20]")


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


def quoted(text: str) -> str:
    """Each line in a quotation, where it cannot pass for the bot's own or begin a heading."""
    return "\n".join(f"> {_BREAK}{escape(line)}" for line in text.splitlines())


def length(text: str) -> int:
    """The longer of the two ways to count, so that a limit holds whichever Discord uses."""
    return len(text.encode("utf-16-le")) // 2


def clean_name(display_name: str) -> str:
    """A person's name as it is stored. It cannot pass for a computer, the host, a list or a tagged name."""
    if display_name.isascii() and display_name.isalnum():
        return display_name[:NAME_LIMIT]
    name = _FALSE_TAG.sub("", " ".join(_NOT_IN_NAMES.sub(" ", one_line(display_name)).split()))
    name = name[:NAME_LIMIT].strip()
    while length(escape(name)) > ESCAPED_NAME_LIMIT:
        name = name[:-2] + "…"
    shows = any(unicodedata.category(c)[0] not in "CMZ" for c in name)
    return name if shows else NO_NAME


def tagged(name: str, tag: str) -> str:
    """A clean name with what tells it from a namesake's, in no more room than any name may take."""
    tag = one_line(tag)
    while length(escape(f"{name} ({tag})")) > ESCAPED_NAME_LIMIT:
        if len(name) > SHORTEST_NAME:
            name = name[:-2] + "…"
        else:
            tag = tag[:-2] + "…"
    return f"{name} ({tag})"


def to_copy(typed: str, limit: int) -> str:
    """As a block of code. A form forgets what it has sent, so a refusal gives it back."""
    printable = "".join(c if c != "`" and (c.isprintable() or c == "\n") else " " for c in typed)
    return f"```\n{printable.encode('utf-16-le')[: 2 * limit].decode('utf-16-le', 'ignore')}\n```"

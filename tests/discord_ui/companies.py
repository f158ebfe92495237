"""Reads a table's computers, which are drawn at random, and what they have said."""

import re

_SPEAKER = re.compile(r"^(?:📣 )?\*\*.+? 🤖:\*\* (.+)$", re.MULTILINE)


def computers(message):
    """Their names, in the order in which the message first has them."""
    return list(dict.fromkeys(re.findall(r"(\w+) 🤖", message.text)))


def remarks(table):
    return [words for message in table.messages() for words in _SPEAKER.findall(message.text)]


def sentences(remark):
    """Without the players' names, so that another name does not make another sentence."""
    plain = re.sub(r"[^\w\s.,:;!?*“„] \w+( 🤖)?", "", remark).replace("*", "")
    found = (" ".join(re.findall(r"\w+", each)).lower() for each in re.split(r"[.!?]", plain))
    return [sentence for sentence in found if sentence]

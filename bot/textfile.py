"""Reads the files that people give the bot, whichever editor saved them."""

from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from bot.core.errors import SetupError

# What Notepad and PowerShell write. Windows-1250 is their "ANSI" in Czech and Slovak.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1250"]


def read_text(path: Path, most_bytes: int, kind: str) -> str:
    """With line ends as \\n. `kind` names the file in a refusal, as in "an island"."""
    return str(decoded(path, most_bytes, kind)).replace("\r\n", "\n").replace("\r", "\n")


def decoded(path: Path, most_bytes: int, kind: str) -> CharsetMatch:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise SetupError(f"{path} is over {most_bytes // 1024:,} kB, too big for {kind}.")
    # Kept from judging how the text looks, by which it takes short or odd UTF-8 for Windows-1250.
    text = from_bytes(
        content, cp_isolation=ENCODINGS, threshold=99, steps=1, chunk_size=1, preemptive_behaviour=False
    ).best()
    if text is None or "\0" in str(text):
        raise SetupError(f"{path} is not plain text in one encoding; save it as UTF-8.")
    return text

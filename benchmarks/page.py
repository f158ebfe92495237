"""Keeps docs/figures.md, in which each benchmark rewrites its own section after a run at full size.

A benchmark's docstring gives the section its words: the first paragraph is the heading and the second is
the method. Any further paragraphs are the finer method, which only `--help` shows.
"""

import inspect
import os
import platform
import re
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from benchmarks.speed.figures import NOTHING, Figure

PAGE = Path(__file__).parent.parent / "docs" / "figures.md"
INTRODUCTION = """\
# Figures

The benchmarks write this page. Each rewrites its section after a run at its default size on the real clock,
and its `--help` gives the finer method. Nothing was measured on the live Discord: the bot runs as a process
of its own against the local one, which adds a round trip of 50 ms and shares the machine. Targets stand in
brackets, and p95 is the value that 95 % of the cases stay within. A minor figure stands here only if it is
missed; a run prints them all.
"""
ORDER = """
    emoji deal answer tally calls reactions menus overload-reactions overload-menus throughput open-tables
    busy-restart cpu-per-vote servers endurance rules startup statistics takeover soak secrecy voice set-ups
    computers recorded
""".split()  # noqa: SIM905
_SECTION = re.compile(r"^<!--([\w-]+)-->\n(.*?)(?=^<!--[\w-]+-->$|\Z)", re.M | re.S)
_NO_VALUE = re.compile(rf"^$|{NOTHING}|\bnan\b")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def __str__(self) -> str:
        header, *rows = (f"| {' | '.join(map(str, cells))} |" for cells in (self.header, *self.rows))
        return "\n".join([header, "|---" * len(self.header) + "|", *rows])


# A string is a paragraph.
Part = Figure | Table | str


def parser(module: str, doc: str) -> ArgumentParser:
    """With the whole method as its help, and with --tiny."""
    made = ArgumentParser(f"python -m {module}", description=doc, formatter_class=RawDescriptionHelpFormatter)
    made.add_argument("--tiny", action="store_true", help="only show that it runs, and judge no target")
    return made


def at_full_size(parser: ArgumentParser, options: Namespace, *harmless: str) -> bool:
    """Whether every option has its default, but for those named, which change no figure."""
    defaults = vars(parser.parse_args([]))
    return all(getattr(options, name) == value for name, value in defaults.items() if name not in harmless)


def report(name: str, doc: str, command: str, parts: Sequence[Part], *, full: bool, tiny: bool) -> int:
    """Prints the parts, writes them to the page if the run was `full`, and returns the exit status."""
    print(*parts, sep="\n", flush=True)
    if name not in ORDER:
        raise ValueError(f"{name} has no place in the page's ORDER")
    text = section(doc, command, parts)
    if tiny:
        if lacking := missing(parts):
            print(f"{name} has no value for: {', '.join(lacking)}", file=sys.stderr)
        return int(bool(lacking))
    if full:
        write(name, text)
    return int(any(isinstance(part, Figure) and part.met is False for part in parts))


def missing(parts: Sequence[Part]) -> list[str]:
    lacking = [part.name for part in parts if isinstance(part, Figure) and _NO_VALUE.search(part.value)]
    lacking += [part.header[0] for part in parts if isinstance(part, Table) and not part.rows]
    return lacking if parts else ["anything"]


def section(doc: str, command: str, parts: Sequence[Part]) -> str:
    heading, method, *_ = (*inspect.cleandoc(doc).split("\n\n"), "")
    text = f"## {' '.join(heading.split()).removesuffix('.')}\n\n{method}\n"
    in_a_list = False
    for part in parts:
        if not isinstance(part, Figure):
            text, in_a_list = f"{text}\n{part}\n", False
        elif not part.minor or part.met is False:
            text, in_a_list = text + ("" if in_a_list else "\n") + _line(part), True
    return f"{text}\n`{command}`, {datetime.now(UTC):%Y-%m-%d}, {_machine()}\n"


def write(name: str, text: str) -> None:
    with FileLock(PAGE.with_suffix(".lock")):
        old = PAGE.read_text(encoding="utf-8") if PAGE.exists() else ""
        sections = dict(_SECTION.findall(old)) | {name: text}
        kept = [f"<!--{each}-->\n{sections[each].strip()}\n" for each in ORDER if each in sections]
        draft = PAGE.with_suffix(".new")
        draft.write_text("\n".join([INTRODUCTION, *kept]), encoding="utf-8")
        draft.replace(PAGE)


def _line(figure: Figure) -> str:
    if figure.met is None:
        return f"- {figure.name}: {figure.value}\n"
    return f"- {figure.name}: {figure.value} ({'' if figure.met else '**missed:** '}{figure.target})\n"


def _machine() -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", about.read_text() if about.exists() else "", re.M)
    chip = (
        re.sub(r"\((R|TM)\)| (\d+-Core )?Processor| CPU| @.*", "", model[1]) if model else platform.machine()
    )
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return f"{os.cpu_count()}-core {chip}{load}"

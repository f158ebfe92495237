"""The page that the benchmarks write, and the runner of their tiny versions."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import page, tiny
from benchmarks.speed import __main__ as speed
from benchmarks.speed.figures import Figure, waits

DOC = """The deal

    Ten tables press Start.

    The finer method.
    """
QUICK = Figure("Last card", "80 ms", "under 500 ms", True)


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "PAGE", tmp_path / "figures.md")
    return page.PAGE


def report(name, *parts, full=True, tiny=False):
    return page.report(name, DOC, f"make {name}", parts, full=full, tiny=tiny)


def test_a_section_has_its_method_figures_and_command(path):
    table = page.Table(("Level", "Wins"), [("expert", "50 %")])
    assert report("deal", QUICK._replace(detail="of 10"), Figure("Edits", "3", minor=True), table) == 0
    assert (
        "## The deal\n\nTen tables press Start.\n\n- Last card: 80 ms (under 500 ms)\n\n"
        "| Level | Wins |\n|---|---|\n| expert | 50 % |\n\n`make deal`, 20"
    ) in path.read_text()


def test_a_miss_is_marked_even_if_its_figure_is_minor(path):
    assert report("deal", waits("Last card", [0.1, 2.5], 100, 0.5, minor=True)) == 1
    assert "- Last card: worst 2.5 s (**missed:** under 500 ms)\n" in path.read_text()


def test_a_benchmark_rewrites_only_its_own_section(path):
    report("voice", Figure("Gap", "20 ms"))
    report("deal", Figure("Last card", "70 ms"))
    voice = path.read_text().partition("<!--voice-->")[2]
    report("deal", QUICK)
    deal, _, after = path.read_text().partition("<!--voice-->")
    assert after == voice and "Gap: 20 ms" in voice
    assert "80 ms" in deal and "70 ms" not in deal


def test_benchmarks_that_finish_together_lose_no_section(path):
    with ThreadPoolExecutor(len(page.ORDER)) as pool:
        list(pool.map(lambda name: report(name, QUICK), page.ORDER))
    assert [name for name in page.ORDER if f"`make {name}`" not in path.read_text()] == []


@pytest.mark.parametrize(
    ("arguments", "written"),
    [("", True), ("--tiny", False), ("--virtual", False), ("--tables 5", False), ("--seconds 120", False)],
)
def test_only_a_full_run_on_the_real_clock_is_written(path, monkeypatch, caplog, arguments, written):
    # The benchmark changes this level, and caplog puts it back.
    caplog.set_level("WARNING", "discord")

    async def menus(options):
        """A full evening"""
        return [QUICK]

    monkeypatch.setitem(speed.BENCHMARKS, "menus", menus)
    monkeypatch.setattr(sys, "argv", ["speed", "menus", *arguments.split()])
    assert speed.main() == 0
    assert path.exists() == written


@pytest.mark.parametrize(
    ("arguments", "full"), [("", True), ("--workers 1", True), ("--games 5", False), ("--tiny", False)]
)
def test_any_option_but_a_harmless_one_resizes_a_run(arguments, full):
    parser = page.parser("benchmarks.example", DOC)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, default=2)
    assert page.at_full_size(parser, parser.parse_args(arguments.split()), "workers") == full


@pytest.mark.parametrize(
    ("parts", "status"),
    [([QUICK._replace(met=False)], 0), ([waits("Tally", [], 95)], 1), ([page.Table(["A"], [])], 1), ([], 1)],
)
def test_a_tiny_run_fails_on_a_missing_figure_and_not_on_a_slow_one(parts, status):
    assert report("deal", *parts, full=False, tiny=True) == status


def test_every_section_has_a_tiny_run():
    sections = {"cattani_turn": "secrecy", "set_ups": "set-ups"}
    # The computers' benchmark writes a second section.
    assert sorted([*(sections.get(name, name) for name in tiny.commands()), "recorded"]) == sorted(page.ORDER)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups")
@pytest.mark.parametrize(
    ("code", "patience", "verdict"),
    [("pass", 60, "ran"), ("1 / 0", 60, "ZeroDivisionError"), ("import signal; signal.pause()", 0.1, "hung")],
)
def test_the_runner_reports_a_crash_and_a_hang(capsys, code, patience, verdict):
    assert tiny.passes("example", [sys.executable, "-c", code], patience) == (verdict == "ran")
    assert verdict in capsys.readouterr().out

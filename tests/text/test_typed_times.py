"""Times, lengths, zones and names as people type them."""

import csv
import io
from datetime import datetime

import pytest

from bot.games.mafiani.settings import time_of_day
from bot.text import durations, lookup, spreadsheet, when, zones
from bot.text.catalogue import translator
from bot.text.languages import languages

PRAGUE = zones.zone("Europe/Prague")
FRIDAY = datetime(2027, 1, 8, 18, tzinfo=PRAGUE).timestamp()


@pytest.mark.parametrize(
    ("meant", "spellings"),
    {
        "01-08 20:00": "pátek 20:00|patek 20:00|v pátek ve 20:00|V pátek v 8 večer|pá 20"
        "|Friday 8pm|friday, 8 p.m."
        "|20:00|8pm|dnes večer v 8|tonight at 8|v piatok o 20:00|8.1. 20:00"
        "|za 2 hodiny|in 2 hours|dnes 20.00",
        "01-09 20:00": "tomorrow 8pm|tomorrow at 8|zítra v 8|zítra ve 20|zitra 20.00|zítra 20h|zajtra o 20:00"
        "|v sobotu ve 20 hodin|8pm tomorrow|sobota 20:00|20:00 zítra|so 8:00",
        "01-09 08:00": "zítra v 8 ráno|tomorrow 8am|zítra 08:00",
        "01-09 10:00": "sobota 10:00",
        "01-08 21:00": "friday 21:00-23:00",
        "01-09 17:00": "17:00",
        "01-09 19:30": "sat 7.30pm|so 19:30|zítra v 19.30",
        "01-15 20:00": "příští pátek 20:00|next Friday 8pm|Jan 15 8pm|15. ledna ve 20:00|15/1 20:00",
        "01-15 17:00": "pátek 17:00",
        "02-05 20:00": "5.2. 20:00|5. 2. 20:00|5.2.2027 20:00|5. února 20:00"
        "|2027-02-05 20:00|5. 2. 2027 ve 20 h",
        "01-08 18:30": "za 30 minut|in 30 min",
    }.items(),
)
def test_a_time_is_read_as_it_was_meant(meant, spellings):
    read = {typed: when.parse(typed, FRIDAY, PRAGUE) for typed in spellings.split("|")}
    assert {t: w and f"{w.local:%Y-%m-%d %H:%M}" for t, w in read.items()} == dict.fromkeys(
        read, f"2027-{meant}"
    )
    assert not any(each.weekly for each in read.values())


@pytest.mark.parametrize("typed", ["každý pátek 20:00", "every Friday at 8pm", "každú piatok o 20:00"])
def test_a_weekly_time(typed):
    assert when.parse(typed, FRIDAY, PRAGUE) == (datetime(2027, 1, 8, 20), True)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "pátek",
        "zítra",
        "5.2.",
        "25:00",
        "20:61",
        "blah 20:00",
        "8pm EST",
        "31.2.2027 20:00",
        "9" * 100,
        "in 9999999999 years",
    ],
)
def test_without_a_day_and_an_hour_nothing_is_guessed(typed):
    assert when.parse(typed, FRIDAY, PRAGUE) is None


def test_only_an_american_puts_the_month_first():
    assert when.parse("2/5 8pm", FRIDAY, PRAGUE, month_first=True).local.month == 2
    assert when.parse("2/5 8pm", FRIDAY, PRAGUE).local.month == 5
    assert when.parse("2.5. 20:00", FRIDAY, PRAGUE, month_first=True).local.month == 5


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        *[
            ("45 s", 45),
            ("90s", 90),
            ("1,5 hodiny", 5400),
            ("1h 30min", 5400),
            ("2 Dny", 172800),
            ("10 minút", 600),
        ],
        *[("90", None), ("1h30", None), ("5 weeks", None), ("-5 min", None), ("", None), ("1,000 s", None)],
    ],
)
def test_a_length_needs_its_unit(typed, seconds):
    assert durations.parse(typed) == seconds


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("seconds", [0, 1, 2.5, 150, 300, 5401, 7200, 86400, 5 * 86400, 60060])
def test_a_form_reads_back_the_lengths_that_it_shows(language, seconds):
    assert durations.parse(durations.exact(translator(language), seconds)) == seconds


def test_an_hour_of_the_day():
    assert {time_of_day(each) for each in ("20:00", " 20.00", "20", "8 PM", "20h", "20:00:00", 20)} == {
        "20:00"
    }
    assert [time_of_day(each) for each in ("8", "12am", "24:00", "")] == ["08:00", "00:00", "00:00", None]
    for wrong in ("25", "8:60", "evening"):
        with pytest.raises(ValueError, match="time of day"):
            time_of_day(wrong)


def test_a_zone_goes_by_its_name_or_its_city():
    assert {zones.find(each) for each in ("Europe/Prague", "europe/prague", "Praha", "prague ")} == {
        "Europe/Prague"
    }
    assert (zones.find("new york"), zones.find("Londýn")) == ("America/New_York", "Europe/London")
    assert [zones.find(each) for each in ("GMT+1", "UTC+1", "../../etc/passwd", "")] == [None] * 4
    assert zones.nearest("Bratislvaa") == "Europe/Bratislava"


def test_a_name_is_found_only_when_it_is_sure():
    names = {
        1: ["Jan", "Jan", "honza"],
        2: ["Jana Nováková", "Jana Nováková", "jn"],
        3: ["Žofie", "Žofie", "jan"],
    }
    sure = {"jan": 1, "JANA": 2, "novak": 2, "zofie": 3, "@jan": 3, "honza": 1}
    assert {typed: lookup.find(typed, names) for typed in sure} == {t: ([k], True) for t, k in sure.items()}
    assert lookup.find("ja", names) == ([1, 2], False)
    assert lookup.find("Zofei", names) == ([3], False)
    assert lookup.find("?", names) == ([], False)


def test_a_spreadsheet_keeps_names_as_text():
    risky = ["=1+1", "+420", "-x", "@a", "007", "1.2.", "PRAVDA", "led 5", "Mar1", "\t=x"]
    plain = ["Žofie", "Petr99", 'a;b"c', "Jan"]
    data = spreadsheet.write([[name, 3] for name in risky + plain])
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))
    assert rows == [[name, "3"] for name in [f"'{each}" for each in risky] + plain]

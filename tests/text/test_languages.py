"""A language comes and goes with its folder."""

import asyncio
import shutil
import subprocess
import sys

import aiohttp
import pytest
from pydantic import ValidationError

from bot import showcase
from bot.cli import main
from bot.config import Config
from bot.discord_ui.views.cards import Button
from bot.text import catalogue, languages
from bot.text.catalogue import translator
from tests.mishaps import query
from tests.stage import answered, scenario

SLOVENE = 'name = "Slovenščina"\nflag = "🇸🇮"\nfallback = "cs"\n'
MESSAGES = "button-help = Kako se igra\ncommand-new = nova\n"


def forget_the_folders():
    for remembered in (languages.languages, catalogue._catalogue, translator):
        remembered.cache_clear()


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """A copy of the shipped folders, in their place."""
    monkeypatch.setattr(languages, "LOCALES", shutil.copytree(languages.LOCALES, tmp_path / "locales"))
    yield languages.LOCALES
    forget_the_folders()


def add(locales, code, about=SLOVENE, messages=MESSAGES):
    (locales / code).mkdir()
    (locales / code / "language.toml").write_text(about, "utf-8")
    (locales / code / "few.ftl").write_text(messages, "utf-8")
    forget_the_folders()


@pytest.fixture
def slovene(locales):
    add(locales, "sl")
    return locales / "sl"


@pytest.fixture
def as_in_production(no_fallback_hides_a_mistake, monkeypatch):
    monkeypatch.setattr(catalogue._Catalogue, "report", no_fallback_hides_a_mistake)


@scenario
async def test_a_new_folder_is_offered_in_the_lobby_and_played_with_its_fallback(stage, slovene):
    table = await stage.lobby(4)
    assert "host" in (await answered(table.people[1].select(table.lobby, "Slovenščina"))).text
    assert "Start" in table.fresh(table.lobby).buttons
    await answered(table.people[0].select(table.lobby, "Slovenščina"))
    await asyncio.sleep(3)
    table.lobby = table.fresh(table.lobby)
    assert {"Kako se igra", "Začít hru"} <= set(table.lobby.buttons)
    await table.start()
    await table.sees("1. noc")
    assert query(stage, "SELECT language FROM tables") == [("sl",)]


@scenario(language="sl")
async def test_the_config_may_name_a_new_folder(stage, slovene):
    assert "Kako se igra" in (await stage.lobby(1)).lobby.buttons


def test_the_config_names_the_folders_when_it_refuses(slovene):
    with pytest.raises(ValidationError, match='"sl"'):
        Config(language="xx")


@pytest.mark.slow
def test_the_demo_plays_a_whole_game_in_a_new_folder(slovene):
    script = (
        "import sys, pathlib; from bot.text import languages; languages.LOCALES = pathlib.Path(sys.argv[1]);"
        "from bot.cli import main;"
        "assert not {'fluent', 'pydantic', 'babel'} & set(sys.modules);"
        "main(['demo', '--help']);"
        "sys.exit(main(['demo', '--auto', '--players', '4', '--seed', '1', '--language', 'SL']))"
    )
    (slovene / "more.ftl").write_text("record-title = Zapis igre\n")
    done = subprocess.run(
        [sys.executable, "-c", script, slovene.parent], capture_output=True, encoding="utf-8", check=True
    )
    assert all(words in done.stdout for words in ("|sl]", "1. noc", "Zapis igre"))
    assert len(done.stderr.splitlines()) == 1


def test_the_command_line_refuses_a_language_with_no_folder(capsys):
    assert main(["ostrov", "sheet", "--language", "xx"]) == 2
    assert "'xx' is not one of 'cs', 'en'" in capsys.readouterr().err


@pytest.fixture
def croatian(locales):
    add(locales, "hr", 'name = "Hrvatski"\ndiscord_locales = ["hr"]\n')


@scenario
async def test_a_folder_says_which_discord_locales_pick_it(stage, croatian):
    (group,) = (command for command in stage.world.commands() if command["name"] == "mafiani")
    (new,) = (option for option in group["options"] if option["name"] == "new")
    assert new["name_localizations"].items() >= {"cs": "nová", "hr": "nova"}.items()
    table = await stage.lobby([stage.person(locale="hr")])
    assert {"Kako se igra", "Start"} <= set(table.lobby.buttons)


@scenario
async def test_a_game_and_a_server_whose_language_has_gone_go_on_in_english(stage, slovene):
    query(
        stage, "INSERT INTO server_setups VALUES (?, 'mafiani', 'sl', '{\"trial\": true}', NULL)", stage.guild
    )
    table = await stage.game("mC..")
    assert "Kako se igra" in table.lobby.buttons
    await stage.stop_bot()
    shutil.rmtree(slovene)
    forget_the_folders()
    await stage.start_bot()
    await table.night(1, table.people[:1], table.people[3])
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    assert "trial" in other.lobby.text.lower()
    menu = other.lobby.payload["components"][-1]["components"][0]
    assert [option["label"] for option in menu["options"] if option.get("default")] == ["English"]


@scenario
async def test_the_language_button_of_an_older_lobby_still_switches(stage, monkeypatch):
    def button(say, language, target):
        return Button("Čeština", target._replace(detail="cs"))

    with monkeypatch.context() as older:
        older.setattr("bot.discord_ui.views.lobby_card.language_menu", button)
        table = await stage.lobby(1)
    await table.press(table.people[0], "Čeština")
    assert "English" in (await table.sees("Chybějí ještě 3 hráči")).options


@pytest.mark.parametrize(("code", "found"), [("cs-CZ", "cs"), ("EN-gb", "en"), ("", "en"), ("../cs", "en")])
def test_any_code_finds_a_language(code, found):
    assert languages.nearest(code).code == found


def test_a_language_that_discord_lacks_takes_the_locale_of_its_fallback(slovene):
    assert [language.code for language in languages.chain("sl")] == ["sl", "cs", "en"]
    assert languages.discord_locale("sl") == "cs"


def test_fallbacks_that_go_round_or_nowhere_end_in_english(locales):
    for code, fallback in (("qaa", "qab"), ("qab", "qaa"), ("qac", "xx")):
        add(locales, code, f'fallback = "{fallback}"')
    assert [language.code for language in languages.chain("qaa")] == ["qaa", "qab", "en"]
    assert translator("qac").listing("AB") == "A and B"


def test_missing_messages_fall_back_along_the_chain_and_are_logged_before_any_is_needed(slovene, caplog):
    (slovene.parent / "en" / "new.ftl").write_text("only-english = Hello, { $name }\n")
    say = translator("sl")
    (line,) = (line for line in caplog.messages if "language sl" in line)
    assert {"votes", "only-english"} <= set(line.split())
    assert "button-help" not in line.split()
    caplog.clear()
    said = say("button-help"), say("votes", count=2), say("only-english", name="Ada")
    assert said == ("Kako se igra", "2 hlasy", "Hello, Ada")
    assert caplog.messages == []


def test_a_broken_message_falls_back_and_is_logged_once_by_its_key(locales, as_in_production, caplog):
    add(locales, "sl", messages="table-host = { $name } { $misspelt }\n")
    say = translator("sl")
    caplog.clear()
    for name in ("Ada", "Bob"):
        assert say("table-host", name=name) == translator("cs")("table-host", name=name)
    assert caplog.messages == ["The message table-host is missing or broken in the language sl"]


@scenario(language="sl")
async def test_a_message_that_is_broken_for_one_role_is_logged_only_after_the_game(
    stage, slovene, as_in_production, caplog
):
    (slovene / "more.ftl").write_text("role-cattani-card = { $misspelt }\n")
    forget_the_folders()
    table = await stage.game("mC..")
    cattani = table.people[1]
    await table.sees(translator("cs")("role-cattani-card")[:20], cattani)
    await answered(cattani.click(await table.sees("🃏"), translator("cs")("mafiani-panel")))
    assert "is missing or broken" not in caplog.text
    await table.command(stage.person(manager=True), "stop")
    assert caplog.messages.count("The message role-cattani-card is missing or broken in the language sl") == 1


def test_what_no_language_can_say_is_still_said_somehow(locales, as_in_production, caplog):
    forget_the_folders()
    say = translator("en")
    assert [say("no-such-message", name=name) for name in ("Ada", "Bob")] == ["no-such-message"] * 2
    assert say("table-host") == say("table-host", name="name")
    assert [line.split()[2] for line in caplog.messages] == ["no-such-message", "table-host"]


def test_a_language_without_gentle_words_borrows_them_from_its_fallback(locales):
    add(locales, "sl", messages=MESSAGES + "status-dead = Mrtvi\n")
    say = translator("sl", "gentle")
    assert (say("button-help"), say("status-dead")) == ("Kako se igra", "Mimo hru")
    assert translator("sl")("status-dead") == "Mrtvi"


@pytest.mark.slow
async def test_a_browser_gets_the_demo_and_its_lobby_in_a_language_that_discord_lacks(locales):
    add(locales, "sl", messages=f"{MESSAGES}\ndemo-send = Pošlji\n")
    async with (
        showcase.open_house(0, 4, None, None, {}) as address,
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{address}live?language=sl-SI", origin=address.rstrip("/")) as socket,
        asyncio.timeout(60),
    ):
        _, first = await socket.receive_json(), await socket.receive_json()
        words = first["facts"]["catalogue"]["words"]
        assert (words["send"], words["cancel"]) == ("Pošlji", "Zrušit")
        while "Kako se igra" not in await socket.receive_str():
            pass

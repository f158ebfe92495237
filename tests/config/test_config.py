"""The settings as hosts really write them."""

import os
import re
import sqlite3
import tomllib
from contextlib import closing
from functools import reduce
from pathlib import Path

import pytest

from bot.config import Config, load
from bot.config.file import SIZE_LIMIT
from bot.config.listing import listing
from bot.config.loading import read
from bot.config.mistakes import SETTINGS
from bot.config.readiness import require_token, require_writable_database, speech_warnings
from bot.core.errors import SetupError
from bot.text.languages import languages
from bot.textfile import read_text

# Joined here so that secret scanners do not take it for a real one.
TOKEN = ".".join(["Zm9vYmFyZm9vYmFyZm9vYmFyZm9v", "Gxyzab", "s3cr3t" * 6])
EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
*FIRST, LAST = languages()
OTHERS = ", ".join(f'"{code}"' for code in FIRST)
CZECH = '# Příliš žluťoučký kůň\nlanguage = "cs"\n[storage]\nurl = "sqlite:///městečko.db"\n'


@pytest.fixture(autouse=True)
def empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def loaded(content: str | bytes) -> Config:
    Path("config.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    return read(None)


def complaint(content: str | bytes = "") -> str:
    with pytest.raises(SetupError) as refusal:
        loaded(content)
    assert "\n" not in str(refusal.value)
    return str(refusal.value)


def uncommented_example() -> str:
    return re.sub(r'(?m)^# (\w+ = |[~.]+(""")?$)', r"\1", EXAMPLE.read_text(encoding="utf-8"))


def stored_at(path: str) -> Config:
    return Config.model_validate({"storage": {"url": f"sqlite:///{path}"}})


def test_no_file_means_the_defaults():
    assert read(None) == Config()
    assert Config().storage.path == Path("mafiani.db")


def test_a_named_file_must_exist():
    with pytest.raises(SetupError, match=r"no file other\.toml"):
        load(Path("other.toml"))


def test_a_folder_is_not_a_config_file(tmp_path):
    with pytest.raises(SetupError, match="Cannot read"):
        load(tmp_path)


def test_only_load_looks_at_the_file_and_the_environment(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("MAFIANI_LOG__LEVEL", "debug")
    assert loaded(CZECH).language == "cs"
    for config in (Config(), Config.model_validate({})):
        assert (config.language, config.log.level) == ("auto", "info")
        assert not config.discord.token.get_secret_value()


def test_a_copy_of_the_example_pins_no_default():
    written = tomllib.loads(EXAMPLE.read_text(encoding="utf-8"))
    assert {name: keys for name, keys in written.items() if keys} == {"discord": {"token": ""}}
    assert loaded(EXAMPLE.read_bytes()) == Config()


def test_the_example_shows_the_defaults():
    shown = loaded(uncommented_example())
    for key in SETTINGS:
        default = reduce(getattr, key, Config())
        assert default is None or reduce(getattr, key, shown) == default, key


def test_the_example_explains_every_key():
    uncommented = uncommented_example()
    explained, section, previous = set(), (), ""
    for line in uncommented.splitlines():
        if line.startswith("["):
            section = tuple(line.strip("[]").split("."))
        elif (key := re.match(r"(\w+) = ", line)) and (previous.startswith("#") or " # " in line):
            explained.add((*section, key[1]))
        previous = line
    assert explained == set(SETTINGS)
    assert loaded(uncommented).discord.api_url


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"])
def test_any_editor_may_save_it(encoding, newline):
    config = loaded(CZECH.replace("\n", newline).encode(encoding))
    assert (config.language, config.storage.path.name) == ("cs", "městečko.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("text", ["# ů\n", ".", "~.~\xa0…\n", "„ŠŤ“ ±×§"])
def test_text_is_not_judged_by_how_it_looks(encoding, text):
    Path("odd.txt").write_bytes(text.encode(encoding))
    assert read_text(Path("odd.txt"), 100, "a test") == text


def test_no_break_spaces_count_as_spaces_except_in_quotes():
    config = loaded('[storage]\n\xa0url\xa0=\u200b"sqlite:///a\xa0b.db"\xa0\n')
    assert config.storage.path.name == "a\xa0b.db"


def test_case_and_quoted_numbers_are_forgiven():
    config = loaded(
        'language = " CS "\nlog.level = "Debug"\ndiscord.global_limit = "40"\n'
        '[rules]\nday_seconds = "120"\ngrace_seconds = "2,5"'
    )
    assert (config.language, config.log.level, config.discord.global_limit) == ("cs", "debug", 40)
    assert (config.rules.day_seconds, config.rules.grace_seconds) == (120, 2.5)


@pytest.mark.parametrize("pasted", [TOKEN, f"  {TOKEN}\t", f"Bot {TOKEN}", f" bot  {TOKEN} "])
def test_the_token_is_trimmed(pasted):
    config = loaded(f'discord.token = "{pasted}"')
    assert config.discord.token.get_secret_value() == TOKEN
    assert "s3cr3t" not in repr(config)


@pytest.mark.parametrize("in_file", ["", "old"])
def test_discord_token_wins_over_the_file(monkeypatch, in_file):
    monkeypatch.setenv("DISCORD_TOKEN", f'"{TOKEN}"\n')
    assert loaded(f'discord.token = "{in_file}"').discord.token.get_secret_value() == TOKEN


def test_variables_override_single_keys(monkeypatch):
    monkeypatch.setenv("MAFIANI_RULES__DAY_SECONDS", "90")
    monkeypatch.setenv("MAFIANI_LANGUAGE", "EN")
    monkeypatch.setenv("MAFIANI_DISCORD__TOKEN", "specific")
    monkeypatch.setenv("DISCORD_TOKEN", "general")
    config = loaded('language = "cs"\n[rules]\nday_seconds = 500\nmafia_seconds = 20')
    assert (config.language, config.rules.day_seconds, config.rules.mafia_seconds) == ("en", 90, 20)
    assert config.discord.token.get_secret_value() == "specific"


def test_empty_and_foreign_variables_change_nothing(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("MAFIANI_LANGUAGE", " ")
    monkeypatch.setenv("MAFIANI_SERVICE_HOST", "127.0.0.1")
    config = loaded('language = "cs"\ndiscord.token = "kept"')
    assert (config.language, config.discord.token.get_secret_value()) == ("cs", "kept")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("MAFIANI_RULES__DAY_SECOND", "did you mean MAFIANI_RULES__DAY_SECONDS?"),
        ("MAFIANI_STORAGE_URL", "did you mean MAFIANI_STORAGE__URL?"),
        ("MAFIANI_STORGE__URL", "did you mean MAFIANI_STORAGE__URL?"),
        ("MAFIANI_TOKEN", "did you mean MAFIANI_DISCORD__TOKEN?"),
        ("MAFIANI_XXX__QQQ", "remove it"),
        ("MAFIANI_RULES__DAY_SECONDS", "rules.day_seconds must be a number"),
    ],
)
def test_a_faulty_variable_is_named(monkeypatch, name, advice):
    monkeypatch.setenv(name, TOKEN)
    message = complaint()
    assert message.startswith(name)
    assert advice in message
    assert "s3cr3t" not in message


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ('[discord]\ntokn = "x"', "discord.tokn is not a setting; did you mean discord.token?"),
        ("[Rules]", "did you mean the section [rules]?"),
        ('token = "x"', "token, which goes under [discord]"),
        ('[rules]\nlanguage = "cs"', "language, which goes above the first [section]"),
        ("[log]\nqqq = 1", "use one of level"),
        ("rules = 5", "rules must be a [section]"),
        ('language = "de"', f'language must be "auto", {OTHERS} or "{LAST}"'),
        ("rules.day_seconds = 0", "rules.day_seconds must be at least 1."),
        ("rules.day_seconds = 1e9", "rules.day_seconds must be at most 604800."),
        ("rules.mafia = true", 'rules.mafia must be "quarter" or "balanced", or a whole number.'),
        ("rules.trial = 5", "rules.trial must be true or false."),
        ("rules.roles = 5", "rules.roles must be a list in [brackets]."),
        ('rules.roles = ["judge"]', 'there is no role "judge"; `mafiani roles` lists them'),
        ('_env_file = "x"', "_env_file is not a setting"),
        ('storage.folder = "data"', "storage.folder must be an absolute path"),
        ("rules.day_seconds = nan", "must be a number"),
        ("rules.day_seconds = true", "must be a number"),
        ('rules.day_seconds = "1,800"', "must be a number"),
        ("discord.global_limit = true", "must be a whole number."),
        ("discord.token = 12345", "must be text in quotes"),
        ('discord.token = "a b"', "copy it again"),
        ('discord.api_url = "127.0.0.1:8080"', "like http://"),
        ('discord.api_url = "http://127.0.0.1:port"', "like http://"),
        ('discord.gateway_url = "http://127.0.0.1"', "like ws://"),
        ('storage.url = "sqlite:///:memory:"', "must name a SQLite file"),
        ("discord.shard_ids = [0]", "needs discord.shard_count"),
        ("[discord]\nshard_count = 2\nshard_ids = [2]", "shards from 0 to 1"),
        ("[discord]\nshard_count = 2\nshard_ids = []", "one or more shards"),
        ("[discord]\nshard_count = 2\nshard_ids = [1]", "needs PostgreSQL"),
        ('storage.url = "mafiani.db"', 'write "sqlite:///mafiani.db"'),
        (r'storage.url = "sqlite:///C:\temp\bot.db"', "write the path with /"),
        (r'storage.url = "sqlite:///C:\games\x.db"', "line 1: this is not valid TOML; write /"),
        ("\n\nlanguage = cs\n", "line 3: this is not valid TOML"),
        ('\nlanguage = "cs', "line 2"),
        ("language = „cs“", "straight quotes"),
        ("rules.day_seconds = 1,5", "decimal point"),
        ("```toml\n```", "remove the lines with ```"),
        ("[log]\n[log]\n", "line 2: this key or section is already set"),
        pytest.param("a = " + "[" * 5000, "too deeply nested", id="nested"),
        pytest.param("a = " + "9" * 5000, "too long", id="digits"),
        pytest.param("#" * (SIZE_LIMIT + 1), "too big", id="huge"),
        pytest.param("\n" + "a." * 2000 + "a = 1", "line 2: no setting has more than 100 dots", id="dots"),
        pytest.param('"#".' * 100 + "a = 1", "# is not a setting", id="most dots"),
        pytest.param(f'storage.url = "postgres://{":" * 60_000}"', "at most 2000 characters", id="long"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not plain text"),
        (CZECH.encode("utf-16-le"), "save it as UTF-8"),
    ],
)
def test_a_mistake_gets_its_cause_and_cure(content, advice):
    message = complaint(content)
    assert message.startswith("config.toml")
    assert advice in message


@pytest.mark.parametrize(
    "template",
    [
        *(".".join(key) + ' = "{}"' for key in SETTINGS),
        'discord.tokn = "{}"',
        "discord.token = {}",
        '"{}" = 1',
        "{} = 1",
        "[{0}]\n[{0}]",
        'storage.url = "sqlite:///{}"',
        'storage.url = "postgresql://me:s3cr3t@db/mafiani"',
        'storage.url = "postgresql://db/mafiani?password=s3cr3t&user=me@db"',
        'discord.api_url = "http://me:s3cr3t@127.0.0.1/api?key=s3cr3t"',
    ],
)
def test_a_secret_is_never_shown_wherever_it_was_pasted(template):
    try:
        shown = "\n".join(listing(loaded(template.format(TOKEN))))
    except SetupError as refusal:
        shown = str(refusal)
    assert "s3cr3t" not in shown
    assert TOKEN[:20] not in shown


def test_either_address_may_be_given_alone():
    proxy = loaded('discord.api_url = "http://127.0.0.1:1/api/v10/"').discord
    assert (proxy.api_url, proxy.gateway_url) == ("http://127.0.0.1:1/api/v10", None)
    gateway = loaded('discord.gateway_url = "ws://127.0.0.1:1/gw"').discord
    assert (gateway.api_url, gateway.gateway_url) == (None, "ws://127.0.0.1:1/gw")


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("sqlite:////srv/m.db", Path("/srv/m.db")),
        ("sqlite+aiosqlite:///data/m.db", Path("data/m.db")),
        ("sqlite:///~/m.db", Path.home() / "m.db"),
    ],
)
def test_the_url_gives_the_path(url, path):
    assert loaded(f'storage.url = "{url}"').storage.path == path


def test_the_listing_reads_back_as_the_same_settings():
    config = loaded(CZECH + "[rules]\ngrace_seconds = 2.5")
    assert Config.model_validate(tomllib.loads("\n".join(listing(config)))) == config


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("rules.mafia", "Balanced", "balanced"),
        ("rules.mafia", "3", 3),
        ("rules.trial", "TRUE", True),
        ("rules.roles", "Doctor", ("doctor",)),
        ("rules.roles", "doctor, WITCH", ("doctor", "witch")),
        ("rules.roles", '["doctor", "witch"]', ("doctor", "witch")),
        ("rules.roles", "[]", ()),
        ("storage.lease_seconds", "4,5", 4.5),
        ("ostrov.points", "0,1,2,3,4,5,6,7", (0, 1, 2, 3, 4, 5, 6, 7)),
    ],
)
def test_text_is_read_alike_in_the_file_and_in_a_variable(monkeypatch, key, typed, meant):
    assert reduce(getattr, key.split("."), loaded(f"{key} = '{typed}'")) == meant
    monkeypatch.setenv("MAFIANI_" + key.replace(".", "__").upper(), typed)
    assert reduce(getattr, key.split("."), loaded("")) == meant


def test_every_key_has_its_variable(monkeypatch):
    expected = loaded(uncommented_example())
    for key in SETTINGS:
        value = reduce(dict.get, key, tomllib.loads(uncommented_example()))
        monkeypatch.setenv("MAFIANI_" + "__".join(key).upper(), str(value))
    assert loaded("") == expected


def test_notepads_hidden_extension_is_pointed_out():
    Path("config.toml.txt").touch()
    with pytest.raises(SetupError, match=r"rename config\.toml\.txt"):
        require_token(load(None), None)


def test_probing_the_database_changes_nothing(tmp_path):
    with closing(sqlite3.connect("old.db")) as database:
        database.execute("create table games (id)")
    before = Path("old.db").read_bytes()
    require_writable_database(stored_at("old.db"))
    require_writable_database(stored_at("new.db"))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old.db": before}


@pytest.mark.parametrize(
    ("path", "cause"),
    [("nowhere/m.db", "does not exist"), ("notes.txt", "not a SQLite database"), (".", "not a SQLite")],
)
def test_an_unusable_database_is_reported(path, cause):
    Path("notes.txt").write_text("milk, eggs")
    with pytest.raises(SetupError, match=cause):
        require_writable_database(stored_at(path))


def test_a_read_only_folder_is_reported(monkeypatch):
    # chmod would not stop root, which CI is.
    def refuse(*arguments):
        raise OSError(30, "Read-only file system")

    with monkeypatch.context() as patch, pytest.raises(SetupError, match="Read-only file system"):
        patch.setattr(os, "open", refuse)
        require_writable_database(Config())


@pytest.mark.parametrize(
    "written",
    ['{ en = "en_GB-alan-low" }', '{ EN = " en_GB-alan-low.onnx" }', '"en=en_GB-alan-low"'],
)
def test_a_voice_is_replaced_for_one_language(written):
    config = loaded(f"[speech]\nvoices = {written}")
    assert config.speech.voice_names["en"] == "en_GB-alan-low"
    assert config.speech.voice_names["cs"] == "cs_CZ-jirka-medium"
    assert Config.model_validate(tomllib.loads("\n".join(listing(config)))) == config


@pytest.mark.parametrize("text", ["cs=a, en=b", '{"cs": "a", "en": "b"}'])
def test_voices_come_from_a_variable(text, monkeypatch):
    monkeypatch.setenv("MAFIANI_SPEECH__VOICES", text)
    assert read(None).speech.voices == {"cs": "a", "en": "b"}


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ('voices = { xx = "a" }', "speech.voices must have only the bot's languages"),
        ('voices = { en = "../a" }', "a path goes in speech.folder"),
        ('voices = "en_GB-alan-low"', "speech.voices must be a table"),
        ('folder = "voices"', "speech.folder must be an absolute path"),
    ],
)
def test_a_mistake_about_speech_names_its_cure(line, cure):
    assert cure in complaint(f"[speech]\n{line}")


def test_a_voice_that_cannot_be_had_is_found_out_offline(tmp_path):
    def warnings(**speech):
        return list(speech_warnings(Config(speech=speech)))

    for name in Config().speech.voice_names.values():
        (tmp_path / f"{name}.onnx").touch()
        (tmp_path / f"{name}.onnx.json").touch()
    assert (
        warnings() == warnings(folder=str(tmp_path)) == warnings(enabled=False, voices={"en": "mine"}) == []
    )
    assert "is not the name of a Piper voice" in warnings(voices={"en": "mine"})[0]
    assert "has no readable mine.onnx" in warnings(voices={"en": "mine"}, folder=str(tmp_path))[0]

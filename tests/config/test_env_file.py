"""The .env file as people write it, and where it stands among the other settings."""

import os
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import env_file, load
from bot.core.errors import SetupError

# Joined here so that secret scanners do not take it for a real one.
TOKEN = ".".join(["Zm9vYmFyZm9vYmFyZm9vYmFyZm9v", "Gxyzab", "s3cr3t" * 6])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def token_from(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load(None).discord.token.get_secret_value()


def test_tests_start_where_no_developer_keeps_settings():
    assert not Path.cwd().samefile(Path(__file__).parents[2])
    assert not load(None).discord.token.get_secret_value()


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "export DISCORD_TOKEN='{}'",
        "  DISCORD_TOKEN = {}  # mine",
        "DISCORD_TOKEN\xa0=\xa0{}\xa0",
        "discord_token=Bot {}",
        "MAFIANI_DISCORD__TOKEN={}\nDISCORD_TOKEN=general",
        "DISCORD_TOKEN=old\n#DISCORD_TOKEN=older\nDISCORD_TOKEN={}",
        "PORT=1\nLANGUAGE=de\nno key at all\nA=${{A}}\nA='x' y\nOLD_DISCORD_TOKEN=x\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_read_however_it_is_written(folder, capsys, caplog, line):
    assert token_from(line.format(TOKEN)) == TOKEN
    assert capsys.readouterr().err + caplog.text == ""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_any_editor_may_save_it(folder, encoding, newline):
    text = f"DISCORD_TOKEN={TOKEN}\n# Kůň\nMAFIANI_STORAGE__URL=sqlite:///věž.db\n"
    assert token_from(text.replace("\n", newline).encode(encoding)) == TOKEN
    assert load(None).storage.path == folder / "věž.db"


def test_the_environment_wins_then_env_beside_the_file_then_env_here_then_the_file(folder, monkeypatch):
    keys = ["deal", "day", "debate", "grace"]
    lines = [f"MAFIANI_RULES__{key.upper()}_SECONDS" for key in keys]
    Path("etc").mkdir()
    monkeypatch.setenv(lines[0], "1")
    Path("etc/.env").write_text("".join(f"{line}=2\n" for line in lines[:2]))
    Path(".env").write_text("".join(f"{line}=3\n" for line in lines[:3]))
    Path("etc/bot.toml").write_text("".join(f"rules.{key}_seconds = 4\n" for key in keys))
    rules = load(Path("etc/bot.toml")).rules
    assert [getattr(rules, f"{key}_seconds") for key in keys] == [1, 2, 3, 4]


def test_either_name_in_the_environment_wins_and_an_empty_one_does_not(folder, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert token_from("MAFIANI_DISCORD__TOKEN=file") == "file"
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    assert token_from("MAFIANI_DISCORD__TOKEN=file") == "environment"


def test_nothing_from_it_reaches_the_environment(folder):
    before = dict(os.environ)
    token_from(f"DISCORD_TOKEN={TOKEN}\nHTTPS_PROXY=x")
    assert os.environ == before


def test_a_virtual_environment_of_that_name_is_passed_over(folder):
    Path(".env").mkdir()
    assert load(None).language == "auto"


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ("MAFIANI_TOKEN=@", ": MAFIANI_TOKEN is not a setting; did you mean MAFIANI_DISCORD__TOKEN?"),
        ("MAFIANI_QQQ=@", ": MAFIANI_QQQ is not a setting; remove it"),
        ("MAFIANI_LANGUAGE=@", ': MAFIANI_LANGUAGE: language must be "auto"'),
        ("MAFIANI_DISCORD__SHARD_COUNT=2\nMAFIANI_DISCORD__SHARD_IDS=0", ": MAFIANI_DISCORD__SHARD_IDS: "),
        ("DISCORD_TOKEN=„@“", ": DISCORD_TOKEN: discord.token has a space or a stray character"),
        ('A=1\n\n\nDISCORD_TOKEN="@\n', ", line 4: write NAME=value"),
        ("DISCORD_TOKEN: @", ", line 1: write NAME=value"),
        ("MAFIANI_DISCORD__TOKEN:@", ", line 1: write NAME=value"),
        ("set DISCORD_TOKEN=@", ", line 1: write NAME=value"),
        ('$env:DISCORD_TOKEN="@"', ", line 1: write NAME=value"),
        ('A="open\nDISCORD_TOKEN="@"', ", line 1: write NAME=value"),
        ("A=@\nDISCORD_TOKEN=${A}", ", line 2: ${…} is not filled in"),
        ("A=1\nD\0I\0S\0", " is not plain text in one encoding; save it as UTF-8"),
        pytest.param("#" * (env_file.SIZE_LIMIT + 1), " is over 64 kB", id="huge"),
    ],
)
def test_a_mistake_names_its_place_and_no_value(folder, content, advice):
    with pytest.raises(SetupError) as refusal:
        token_from(content.replace("@", TOKEN))
    assert str(refusal.value).startswith(f"{folder / '.env'}{advice}")
    assert "s3cr3t" not in str(refusal.value)


def test_check_names_the_files_that_it_read(folder, capsys):
    Path("config.toml").touch()
    token_from(f"DISCORD_TOKEN={TOKEN}")
    assert main(["check"]) == 0
    assert capsys.readouterr().out.startswith(
        f"# From the environment, then {folder / '.env'}, then {folder / 'config.toml'}, then the defaults\n"
    )


def test_notepads_hidden_extension_is_pointed_out(folder, capsys):
    Path(".env.txt").touch()
    assert main(["check"]) == 2
    assert ".env.txt to .env" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("blank", ["", "DISCORD_TOKEN=\n"])
def test_saving_the_token_keeps_the_rest_of_the_file(folder, encoding, blank):
    rest = "# Kůň\nOTHER='a b' # theirs\nnot a binding"
    Path(".env").write_text(blank + rest, encoding=encoding)
    env_file.save_token(Path(".env"), TOKEN)
    line = f"DISCORD_TOKEN='{TOKEN}'\n"
    assert Path(".env").read_text(encoding=encoding) == (line + rest if blank else f"{rest}\n{line}")
    assert load(None).discord.token.get_secret_value() == TOKEN
    assert os.listdir() == [".env"]  # noqa: PTH208


def test_a_variable_does_not_hide_a_section_that_is_written_as_a_value(folder, monkeypatch):
    # The shipped unit and image set this variable.
    monkeypatch.setenv("MAFIANI_STORAGE__FOLDER", str(folder))
    Path("config.toml").write_text('storage = "postgresql://host/mafiani"')
    with pytest.raises(SetupError, match=r"^config.toml: storage must be a \[section\]"):
        load(None)

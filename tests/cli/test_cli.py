"""The command line, with stand-ins for the bot and the demo so that nothing connects anywhere."""

import io
import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from unittest.mock import Mock

import pytest

import bot
from bot.cli import main
from bot.core.errors import SetupError

TOKEN = ".".join(["Zm9vYmFyZm9vYmFyZm9vYmFyZm9v", "Gxyzab", "s3cr3t" * 6])
SCRIPT = "import sys; from bot.cli import main; sys.exit(main())"


@pytest.fixture(autouse=True)
def wiring(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Mock:
    monkeypatch.chdir(tmp_path)
    # Under pytest -s it would be the developer's terminal.
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    stand_ins = Mock()
    for name in ("app", "showcase"):
        monkeypatch.setitem(sys.modules, f"bot.{name}", getattr(stand_ins, name))
        monkeypatch.setattr(bot, name, getattr(stand_ins, name), raising=False)
    monkeypatch.setattr("bot.logs.configure", stand_ins.configure_logs)
    return stand_ins


def only_line(text: str) -> str:
    [line] = text.splitlines()
    return line


def in_a_process(*arguments: str, stdout: int = subprocess.PIPE, **variables: str):
    return subprocess.run(
        [sys.executable, "-c", SCRIPT, *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, **variables},
        check=False,
    )


def test_run_needs_only_the_token(wiring, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert main(["run"]) == 0
    assert [name for name, _, _ in wiring.mock_calls] == ["configure_logs", "app.run"]
    assert wiring.app.run.call_args.args[0].discord.token.get_secret_value() == TOKEN


def test_run_takes_a_named_file(wiring):
    Path("config.toml").write_text("broken")
    Path("other.toml").write_text('discord.token = "x"\nlog.level = "debug"')
    assert main(["run", "--config", "other.toml"]) == 0
    wiring.configure_logs.assert_called_once_with("debug", as_json=False)


@pytest.mark.parametrize("command", ["run", "check"])
def test_a_missing_token_is_one_line(wiring, capsys, command):
    assert main([command]) == 2
    assert "DISCORD_TOKEN" in only_line(capsys.readouterr().err)
    wiring.app.run.assert_not_called()


def test_the_bots_own_refusal_is_one_line(wiring, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    wiring.app.run.side_effect = SetupError("Discord rejected the token; reset it.")
    assert main(["run"]) == 2
    assert capsys.readouterr().err == "Discord rejected the token; reset it.\n"


def test_check_lists_the_settings_and_creates_nothing(wiring, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("MAFIANI_RULES__DAY_SECONDS", "123")
    assert main(["check"]) == 0
    shown = capsys.readouterr()
    assert {"day_seconds = 123", "# token is set"} <= set(shown.out.splitlines())
    assert "s3cr3t" not in shown.out + shown.err
    assert not list(tmp_path.iterdir())
    assert not wiring.mock_calls


def test_check_reports_a_database_that_cannot_be_written(monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("MAFIANI_STORAGE__URL", "sqlite:///nowhere/m.db")
    assert main(["check"]) == 2
    assert "nowhere does not exist" in only_line(capsys.readouterr().err)


def test_the_demo_reads_no_settings(wiring, monkeypatch):
    Path("config.toml").write_text("broken")
    monkeypatch.setenv("MAFIANI_LANGUAGE", "broken")
    assert main(["demo"]) == main(["demo", "--auto"]) == 0
    wiring.showcase.visit.assert_called_once_with(port=0, players=7, seed=None, language=None)
    wiring.showcase.auto.assert_called_once_with(players=7, seed=None, language="en")


def test_the_demo_takes_its_options(wiring):
    options = ["--players", "60", "--seed", "0", "--language", "CS"]
    assert main(["demo", "--port", "8123", *options]) == main(["demo", "--auto", *options]) == 0
    wiring.showcase.visit.assert_called_once_with(port=8123, players=60, seed=0, language="cs")
    wiring.showcase.auto.assert_called_once_with(players=60, seed=0, language="cs")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chek"], "Did you mean 'check'?"),
        (["check", "--confg", "x"], "--config"),
        (["check", "--config"], "requires an argument"),
        (["check", "--config", "two\nlines.toml"], r"no file two\nlines.toml"),
        (["demo", "--players", "3"], "from 4 to 60"),
        (["demo", "--players", "61"], "from 4 to 60"),
        (["demo", "--port", "70000"], "from 0 to 65535"),
        (["demo", "--seed", "many"], "--seed"),
        (["demo", "--language", "de"], "'cs', 'en'"),
        (["run", TOKEN], "***"),
        (["run", "--config", TOKEN], "no file ***"),
    ],
)
def test_a_usage_error_is_one_line(wiring, capsys, arguments, cause):
    assert main(arguments) == 2
    line = only_line(capsys.readouterr().err)
    assert cause in line
    assert "s3cr3t" not in line
    assert not wiring.mock_calls


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"mafiani {metadata.version('mafiani')}\n"


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_help_names_the_commands(capsys, arguments):
    assert main(arguments) == 0
    assert {"run", "check", "demo", "odds"} <= set(capsys.readouterr().out.split())


def test_help_loads_nothing_slow():
    imports = in_a_process("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode().split()
    assert "typer" in imports
    assert not {
        "discord",
        "sqlalchemy",
        "aiohttp",
        "bot.config",
        "bot.games",
        "pydantic",
        "dotenv",
        "charset_normalizer",
    } & set(imports)


@pytest.mark.matrix
@pytest.mark.parametrize("command", ["--help", "check"])
def test_a_console_without_czech_still_gets_its_answer(command):
    Path("config.toml").write_text('discord.token = "x"\nstorage.url = "sqlite:///věž.db"', encoding="utf-8")
    finished = in_a_process(command, PYTHONIOENCODING="ascii")
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert b"mafiani" in finished.stdout


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("command", "token", "status", "complaints"),
    [("--help", "", 0, 0), ("check", "x", 0, 0), ("check", "", 2, 1)],
)
def test_a_closed_pipe_changes_no_verdict(command, token, status, complaints):
    reader, writer = os.pipe()
    os.close(reader)
    finished = in_a_process(command, stdout=writer, DISCORD_TOKEN=token)
    os.close(writer)
    assert (finished.returncode, len(finished.stderr.splitlines())) == (status, complaints)

"""`mafiani run` with no token, at a real terminal. A stand-in for the bot says which token it was given."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")

TOKEN = ".".join(["Zm9vYmFyZm9vYmFyZm9vYmFyZm9v", "Gxyzab", "s3cr3t" * 6])
SCRIPT = f"""
import fcntl, signal, sys, termios, types, bot.cli
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal({signal.SIGINT.value}, signal.default_int_handler)
bot.app = sys.modules["bot.app"] = types.ModuleType("app")
bot.app.run = lambda config: print("Running:", config.discord.token.get_secret_value() == {TOKEN!r})
sys.exit(bot.cli.main())
"""
PASTE, SAVE = "(it will not show): ", "[Y/n]: "


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def terminal(*options):
    ours, theirs = os.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = [sys.executable, "-c", SCRIPT, "run", *options]
    with subprocess.Popen(command, start_new_session=True, **ends) as process:
        os.close(theirs)
        try:
            yield process, ours
        finally:
            process.kill()
            os.close(ours)


def wait_until_reading(process):
    """Python overlooks a Ctrl-C in the instant between its prompt and its read, which no person can hit."""
    while not subprocess.check_output(["ps", "-o", "stat=", "-p", str(process.pid)]).strip().startswith(b"S"):
        pass


def session(*answers, options=()):
    """Answers each prompt in turn, and gives the exit status and all that the screen showed."""
    screen = b""
    with terminal(*options) as (process, line):
        for prompt, typed in answers:
            start = len(screen)
            while prompt.encode() not in screen[start:]:
                screen += os.read(line, 4096)
            wait_until_reading(process)
            os.write(line, typed.encode())
        with suppress(OSError):
            while more := os.read(line, 4096):
                screen += more
        assert b"s3cr3t" not in screen
        assert b"Traceback" not in screen
        return process.wait(), screen.decode()


@pytest.mark.slow
def test_the_token_is_asked_for_unseen_and_saved_so_that_it_is_not_asked_for_again():
    status, screen = session((PASTE, f"{TOKEN}\n"), (SAVE, "\n"))
    assert status == 0
    assert "https://discord.com/developers/applications" in screen
    assert screen.endswith("Running: True\r\n")
    assert Path(".env").stat().st_mode & 0o777 == 0o600
    assert session() == (0, "Running: True\r\n")


def test_it_is_saved_beside_the_config_file_among_what_is_there_and_for_the_owner_only():
    Path("etc").mkdir()
    Path("etc/bot.toml").touch()
    Path("etc/.env").write_text("OTHER=1\nnot a binding\n")
    Path("etc/.env").chmod(0o644)
    _, screen = session((PASTE, f" Bot {TOKEN}\n"), (SAVE, "y\n"), options=["--config", "etc/bot.toml"])
    assert "dotenv" not in screen
    assert Path("etc/.env").read_text() == f"OTHER=1\nnot a binding\nDISCORD_TOKEN='{TOKEN}'\n"
    assert Path("etc/.env").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_what_is_no_token_is_asked_for_again_and_saving_may_be_declined():
    _, screen = session((PASTE, "s3cr3t\n"), (PASTE, f"{TOKEN * 2}\n"), (PASTE, f"{TOKEN}\n"), (SAVE, "n\n"))
    assert screen.count("That is not a bot token") == 2
    assert screen.endswith("Running: True\r\n")
    assert not Path(".env").exists()


@pytest.mark.slow
def test_the_bot_starts_even_if_saving_fails():
    Path(".env").mkdir()
    mode = Path(".env").stat().st_mode
    _, screen = session((PASTE, f"{TOKEN}\n"), (SAVE, "y\n"))
    assert "could not be saved" in screen
    assert screen.endswith("Running: True\r\n")
    assert Path(".env").stat().st_mode == mode


@pytest.mark.matrix
@pytest.mark.parametrize(
    "answers",
    [[(PASTE, "\n")], [(PASTE, "\x03")], [(PASTE, "\x04")], [(PASTE, f"{TOKEN}\n"), (SAVE, "\x03")]],
    ids=["Enter", "Ctrl-C", "Ctrl-D", "Ctrl-C later"],
)
def test_giving_up_ends_with_the_usual_advice(answers):
    status, screen = session(*answers)
    assert status == 2
    assert screen.splitlines()[-1].startswith("There is no bot token; ")
    assert not Path(".env").exists()

"""A relative storage.url leads to the same database wherever the bot is started."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import load

CONFIG = "../home/config.toml"


@pytest.fixture(autouse=True)
def started_elsewhere(tmp_path, monkeypatch):
    for name in ("home", "elsewhere"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    Path(CONFIG).write_text('discord.token = "x"\nstorage.url = "sqlite:///mafiani.db"')


@pytest.mark.parametrize(("present", "used"), [(None, "home"), ("home", "home"), ("elsewhere", "elsewhere")])
def test_it_is_sought_beside_the_file_and_then_here_and_made_beside_the_file(tmp_path, capsys, present, used):
    if present:
        (tmp_path / present / "mafiani.db").touch()
    assert main(["check", "--config", CONFIG]) == 0
    assert f'url = "sqlite:///{(tmp_path / used).as_posix()}/mafiani.db"' in capsys.readouterr().out


@pytest.mark.parametrize("command", ["check", "db backup", "db copy postgresql:///unused"])
def test_two_databases_are_refused_and_both_named(tmp_path, capsys, command):
    both = [tmp_path / name / "mafiani.db" for name in ("home", "elsewhere")]
    for path in both:
        path.touch()
    assert main([*command.split(), "--config", CONFIG]) == 2
    assert capsys.readouterr().err.startswith(f"There are two databases, {both[0]} and {both[1]}; ")


def test_two_names_of_one_file_are_one_database(tmp_path):
    (tmp_path / "home/mafiani.db").touch()
    Path("mafiani.db").hardlink_to(tmp_path / "home/mafiani.db")
    assert load(Path(CONFIG)).storage.path == tmp_path / "home/mafiani.db"


def test_an_absolute_path_settles_it(tmp_path, monkeypatch):
    for name in ("home", "elsewhere"):
        (tmp_path / name / "mafiani.db").touch()
    monkeypatch.setenv("MAFIANI_STORAGE__URL", f"sqlite:///{tmp_path}/elsewhere/mafiani.db")
    assert load(Path(CONFIG)).storage.path == tmp_path / "elsewhere/mafiani.db"


def test_a_backup_finds_the_database_from_another_folder(tmp_path, capsys):
    with closing(sqlite3.connect(tmp_path / "home/mafiani.db")) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '1' AS version_num")
    assert main(["db", "backup", "--config", CONFIG]) == 0
    assert capsys.readouterr().out.startswith(f"Backed up to {tmp_path / 'home' / 'mafiani-'}")

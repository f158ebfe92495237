import json

import pytest
from PIL import Image

from bot.cli import main

PERFECT = "~~FFF~~\n~..FFF~\nHWWWWFF\nHHWWW.M\nHH.W.MM\n~HHHMM~\n~~MMM~~\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_score_forgives_case_spaces_a_bom_and_crlf(tmp_path, capsys, encoding):
    (tmp_path / "island.txt").write_bytes(" ".join(PERFECT.lower()).replace("\n", "\r\n").encode(encoding))
    assert main(["ostrov", "score", "island.txt", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == 20 + 20 + 20 + 20


@pytest.mark.parametrize(("sea", "warned"), [("~", False), (" ", True)])
def test_land_that_differs_from_the_outline_is_scored_with_a_warning(tmp_path, capsys, sea, warned):
    (tmp_path / "island.txt").write_text(PERFECT.replace("~", sea))
    assert main(["ostrov", "score", "island.txt", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["total"] == (64 if warned else 80)
    assert ("differs from the configured outline, first at A1" in err) == warned


def test_the_score_table_comes_from_the_config(tmp_path, capsys):
    (tmp_path / "island.txt").write_text(PERFECT)
    (tmp_path / "config.toml").write_text("[ostrov]\npoints = [0, 1, 2, 3, 4, 5, 6, 7]")
    assert main(["ostrov", "score", "island.txt"]) == 0
    assert capsys.readouterr().out.endswith(" 28  in total\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "Cannot read"), ("..\n.L", "'L' on line 2"), ("", "no land"), ("." * 20_000, "too big")],
)
def test_a_bad_island_is_one_line(tmp_path, capsys, content, cause):
    if content is not None:
        (tmp_path / "island.txt").write_text(content)
    assert main(["ostrov", "score", "island.txt"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_sheet_is_a4(tmp_path):
    assert main(["ostrov", "sheet"]) == main(["ostrov", "sheet", "a.png", "--language", "cs"]) == 0
    assert (tmp_path / "ostrov70.pdf").read_bytes().startswith(b"%PDF")
    with Image.open(tmp_path / "a.png") as page:
        assert page.height / page.width == pytest.approx(297 / 210, abs=0.005)
    assert main(["ostrov", "sheet", "a.txt"]) == 2


def test_the_sheet_shades_a_sea_that_has_land_all_round_it(tmp_path):
    (tmp_path / "config.toml").write_text('[ostrov]\nisland = "...\\n.~.\\n..."')
    assert main(["ostrov", "sheet", "a.png"]) == 0
    with Image.open(tmp_path / "a.png") as page:
        lake, land = (page.convert("L").getpixel((page.width // 2, y)) for y in (875, 500))
    assert lake < 220 < land

"""The small pictures of nightfall, morning and the verdict."""

from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.discord_ui.api.permissions import INVITE
from bot.pictures import thumbnails
from bot.text.catalogue import translator
from tests.stage import scenario, until
from tests.stored_games import stored_game

BRISK = {"deal_seconds": 1, "cattani_seconds": 2, "mafia_seconds": 4, "day_seconds": 5}
# Seat 1 is a mafioso, and seat 3 an honest player.
CAST = "mC....m"


async def a_round(stage, suspect=0):
    """From a verdict to the next morning, which has no victim."""
    table = await stored_game(stage, CAST, until="execute1")
    await table.vote(await table.ballot(1), {table.people[1]: table.people[suspect]})
    await table.ballot(2)
    return table


def shown(table):
    return [file["filename"] for message in table.messages() for file in message.payload["attachments"]]


def test_every_picture_is_light_square_described_and_unlike_the_others():
    pictures = thumbnails.drawn()
    assert len(set(pictures.values())) == len(thumbnails.PAINTERS)
    for name, data in pictures.items():
        assert len(data) < 8000
        assert Image.open(BytesIO(data)).size == (240, 240)
        assert f"thumbnail-{name.rstrip('-0123456789')}" in translator("en").keys


@scenario(rules=BRISK)
async def test_a_picture_goes_in_the_corner_of_its_message_by_the_same_call(stage, monkeypatch):
    # Nothing can be drawn once the bot has started.
    monkeypatch.setattr(thumbnails, "Canvas", None)
    table = await a_round(stage)
    assert shown(table) == ["gallows-hat.webp", "night-2.webp", "sunrise.webp"]
    verdict = await table.sees("was executed")
    [picture], [embed] = verdict.payload["attachments"], verdict.payload["embeds"]
    assert picture["filename"] in embed["thumbnail"]["url"]
    assert "image" not in embed
    assert picture["description"] == "A mafioso's hat lies under the gallows at sunset."
    assert stage.world.file(picture["url"]) == thumbnails.drawn()["gallows-hat"]
    assert [r.method for r in stage.local.requests if picture["filename"] in str(r.body)] == ["POST"]


@pytest.mark.slow
@scenario(rules=BRISK | {"reveal": "nothing"})
async def test_the_picture_tells_no_side_that_the_verdict_keeps_back(stage):
    assert shown(await a_round(stage))[0] == "gallows.webp"


@pytest.mark.slow
@scenario(rules=BRISK | {"tone": "gentle"})
async def test_a_gentle_table_has_pictures_of_its_own(stage):
    assert shown(await a_round(stage, suspect=2)) == ["ferry.webp", "rooftop-2.webp", "sunrise.webp"]


@pytest.mark.slow
@scenario(rules=BRISK | {"tone": "plain"})
async def test_a_plain_table_has_none(stage):
    assert shown(await a_round(stage)) == []


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_without_attach_files_no_picture_is_tried(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~discord.Permissions.attach_files.flag)
    table = await a_round(stage)
    assert "thumbnail" not in (await table.sees("was executed")).payload["embeds"][0]
    assert not [request for request in stage.local.requests if request.status == 403]


@pytest.mark.slow
@pytest.mark.parametrize(("status", "code"), [(403, 50013), (413, 40005), (503, 0)])
@scenario(rules=BRISK)
async def test_a_picture_gets_one_try_and_the_message_goes_out_without_it(stage, status, code):
    table = await stored_game(stage, CAST, until="execute1")
    await table.vote(await table.ballot(1), {table.people[1]: table.people[0]})
    await table.sees("Last call")
    stage.local.faults.fail("POST", f"/channels/{table.channel}/messages", status=status, code=code)
    await table.ballot(2)
    assert len(table.find("was executed")) == 1
    assert shown(table) == ["night-2.webp", "sunrise.webp"]


def test_a_failed_drawing_costs_only_its_own_picture(monkeypatch, caplog):
    painters = {"grave": lambda canvas: 1 / 0, "scales": thumbnails.PAINTERS["scales"]}
    monkeypatch.setattr(thumbnails, "PAINTERS", painters)
    assert list(thumbnails.drawn.__wrapped__()) == ["scales"]
    assert "grave" in caplog.text


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_a_message_whose_picture_is_missing_still_goes_out(stage, monkeypatch):
    monkeypatch.delitem(thumbnails.drawn(), "gallows-hat")
    table = await a_round(stage)
    assert table.find("was executed")
    assert shown(table) == ["night-2.webp", "sunrise.webp"]


@pytest.mark.slow
@scenario
async def test_an_edit_keeps_the_picture_and_does_not_upload_it_again(stage):
    table = await stage.game("mC....")
    nightfall = await table.sees("Cattani wakes")
    await table.control(table.people[0], "Pause")
    await until(lambda: table.fresh(nightfall).text != nightfall.text)
    edited = table.fresh(nightfall).payload
    assert [file["filename"] for file in edited["attachments"]] == ["night-1.webp"]
    assert edited["embeds"][0]["thumbnail"] == nightfall.payload["embeds"][0]["thumbnail"]
    assert [r.method for r in stage.local.requests if "'filename'" in str(r.body)] == ["POST"]

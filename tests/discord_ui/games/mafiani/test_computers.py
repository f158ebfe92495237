"""Computer players at a table with a person."""

import asyncio
import re

import pytest

from bot.games.mafiani.game import MAFIANI
from tests.stage import answered, scenario


async def table_of_one(stage, cast):
    table = await stage.lobby()
    for _ in cast[1:]:
        await table.press(table.people[0], "Add a computer")
    await table.start(cast)
    return table


def remarks_of(table):
    return [message.text for message in table.messages() if re.match(r"(📣 )?\*\*.+ 🤖:\*\*", message.text)]


@pytest.mark.slow
@scenario
async def test_they_debate_through_a_restart_and_wait_for_the_person(stage):
    table = await table_of_one(stage, ".mC...m")
    await table.ballot(1)
    await table.sees("🤖:**", times=2)
    await stage.restart()
    await table.sees("The debate is dragging on")
    said = remarks_of(table)
    speakers = [re.search(r"\*\*(.+?):\*\*", remark)[1] for remark in said]
    assert len(set(speakers)) == 5
    assert len(set(said)) == len(said) <= 10
    assert not table.find("The verdict")


@scenario
async def test_a_computer_answers_the_person_who_votes_against_it(stage):
    table = await table_of_one(stage, "m.C..")
    (ada,) = table.people
    ada.react(await table.sees("Night 1. Who will", ada), "🐸")
    ada.react(await table.ballot(1), "🐻")
    await asyncio.sleep(60)
    assert any(remark.startswith("**🐻") and "Ada" in remark for remark in remarks_of(table))
    assert {tuple(m.buttons) for m in table.find("🤖:**") if "📣" not in m.text} == {()}


@pytest.mark.slow
@scenario
async def test_a_remark_without_buttons_is_still_shown_once_after_a_long_outage(stage):
    table = await table_of_one(stage, ".mC...m")
    await table.ballot(1)
    await asyncio.sleep(1)
    stage.local.faults.drop("POST", f"/channels/{table.channel}/messages", times=None, after_commit=True)
    remark = await table.sees("🤖:**")
    await stage.stop_bot()
    stage.local.faults.clear()
    await stage.restart(600)
    await table.sees("I was cut off")
    assert (remark.buttons, len(table.find(remark.text))) == ([], 1)


@pytest.mark.slow
@scenario
async def test_a_computer_is_given_only_what_its_seat_has_been_told(stage, monkeypatch):
    known, move = {}, MAFIANI.computer_move

    def watched(view, seat, now, rng):
        known.setdefault(seat, set()).update(view.roles, view.findings)
        return move(view, seat, now, rng)

    monkeypatch.setattr(MAFIANI, "computer_move", watched)
    table = await table_of_one(stage, ".mC...m")
    await table.ballot(1)
    await asyncio.sleep(25)
    assert known.pop(2) == known.pop(7) == {2, 7}
    assert len(known.pop(3)) <= 2
    assert len(known) >= 2
    assert all(seats == {seat} for seat, seats in known.items())


@pytest.mark.slow
@scenario(rules={"mafia_must_agree": True})
async def test_a_computer_follows_its_partners_last_second_choice(stage, monkeypatch):
    # No look of its own falls within the turn.
    monkeypatch.setattr(MAFIANI, "computer_pause", lambda view, rng: 100)
    table = await table_of_one(stage, "m.C...m")
    (ada,) = table.people
    ballot = await table.sees("Night 1. Who will", ada)
    await asyncio.sleep(42)
    ada.react(ballot, "🐸")
    assert "🐸" in (await table.sees("was murdered", seconds=10)).text


@pytest.mark.slow
@scenario
async def test_the_host_picks_their_skill(stage):
    table = await stage.lobby()
    (ada,) = table.people
    form = (await table.press(ada, "Settings")).messages[0]
    page = (await answered(ada.click(form, "Story and computers"))).messages[0]
    await answered(ada.select(page, "beginner"))
    await table.sees("Beginner computers", seconds=5)

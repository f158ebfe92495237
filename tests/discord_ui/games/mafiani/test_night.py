"""The night as its players see it: its length, the mafia's talk, and the cover."""

import asyncio

import pytest

from bot.discord_ui.games.mafiani.setting_menus import CLASSIC, MANNERS, PACE
from tests.stage import HEARING, answered, scenario


@scenario
async def test_the_mafia_see_when_they_agree_and_their_turn_runs_on(stage):
    table = await stage.game("mmC....")
    ada, bob, _, dana, emil, *_ = table.people
    hers, his = await table.ballot(1, ada), await table.ballot(1, bob)
    await table.vote(hers, {ada: dana})
    assert "You agree" not in table.fresh(hers).text + (await table.panel(ada)).text
    await table.vote(his, {bob: dana})
    for screen in (table.fresh(hers), table.fresh(his), await table.panel(ada)):
        assert "You agree: 🐼 Dana." in screen.text
        assert "at the latest" not in screen.text
    await table.vote(his, {bob: emil})
    assert "You agree" not in table.fresh(hers).text
    await table.vote(hers, {ada: emil})
    morning, (woke,) = await table.sees("Emil was murdered"), table.find("The mafia wake")
    assert "at the latest" not in woke.text
    assert morning.at - woke.at == pytest.approx(45 + HEARING, abs=0.1)


@pytest.mark.slow
@scenario
async def test_mafiosi_who_have_met_are_told_that_they_can_talk_from_nightfall_and_can(stage):
    table = await stage.game("mmC......")
    ada, bob, *_, gita, hugo, _ = table.people
    ballot = await table.ballot(1, ada)
    assert "on every night from nightfall" in ballot.text
    await table.night(1, [ada, bob], gita)
    await table.day(1, table.people[:5], hugo)
    had = table.messages(ada)
    await table.sees("Night 2")
    assert had[-1].id == ballot.id
    assert "as soon as the next night falls" in had[-1].text
    assert "You can talk with the other mafiosi now" in (await table.panel(ada)).text
    ada.say(ada.dm, "Ivo next")
    assert (await table.sees("Ivo next", bob, seconds=5)).silent
    assert len(table.find("The mafia wake")) == 1
    assert [m.text for m in table.messages(ada)[len(had) :]] == ["Ivo next"]


@pytest.mark.slow
@scenario
async def test_a_mafioso_with_no_partner_is_not_invited_to_talk(stage):
    table = await stage.lobby()
    (ada,) = table.people
    for _ in range(4):
        await table.press(ada, "Add a computer")
    await table.start("m.C..")
    assert "💬" not in (await table.ballot(1, ada)).text + (await table.panel(ada)).text


@pytest.mark.slow
@scenario
async def test_an_early_dawn_is_a_house_rule_whose_cost_the_lobby_states(stage):
    table = await stage.lobby(4)
    ada, _, cyril, _ = table.people
    assert "give away" not in table.fresh(table.lobby).text
    form = (await table.press(ada, "Settings")).messages[0]
    await answered(ada.select(form, "The mafia's turn ends when they agree"))
    await asyncio.sleep(2)
    assert "can give away whether a slow or absent player is mafia" in table.fresh(table.lobby).text
    await table.start("mC..")
    ballot = await table.ballot(1, ada)
    agreed = stage.world.now()
    await table.vote(ballot, {ada: cyril})
    assert "Agreed:" in table.fresh(ballot).text
    assert (await table.sees("Cyril was murdered")).at - agreed == pytest.approx(10 + HEARING, abs=0.2)


@pytest.mark.parametrize("pace", PACE.values)
@pytest.mark.parametrize("ticked", [[], MANNERS.values])
def test_a_pace_changes_times_only(pace, ticked):
    before = MANNERS.apply(CLASSIC, ticked)
    after = PACE.apply(before, [pace])
    assert [
        key for key in after if after[key] != before[key] and not key.endswith(("_seconds", "_ends_at"))
    ] == []
    assert PACE.chosen(after) == [pace]


@scenario(rules={"roles": ["doctor", "witch"]})
async def test_under_cover_everyone_has_something_to_tap_until_dawn_and_one_chime(stage):
    table = await stage.lobby(6)
    ada, bob, cyril, dana, emil, fany = table.people
    form = (await table.press(ada, "Settings")).messages[0]
    await answered(ada.select(form, "Everyone gets a DM at nightfall"))
    await answered(ada.select(form, "Quick pace"))
    await table.start(["m", "C", "doctor", "witch", ".", "."])
    called = await table.sees("Cattani wakes")

    def tonight(person):
        return [message for message in table.messages(person) if message.at >= called.at - 1]

    async def everyone_can_tap():
        await asyncio.sleep(4)
        for person in table.people:
            assert any("⏳" in message.text and message.reactions for message in tonight(person)), person.name

    await everyone_can_tap()
    assert ["you suspect" in m.text for (m,) in map(tonight, table.people)] == [True, False, False] + [
        True
    ] * 3
    await table.vote(await table.ballot(1, bob), {bob: ada})
    await everyone_can_tap()
    await table.sees("The mafia wake")
    await everyone_can_tap()
    assert "Who will be the victim?" in (await table.panel(ada)).text
    await table.vote(await table.sees("Who will", ada), {ada: fany})
    await table.sees("The witch wakes")
    await everyone_can_tap()
    assert "Who do you save?" in (await table.panel(dana)).text
    for person in (bob, cyril, emil):
        await table.vote(await table.sees("you suspect", person), {person: ada})
        assert "Your choice: 🦊 Ada" in table.find("you suspect", person)[0].text

    morning = await table.sees("Fany was murdered")
    assert morning.at - called.at == pytest.approx(15 + 30 + 15 + 3 * HEARING, abs=0.1)
    await asyncio.sleep(3)
    for person in table.people:
        first, *later = (message.silent for message in tonight(person) if message.at < morning.at - 1)
        assert (first, all(later)) == (False, True), person.name
        assert not [message for message in tonight(person) if "⏳" in message.text]

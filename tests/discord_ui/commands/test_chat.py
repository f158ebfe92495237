import asyncio

import pytest

from bot.discord_ui.commands.chat import LINE_LIMIT, LINES
from tests.stage import answered, scenario


async def write(person, text):
    person.say(person.dm, text)
    await asyncio.sleep(5)


def readers(table, words):
    return {p.name for p in table.people for m in table.find(words, p) if m.author_id == table.world.bot_id}


async def three_dead(stage):
    """Ada and Bob are mafiosi and Cyril is Cattani. Gita, Hugo and Ivo are dead, and it is day 2."""
    table = await stage.game("mmC......")
    ada, bob, *_, gita, hugo, ivo = table.people
    await table.night(1, [ada, bob], gita)
    await table.day(1, table.people[:5], hugo)
    await table.night(2, [ada, bob], ivo)
    return table


@scenario
async def test_the_mafia_talk_at_night_as_plain_text_and_nothing_is_stored(stage):
    table = await stage.game("mmC....")
    ada, bob, cyril, dana = table.people[:4]
    await table.sees("Cattani wakes")
    await write(ada, "hasty")
    assert "mafiosi who have met" in table.text(ada)
    await table.sees("The mafia wake")
    await write(ada, "**Dana** @everyone\n# now")
    await write(cyril, "anyone there")
    (relayed,) = table.find("now", bob)
    assert relayed.text == "🔪 The mafia\n**🦊 Ada:** \\*\\*Dana\\*\\* @\u200beveryone # now"
    assert relayed.silent
    assert "Nobody else reads this" in table.text(cyril)
    await table.night(1, [ada, bob], dana)
    await write(bob, "by daylight")
    assert table.messages(bob)[-1].text == table.find("Nobody else", cyril)[0].text
    assert list(table.find("# now", ada)[0].reactions) == ["✅"]
    assert [readers(table, words) for words in ("# now", "hasty", "anyone there", "daylight")] == [
        {"Bob"},
        *[set()] * 3,
    ]
    assert all(b"everyone" not in path.read_bytes() for path in stage.database.parent.iterdir())


@pytest.mark.slow
@scenario
async def test_chat_has_limits_and_says_so(stage):
    table = await stage.game("mmC....")
    ada, bob = table.people[:2]
    await table.sees("The mafia wake")
    await write(ada, "x" * (LINE_LIMIT + 1))
    assert f"{LINE_LIMIT:,} characters at most" in table.text(ada)
    for number in range(50):
        ada.say(ada.dm, f"line {number}")
    await asyncio.sleep(20)
    assert table.text(bob).count("line ") == LINES
    assert len(table.find("line ", bob)) <= 2
    assert f"the limit is {LINES} messages" in table.text(ada)


@scenario
async def test_a_stranger_gets_help_in_both_languages(stage):
    stranger = stage.person()
    await write(stranger, "hello?")
    reply = stage.world.messages(stranger.dm)[-1].text
    assert "/mafiani new" in reply
    assert "/mafiani nová" in reply


@pytest.mark.slow
@scenario
async def test_those_who_have_looked_talk_apart_and_a_leaver_gets_nothing(stage):
    table = await three_dead(stage)
    ada, bob, cyril, dana, emil, fany, gita, hugo, ivo = table.people
    await write(gita, "uno")
    assert readers(table, "uno") == {"Hugo", "Ivo"}
    for watcher in (gita, hugo):
        looked = await answered(watcher.click(await table.sees("You are dead", watcher), "Watch the night"))
        assert "**Mafioso**: 🦊 Ada and 🐻 Bob" in looked.text
    await stage.restart()
    await write(gita, "second")
    await write(ivo, "third")
    assert (readers(table, "second"), readers(table, "third")) == ({"Hugo"}, set())
    await answered(hugo.slash(hugo.dm, "mafiani leave"))
    await table.day(2, [ada, bob, cyril, dana], emil)
    await table.vote(await table.ballot(3, cyril), {cyril: bob})
    await table.night(3, [ada, bob], fany)
    await write(gita, "fourth")
    assert readers(table, "Cyril investigates 🐻 Bob") == readers(table, "Ada targets 🐷 Fany") == {"Gita"}
    assert readers(table, "fourth") == set()


@pytest.mark.slow
@scenario(rules={"graveyard": "public"})
async def test_with_a_public_graveyard_nobody_can_look(stage):
    table = await three_dead(stage)
    gita = table.people[6]
    assert (
        "Watch the night"
        not in (await table.sees("You are dead", gita)).buttons + (await table.panel(gita)).buttons
    )


@pytest.mark.slow
@scenario
async def test_a_dead_mafioso_is_out_of_the_mafias_talk(stage):
    table = await stage.game("mmC.....")
    ada, bob = table.people[:2]
    await table.night(1, [ada, bob], table.people[7])
    await table.day(1, table.people[2:7], bob)
    await table.sees("The mafia wake", times=2)
    await write(ada, "alive")
    await write(bob, "beyond")
    assert (readers(table, "** alive"), readers(table, "beyond")) == (set(), {"Hugo"})


@pytest.mark.slow
@scenario
async def test_someone_who_has_gone_on_to_another_game_hears_only_that_one(stage):
    table = await three_dead(stage)
    gita, hugo = table.people[6:8]
    await stage.game(
        "mC..", stage.world.add_channel(stage.guild, "other"), [hugo, *(stage.person() for _ in range(3))]
    )
    await write(gita, "old gossip")
    assert readers(table, "old gossip") == {"Ivo"}


@pytest.mark.slow
@scenario
async def test_a_host_who_looks_hands_the_controls_to_the_living(stage):
    table = await stage.game(".mC..")
    ada, bob = table.people[:2]
    await table.night(1, [bob], ada)
    await answered(ada.click(await table.sees("You are dead", ada), "Watch the night"))
    await table.sees("The host is 🐻 Bob")


@pytest.mark.slow
@pytest.mark.parametrize(("cast", "marks"), [("mmC....", []), ("mmmC...", ["✅"])])
def test_a_mafioso_is_told_whom_a_line_did_not_reach(cast, marks):
    @scenario(rules={"mafia": cast.count("m")})
    async def play(stage):
        table = await stage.game(cast)
        ada, bob = table.people[:2]
        bob.dms_open = False
        await table.sees("The mafia wake")
        for line in ("take Gita", "or Fany"):
            await write(ada, line)
            assert list(table.find(line, ada)[0].reactions) == marks
        (notice,) = table.find("could not pass that on to 🐻 Bob, whose", ada)
        assert notice.silent
        assert not table.find("could not pass")

    play()

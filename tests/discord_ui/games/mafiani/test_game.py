import asyncio

import pytest

from bot.games.mafiani.state import Role
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.stage import HEARING, answered, scenario


@scenario
async def test_the_town_wins_a_whole_game(stage):
    table = await stage.game("mCm....")
    ada, bob, cyril, dana, emil, fany, gita = table.people
    await table.sees("Your role: Mafioso", ada)
    await table.sees("Your role: Cattani", bob)
    await table.sees("Your role: Citizen", dana)

    await table.vote(await table.ballot(1, bob), {bob: ada})
    assert "Ada is mafia" in table.text(bob)
    assert "Your partner is 🐸 Cyril" in (await table.ballot(1, ada)).text
    await table.night(1, [ada, cyril], gita)
    await table.sees("You are dead", gita)
    assert "and was mafia" in (await table.day(1, [bob, dana, emil, fany], ada)).text

    await table.vote(await table.ballot(2, bob), {bob: dana})
    assert "Dana is not mafia" in table.text(bob)
    await table.night(2, [cyril], fany)
    await table.day(2, [bob, dana, emil], cyril)

    ending = await table.sees("The town wins.")
    assert "🐻 Bob · 🕵️ **Cattani**" in ending.text
    assert "🐸 Cyril · 🔪 **Mafioso** · 💀 day 2" in ending.text
    await asyncio.sleep(10)
    assert (
        "Cattani investigated 🦊 Ada: mafia.\n"
        "👉 The mafia targeted: **🐵 Gita** (2) ← 🦊 Ada, 🐸 Cyril\n"
        "💀 The mafia killed **🐵 Gita** (Citizen)."
    ) in stage.world.messages(ending.id)[1].text
    assert "no game" in (await table.command(bob, "status")).text


@pytest.mark.slow
@scenario
async def test_equal_numbers_do_not_end_the_game_and_no_coin_settles_them(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, dana = table.people
    await table.night(1, [ada], dana)
    assert "and was honest" in (await table.day(1, [ada, cyril], bob)).text
    await table.sees("Nobody died last night")
    ballot = await table.ballot(2)
    assert "Stand-off" in ballot.text
    await table.vote(ballot, {ada: cyril, cyril: ada})
    await table.sees("in a stand-off that means no execution")
    await table.night(3, [ada], cyril)
    await table.sees("The mafia win.")


@pytest.mark.slow
@scenario
async def test_cattani_killed_on_the_night_he_asks_has_his_answer_and_is_still_called(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    await table.vote(await table.ballot(1, bob), {bob: ada})
    await table.night(1, [ada], bob)
    await table.sees("You are dead", bob)
    assert "Ada is mafia" in table.text(bob)
    await table.day(1, [ada, cyril, dana, emil], fany)
    await table.sees("The mafia wake", times=2)
    turns = zip(table.find("Cattani wakes"), table.find("The mafia wake"), strict=True)
    assert [end.at - start.at for start, end in turns] == pytest.approx([30 + HEARING] * 2, abs=0.01)
    assert not table.find("Night 2", bob)


@scenario
async def test_cattanis_first_choice_is_final(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, _ = table.people
    ballot = await table.ballot(1, bob)
    bob.react(ballot, table.emoji(cyril))
    bob.react(ballot, table.emoji(ada))
    await table.sees("The mafia wake")
    assert [m.text.splitlines()[0] for m in table.find(" is ", bob) if "mafia**" in m.text] == [
        "**🐸 Cyril is not mafia**."
    ]


@scenario
async def test_mafiosi_see_each_other_point_and_a_change_of_mind_is_one_vote(stage):
    table = await stage.game("mmC....")
    ada, bob, _, dana, emil, fany, _ = table.people
    hers, his = await table.ballot(1, ada), await table.ballot(1, bob)
    for victim in (dana, emil, fany):
        await table.vote(hers, {ada: victim})
    assert table.tally(his) == {"Fany": ["Ada"]}
    assert "Your vote: 🐷 Fany" in table.fresh(hers).text
    ada.unreact(hers, table.emoji(fany))
    await asyncio.sleep(30)
    assert table.tally(his) == {"Emil": ["Ada"]}
    assert not table.find("Palermo wakes")
    await table.vote(his, {bob: emil})
    await table.sees("Emil was murdered")


@pytest.mark.slow
@scenario
async def test_night_dms_are_silent(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, _ = table.people
    await table.vote(await table.ballot(1, bob), {bob: ada})
    morning = await table.night(1, [ada], cyril)
    nightfall = table.find("Cattani wakes")[0]
    at_night = [m for p in table.people for m in table.messages(p) if nightfall.at <= m.at < morning.at - 1]
    assert [message.silent for message in at_night] == [True] * 3


@pytest.mark.slow
@scenario
async def test_a_game_stopped_and_started_again_keeps_no_old_timer(stage):
    first = await stage.game("mC..")
    await first.sees("Cattani wakes")
    await asyncio.sleep(20)
    ada, bob = first.people[:2]
    await first.command(stage.person(manager=True), "stop")
    assert "Ada · 🔪 **Mafioso**" in (await first.sees("The game was stopped")).text
    second = await stage.game("Cm..", people=first.people)
    called, woke = await second.sees("Cattani wakes"), await second.sees("The mafia wake")
    assert woke.at - called.at == pytest.approx(30 + HEARING, abs=0.01)
    await second.night(1, [bob], ada)
    assert not second.find("was stopped")


@pytest.mark.slow
@scenario
async def test_a_server_manager_can_stop_a_game(stage):
    table = await stage.game("mC..")
    await table.command(stage.person(manager=True), "stop")
    await table.sees("The game was stopped")
    assert "no game" in (await table.command(table.people[0], "stop")).text


@pytest.mark.slow
@scenario
async def test_morning_comes_when_the_only_mafioso_yet_to_choose_leaves(stage):
    table = await stage.game("mmC....")
    ada, bob, _, dana = table.people[:4]
    await table.vote(await table.ballot(1, ada), {ada: dana})
    await table.command(bob, "leave")
    assert "mafi" not in (await table.sees("Bob has left")).text.lower()
    morning = await table.sees("Dana was murdered")
    assert morning.at - table.find("The mafia wake")[0].at < 60


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["The mafia wake", "Day 1"])
@scenario
async def test_the_game_goes_on_when_the_last_mafioso_leaves(stage, moment):
    table = await stage.game("mC....")
    ada, *others = table.people
    await table.sees(moment)
    await table.command(ada, "leave")
    ballot = await table.ballot(1)
    assert not table.find("wins")
    await table.vote(ballot, dict.fromkeys(others, ada))
    await table.sees("Ada 🤖 was executed")
    await asyncio.sleep(400)
    assert len(table.find("The town wins")) == 1


@pytest.mark.slow
@scenario
async def test_computers_vote_in_the_tally_and_play_the_game_out_alone(stage):
    table = await stage.lobby()
    (ada,) = table.people
    for _ in range(8):
        await table.press(ada, "Add a computer")
    await table.start("m......mC")
    ballot = await table.ballot(1)
    await asyncio.sleep(45)
    assert any("🤖" in voter for voters in table.tally(ballot).values() for voter in voters)
    number = 1
    while not table.find("You are dead", ada) and not table.find("🏆"):
        ada.react(await table.ballot(number), "🦊")
        await table.sees("The verdict", times=number)
        number += 1
        await asyncio.sleep(1)
    died = stage.world.now()
    await table.sees("🏆")
    assert stage.world.now() - died < 30


@pytest.mark.slow
@scenario
async def test_a_game_is_abandoned_when_everyone_leaves(stage):
    table = await stage.game("mC..")
    for person in table.people:
        await table.command(person, "leave")
    await table.sees("The game was abandoned")
    assert len(table.find("has left")) == 3


@pytest.mark.slow
@scenario(rules={"day_seconds": 20, "mafia_seconds": 5, "cattani_seconds": 5})
async def test_a_game_is_abandoned_after_two_days_without_a_vote(stage):
    table = await stage.game("mC..")
    await table.sees("The game was abandoned")
    assert len(table.find("Nobody voted")) == 2


@pytest.mark.slow
@scenario
async def test_a_channel_a_thread_and_a_voice_chat_play_at_once(stage):
    world = stage.world
    places = [
        stage.channel,
        world.add_thread(stage.channel, "side"),
        world.add_channel(stage.guild, "v", voice=True),
    ]
    tables = [await stage.game("mC..", place) for place in places]

    async def play(table):
        mafioso, cattani, citizen, victim = table.people
        await table.night(1, [mafioso], victim)
        await table.day(1, [cattani, citizen], mafioso)
        await table.sees("The town wins")

    await asyncio.gather(*map(play, tables))
    assert [len(table.find("was murdered")) for table in tables] == [1, 1, 1]


@scenario
async def test_the_panel_and_the_status_show_each_only_their_own(stage):
    table = await stage.game("mmC....")
    ada, bob, cyril, dana, emil = table.people[:5]
    assert "Bob" not in (await table.panel(ada)).text, "the mafia meet on the first night"
    await table.vote(await table.ballot(1, cyril), {cyril: bob})
    await table.sees("The mafia wake")
    assert (await table.panel(dana)).options == {}
    assert "The other mafiosi: 🐻 Bob" in (await table.panel(ada)).text
    assert "Found to be mafia: 🐻 Bob" in (await table.panel(cyril)).text
    assert "not playing" in (await table.panel(stage.person())).text
    await table.night(1, [ada, bob], emil)
    statuses = {(await table.command(person, "status")).text for person in (ada, cyril, dana)}
    assert len(statuses) == 1
    assert "Emil (victim)" in statuses.pop()


@scenario
async def test_help_shows_every_role_card_word_for_word(stage):
    table = await stage.game("mC..")
    reader = stage.person()
    rules = (await table.command(reader, "help")).messages[0]
    cards = (await answered(reader.click(rules, "All role cards"))).messages[0]
    help_text = "".join([(await answered(reader.select(cards, page))).text for page in cards.options])
    assert help_text.count("Your role:") == len(Role)
    for person in table.people:
        card = (await table.sees("Your role", person)).text
        assert card.partition("\n\n")[0] in help_text


@scenario(rules={"roles": ["doctor"]})
async def test_help_is_the_rules_and_only_the_extra_roles_in_play(stage):
    table = await stage.lobby(1)
    text = (await table.command(table.people[0], "help")).text
    assert [role for role in Role if translator("en")(f"role-{role}-card") in text] == [Role.DOCTOR]


@pytest.mark.slow
@scenario
async def test_a_game_goes_on_after_a_restart(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    await table.night(1, [ada], fany)
    ballot = await table.ballot(1)
    await table.vote(ballot, {bob: ada, cyril: ada})
    await stage.restart(600)
    assert "10 minutes" in (await table.sees("is given back")).text
    assert "Your role: Mafioso" in (await table.panel(ada)).text
    await table.vote(ballot, {dana: ada, emil: bob})
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril", "Dana"], "Bob": ["Emil"]}
    await table.sees("The town wins")
    assert len(table.find("roles are dealt")) == len(table.find("Your role", ada)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@scenario(limits=False, rules={"cattani_seconds": 2, "day_seconds": 30})
async def test_sixty_players_with_the_longest_names_fit_every_message(stage, language):
    await stage.speak(language)
    people = [stage.person(f"{n:02}" + "*_" * 15) for n in range(60)]
    table = await stage.game("C" + "m" * 15 + "." * 44, people=people)
    await table.sees("🗳️", times=3)
    parts = table.find("🗳️")
    await table.vote(parts[2], dict.fromkeys(people[:59], people[59]))
    assert f"**{translator(language)('votes', count=59)}**" in table.fresh(parts[2]).text
    panel = (await answered(people[0].click(parts[0], parts[0].buttons[0]))).messages[0]
    assert len(panel.options) == 60
    assert (await table.command(people[0], "status")).text.count("\\*") > 60
    await asyncio.sleep(20)
    assert [len(table.fresh(part).reactions) for part in parts] == [20, 20, 20]
    await table.command(stage.person(manager=True), "stop")
    await table.sees("📜")
    await asyncio.sleep(20)
    assert not [request for request in stage.local.requests if request.status == 400]

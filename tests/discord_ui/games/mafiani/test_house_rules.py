import asyncio
import contextlib
from random import Random

import pytest

from bot.demo.world import Refused
from tests.discord_ui.menus import rules_page, tick_roles, turn
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.stage import answered, scenario


@scenario
async def test_the_lobby_shows_the_odds_and_refuses_an_impossible_set_up(stage):
    table = await stage.lobby(4)
    ada = table.people[0]
    for _ in range(8):
        await table.press(ada, "Add a computer")
    assert "rough guide" not in (await table.sees("favours the mafia: the town's chance is about 29%")).text
    form = await rules_page(table, ada)
    await answered(ada.select(form, "Village"))
    assert "Extra roles: Doctor, Witch, Cupid, and Hunter" in (await table.sees("Chances: the town 60%")).text
    form = await turn(ada, form, "Mafiosi and their roles")
    await answered(ada.select(form, "6 mafiosi"))
    await table.sees("it takes 13 players")
    assert "it takes 13 players" in (await table.press(ada, "Start")).text
    await answered(ada.select(form, "A balanced number of mafiosi"))
    await table.start()
    assert "**2 mafiosi**" in table.find("roles are dealt")[0].text


@pytest.mark.slow
@scenario
async def test_the_odds_of_a_fair_fight_count_on_a_first_night_with_no_murder(stage):
    table = await stage.lobby(7)
    await answered(table.people[0].select(await rules_page(table, table.people[0]), "Fair fight"))
    assert (
        "rough guide" not in (await table.sees("about even: the town's chance is about 45%", seconds=5)).text
    )


@pytest.mark.slow
@scenario
async def test_a_newly_ticked_rule_replaces_its_rival(stage):
    table = await stage.lobby()
    ada = table.people[0]
    form = await rules_page(table, ada)
    assert "rule each other out" in (await answered(ada.select(form, "tie-lot", "tie-nobody"))).text
    await answered(ada.select(form, "tie-lot"))
    text = (await answered(ada.select(form, "tie-lot", "tie-nobody"))).text
    assert ("A tie means no execution" in text, "A tie is broken at random" in text) == (True, False)


@scenario
async def test_a_server_saves_and_deletes_its_own_preset(stage):
    boss = stage.person(manager=True)
    table = await stage.lobby([boss])
    form = await tick_roles(boss, await rules_page(table, boss), "Lone roles", "Jester")
    form = await tick_roles(boss, form, "Town roles", "Mayor")
    prompt = await answered(boss.click(form, "Save as a preset"))
    assert (
        "Delete this preset"
        in (await answered(boss.submit(prompt, {"text": "*Friday*"}))).messages[0].buttons
    )
    assert (
        "already has exactly"
        in (
            await answered(
                boss.submit(await answered(boss.click(form, "Save as a preset")), {"text": "Twin"})
            )
        ).text
    )
    await stage.restart()
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    host = other.people[0]
    theirs = await rules_page(other, host)
    assert "Save as a preset" not in theirs.buttons
    assert "Mayor and Jester" in (await answered(host.select(theirs, "*Friday*"))).text
    assert (
        "*Friday*"
        not in (await answered(boss.click(table.fresh(form), "Delete this preset"))).messages[0].options
    )


@scenario(rules={"ballot": "menu", "secret_votes": True})
async def test_menus_need_no_reactions_and_secret_votes_show_only_totals(stage):
    table = await stage.game("mC...")
    ada, bob, cyril, dana, emil = table.people
    await answered(bob.select(await table.ballot(1, bob), "Ada"))
    await table.sees("Ada is mafia", bob)
    await answered(ada.select(await table.ballot(1, ada), "Emil"))
    ballot = await table.ballot(1)
    for voter in (bob, cyril):
        assert "Your vote: 🦊 Ada" in (await answered(voter.select(ballot, "Ada"))).text
    assert "not counted" in (await answered(emil.select(ballot, "Ada"))).text
    dana.react(ballot, "🐻")
    await asyncio.sleep(2)
    assert "Votes cast: 2 of 4" in table.fresh(ballot).text
    assert "votes**" not in table.fresh(ballot).text
    await table.sees("Ada was executed")
    await table.sees("🦊 Ada · **2 votes**\n🐻 Bob\n")
    assert not [request for request in stage.local.requests if "/reactions/" in request.path]


@scenario(rules={"roles": ["hunter"], "last_words_seconds": 20})
async def test_the_hunter_speaks_and_shoots_across_a_restart(stage):
    table = await stage.game(["m", "C", "hunter", ".", ".", "."])
    ada, _, cyril, dana = table.people[:4]
    await table.night(1, [ada], cyril)
    await table.sees("Cyril **was the hunter**")
    await stage.restart()
    await table.vote(await table.sees("take down with you?", cyril), {cyril: dana})
    await table.sees("Last words: 🐸 Cyril and 🐼 Dana")
    assert cyril.can_speak(table.channel)
    await table.ballot(1)
    await asyncio.sleep(3)
    assert not cyril.can_speak(table.channel)


@scenario
async def test_a_claim_is_shown_and_not_confirmed(stage):
    table = await stage.game("mC...")
    ada, bob, *_, emil = table.people
    await table.night(1, [ada], emil)
    ballot = await table.ballot(1)
    assert "Only a living player" in (await table.press(emil, "Make a claim", ballot)).text
    for claimant in (ada, bob):
        await answered(
            claimant.click((await table.press(claimant, "Make a claim", ballot)).messages[0], "I am Cattani")
        )
    form = (await table.press(bob, "Make a claim", ballot)).messages[0]
    await answered(bob.select((await answered(bob.click(form, "Someone is mafia…"))).messages[0], "Ada"))
    await table.sees("🐻 Bob claims: “🦊 Ada is mafia.”")
    lie, truth = table.find("I am Cattani")
    assert lie.text.replace("🦊 Ada", "🐻 Bob") == truth.text


EVERYTHING = {"roles": FIRST_ROLES, "may_spare": True, "last_words_seconds": 2, "night_cover": True}
EVERYTHING |= {
    "cattani_seconds": 8,
    "mafia_seconds": 8,
    "day_seconds": 10,
    "runoff_seconds": 8,
    "grace_seconds": 1,
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "seed"), [("en-US", 1), ("cs", 2)], ids=["trials in English", "ties and roles in Czech"]
)
@scenario(limits=False, rules=EVERYTHING)
async def test_people_tapping_at_random_finish_a_game_with_every_role(stage, locale, seed):
    """The stage fails the test if any message cannot be built or is refused."""
    extra = (
        {"trial": True, "first_night_kill": False} if seed == 1 else {"tie": "last_victim", "reveal": "role"}
    )
    stage.config = {"rules": EVERYTHING | extra}
    await stage.restart(1)
    table = await stage.lobby([stage.person(locale=locale) for _ in range(14)])
    await table.start()
    rng, people, tapped = Random(seed), {person.dm: person for person in table.people}, set()

    def tap(event, payload):
        if event != "MESSAGE_REACTION_ADD" or payload["message_id"] in tapped:
            return
        tapped.add(payload["message_id"])
        asyncio.get_running_loop().call_later(3, vote, int(payload["channel_id"]), int(payload["message_id"]))

    def vote(channel, message):
        ballot = stage.world.message(channel, message)
        for person in [people[channel]] if channel in people else table.people:
            with contextlib.suppress(Refused):
                person.react(ballot, rng.choice(list(ballot.reactions)))

    stage.world.listeners.append(tap)
    ending = await table.sees("🏆", seconds=5000)
    assert ending.text.count(" · ") >= 14
    assert (
        len(table.find("🌙 Night" if seed == 1 else "usíná. Začíná"))
        >= len(table.find("witch wakes" if seed == 1 else "Probouzí se čarodějnice"))
        > 1
    )


@pytest.mark.slow
@scenario(rules={"ballot": "menu", "last_words_seconds": 20})
async def test_the_menus_keep_what_the_config_file_set_until_it_is_unticked(stage):
    table = await stage.lobby()
    ada = table.people[0]
    form = await rules_page(table, ada)
    assert "Last words: 20 seconds" in (await answered(ada.select(form, "last-words", "trial"))).text
    assert "Last words" not in (await answered(ada.select(form, "trial"))).text
    assert "Vote by menu" in (await answered(ada.select(form, "Village"))).text


@pytest.mark.slow
@scenario(rules={"roles": ["cupid"]})
async def test_the_panel_remembers_a_roles_own_moves(stage):
    table = await stage.game(["m", "C", "cupid", ".", "."])
    ada, bob, cyril, dana, _ = table.people
    await table.vote(await table.sees("first lover", cyril), {cyril: ada})
    await table.vote(await table.sees("second lover", cyril), {cyril: dana})
    assert (
        "You picked 🦊 Ada as the first lover.\n🌙 Night 1: 💘 You picked 🐼 Dana as the second lover."
        in (await table.panel(cyril)).text
    )
    assert "in love with 🦊 Ada (mafia)" in (await table.panel(dana)).text
    assert "💘" not in (await table.panel(bob)).text


@pytest.mark.slow
@pytest.mark.parametrize("shot", [False, True])
@scenario(rules={"roles": ["survivor", "gunman"]})
async def test_a_survivor_is_told_of_surviving_only_if_no_second_attack_came(stage, shot):
    table = await stage.game(["m", "C", "survivor", "gunman", ".", "."])
    ada, _, cyril, dana, emil, fany = table.people
    await table.night(1, [ada], fany)
    await table.day(1, table.people[:4], emil)
    if shot:
        await table.vote(await table.ballot(2, dana), {dana: cyril})
    await table.vote(await table.sees("Night 2. Who will", ada), {ada: cyril})
    await table.ballot(2)
    await asyncio.sleep(3)
    for text in (table.text(cyril), (await table.panel(cyril)).text):
        assert ("You are dead" in text, "and survived" in text) == (shot, not shot)


@pytest.mark.slow
@scenario(rules={"roles": ["gunman", "jester"]})
async def test_the_ending_says_that_the_jester_wins_when_nobody_is_left(stage):
    table = await stage.game(["m", "C", "gunman", "jester"])
    ada, bob, cyril, dana = table.people
    await table.night(1, [ada], bob)
    await table.day(1, [ada, cyril], dana)
    await table.vote(await table.ballot(2, cyril), {cyril: ada})
    await table.night(2, [ada], cyril)
    ending = (await table.sees("🏆 The jester wins.")).text
    assert "The jester, 🐼 Dana, wanted to be executed, and got that wish." in ending
    assert "Nobody wins" not in ending

"""A game in one room, on one phone."""

import asyncio
import json
import sqlite3
from random import Random

import pytest

from bot.games.mafiani.record import reading
from bot.games.mafiani.record.replay import replay
from bot.runtime.rooms import IDLE_ROOM_DAYS
from bot.text.languages import languages
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.games.mafiani.narrating.phone import NAMES, Phone, room
from tests.games.mafiani.any_set_up import any_rules
from tests.stage import answered, scenario, until


def stored(stage, sql="SELECT names FROM rooms"):
    with sqlite3.connect(stage.database) as database:
        return database.execute(sql).fetchall()


@scenario
async def test_a_leader_is_led_through_a_whole_game_and_gets_its_story_picture_and_record(stage):
    phone = await room(stage)
    assert "2 mafiosi" in phone.text and "DMs" not in phone.text
    heads = await phone.tap("Next")
    assert "Cattani**\nTap: 🦊 Ada" in heads and "Mafioso**\nTap: 🐻 Bob and 🐸 Cyril" in heads
    await phone.on_to("Cattani, wake up")
    assert "Nod" in await phone.tap("Bob")
    await phone.on_to("The mafia wake")
    assert "Ada was murdered" in await phone.tap("Ada", "Next")
    assert "Bob was executed**, and was mafia" in await phone.vote_out("Bob")
    dead = await phone.on_to("Cattani, wake up")
    assert "keep a pause" in dead and "Dana" not in phone.screen.buttons
    await phone.tap("Next", "Dana")
    await phone.vote_out("Cyril")
    assert "The town wins" in await phone.tap("Next")

    assert "Ada" in await phone.tap("Story") and "Night 2" in phone.text
    await phone.tap("Picture")
    assert [name[-4:] for name in phone.files] == [".png"]
    await phone.tap("Record")
    (name,) = phone.files
    replayed = replay(reading.read(phone.files[name]))
    assert (replayed.state.winner, replayed.refused) == ("town", [])
    assert stored(stage, "SELECT * FROM performances") == stored(stage, "SELECT * FROM tables") == []
    assert "7 players" in await phone.tap("Rematch") and not phone.files


@scenario
async def test_names_are_shown_back_and_mistakes_in_them_are_named(stage):
    phone = Phone(stage, stage.person(), stage.channel)
    await phone.open(players="Ada; **Bob**, Žofie ,, ada and Emil")
    assert "look like another: **ada**" in phone.text and "\\*\\*Bob" in phone.text
    assert phone.screen.buttons == ["Names", "Settings"]
    await phone.tap("Names")
    assert "Add 1 more" in await phone.fill("Ada\nBob\nCyril")
    await phone.tap("Names")
    assert "Is a comma missing" in await phone.fill(
        "Ada, Bob, Cyril, Dana Emil Fany Gita Hugo Ivo Jana Karel"
    )
    await phone.tap("Names")
    assert "61 names" in await phone.fill(", ".join(f"Name {n + 22}{chr(97 + n % 26)}" for n in range(61)))
    await phone.tap("Names")
    assert "4 players" in await phone.fill("1. Ada\n2. Bob\n3. Cyril K.\n4. Cyril N.")
    assert stage.world.messages(stage.channel) == []


@scenario
async def test_a_wrong_tap_is_undone_until_its_result_has_been_read_out(stage):
    phone = await room(stage)
    await phone.on_to("Cattani, wake up")
    assert "Nod" in await phone.tap("Bob")
    assert "Shake your head" in await phone.tap("Undo", "Dana")
    await phone.tap("Next")
    assert "Undo" not in phone.screen.buttons
    assert "Emil was murdered" in await phone.tap("Emil", "Next")
    assert "Fany was murdered" in await phone.tap("Undo", "Fany", "Next")
    await phone.tap("Next")
    assert "Undo" not in phone.screen.buttons and "Emil" in phone.screen.buttons


@scenario
async def test_a_room_outlasts_its_tokens_a_restart_a_lost_panel_and_new_names(stage):
    phone = await room(stage)
    await phone.on_to("Cattani, wake up")
    await stage.restart(3600)
    assert "Nod" in await phone.tap("Bob")
    other = await Phone(stage, phone.person, stage.channel).open(players="Ivo, Jana, Karel, Lida")
    assert "Nod" in other.text and "Ivo, Jana, Karel, Lida" in other.text
    await other.tap("Next")
    assert "The mafia wake" in await phone.tap("Next"), "the older panel only catches up"


@scenario
async def test_a_double_tap_moves_on_once(stage):
    phone = await room(stage)
    first, second = (phone.person.click(phone.screen, "Next") for _ in range(2))
    await answered(first), await answered(second)
    assert "Close your eyes" in phone.text


@scenario
async def test_a_show_of_hands_with_a_tie_a_removal_and_a_mayor(stage):
    phone = await room(stage, cast=["cattani", "m", "m", "mayor", ".", ".", "."], setup="cattani, mayor")
    await phone.on_to("Who should the town execute")
    await phone.tap("Bob")
    assert "Bob** (2) ← Ada, Dana" in await phone.pick("Ada", "Dana")
    await phone.tap("More", "A role is revealed", "Emil", "Confirm")
    assert "Only the living mayor" in phone.text
    assert "is the mayor" in await phone.tap("More", "A role is revealed", "Dana", "Confirm")
    assert "Gita is taken out" in await phone.tap(
        "Next", "More", "Remove a player", "Gita", "Remove a player"
    )
    await phone.tap("Next", "Ada")
    await phone.pick("Bob", "Cyril", "Emil")
    assert "Run-off" in await phone.tap("Close the vote") and phone.screen.buttons[:2] == ["Ada", "Bob"]


@scenario
async def test_roles_dealt_by_hand_go_to_their_players(stage):
    phone = await Phone(stage, stage.person()).open(players=NAMES)
    await phone.tap("Deal by hand")
    refusal = await phone.fill("Ada: doktorr\nBob:")
    assert "no such role" in refusal and "Doctor" in refusal and "Bob:" in refusal
    await phone.tap("Deal by hand")
    await phone.fill("ada: Doctor\nBob: mafioso\nCyril: \nGita = cattani")
    assert "Play with no leader" not in phone.screen.buttons
    roles = await phone.tap("Lead, and tap heads", "More", "All roles")
    assert all(line in roles for line in ("Ada · 🩺 **Doctor", "Bob · 🔪 **Mafioso", "Gita · 🕵️ **Cattani"))
    assert roles.count("Mafioso") == 2


@scenario
async def test_with_no_leader_a_secret_shows_only_behind_its_players_own_tap(stage):
    phone = await room(stage, "passed")
    await phone.tap("Next")
    assert "Your role: Cattani" in await phone.tap("I am Ada")
    reopened = await Phone(stage, phone.person).open()
    assert "Your role" not in reopened.text and "I am Ada" in reopened.screen.buttons
    assert "Your role" not in await reopened.tap("More") + await reopened.tap("Back")
    await phone.tap("Done")
    await answered(phone.person.click(phone.screen, "I am Bob"))
    assert "Your role" not in phone.text, "a tap that comes at once is a slip"
    assert "All roles" not in (await phone.tap("More"), *phone.screen.buttons)
    await phone.tap("Back")
    await phone.on_to("The phone goes round")
    await phone.tap("Next")
    assert "Bob is mafia" in await phone.tap("I am Ada", "Bob")
    await phone.tap("Done", "I am Bob", "Ada", "Done")
    assert "Ada** (1) ← Bob" in await phone.tap("I am Cyril")
    await phone.tap("Ada", "Done")
    for name in ("Dana", "Emil", "Fany", "Gita"):
        await phone.tap(f"I am {name}", "Bob", "Done")
    assert "Ada was murdered" in phone.text and "Undo" not in phone.screen.buttons
    assert stage.world.messages(phone.person.dm) == []


@scenario
async def test_the_names_go_when_their_leader_is_forgotten(stage):
    phone = await room(stage)
    assert json.loads(stored(stage)[0][0])[0] == "Ada"
    offer = await answered(phone.person.slash(phone.channel, "mafiani forget"))
    await answered(phone.person.click(offer.messages[0], offer.messages[0].buttons[0]))
    assert stored(stage) == [] and "no longer kept" in await phone.tap("Next")


@scenario
async def test_an_idle_room_is_deleted(stage):
    await room(stage)
    await stage.restart((IDLE_ROOM_DAYS - 1) * 86400)
    assert stored(stage)
    await stage.restart(2 * 86400)
    await until(lambda: not stored(stage), 10)


async def tap_at_random(phone, rng):
    """To the end of the game. Returns every screen."""
    say, seen = phone.say, []
    rare = {
        say(key): 0.03 for key in ("button-undo", "button-room-more", "button-desk-remove", "button-go-back")
    }
    rare |= {say("button-room-stop"): 0, say("button-all-the-rest"): 20, say("button-close-vote"): 4}
    while say("button-rematch") not in (buttons := phone.screen.buttons):
        assert len(seen) < 4000
        if phone.screen.options and rng.random() < 0.4:
            seen.append(await phone.pick(rng.choice(list(phone.screen.options.values()))))
        else:
            seen.append(await phone.tap(rng.choices(buttons, [rare.get(label, 1) for label in buttons])[0]))
    return [*seen, *[await phone.tap(say(f"button-room-{key}")) for key in ("story", "picture", "record")]]


@pytest.mark.slow
@pytest.mark.parametrize("language", list(languages()))
@pytest.mark.parametrize("way", ["tapped", "shown", "passed"])
def test_any_set_up_is_played_to_its_end_in_every_way_and_language(way, language):
    rng = Random(f"{way}{language}")
    rules = any_rules(rng, 7) | {"tone": rng.choice(["noir", "gentle", "plain"])}

    @scenario(language=language, rules=rules)
    async def play(stage):
        phone = await Phone(stage, stage.person("Leader"), language=language).open(players=NAMES)
        await phone.deal(way)
        screens = await tap_at_random(phone, rng)
        assert not [text for text in screens if "{" in text or "<#" in text or "<t:" in text]

    play()


@pytest.mark.slow
@scenario
async def test_sixty_long_names_fit(stage):
    names = ", ".join(
        f"{chr(65 + n // 26)}{chr(97 + n % 26)}x" + "_ž" * 10 + "x" * (n % 7) for n in range(60)
    )
    phone = await Phone(stage, stage.person()).open(players=names.replace("l", "ö").replace("o", "q9"))
    await phone.deal("tapped")
    await phone.tap("More", "All roles", "Back")
    await phone.on_to("The mafia wake")
    await phone.pick(next(iter(phone.screen.options.values())))
    await phone.on_to("Who should the town execute")
    await phone.pick(list(phone.screen.options.values())[-1])
    assert "was executed" in await phone.tap("All who have not voted", "Close the vote")
    await asyncio.sleep(1)
    await phone.tap("More", "Stop the game", "Stop the game")
    assert "Story" in phone.screen.buttons


@on_postgres
@scenario
async def test_a_room_goes_on_in_a_channel_of_another_process(stage):
    async with two_bots(stage):
        phone = await room(stage)
        await phone.on_to("Cattani, wake up")
        other = await Phone(stage, phone.person, stage.channel).open()
        assert "Nod" in await other.tap("Bob")
        assert "Nod" in await phone.tap("Dana"), "the tap on the older screen changes nothing"


@scenario
async def test_cards_that_are_out_need_no_deal(stage):
    phone = await Phone(stage, stage.person()).open(players="Ada, Bob, Cyril, Dana")
    await phone.tap("Deal by hand")
    await phone.fill("Ada: cattani\nBob: mafioso\nCyril: citizen\nDana: citizen")
    assert "Night 1" in await phone.tap("Lead; the cards are out", "Next")


@scenario
async def test_a_player_who_holds_a_leaders_phone_cannot_read_the_roles_unnoticed(stage):
    phone = await room(stage, "shown")
    await phone.tap("Next", "More")
    assert "All roles" not in phone.screen.buttons
    await phone.tap("Stop the game", "Stop the game")
    assert "Undo" not in phone.screen.buttons


@scenario(rules={"first_phase": "day"})
async def test_tapped_players_have_the_deals_news_before_a_first_day(stage):
    phone = await room(
        stage, cast=["cattani", "m", "m", "executioner", ".", ".", "."], setup="cattani, executioner"
    )
    assert "Dana" in await phone.tap("Next", "Next", "Next")
    assert "Your target is" in await phone.tap("Show it") and "Day 1" in await phone.tap("Done")

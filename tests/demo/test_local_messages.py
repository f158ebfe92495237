"""Messages, reactions and moderation, as a bot meets them."""

import asyncio
import io

import discord
import pytest

from bot.demo.world import Refused
from tests.demo.stage import PERMISSIONS, Stage, refused_with, settle, staged

LETTERS = [chr(ord("🇦") + index) for index in range(21)]
SEND = discord.Permissions.send_messages.flag


@staged
async def test_a_snapshot_shows_what_was_sent(stage: Stage) -> None:
    boris = stage.world.add_person(stage.guild, "Boris")
    embed = discord.Embed(title="title", description="body").set_author(name="author").set_footer(text="foot")
    sent = await stage.channel.send(
        f"<@{stage.anna.id}> <@{boris.id}>",
        embed=embed.add_field(name="name", value="value"),
        file=discord.File(io.BytesIO(b"picture"), "map.png"),
        allowed_mentions=discord.AllowedMentions(users=[discord.Object(boris.id)]),
        silent=True,
    )
    seen = stage.last()
    assert seen.text.split("\n")[1:] == ["author", "title", "body", "name", "value", "foot"]
    assert (seen.pings, seen.silent) == ([boris.id], True)
    assert seen.at == pytest.approx(stage.world.now(), abs=1e-5)
    assert stage.world.file(sent.attachments[0].url) == b"picture"

    await sent.edit(content=f"<@{stage.anna.id}>", embed=None)
    assert "title" in seen.text
    assert (stage.last().text, stage.last().pings) == (f"<@{stage.anna.id}>", [boris.id])


@staged
async def test_text_limits(stage: Stage) -> None:
    with refused_with(50035):
        await stage.channel.send("x" * 2001)
    with refused_with(50035):
        await stage.channel.send(embed=discord.Embed(title="x" * 257))
    with refused_with(50035):
        await stage.channel.send("x", nonce="n" * 26)
    assert stage.texts() == []


@staged
async def test_embeds_and_files_need_their_permissions(stage: Stage) -> None:
    missing = discord.Permissions(embed_links=True, attach_files=True)
    stage.world.set_bot_permissions(stage.guild, PERMISSIONS & ~missing.value)
    plain = await stage.channel.send("plain")
    with refused_with(50013):
        await stage.channel.send(embed=discord.Embed(title="rich"))
    with refused_with(50013):
        await plain.edit(embed=discord.Embed(title="rich"))
    with refused_with(50013):
        await stage.channel.send(file=discord.File(io.BytesIO(b"x"), "x.png"))


@staged
async def test_a_nonce_shows_a_message_once_within_its_window(stage: Stage) -> None:
    stage.local.nonce_seconds = 30
    first = await stage.channel.send("once", nonce="n")
    again = await stage.channel.send("twice", nonce="n")
    await settle()
    assert (again.id, again.nonce, stage.texts()) == (first.id, "n", ["once"])
    assert [message.nonce for message in stage.bot.heard("message")] == ["n"]
    assert [message.nonce async for message in stage.channel.history()] == [None]
    assert stage.world.history[-1].nonce == "n"

    await asyncio.sleep(30)
    await stage.channel.send("later", nonce="n")
    assert stage.texts() == ["once", "later"]

    stage.world.delete_message(stage.last())
    with refused_with(10008):
        await stage.channel.send("deleted", nonce="n")


@staged
async def test_history_pages_from_either_end(stage: Stage) -> None:
    ids = [stage.anna.say(stage.channel.id, str(number)).id for number in range(130)]
    after = discord.Object(ids[4])
    assert [m.id async for m in stage.channel.history(after=after, limit=3)] == ids[5:8]
    assert [m.id async for m in stage.channel.history(after=after, limit=None)] == ids[5:]
    assert [m.id async for m in stage.channel.history(limit=None)] == ids[::-1]


@staged
async def test_the_bot_reads_dms_but_not_the_channel(stage: Stage) -> None:
    stage.anna.say(stage.channel.id, "public")
    stage.anna.say(stage.anna.dm, "private")
    await settle()
    assert [message.content for message in stage.bot.heard("message")] == ["", "private"]
    assert [message.content async for message in stage.channel.history()] == [""]
    assert stage.texts() == ["public"]


@staged
async def test_only_sending_shows_that_dms_are_closed(stage: Stage) -> None:
    stage.anna.dms_open = False
    dm = await stage.bot.create_dm(discord.Object(stage.anna.id))
    with refused_with(50278):
        await dm.send("role")
    stage.anna.dms_open, stage.anna.blocks_bot = True, True
    with refused_with(50007):
        await dm.send("role")
    stage.anna.blocks_bot = False
    await dm.send("role")
    stage.anna.leave_guild()
    with refused_with(50278):
        await dm.send("role")


@staged
async def test_a_message_takes_twenty_real_emoji(stage: Stage) -> None:
    ballot = await stage.channel.send("vote")
    for fake in ("1", "x", "👍👍", "<:custom:123456789012345678>"):
        with refused_with(10014):
            await ballot.add_reaction(fake)
    for letter in LETTERS[:20]:
        await ballot.add_reaction(letter)
    with refused_with(30010):
        await ballot.add_reaction(LETTERS[20])
    with pytest.raises(Refused, match="Maximum number"):
        stage.anna.react(stage.last(), LETTERS[20])


@staged
async def test_the_variation_selector_does_not_split_an_emoji(stage: Stage) -> None:
    ballot = await stage.channel.send("vote")
    await ballot.add_reaction("#\ufe0f\u20e3")
    stage.anna.react(stage.last(), "#\u20e3")
    assert stage.last().reactions == {"#\ufe0f\u20e3": [stage.world.bot_id, stage.anna.id]}


@staged
async def test_the_bot_removes_reactions_in_a_channel_but_not_in_a_dm(stage: Stage) -> None:
    public, private = await stage.channel.send("vote"), await stage.dm.send("vote")
    stage.anna.react(stage.last(), "👍")
    stage.anna.react(stage.last(stage.anna.dm), "👍")
    await public.remove_reaction("👍", discord.Object(stage.anna.id))
    with refused_with(50003):
        await private.remove_reaction("👍", discord.Object(stage.anna.id))
    with refused_with(50003):
        await private.clear_reactions()
    assert (stage.last().reactions, stage.last(stage.anna.dm).reactions) == ({}, {"👍": [stage.anna.id]})
    assert [event.user_id for event in stage.bot.heard("raw_reaction_remove")] == [stage.anna.id]


@staged
async def test_reactors_are_paged_and_super_reactions_listed_apart(stage: Stage) -> None:
    sent = await stage.channel.send("vote")
    crowd = [stage.world.add_person(stage.guild, f"Voter {number}") for number in range(120)]
    for person in reversed(crowd):
        person.react(stage.last(), "👍")
    stage.anna.react(stage.last(), "👍", burst=True)
    (reaction,) = (await sent.fetch()).reactions
    assert (reaction.count, reaction.burst_count) == (121, 1)
    assert sorted([user.id async for user in reaction.users()]) == [person.id for person in crowd]
    assert [user.id async for user in reaction.users(type=discord.ReactionType.burst)] == [stage.anna.id]
    assert stage.bot.heard("raw_reaction_add")[-1].burst


@staged
async def test_the_bot_hears_what_a_moderator_does(stage: Stage) -> None:
    await stage.channel.send("vote")
    ballot = stage.last()
    stage.anna.react(ballot, "👍")
    stage.world.clear_reactions(ballot, "👍")
    stage.world.clear_reactions(ballot)
    stage.world.delete_message(ballot)
    stage.world.delete_channel(stage.channel.id)
    stage.world.kick_bot(stage.guild)
    await settle()
    events = ("raw_reaction_clear_emoji", "raw_reaction_clear", "raw_message_delete", "guild_channel_delete")
    assert [len(stage.bot.heard(event)) for event in (*events, "guild_remove")] == [1] * 5
    with refused_with(10003):
        await stage.channel.send("anyone?")


@staged
async def test_the_bot_hears_nothing_from_a_channel_hidden_from_it(stage: Stage) -> None:
    stage.world.set_overwrite(stage.channel.id, stage.world.bot_id, 0, discord.Permissions.view_channel.flag)
    stage.anna.say(stage.channel.id, "psst")
    with refused_with(50001):
        await stage.channel.send("hello")
    assert stage.bot.heard("message") == []


@staged
async def test_an_overwrite_silences_a_channel_but_not_its_threads(stage: Stage) -> None:
    thread = stage.world.add_thread(stage.channel.id, "aside")
    member = await stage.channel.guild.fetch_member(stage.anna.id)
    await stage.channel.set_permissions(member, send_messages=False, reason="mrtví mlčí")
    assert (stage.anna.can_speak(stage.channel.id), stage.anna.can_speak(thread)) == (False, True)
    assert stage.world.overwrites(stage.channel.id) == {stage.anna.id: (0, SEND)}
    with refused_with(50013):
        await stage.channel.set_permissions(member, manage_webhooks=False)
    await stage.channel.set_permissions(member, overwrite=None)
    assert stage.anna.can_speak(stage.channel.id)
    log = stage.world.audit_log(stage.guild)
    assert [(entry["action_type"], entry["reason"]) for entry in log] == [(13, "mrtví mlčí"), (15, None)]


@staged
async def test_a_mute_needs_a_connection_and_outlasts_it(stage: Stage) -> None:
    voice = stage.world.add_channel(stage.guild, "table", voice=True)
    admin = stage.world.add_person(stage.guild, "Admin", admin=True)
    member = await stage.channel.guild.fetch_member(admin.id)
    admin.join_voice(voice)
    await member.edit(mute=True)
    admin.leave_voice()
    with refused_with(40032):
        await member.edit(mute=False)
    admin.join_voice(voice)
    await settle()
    cached = stage.channel.guild.get_member(admin.id)
    assert admin.muted
    assert cached and cached.voice and cached.voice.mute

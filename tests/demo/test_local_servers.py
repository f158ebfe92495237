"""Servers as they really are: what moderators, settings and Discord's own rules put in a bot's way."""

import asyncio
from datetime import UTC, datetime, timedelta

import discord
import pytest

from bot.demo import fast_time
from bot.demo.protocol import api
from bot.demo.world import Refused
from tests.demo.stage import PERMISSIONS, Recorder, Stage, refused_with, running, settle, staged

VIEW, CONNECT = discord.Permissions.view_channel.flag, discord.Permissions.connect.flag


def grant(stage, *names):
    extra = discord.Permissions(**dict.fromkeys(names, True))
    stage.world.set_bot_permissions(stage.guild, PERMISSIONS | extra.value)


async def form_error(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    assert caught.value.code == 50035
    tree, path = (await caught.value.response.json())["errors"], []
    while "_errors" not in tree:
        ((key, tree),) = tree.items()
        path.append(key)
    return ".".join(path), tree["_errors"][0]["code"]


async def in_a_thread(stage):
    thread = stage.world.add_thread(stage.channel.id, "thread")
    place = stage.bot.get_partial_messageable(thread)
    view = discord.ui.View().add_item(discord.ui.Button(label="Press", custom_id="press"))
    message = await place.send("Vote", view=view)
    await message.add_reaction("🦊")
    return thread, place, message


@staged
async def test_two_factor_refuses_moderation_although_the_permissions_look_right(stage):
    ours = await stage.channel.send("Vote")
    theirs = stage.channel.get_partial_message(stage.anna.say(stage.channel.id, "Hello").id)
    anna = await stage.channel.guild.fetch_member(stage.anna.id)
    stage.world.moderation.require_two_factor(stage.guild)
    await settle()
    guild = stage.bot.get_guild(stage.guild)
    assert guild.mfa_level is discord.MFALevel.require_2fa
    assert stage.channel.permissions_for(guild.me).manage_roles
    for call in (
        theirs.delete,
        ours.clear_reactions,
        lambda: ours.remove_reaction("🦊", anna),
        lambda: stage.channel.set_permissions(anna, send_messages=False),
    ):
        with refused_with(60003):
            await call()
    await ours.add_reaction("🦊")
    await ours.delete()
    assert not stage.bot.user.mfa_enabled
    stage.world.moderation.set_owner_two_factor(True)
    await theirs.delete()
    assert stage.bot.user.mfa_enabled


@staged
async def test_the_bot_may_archive_its_own_thread_but_not_delete_it(stage):
    grant(stage, "create_public_threads")
    thread = await (await stage.channel.send("Story")).create_thread(name="Story")
    assert (await thread.edit(archived=True)).archived
    with refused_with(50013):
        await thread.delete()
    grant(stage, "manage_threads")
    await thread.delete()


@staged
async def test_namesakes_have_different_usernames(stage):
    twin = stage.world.add_person(stage.guild, "Anna")
    members = [await stage.channel.guild.fetch_member(person.id) for person in (stage.anna, twin)]
    assert [(each.display_name, each.name) for each in members] == [("Anna", "anna"), ("Anna", "anna.2")]


@pytest.mark.parametrize("denied", [VIEW, CONNECT], ids=["view", "connect"])
@staged
async def test_a_voice_channel_without_view_or_connect_denies_the_rest(stage, denied):
    voice = stage.world.add_channel(stage.guild, "voice", voice=True)
    stage.anna.join_voice(voice)
    anna = await stage.channel.guild.fetch_member(stage.anna.id)
    await anna.edit(mute=True)
    stage.world.set_overwrite(voice, stage.world.bot_id, 0, denied)
    with refused_with(50013):
        await anna.edit(mute=False)
    with pytest.raises(discord.Forbidden):
        await stage.bot.get_partial_messageable(voice).send("Hello")
    assert stage.anna.muted


@staged
async def test_a_mute_may_be_allowed_in_one_voice_channel_alone(stage):
    mute = discord.Permissions.mute_members.flag
    stage.world.set_bot_permissions(stage.guild, PERMISSIONS & ~mute)
    voice = stage.world.add_channel(stage.guild, "voice", voice=True)
    stage.world.set_overwrite(voice, stage.world.bot_id, mute, 0)
    stage.anna.join_voice(voice)
    await (await stage.channel.guild.fetch_member(stage.anna.id)).edit(mute=True)
    assert stage.anna.muted


@staged
async def test_an_overwrite_holds_only_bits_that_the_bot_holds(stage):
    anna = await stage.channel.guild.fetch_member(stage.anna.id)
    with refused_with(50013):
        await stage.channel.set_permissions(anna, mention_everyone=False)
    stage.world.set_overwrite(stage.channel.id, anna.id, 0, discord.Permissions.mention_everyone.flag)
    await stage.channel.set_permissions(anna, mention_everyone=False, send_messages=False)
    stage.world.moderation.unchanged_bits_count = True
    with refused_with(50013):
        await stage.channel.set_permissions(anna, mention_everyone=False)


@staged
async def test_without_link_previews_only_the_content_is_seen(stage):
    await stage.channel.send("Above", embed=discord.Embed(description="Inside"))
    assert stage.anna.reads(stage.last()) == "Above\nInside"
    stage.anna.link_previews = False
    assert stage.anna.reads(stage.last()) == "Above"


@staged
async def test_a_numbered_list_is_renumbered_in_embeds_too_but_not_in_code(stage):
    text = "1. noc\n4. noc\n\n- Eva\n```\n7. a\n9. b\n```"
    await stage.channel.send(embed=discord.Embed(title="3. den", description=text))
    assert stage.anna.reads(stage.last()) == "3. den\n" + text.replace("4.", "2.")
    assert stage.world.list_items() == ["1. noc", "4. noc", "- Eva"]


@staged
async def test_a_form_error_names_its_key_and_its_reason(stage):
    long, message = discord.Embed(description="x" * 4097), await stage.channel.send("Hello")
    assert await form_error(message.edit(embed=long)) == ("embeds.0.description", "BASE_TYPE_MAX_LENGTH")
    assert await form_error(stage.channel.send("x" * 2001)) == ("content", "BASE_TYPE_MAX_LENGTH")
    thread, _, _ = await in_a_thread(stage)
    stage.anna.click(stage.last(thread), "Press")
    await settle()
    reply = stage.bot.heard("interaction")[0].response.send_message(embed=long)
    assert await form_error(reply) == ("data.embeds.0.description", "BASE_TYPE_MAX_LENGTH")


@staged
async def test_a_required_menu_cannot_allow_no_choice(stage):
    def menu(required):
        options = [discord.SelectOption(label="a")]
        return discord.ui.View().add_item(discord.ui.Select(options=options, min_values=0, required=required))

    path, _ = await form_error(stage.channel.send(view=menu(True)))
    assert path == "components.0.components.0.min_values"
    await stage.channel.send(view=menu(False))


@staged
async def test_an_archived_thread_takes_nothing_until_a_message_reopens_it(stage):
    thread, place, message = await in_a_thread(stage)
    stage.world.moderation.set_thread(thread, archived=True)
    for call in (lambda: message.edit(content="New"), lambda: message.add_reaction("🐸")):
        with refused_with(50083):
            await call()
    for act in (stage.anna.react, stage.anna.unreact):
        with pytest.raises(Refused, match="archived"):
            act(stage.last(thread), "🦊")
    with pytest.raises(Refused, match="archived"):
        stage.anna.click(stage.last(thread), "Press")
    await asyncio.sleep(6)
    async with running(Recorder(), stage.local) as restarted:
        assert restarted.get_channel(thread) is None
    await place.send("Awake")
    await message.edit(content="New")
    updates = [event.data["thread_metadata"]["archived"] for event in stage.bot.heard("raw_thread_update")]
    assert updates == [True, False]


@staged
async def test_a_locked_thread_takes_nothing_except_from_those_who_manage_threads(stage):
    thread, place, message = await in_a_thread(stage)
    stage.world.moderation.set_thread(thread, locked=True)
    for call in (
        lambda: place.send("Hm"),
        lambda: message.edit(content="Hm"),
        lambda: message.add_reaction("🐸"),
    ):
        with refused_with(160005):
            await call()
    with pytest.raises(Refused, match="locked"):
        stage.anna.react(stage.last(thread), "🦊")
    with pytest.raises(Refused, match="locked"):
        stage.anna.say(thread, "Hello")
    assert stage.bot.get_channel(thread).locked
    grant(stage, "manage_threads")
    await place.send("Hm")


@pytest.mark.parametrize("code", [20009, 200000, 240000])
@staged
async def test_one_message_is_refused_for_its_content_and_the_next_is_taken(stage, code):
    stage.world.moderation.blocked_words["Šašek"] = code
    with refused_with(code):
        await stage.channel.send(embed=discord.Embed(description="Šašek wins"))
    message = await stage.channel.send("The town wins")
    with refused_with(code):
        await message.edit(content="Šašek wins")


@staged
async def test_slowmode_binds_people_and_may_bind_the_bot(stage):
    channel = stage.channel.id
    stage.world.moderation.set_slowmode(channel, 30)
    stage.anna.say(channel, "One")
    with pytest.raises(Refused, match="slowmode"):
        stage.anna.say(channel, "Two")
    began = fast_time.now()
    for bots_too, seconds in ((False, 0), (True, 30)):
        stage.world.moderation.set_slowmode(channel, 30, bots_too=bots_too)
        await stage.channel.send("One")
        await stage.channel.send("Two")
        assert fast_time.now() - began == pytest.approx(seconds, abs=0.5)
    assert stage.channel.slowmode_delay == 30
    assert stage.statuses("POST").count(429) == 1


@staged
async def test_a_timed_out_member_can_only_read_and_use_dms(stage):
    thread, place, _ = await in_a_thread(stage)
    anna, ballot = stage.anna, stage.last(thread)
    for user in (anna.id, stage.world.bot_id):
        stage.world.moderation.time_out(stage.guild, user, 60)
    for act in (
        lambda: anna.react(ballot, "🦊"),
        lambda: anna.click(ballot, "Press"),
        lambda: anna.say(thread, "Hm"),
    ):
        with pytest.raises(Refused):
            act()
    with refused_with(50013):
        await place.send("Hm")
    anna.say(anna.dm, "Hm")
    assert [member.id for member in stage.bot.heard("member_update")] == [stage.world.bot_id]
    await asyncio.sleep(61)
    anna.react(ballot, "🦊")
    await place.send("Back")


@staged
async def test_pinning_has_its_own_permission_and_a_limit(stage):
    stage.local.limits = False
    lines = [stage.anna.say(stage.channel.id, "Hello") for _ in range(api.MOST_PINS + 1)]
    *fitting, last = (stage.channel.get_partial_message(line.id) for line in lines)
    with refused_with(50013):
        await last.pin()
    stage.world.set_bot_permissions(
        stage.guild, discord.Permissions(view_channel=True, pin_messages=True).value
    )
    for message in fitting:
        await message.pin()
    with refused_with(30003):
        await last.pin()
    await fitting[0].unpin()
    await last.pin()


@staged
async def test_scheduled_events_have_a_permission_a_form_and_a_limit(stage):
    stage.local.limits = False
    guild, start = stage.channel.guild, datetime.fromtimestamp(fast_time.now() + 60, UTC)
    voice = stage.world.add_channel(stage.guild, "voice", voice=True)
    await settle()

    def schedule(**details):
        details = details or {"channel": guild.get_channel(voice)}
        privacy = discord.PrivacyLevel.guild_only
        return guild.create_scheduled_event(name="Night", start_time=start, privacy_level=privacy, **details)

    with refused_with(50013):
        await schedule()
    grant(stage, "create_events")
    event = await schedule()
    stage.anna.show_interest(event.id)
    await asyncio.sleep(120)
    assert "GUILD_SCHEDULED_EVENT_USER_ADD" in stage.bot.heard("socket_event_type")
    assert (await guild.fetch_scheduled_event(event.id)).status is discord.EventStatus.scheduled
    assert (await event.start()).status is discord.EventStatus.active

    nowhere = {"name": "Night", "entity_type": 3, "scheduled_start_time": start.isoformat()}
    with refused_with(50035):
        await stage.bot.http.create_guild_scheduled_event(stage.guild, **nowhere)
    await schedule(
        entity_type=discord.EntityType.external, location="Pub", end_time=start + timedelta(hours=2)
    )
    for _ in range(api.MOST_EVENTS - 2):
        await schedule()
    with refused_with(30038):
        await schedule()


@staged
async def test_commands_come_from_a_server_that_added_the_app_without_its_bot(stage):
    @stage.bot.tree.command(description="Says whether the bot is here.")
    async def here(interaction: discord.Interaction):
        await interaction.response.send_message(f"{stage.bot.get_guild(interaction.guild_id) is not None}")

    await stage.bot.tree.sync()
    guild = stage.world.add_app_without_bot("Syracuse", PERMISSIONS)
    channel, bob = stage.world.add_channel(guild, "square"), stage.world.add_person(guild, "Bob")
    reply = bob.slash(channel, "here")
    await settle()
    assert reply.text == "False"
    with refused_with(50001):
        await stage.bot.get_partial_messageable(channel).send("Hello")
    stage.world.invite_bot_back(guild)
    await asyncio.sleep(3)
    reply = bob.slash(channel, "here")
    await settle()
    assert reply.text == "True"


@staged
async def test_the_bot_arrives_with_only_its_own_permissions_and_no_member_list(stage: Stage) -> None:
    guild = stage.channel.guild
    assert guild.me.guild_permissions.value == PERMISSIONS
    assert [member.id for member in guild.members] == [stage.world.bot_id]
    assert (await guild.fetch_member(stage.anna.id)).display_name == "Anna"
    assert stage.local.connected
    assert stage.local.identifies == 1

"""Commands, components and modals, between a person and a bot."""

import asyncio
from typing import Any

import discord
import pytest
from discord import app_commands, ui

from bot.demo.world import Refused
from tests.demo.stage import Stage, refused_with, settle, staged

CZECH = {"town": "město", "new": "nová", "seats": "místa"}


class Czech(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        return CZECH.get(string.message) if locale is discord.Locale.czech else None


async def register(stage: Stage) -> None:
    town = app_commands.Group(name="town", description="The town")

    @town.command(description="Opens a lobby")
    async def new(
        interaction: discord.Interaction,
        seats: app_commands.Range[int, 4, 20],
        guest: discord.Member | None = None,
        voice: discord.VoiceChannel | None = None,
    ) -> None:
        text = f"{interaction.locale} {seats} {guest and guest.display_name} {voice}"
        await interaction.response.send_message(text, ephemeral=True)

    @app_commands.default_permissions(manage_guild=True)
    @app_commands.guild_only()
    @app_commands.command(description="For managers")
    async def repair(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("repaired")

    stage.bot.tree.add_command(town)
    stage.bot.tree.add_command(repair)
    await stage.bot.tree.set_translator(Czech())
    await stage.bot.tree.sync()


async def show(stage: Stage, *items: ui.Item[Any]) -> discord.Message:
    view = ui.View(timeout=None)
    for item in items or (ui.Button(label="Join", custom_id="join"),):
        view.add_item(item)
    return await stage.channel.send("lobby", view=view)


async def arrival(stage: Stage) -> Any:
    await settle()
    return stage.bot.heard("interaction")[-1]


@staged
async def test_a_command_arrives_with_its_options_under_either_name(stage: Stage) -> None:
    await register(stage)
    voice = stage.world.add_channel(stage.guild, "table", voice=True)
    english = stage.anna.slash(stage.channel.id, "town new", seats=5, guest=stage.anna, voice=voice)
    czech = stage.anna.slash(stage.channel.id, "město nová", místa=6)
    assert not english.acknowledged
    await settle()
    assert (english.text, czech.text) == ("cs 5 Anna table", "cs 6 None None")
    assert stage.world.commands()[0]["name_localizations"] == {"cs": "město"}


@staged
async def test_a_client_refuses_a_command_that_does_not_fit(stage: Stage) -> None:
    await register(stage)
    attempts: list[tuple[str, dict[str, object], str]] = [
        ("village", {}, "no command"),
        ("repair", {}, "no command"),
        ("town", {}, "needs one of: new"),
        ("town new", {}, "needs seats"),
        ("town new", {"seats": 3}, "4"),
        ("town new", {"seats": 5, "colour": "red"}, "no option"),
        ("town new", {"seats": 5, "voice": stage.channel.id}, "kind of channel"),
    ]
    for line, options, reason in attempts:
        with pytest.raises(Refused, match=reason):
            stage.anna.slash(stage.channel.id, line, **options)
    reply = stage.world.add_person(stage.guild, "Manager", manager=True).slash(stage.channel.id, "repair")
    await settle()
    assert reply.text == "repaired"


@staged
async def test_an_overlong_description_is_not_registered(stage: Stage) -> None:
    command: Any = {"name": "town", "description": "ok", "description_localizations": {"cs": "x" * 101}}
    with refused_with(50035):
        await stage.bot.http.bulk_upsert_global_commands(stage.world.bot_id, [command])
    assert stage.world.commands() == []


@staged
async def test_an_ephemeral_answer_is_for_its_owner_alone(stage: Stage) -> None:
    await show(stage)
    boris, changed = stage.world.add_person(stage.guild, "Boris"), list[int]()
    stage.world.subscribe(changed.append)
    reply = stage.anna.click(stage.last(), "Join")
    interaction = await arrival(stage)
    await interaction.response.defer(ephemeral=True, thinking=True)
    await interaction.followup.send("your role")
    (secret,) = reply.messages
    assert (secret.text, secret.ephemeral) == ("your role", True)
    assert [message.text for message in stage.world.messages(stage.channel.id, boris)] == ["lobby"]
    with pytest.raises(Refused):
        stage.anna.react(secret, "👍")

    await interaction.delete_original_response()
    private = [(seen.kind, seen.owner_id) for seen in stage.world.history[1:]]
    assert private == [(kind, stage.anna.id) for kind in ("create", "edit", "delete")]
    assert (reply.messages, set(changed)) == ([], {stage.channel.id})
    assert [message.content for message in stage.bot.heard("message")] == ["lobby"]


@staged
async def test_an_interaction_must_be_acknowledged_once_within_three_seconds(stage: Stage) -> None:
    await show(stage)
    reply = stage.anna.click(stage.last(), "join")
    late = await arrival(stage)
    with refused_with(10015):
        await late.followup.send("too early")
    await asyncio.sleep(3)
    with refused_with(10062):
        await late.response.defer()
    assert not reply.acknowledged

    reply = stage.anna.click(stage.last(), "join")
    prompt = await arrival(stage)
    await prompt.response.defer()
    assert (reply.acknowledged, reply.messages) == (True, [])
    with refused_with(40060):
        await discord.InteractionResponse(prompt).defer()
    await prompt.edit_original_response(content="joined")
    assert reply.text == "joined"
    await asyncio.sleep(15 * 60)
    with refused_with(10015):
        await prompt.followup.send("too late")


@staged
async def test_a_lagging_client_can_press_a_removed_button(stage: Stage) -> None:
    lobby = await show(stage)
    stale = stage.last()
    await lobby.edit(view=None)
    with pytest.raises(Refused, match="no button"):
        stage.anna.click(stage.last(), "Join")
    reply = stage.anna.click(stale, "Join")
    await (await arrival(stage)).response.edit_message(content="closed")
    assert (reply.text, stage.texts()) == ("closed", ["closed"])
    await lobby.delete()
    with pytest.raises(Refused, match="deleted"):
        stage.anna.click(stale, "Join")


@staged
async def test_a_choice_goes_to_the_menu_that_offers_it(stage: Stage) -> None:
    menus: list[ui.Item[Any]] = [
        ui.Select(custom_id=name, options=[discord.SelectOption(label=name.title(), value=f"{name}-1")])
        for name in ("pace", "language")
    ]
    await show(stage, *menus, ui.Button(label="Start", disabled=True))
    assert stage.last().options == {"Pace": "pace-1", "Language": "language-1"}
    stage.anna.select(stage.last(), "language-1")
    data = (await arrival(stage)).data
    assert (data["custom_id"], data["values"]) == ("language", ["language-1"])
    with pytest.raises(Refused, match="does not offer"):
        stage.anna.select(stage.last(), "language-1", custom_id="pace")
    with pytest.raises(Refused, match="disabled"):
        stage.anna.click(stage.last(), "Start")


@staged
async def test_a_modal_is_filled_in_once(stage: Stage) -> None:
    class Will(ui.Modal, title="Last will"):
        words: ui.TextInput[Any] = ui.TextInput(label="Words", max_length=10)
        heir: ui.Label[Any] = ui.Label(text="Heir", component=ui.TextInput(custom_id="heir"))

        async def on_submit(self, interaction: discord.Interaction) -> None:
            await interaction.response.send_message(f"{self.words} {self.heir.component}")

    await show(stage)
    form = stage.anna.click(stage.last(), "Join")
    await (await arrival(stage)).response.send_modal(Will())
    with pytest.raises(Refused, match="from 1 to 10"):
        stage.anna.submit(form, {"Words": "far too many words", "heir": "Boris"})
    reply = stage.anna.submit(form, {"Words": "farewell", "heir": "Boris"})
    await settle()
    assert reply.text == "farewell Boris"
    with pytest.raises(Refused, match="no such form"):
        stage.anna.submit(form, {"Words": "again", "heir": "Boris"})

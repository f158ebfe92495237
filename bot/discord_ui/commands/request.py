"""A command or a click, answered privately and always within Discord's three seconds."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import discord

from bot.core.commands import Refusal
from bot.core.table import Table
from bot.discord_ui.api.failures import ABOUT_ONE_MESSAGE, FAILURES
from bot.discord_ui.api.secret_logging import in_secret_call
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Card
from bot.runtime.background.log_context import about
from bot.runtime.engine import Action, Engine
from bot.runtime.live import LiveTable
from bot.runtime.store import StorageError
from bot.text.catalogue import Translator, tagged, translator
from bot.text.plain import clean_name

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.2
# Short of Discord's 15 minutes, since a call with a dead token counts towards a ban.
TOKEN_SECONDS = 14 * 60
# One thread draws the pictures in replies, so that no amount of clicking takes more than that from the games.
# With this many waiting for it, a reply goes out as text.
MOST_PICTURES_WAITING = 40
_DRAWING_THREAD = ThreadPoolExecutor(1, "drawing")
_drawing: set[asyncio.Future[Card | None]] = set()


class ShownPanel(NamedTuple):
    message: int
    card: Card
    edit: Callable[..., Coroutine[Any, Any, object]]


@dataclass(slots=True)
class Request:
    interaction: discord.Interaction
    engine: Engine
    game: str
    # The table that the request concerns, if there is one.
    live: LiveTable | None
    default_language: str
    # For a click: the table that the button names, even if it is finished, and what else it carries.
    table_id: int = 0
    detail: str = ""
    values: tuple[str, ...] = ()
    # Called at the very end, with whether Discord took the answer.
    afterwards: Callable[[bool], None] | None = None
    # The private message that the answer made or replaced.
    shown: ShownPanel | None = None

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def name(self) -> str:
        return clean_name(self.interaction.user.display_name)

    @property
    def say(self) -> Translator:
        return self.live.say if self.live else translator(self.default_language)

    @property
    def say_as_clicked(self) -> Translator:
        """For a button whose detail names its message's language, so that it needs no table."""
        return tagged(self.detail) or self.say

    @property
    def clicked(self) -> bool:
        return self.interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        )

    @property
    def number(self) -> int:
        """The menu's pick, or else the button's detail. Zero, which names nothing, if it is no number."""
        text = self.values[0] if self.values else self.detail
        return int(text) if text.isdecimal() else 0

    def option(self, name: str) -> str:
        """What was typed into a command's option."""
        data: Any = self.interaction.data or {}
        given = (each for command in data.get("options", ()) for each in command.get("options", ()))
        return next((str(each["value"]) for each in given if each["name"] == name), "")

    def explain(self, refusal: Refusal) -> str:
        return self.say(f"refused-{refusal.reason}", game=self.game, **refusal.details)

    def hosts(self, table: Table) -> bool:
        return self.user in (table.host, table.led_by) or self.manages

    async def change(self, action: Action) -> Refusal | None:
        return Refusal("game-over") if self.live is None else await self.engine.change(self.live, action)

    @property
    def manages(self) -> bool:
        """Whether they manage the table's own server, not merely the one that they are typing in."""
        held = self.interaction.permissions
        at_home = self.live is None or self.live.table.guild == self.interaction.guild_id
        return at_home and (held.manage_guild or held.administrator)


class Redraw(NamedTuple):
    """Replaces the message that was clicked: a private one, or a live one, which keeps its key."""

    card: Card
    key: str | None = None


class Prompt(NamedTuple):
    """A form. What is typed into its fields comes back to the target as the request's values."""

    title: str
    target: cards.Target
    fields: tuple[cards.Field, ...]


Answer: TypeAlias = Card | Redraw | Prompt | Refusal | None
Handler: TypeAlias = Callable[[Request], Coroutine[Any, Any, Answer]]


class TextOption(NamedTuple):
    """Its words are `option-NAME` and `option-COMMAND-NAME-about`."""

    name: str
    limit: int
    required: bool = False
    # What to offer for the letters typed so far.
    suggest: Callable[[Request, str], list[str]] | None = None


class Command(NamedTuple):
    """A slash command that takes text."""

    handler: Handler
    options: tuple[TextOption, ...]


async def answer(request: Request, handler: Handler) -> None:
    # That anyone used a ballot during Cattani's turn would show that he lives.
    secret = request.interaction.guild_id is None or (request.live is not None and request.live.night)
    with about(request.live.table.id if request.live else None, secret=secret):
        outside = in_secret_call.set(secret)
        try:
            await _respond(request, asyncio.create_task(_handle_safely(request, handler)))
        finally:
            in_secret_call.reset(outside)


async def _respond(request: Request, work: asyncio.Task[Answer]) -> None:
    interaction = request.interaction
    answered = False
    try:
        await asyncio.wait([work], timeout=DEFER_AFTER_SECONDS)
        if not work.done() and not interaction.response.is_done():
            # A deferred click shows nothing; a deferred command must think in private.
            await (
                interaction.response.defer()
                if request.clicked
                else interaction.response.defer(ephemeral=True)
            )
        await _reply(request, await work)
        answered = True
    except FAILURES as error:
        log.warning("An interaction could not be answered (%s)", error)
        await work
        # Whoever asked to hear of a failed answer makes up for it in their own way.
        if (
            isinstance(error, discord.HTTPException)
            and error.code in ABOUT_ONE_MESSAGE
            and not request.afterwards
        ):
            with contextlib.suppress(*FAILURES):
                await _reply(request, Card(request.say("reply-refused")))
    finally:
        if request.afterwards:
            request.afterwards(answered)


async def _handle_safely(request: Request, handler: Handler) -> Answer:
    try:
        result = await handler(request)
        if isinstance(result, Redraw):
            return result._replace(card=await with_picture(request, result.card))
        return await with_picture(request, result) if isinstance(result, Card) else result
    except StorageError:
        return Refusal("storage")
    except Exception:
        log.exception("An interaction failed")
        return Refusal("fault")


async def with_picture(request: Request, card: Card) -> Card:
    if card.finish is None:
        return card
    may_attach = request.interaction.guild_id is None or request.interaction.app_permissions.attach_files
    if not may_attach or len(_drawing) >= MOST_PICTURES_WAITING:
        return card.finish(card, False) or card
    picture = asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, card.finish, card, True)
    _drawing.add(picture)
    picture.add_done_callback(_drawing.discard)
    return await picture or card


async def _reply(request: Request, result: Answer) -> None:
    interaction, response = request.interaction, request.interaction.response
    if isinstance(result, Prompt):
        if not response.is_done():
            await response.send_modal(_modal(result))
            return
        # A form can only be the first response.
        result = Refusal("fault")
    if isinstance(result, Refusal):
        result = Card(request.explain(result))
    if result is None and request.clicked:
        if not response.is_done():
            await response.defer()
    elif isinstance(result, Redraw):
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        arguments = cards.arguments(result.card, result.key)
        await edit(attachments=arguments.pop("files", []), **arguments)
        if interaction.message and interaction.message.flags.ephemeral:
            request.shown = ShownPanel(
                interaction.message.id, result.card, interaction.edit_original_response
            )
    else:
        request.shown = await _send_panel(interaction, result or Card(request.say("done")))


async def _send_panel(interaction: discord.Interaction, card: Card) -> ShownPanel:
    if interaction.response.is_done():
        follow_up = await interaction.followup.send(**cards.arguments(card), ephemeral=True, wait=True)
        return ShownPanel(follow_up.id, card, follow_up.edit)
    sent = await interaction.response.send_message(**cards.arguments(card), ephemeral=True)
    return ShownPanel(sent.message_id or interaction.id, card, interaction.edit_original_response)


def _modal(prompt: Prompt) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=prompt.title, custom_id=prompt.target.encode())
    for number, field in enumerate(prompt.fields):
        modal.add_item(
            discord.ui.TextInput(
                label=field.label,
                custom_id=f"text{number or ''}",
                style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
                placeholder=field.example,
                default=field.text or None,
                required=field.required,
                max_length=field.limit,
            )
        )
    # Routed by its id, like a click.
    modal.stop()
    return modal

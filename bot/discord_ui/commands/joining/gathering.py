"""Getting people to a lobby, and keeping a latecomer for the next game."""

from bot.core import gathering
from bot.core.commands import Refusal
from bot.core.table import Latecomer, Occupant, Status
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.joining.consent import Consent
from bot.discord_ui.commands.joining.sitting_down import names_for, names_of
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.views import lobby_calls
from bot.discord_ui.views.cards import Button, Card, Colour, lines
from bot.discord_ui.views.context import PLAY_NEXT, ViewContext
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

INVITATIONS = 3
INVITATIONS_SECONDS = 600


class Gathering:
    def __init__(self, engine: Engine, consent: Consent) -> None:
        self._engine = engine
        self._consent = consent
        # By channel, or closing the lobby and opening another would get round it.
        self._invitations = Throttle(INVITATIONS, INVITATIONS_SECONDS, engine.now)

    def commands(self) -> dict[str, Handler]:
        return {}

    def buttons(self) -> dict[str, Handler]:
        return {
            "invite-voice": self.invite,
            "ready-check": self.check,
            PLAY_NEXT: self.play_next,
            "stop-waiting": self.stop_waiting,
        }

    async def invite(self, request: Request) -> Answer:
        live = request.live
        if live is None or live.table.status is not Status.LOBBY:
            return Refusal("lobby-closed")
        if not request.hosts(live.table):
            return Refusal("host-only")
        if not (members := lobby_calls.to_invite(live.table, request.interaction.guild)):
            return Refusal("nobody-to-invite")
        if not self._invitations.allows(live.table.channel):
            return Refusal(
                "too-many-invitations", {"limit": INVITATIONS, "minutes": INVITATIONS_SECONDS // 60}
            )
        named = ((member.id, *names_for(live.game, member)) for member in members)
        people = [Occupant(user, name, username=username, tapped_at=None) for user, name, username in named]
        return await request.change(lambda draft: actions.hold_seats(draft, people))

    async def check(self, request: Request) -> Answer:
        """While seats are only held, anyone at the table may ask, since one of them may be the host's."""

        def begin(draft: Draft) -> Refusal | None:
            table = draft.table
            may = request.hosts(table) or (table.unready and request.user in table.people)
            return actions.check_ready(draft, request.user) if may else Refusal("host-only")

        return Refusal("lobby-closed") if request.live is None else await request.change(begin)

    async def play_next(self, request: Request) -> Answer:
        live = request.live
        if live is None or not live.playing:
            return Refusal("game-over")
        latecomer = Latecomer(request.user, *names_of(request), self._engine.now())
        if isinstance(refusal := gathering.wait(live.table, latecomer), Refusal):
            return refusal
        return (
            await self._consent.obstacle(request, live, PLAY_NEXT)
            or await request.change(
                lambda draft: actions.amend(draft, gathering.wait(draft.table, latecomer))
            )
            or _waiting_card(live, request.user)
        )

    async def stop_waiting(self, request: Request) -> Answer:
        def change(draft: Draft) -> Refusal | None:
            return actions.amend(draft, gathering.stop_waiting(draft.table, request.user))

        if await request.change(change):
            await self._engine.store.stop_waiting(request.table_id, request.user)
        following = self._engine.tables.in_channel(request.interaction.channel_id or 0)
        if following and following is not request.live and following.table.occupant(request.user):
            return Redraw(Card(request.say_as_clicked("seated-meanwhile")))
        return Redraw(Card(request.say_as_clicked("not-waiting")))


def _waiting_card(live: LiveTable, user: int) -> Card:
    """Which computer's seat is offered follows from the public view alone."""
    context = ViewContext[object](live, None)
    say, game = context.say, live.game
    fillers = game.free_seats(context.view)
    seat = next(iter(fillers), None) if all(each.user != user for each in live.table.occupants) else None
    buttons = [Button(say("button-stop-waiting"), context.target("stop-waiting", say.tag))]
    if seat is not None:
        buttons.insert(0, Button(say("button-take-filler"), context.target("substitute", str(seat))))
    offer = None if seat is None else say("filler-on-offer", name=context.player(seat))
    return Card(lines(say("waiting"), offer), colour=Colour.GOLD, rows=(tuple(buttons),))

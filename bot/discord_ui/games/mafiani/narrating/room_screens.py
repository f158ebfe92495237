"""Which screen a room's phone shows, and those that are for the whole circle."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.core.events import NARRATOR, Seat
from bot.core.table import FORGOTTEN, NO_SERVER, Occupant, Status, Table
from bot.discord_ui.games.mafiani import ballots
from bot.discord_ui.games.mafiani.narrating import desk, layout, reading, room_signs
from bot.discord_ui.games.mafiani.narrating.room_ending import EndingScreens
from bot.discord_ui.games.mafiani.narrating.room_frame import (
    HOME,
    MORE,
    PICTURE,
    RECORD,
    RESUME,
    ROLES,
    STOP,
    STOPPED,
    STORY,
    Frame,
)
from bot.discord_ui.games.mafiani.narrating.room_leader import LeadersScreens
from bot.discord_ui.games.mafiani.narrating.room_player import PlayersScreens
from bot.discord_ui.views.cards import Button, Card
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.room.room import Room
from bot.games.mafiani.room.steps import PRIVATE, Kind, Mode, running_turn
from bot.games.mafiani.state import State
from bot.narration.scenes import scene
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Outbox
from bot.runtime.rooms import StoredRoom
from bot.runtime.voter_input import VoterInputs
from bot.text.plain import clean_name


def context_of(stored: StoredRoom, room: Room) -> ViewContext[State]:
    """A table that exists only to be shown, so that a room has the words of any other game."""
    people = tuple(
        Occupant(FORGOTTEN.user, clean_name(name), Seat(at)) for at, name in enumerate(stored.names, 1)
    )
    began, over = room.journal.entries[0].at, room.state.over
    table = Table(
        int(began * 1000),
        MAFIANI.key,
        NO_SERVER,
        0,
        stored.language,
        MAFIANI.settings_in_force(room.state),
        None,
        people,
        began,
        began,
        Status.OVER if over else Status.PLAYING,
        ended_at=room.journal.entries[-1].at if over else None,
    )
    return ViewContext(LiveTable(table, room.journal, Outbox(), VoterInputs({})), NARRATOR)


class Screens(Frame):
    def after(self, said: Sequence[str]) -> Card:
        """The screen that this tap leads to."""
        context, link, step = self._context, self._link, self._step
        self._page, verb = layout.page_of(said), next(iter(said), "")
        frame = context, self._room, link, self._page
        leader, player, ending = LeadersScreens(*frame), PlayersScreens(*frame), EndingScreens(*frame)
        if step.kind in PRIVATE and verb == HOME:
            return player.hand_over(RESUME)
        if step.kind is Kind.END and verb in (PICTURE, STORY, RECORD):
            return ending.in_full(verb, next(iter(layout.numbers(said)), 0))
        if verb in (MORE, STOP, ROLES) and step.kind is not Kind.END:
            return self._aside(said)
        voting = self._view.ballots if step.kind is Kind.VOTE else ()
        caution = "room-sign-needed" if self._room.mode is Mode.PASSED else "desk-at-their-word"
        home = layout.back(context, link)
        if step.kind is Kind.VOTE and (
            opened := desk.opened(context, said, voting, self._view.seats, link, home, caution)
        ):
            return opened
        screens: dict[Kind, Callable[[], Card]] = {
            Kind.SAY: self._read_out,
            Kind.NIGHTFALL: self._nightfall,
            Kind.VOTE: self._vote,
            Kind.END: ending.end,
            Kind.HEADS: leader.heads,
            Kind.CALL: leader.call,
            Kind.GIFTS: leader.call,
            Kind.KILL: leader.kill,
            Kind.WALK: leader.walk,
            Kind.HAND_OVER: player.hand_over,
            Kind.NEWS: player.news,
            Kind.CHOICE: player.choice,
            Kind.RESULT: player.news,
        }
        return screens[step.kind]()

    def _read_out(self) -> Card:
        text = list(reading.aloud(self._context, self._step.entries))
        return self._screen(f"🗣️ {self._say('desk-read-now')}", text)

    def _nightfall(self) -> Card:
        context, say = self._context, self._say
        turn = running_turn(context.told())
        public = context.seen_by(None, turn)
        told = scene(public, public.table, say)
        how = say("room-night-passed" if self._room.mode is Mode.PASSED else "room-night-led")
        text = [
            f"**{say('nightfall', night=self._view.round)}**",
            f"*{public.word(told)}*" if told else None,
            "",
            how,
        ]
        return self._screen(f"🗣️ {say('desk-read-now')}", text)

    def _vote(self) -> Card:
        context, say, ballot = self._context, self._say, self._room.ballot
        assert ballot is not None
        alone = not ballot.audience.public
        how = say("room-points-openly", name=context.player(ballot.voters[0])) if alone else say("room-hands")
        accused = (
            say("accused", name=context.player(self._view.accused))
            if self._view.accused and not alone
            else None
        )
        text = [accused, how, room_signs.misses(context, self._room.signs), "", *desk.tally(context, ballot)]
        return self._screen(
            f"🗳️ {ballots.title(context, ballot)}",
            text,
            desk.options(context, ballot, self._link),
            "button-close-vote",
        )

    def _aside(self, said: Sequence[str]) -> Card:
        context, say, link = self._context, self._say, self._link
        led, home = self._room.mode is not Mode.PASSED, layout.back(context, link, HOME)
        # While the phone goes round, it is in a player's hands.
        led &= self._step.kind not in (Kind.HAND_OVER, *PRIVATE)
        if said[0] == STOP:
            sure = Button(say("button-room-stop"), link(STOPPED), ButtonStyle.danger)
            return layout.screen(
                context, say("button-room-stop"), [say("room-stop-sure")], link, (), [home, sure]
            )
        if said[0] == ROLES and led:
            text = [*reading.cast(context), "", *reading.last_night(context)]
            page = next(iter(layout.numbers(said)), 0)
            return layout.screen(
                context,
                f"🎭 {say('button-all-roles')}",
                text,
                lambda *s: link(ROLES, *s[1:]),
                (),
                [home],
                page,
            )
        acts = tuple(desk.acts(context, link)) if self._step.kind is Kind.VOTE else ()
        every = Button(say("button-all-roles"), link(ROLES), emoji="🎭") if led else None
        stop = Button(say("button-room-stop"), link(STOP), emoji="🛑")
        return layout.screen(
            context,
            f"🎛️ {say('button-room-more')}",
            [say("room-kept")],
            link,
            [acts] if acts else (),
            [home, every, stop],
        )

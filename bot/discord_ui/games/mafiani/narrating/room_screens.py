"""What the phone shows in a room's game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.core.events import NARRATOR, Seat
from bot.core.table import FORGOTTEN, NO_SERVER, Occupant, Status, Table
from bot.discord_ui.games.mafiani import ballots, debrief, roles
from bot.discord_ui.games.mafiani.narrating import desk, layout, reading
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.views.cards import Button, Card, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import Effect, Targets, Trait
from bot.games.mafiani.room.room import Room
from bot.games.mafiani.room.steps import PRIVATE, Kind, Mode, choices_a_visit
from bot.games.mafiani.state import Ballot, Phase, Question, Role, Side, State
from bot.narration import private, role_names, secrets
from bot.narration.lines import Line
from bot.narration.scenes import scene
from bot.narration.terms import role_of
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec, Outbox
from bot.runtime.rooms import StoredRoom
from bot.runtime.voter_input import VoterInputs
from bot.text.plain import clean_name

NEXT, CHOOSE, UNDO, LAST, MORE, STOP, STOPPED, ROLES = (
    "next",
    "choose",
    "undo",
    "last",
    "more",
    "stop",
    "stopped",
    "roles",
)
HOME, RESUME = "home", "resume"
PICTURE, STORY, RECORD, AGAIN = "picture", "story", "record", "again"
# About as long as a living player takes to wake, point and be answered.
PAUSE_SECONDS = 10
# With any of these in the pool, it matters which mafioso carries out the kill.
_MIND_THE_KILLER = (
    Effect.BLOCK,
    Effect.TRACK,
    Effect.WATCH,
    Effect.AMBUSH,
    Trait.EXPLODES,
    Trait.UNSTOPPABLE,
)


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


class Screens:
    def __init__(self, context: ViewContext[State], room: Room, link: Link) -> None:
        self._context, self._room, self._link = context, room, link
        self._say, self._view, self._step = context.say, context.view, room.step
        self._page = 0

    def after(self, said: Sequence[str]) -> Card:
        """The screen that this tap leads to."""
        context, link, step = self._context, self._link, self._step
        self._page, verb = layout.page_of(said), next(iter(said), "")
        if step.kind in PRIVATE and verb == HOME:
            return self.hand_over(RESUME)
        if step.kind is Kind.END and verb in (PICTURE, STORY, RECORD):
            return self._debrief(verb, next(iter(layout.numbers(said)), 0))
        if verb in (MORE, STOP, ROLES) and step.kind is not Kind.END and (aside := self._aside(said)):
            return aside
        voting = self._view.ballots if step.kind is Kind.VOTE else ()
        if step.kind is Kind.VOTE and (
            opened := desk.opened(context, said, voting, self._view.seats, link, layout.back(context, link))
        ):
            return opened
        screens: dict[Kind, Callable[[], Card]] = {
            Kind.SAY: self._read_out,
            Kind.NIGHTFALL: self._nightfall,
            Kind.VOTE: self._vote,
            Kind.END: self._end,
            Kind.HEADS: self._heads,
            Kind.CALL: self._call,
            Kind.GIFTS: self._call,
            Kind.KILL: self._kill,
            Kind.WALK: self._walk,
            Kind.HAND_OVER: self.hand_over,
            Kind.NEWS: self._news,
            Kind.CHOICE: self._choice,
            Kind.RESULT: self._news,
        }
        return screens[step.kind]()

    def _screen(
        self, title: str, text: Sequence[str | None], rows: Sequence[Row] = (), onward: str = "button-next"
    ) -> Card:
        say, link = self._say, self._link
        buttons = (
            Button(say(onward), link(NEXT), ButtonStyle.success, "▶️"),
            Button(say("button-undo"), link(UNDO), emoji="↩️") if self._room.may_undo else None,
            Button(say("button-room-more"), link(MORE), emoji="🎛️"),
        )
        return layout.screen(self._context, title, text, link, rows, buttons, self._page)

    @property
    def _moment(self) -> str:
        return self._say(
            "story-night" if self._view.is_night else "story-day", round=max(1, self._view.round)
        )

    def _aloud(self, key: str, **arguments: str | int) -> str:
        return f"🗣️ **{self._say(key, **arguments)}**"

    def _read_out(self) -> Card:
        text = list(reading.aloud(self._context, self._step.entries))
        return self._screen(f"🗣️ {self._say('desk-read-now')}", text)

    def _nightfall(self) -> Card:
        context, say = self._context, self._say
        turn = max(at for at, (_, event) in enumerate(context.told()) if isinstance(event, e.TurnBegan))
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

    def _heads(self) -> Card:
        context, say, view = self._context, self._say, self._view
        text: list[str | None] = [self._aloud("room-heads"), ""]
        # Every card of the pool is called, dealt or not.
        for card in dict.fromkeys(role.card for role in view.pool if role.card is not Role.CITIZEN):
            holders = [seat for seat in view.seats if view.roles[seat].card is card]
            limits = [secrets.limits(view.modifiers[s]) for s in holders if s in view.modifiers]
            text += [
                f"{say.icon(roles.icon(card))} **{role_names.title(say, card)}**",
                say("room-tap", names=context.players(holders)) if holders else say("room-tap-nobody"),
                *(context.word(line) for line in limits if line),
            ]
        return self._screen(f"👆 {say('room-heads-title')}", [*text, "", self._aloud("room-heads-done")])

    def _call(self) -> Card:
        say, step, ballot = self._say, self._step, self._room.ballot
        name = role_names.title(say, step.role) if step.role else say("room-gifts")
        call = "room-call-by-touch" if self._view.repeats else "room-call"
        text: list[str | None] = [None if step.silent else self._aloud(call, role=name), ""]
        if step.seat is None:
            text.append(f"⏳ {say('room-nobody-answers', seconds=PAUSE_SECONDS)}")
        else:
            text += [
                say(
                    "room-touch" if self._view.repeats else "room-awake", name=self._context.player(step.seat)
                )
            ]
            text += self._signals(step.seat, ballot)
        last = not any(each.silent for each in self._room.progress.now.steps[1:2])
        text += ["", self._aloud("room-sleep", role=name) if last else None]
        icon = say.icon(roles.icon(step.role)) if step.role else "🧺"
        return self._screen(f"{icon} {self._moment}: {name}", text, self._choices(ballot))

    def _signals(self, seat: Seat, ballot: Ballot | None) -> Iterator[str]:
        context, say, view = self._context, self._say, self._view
        if (
            any(a.targets is Targets.VICTIM for a in view.roles[seat].spec.abilities)
            and view.turn.phase is Phase.WITCH
        ):
            yield (
                say("room-show-victim", names=context.players(view.marked))
                if view.marked
                else say("room-no-victim")
            )
        answers = [context.told()[at].event for at in self._room.answers]
        for answer in (each for each in answers if isinstance(each, e.Answered)):
            nods = answer.side is Side.MAFIA
            yield f"## {'👍' if nods else '👎'} {say('room-nod' if nods else 'room-shake')}"
            yield say("answer", name=context.player(answer.suspect), side=answer.side)
        if ballot:
            yield f"👉 {say('room-points', question=say(f'ability-{ballot.question}'))}"
        elif chosen := [
            t
            for b in view.closed_ballots
            if b.round == view.round and b.phase is view.turn.phase and seat in b.voters
            for t in b.votes.values()
        ]:
            yield say("room-chosen", names=context.players(chosen)) if not answers else ""
        else:
            yield f"⏳ {say('room-no-move', seconds=PAUSE_SECONDS)}"

    def _choices(self, ballot: Ballot | None) -> tuple[Row, ...]:
        if ballot is None:
            return ()
        labels = desk.labels(self._context, ballot)
        return layout.pick(
            self._context,
            ballot.options,
            self._link,
            CHOOSE,
            chosen=set(ballot.votes.values()),
            labels=labels,
        )

    def _kill(self) -> Card:
        context, say, view, ballot = self._context, self._say, self._view, self._room.ballot
        meets = view.round == 1 and not view.rules.first_night_kill
        text: list[str | None] = [
            None if self._step.silent else self._aloud("room-mafia-meet" if meets else "room-mafia"),
            "",
        ]
        text += [say("room-awake", name=context.players(view.gang)) if view.gang else None]
        if hidden := [seat for seat in view.gang if view.has(seat, Trait.UNDERCOVER)]:
            text.append(say("room-touch", name=context.players(hidden)))
        if ballot:
            text.append(f"👉 {say('room-second-victim' if self._step.silent else 'room-victim')}")
        else:
            text.append(f"⏳ {say('room-no-move', seconds=PAUSE_SECONDS)}")
        last = not any(each.silent for each in self._room.progress.now.steps[1:2])
        text += ["", self._aloud("room-mafia-sleep") if last else None]
        card = self._screen(
            f"{say.icon('🔪')} {self._moment}: {say('faction-mafia')}", text, self._choices(ballot)
        )
        if not (ballot and ballot.votes and len(ballot.voters) > 1) or pool.powers(view.pool).isdisjoint(
            _MIND_THE_KILLER
        ):
            return card
        killer = Button(
            say("button-killer", name=context.label(list(ballot.votes)[-1])), self._link(LAST), emoji="🔁"
        )
        buttons = tuple(each for each in card.rows[-1] if isinstance(each, Button))
        return replace(card, rows=(*card.rows[:-1], (*buttons, killer)))

    def _walk(self) -> Card:
        say, seat = self._say, self._step.seat
        if seat is None:
            return self._screen(
                f"🚶 {say('room-walk-title')}", [self._aloud("room-walk"), "", say("room-walk-about")]
            )
        text = [say("room-walk-stop", name=self._context.player(seat))]
        return self._screen(f"🚶 {say('room-walk-title')}", text, onward="button-show-it")

    def hand_over(self, verb: str = NEXT) -> Card:
        """For anyone's eyes."""
        context, say, seat = self._context, self._say, self._step.seat
        assert seat is not None
        mine = Button(
            say("button-it-is-me", name=context.label(seat)), self._link(verb), ButtonStyle.primary, "👀"
        )
        more = Button(say("button-room-more"), self._link(MORE), emoji="🎛️")
        text = [f"## {context.player(seat)}", say("room-hand-over")]
        return layout.screen(
            context, f"📱 {say('room-hand-over-title')}", text, self._link, [(more,)], [mine]
        )

    def _reminder(self, seat: Seat) -> Iterator[str]:
        own = self._context.seen_by(seat)
        role = own.view.roles[seat]
        title = own.word(Line("your-role", role=role_of(seat, role)))
        yield f"{self._say.icon(roles.icon(role))} **{title}**"
        yield own.word(private.card(role, own.view))

    def _news(self) -> Card:
        context, say, seat = self._context, self._say, self._step.seat
        assert seat is not None
        told = list(reading.in_secret(context, seat, (*self._step.entries, *self._room.answers)))
        hide = Button(say("button-hide"), self._link(NEXT), ButtonStyle.success, "🙈")
        text = told or [say("room-no-news")]
        return layout.screen(context, f"🤫 {context.label(seat)}", text, self._link, (), [hide], self._page)

    def _choice(self) -> Card:
        context, say, seat, ballot = self._context, self._say, self._step.seat, self._room.ballot
        assert seat is not None
        text = [*reading.in_secret(context, seat, self._step.entries), *self._reminder(seat), ""]
        if ballot is None:
            others = [other for other in self._view.alive if other != seat]
            text += [f"**{say('ballot-suspect', round=self._view.round)}**", say("move-suspicion")]
            rows = layout.pick(context, others, self._link, CHOOSE)
        else:
            partners = [other for other in ballot.voters if other != seat]
            text += [f"**{ballots.title(context, ballot)}**"]
            text += [say("panel-partners", names=context.players(partners))] if partners else []
            text += desk.tally(context, ballot) if ballot.question is Question.KILL and ballot.votes else []
            rows = layout.pick(
                context, ballot.options, self._link, CHOOSE, labels=desk.labels(context, ballot)
            )
        choices = choices_a_visit(self._view)
        left = sum(step.kind is Kind.CHOICE and step.seat == seat for step in self._room.progress.now.steps)
        title = f"🤫 {context.label(seat)}" + f" ({choices - left + 1}/{choices})" * (choices > 1)
        return layout.screen(context, title, text, self._link, rows, (), self._page)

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
        text = [accused, how, "", *desk.tally(context, ballot)]
        return self._screen(
            f"🗳️ {ballots.title(context, ballot)}",
            text,
            desk.options(context, ballot, self._link),
            "button-close-vote",
        )

    def _aside(self, said: Sequence[str]) -> Card | None:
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

    def _end(self) -> Card:
        context, say = self._context, self._say
        text = [
            *reading.aloud(context, [len(context.told()) - 1]),
            say("who-was-who"),
            *reading.cast(context),
        ]
        undo = Button(say("button-undo"), self._link(UNDO), emoji="↩️") if self._room.may_undo else None
        return layout.screen(
            context,
            f"🏆 {say('desk-read-now')}",
            text,
            self._link,
            [self._ending_buttons()],
            [self._again(), undo],
            self._page,
        )

    def _ending_buttons(self) -> tuple[Button, ...]:
        icons = {PICTURE: "🖼️", STORY: "📜", RECORD: "💾"}
        return tuple(
            Button(self._say(f"button-room-{key}"), self._link(key), emoji=icon)
            for key, icon in icons.items()
        )

    def _again(self) -> Button:
        return Button(self._say("button-rematch"), self._link(AGAIN), ButtonStyle.success, "🔁")

    def _debrief(self, verb: str, page: int) -> Card:
        public, ended = self._context.seen_by(None), self._context.told()[-1].event
        assert isinstance(ended, e.GameEnded)
        spec, pages = MessageSpec(None, verb, page), debrief.page_count(public) if verb == STORY else 0
        card = {PICTURE: debrief.summary, STORY: debrief.story_page, RECORD: debrief.record}[verb](
            public, spec, ended
        )
        more = (Button(self._say("button-more"), self._link(STORY, page + 1)),) * (page + 1 < pages)
        rows = self._ending_buttons(), (*more, layout.back(self._context, self._link), self._again())
        # Where files cannot be attached, the record has no card of its own.
        return replace(card, body=self._say("room-no-files"), rows=rows)

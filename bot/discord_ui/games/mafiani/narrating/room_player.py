"""The screens of a phone that goes round: the hand-over, and what one player sees behind it."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.core.events import Seat
from bot.discord_ui.games.mafiani import ballots, roles
from bot.discord_ui.games.mafiani.narrating import desk, layout, reading
from bot.discord_ui.games.mafiani.narrating.room_frame import CHOOSE, MORE, NEXT, Frame
from bot.discord_ui.views.cards import Button, Card
from bot.games.mafiani.room.steps import Kind, choices_a_visit
from bot.games.mafiani.state import Question
from bot.narration import private
from bot.narration.lines import Line
from bot.narration.terms import role_of


class PlayersScreens(Frame):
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

    def news(self) -> Card:
        context, say, seat = self._context, self._say, self._step.seat
        assert seat is not None
        told = list(reading.in_secret(context, seat, (*self._step.entries, *self._room.answers)))
        hide = Button(say("button-hide"), self._link(NEXT), ButtonStyle.success, "🙈")
        text = told or [say("room-no-news"), ""]
        if sign := self._room.signs.of(seat):
            text.append(f"🔑 {say('room-sign', sign=sign)}")
        return layout.screen(context, f"🤫 {context.label(seat)}", text, self._link, (), [hide], self._page)

    def choice(self) -> Card:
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

    def _reminder(self, seat: Seat) -> Iterator[str]:
        own = self._context.seen_by(seat)
        role = own.view.roles[seat]
        title = own.word(Line("your-role", role=role_of(seat, role)))
        yield f"{self._say.icon(roles.icon(role))} **{title}**"
        yield own.word(private.card(role, own.view))

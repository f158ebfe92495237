"""The end of a room's game, with its picture, story and record."""

from dataclasses import replace

from discord import ButtonStyle

from bot.discord_ui.games.mafiani import debrief
from bot.discord_ui.games.mafiani.narrating import layout, reading
from bot.discord_ui.games.mafiani.narrating.room_frame import AGAIN, PICTURE, RECORD, STORY, UNDO, Frame
from bot.discord_ui.views.cards import Button, Card
from bot.games.mafiani import events as e
from bot.runtime.outbox import MessageSpec


class EndingScreens(Frame):
    def end(self) -> Card:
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

    def in_full(self, verb: str, page: int) -> Card:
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

    def _ending_buttons(self) -> tuple[Button, ...]:
        icons = {PICTURE: "🖼️", STORY: "📜", RECORD: "💾"}
        return tuple(
            Button(self._say(f"button-room-{key}"), self._link(key), emoji=icon)
            for key, icon in icons.items()
        )

    def _again(self) -> Button:
        return Button(self._say("button-rematch"), self._link(AGAIN), ButtonStyle.success, "🔁")

"""The screens for a leader's eyes: the heads to tap, the night's calls and the round of news."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.events import Seat
from bot.discord_ui.games.mafiani import roles
from bot.discord_ui.games.mafiani.narrating import desk, layout
from bot.discord_ui.games.mafiani.narrating.room_frame import CHOOSE, LAST, Frame
from bot.discord_ui.views.cards import Button, Card, Row
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.roles.spec import Effect, Targets, Trait
from bot.games.mafiani.state import Ballot, Phase, Role, Side
from bot.narration import role_names, secrets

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


class LeadersScreens(Frame):
    def heads(self) -> Card:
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

    def call(self) -> Card:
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
        return self._screen(f"{icon} {self._moment()}: {name}", text, self._choices(ballot))

    def kill(self) -> Card:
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
            f"{say.icon('🔪')} {self._moment()}: {say('faction-mafia')}", text, self._choices(ballot)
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

    def walk(self) -> Card:
        say, seat = self._say, self._step.seat
        if seat is None:
            return self._screen(
                f"🚶 {say('room-walk-title')}", [self._aloud("room-walk"), "", say("room-walk-about")]
            )
        text = [say("room-walk-stop", name=self._context.player(seat))]
        return self._screen(f"🚶 {say('room-walk-title')}", text, onward="button-show-it")

    def _moment(self) -> str:
        return self._say(
            "story-night" if self._view.is_night else "story-day", round=max(1, self._view.round)
        )

    def _aloud(self, key: str, **arguments: str | int) -> str:
        return f"🗣️ **{self._say(key, **arguments)}**"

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

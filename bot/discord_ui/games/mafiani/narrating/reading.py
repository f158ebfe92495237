"""What a narrator reads out, shows to one player, or keeps an eye on. The context is the narrator's."""

from collections.abc import Iterable, Iterator

from bot.core.events import UNTOLD, Seat
from bot.discord_ui.games.mafiani import roles
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Question, State
from bot.narration import secrets, spectacle
from bot.narration.lines import Break, Line, Narration, Roster
from bot.narration.narrator import narrate
from bot.narration.scenes import LEADING, scene
from bot.narration.terms import choice, modifiers, named_ability, players, role_of

# They speak of DMs, buttons and channels, which is of no use aloud.
_OF_DISCORD = {"deal-body", "your-seat", "mafia-talk", "mafia-talk-later", "mafia-talk-always", "circle-talk"}


def aloud(context: ViewContext[State], entries: Iterable[int]) -> Iterator[str]:
    """From the town's view, so that whatever is read out is as safe as the bot's own announcement."""
    for entry in entries:
        public = context.seen_by(None, entry)
        if narration := narrate(context.told()[entry].event, public):
            told = scene(public, public.table, public.say)
            facts, story = list(_texts(public, narration)), [f"*{public.word(told)}*"] if told else []
            yield from (*story, *facts) if narration.moment in LEADING else (*facts, *story)
            yield ""


def in_secret(context: ViewContext[State], seat: Seat, entries: Iterable[int]) -> Iterator[str]:
    for entry in entries:
        own = context.seen_by(seat, entry)
        if narration := narrate(context.told()[entry].event, own, seat):
            yield from _texts(own, narration)
            yield ""


def _texts(context: ViewContext[State], narration: Narration) -> Iterator[str]:
    if narration.title:
        yield f"**{context.word(narration.title)}**"
    for part in narration.parts:
        match part:
            case Line() if part.key not in _OF_DISCORD:
                yield context.word(part)
            case Roster():
                yield " · ".join(map(context.player, part.seats))
            case Break():
                yield ""


def cast(context: ViewContext[State]) -> Iterator[str]:
    """Every seat, with all that the rules hold on it."""
    view, say = context.view, context.say
    for seat in view.seats:
        role = view.roles[seat]
        notes = [*map(context.word, modifiers(view.modifiers[seat]))] if seat in view.modifiers else []
        notes += [say("desk-believes", role=say(f"role-{role.card}"))] * (role.card is not role)
        notes += [say(f"faction-{view.recruits[seat]}")] if seat in view.recruits else []
        notes += [
            say("desk-status", status=mark.status, other=context.player(mark.other or seat))
            for mark in view.marks
            if mark.seat == seat
        ]
        out = f"{say.icon('💀')} " * (seat not in view.alive)
        name = f"{say.icon(roles.icon(role))} **{context.word(role_of(seat, role))}**"
        yield " · ".join([f"{out}{context.player(seat)}", name, *filter(None, dict.fromkeys(notes))])


def last_night(context: ViewContext[State]) -> Iterator[str]:
    """Its choices so far, what was blocked, swapped or stopped, and what was learnt."""
    view = context.view
    moves = [b for b in view.closed_ballots if b.phase.is_night and b.question is not Question.SUSPECT]
    night = view.round if view.is_night else max((ballot.round for ballot in moves), default=0)
    if moves := [ballot for ballot in moves if ballot.round == night]:
        yield f"**{context.say('story-night', round=night)}**"
    for ballot in moves:
        what = context.word(Line("desk-deed", **named_ability(ballot.question)))
        for voter, target in ballot.votes.items():
            yield f"{what} {context.player(voter)} → {context.show(choice(ballot.question, voter, target))}"
    for _, event in context.told():
        if isinstance(event, e.Resolved) and event.round == night:
            yield from map(context.word, spectacle.upsets(event))
    for report in (report for report in view.reports if report.round == night):
        answer = Line("answer", name=players(report.about), side=report.side or "")
        found = None if report.side else secrets.news(e.Told(UNTOLD, report))
        yield f"{context.player(report.seat)}: {context.word(found or answer)}"

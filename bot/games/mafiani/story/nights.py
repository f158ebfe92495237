"""What a night came to, as facts."""

from collections.abc import Iterator

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.state import Question, Report, State
from bot.games.mafiani.story import facts as f

_GO_BY_LOOKS = (Effect.LEARN_SIDE, Effect.COMPARE, Effect.COUNT_NEIGHBOURS)


def does(question: Question, *effects: Effect) -> bool:
    return question.ability is not None and any(effect in question.ability.effects for effect in effects)


def morning(state: State, night: e.Resolved) -> Iterator[f.Fact]:
    for deed in night.deeds:
        remarkable = deed.blocked or deed.reached != deed.chosen or state.has(deed.actor, Trait.UNSTOPPABLE)
        if deed.question is Question.KILL and remarkable:
            yield f.Acted(deed.question, deed.actor, deed.chosen, deed.reached, deed.blocked)
    decisive: dict[Seat, e.Hit] = {}
    for hit in sorted(night.hits, key=lambda hit: hit.fate is not e.Fate.DIED):
        decisive.setdefault(hit.target, hit)
    for hit in night.hits:
        # A guard's stepping in is always told, since it explains the hit that follows.
        if hit is not decisive[hit.target] and hit.fate is not e.Fate.GUARDED:
            continue
        yield f.Killed(hit.target, hit.harm, hit.by) if hit.fate is e.Fate.DIED else f.Saved(hit)
    if not any(hit.harm is e.Harm.MAFIA or hit.fate is e.Fate.DIED for hit in night.hits):
        yield f.QuietNight()


def finding(state: State, report: Report, reached: tuple[Seat, ...], night: e.Resolved | None) -> f.Finding:
    if report.blocked or not does(report.question, *_GO_BY_LOOKS):
        return f.Finding(report)
    spec = state.roles[report.seat].spec
    if Trait.CONFUSED in spec.traits and any(each.name == report.question for each in spec.abilities):
        return f.Finding(report, random=True)
    frames = (d for d in night.deeds if does(d.question, Effect.FRAME) and not d.blocked) if night else ()
    marked = {seat for deed in frames for seat in deed.reached}
    framed = tuple(seat for seat in reached if seat in marked and not state.roles[seat].is_mafia)
    disguised = tuple(seat for seat in reached if seat not in marked and state.roles[seat].spec.looks_like)
    return f.Finding(report, framed, disguised)

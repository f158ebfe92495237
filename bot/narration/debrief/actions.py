"""A night's actions and attacks in words.

Any role is told by its icon, its name and its ability's label. One that has sentences of its own, such as
`story-acted-doctor`, gets those wherever they can mean nobody else.
"""

from collections.abc import Iterable, Iterator

from bot.core.events import Seat
from bot.games.mafiani.events import Fate, Harm, Hit
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Cause, Question, Report
from bot.games.mafiani.story import facts as f
from bot.games.mafiani.story.nights import does
from bot.narration.debrief.cast import Cast
from bot.text.lists import shortened

VISITORS_NAMED = 12


def acted(act: f.Acted, cast: Cast) -> str:
    say, finding = cast.say, act.finding
    # As the lovers themselves were told it.
    chosen = sorted(act.chosen) if does(act.question, Effect.BIND) else act.chosen
    stem = "story-asked" if finding else "story-acted"
    plain = not act.blocked and set(act.reached) == set(act.chosen)
    if plain and _is_own(act, cast) and (key := cast.own_words(stem, act.actor)):
        if not (finding and finding.report.side):
            return _line(act, cast, [say(key, actor=cast.name(act.actor), target=_several(chosen, cast))])
        answer = say(key, name=cast.name(chosen[0]), side=finding.report.side)
        unmasked = (say("story-fooled", role=cast.role(seat)) for seat in finding.disguised)
        return _line(act, cast, [answer, *unmasked, *_deceits(finding._replace(disguised=()), cast)])
    doing = {"actor": cast.with_role(act.actor), "ability": say(f"ability-{act.question}")}
    if does(act.question, Effect.BIND):
        sentences = [say("story-linked", actor=doing["actor"], target=_several(chosen, cast))]
    elif chosen:
        sentences = [say("story-deed", target=_several(chosen, cast), **doing)]
    elif does(act.question, Effect.DOUSE):
        sentences = [say("story-ignited", actor=doing["actor"])]
    else:
        sentences = [say("story-deed-alone", **doing)]
    if act.blocked:
        sentences.append(say("story-blocked"))
    elif not plain:
        sentences.append(say("story-swapped", target=_several(act.reached, cast)))
    if finding and not act.blocked:
        sentences += [_answer(finding.report, act.reached, cast), *_deceits(finding, cast)]
    return _line(act, cast, sentences)


def idled(idle: f.Idled, cast: Cast) -> str:
    if _is_own(idle, cast) and (key := cast.own_words("story-idle", idle.actor)):
        return _line(idle, cast, [cast.say(key, actor=cast.name(idle.actor))])
    ability = cast.say(f"ability-{idle.question}")
    return _line(idle, cast, [cast.say("story-unused", actor=cast.with_role(idle.actor), ability=ability)])


def killed(death: f.Killed, cast: Cast) -> str:
    name, by = cast.unmasked(death.seat), death.by
    if death.how is Cause.REMOVED:
        return cast.line("story-removed", "story-left", name=name)
    if by and death.how in (Harm.SHOT, Cause.HUNTER) and (key := cast.own_words("story-killed", by)):
        return f"{cast.icon('story-killed')} {cast.say(key, name=name, holder=cast.name(by))}"
    return cast.line("story-killed", name=name, how=death.how, by=cast.with_role(by) if by else "")


def saved(hit: Hit, cast: Cast) -> str:
    name, saviour = cast.unmasked(hit.target), hit.saviour or hit.target
    if hit.fate in (Fate.PROTECTED, Fate.CURED) and (key := cast.own_words("story-saved", saviour)):
        return f"{cast.icon('story-saved')} {cast.say(key, name=name, holder=cast.name(saviour))}"
    fate = "ready" if hit.fate in (Fate.PROTECTED, Fate.CURED) and saviour == hit.target else hit.fate
    people = {"by": cast.with_role(hit.by), "saviour": cast.with_role(saviour)}
    return cast.line("story-saved", name=name, fate=fate, **people)


def _is_own(act: f.Acted | f.Idled, cast: Cast) -> bool:
    """Not a gift, and not the mafia's common kill."""
    return any(ability.name == act.question for ability in cast.then.roles[act.actor].spec.abilities)


def _line(act: f.Acted | f.Idled, cast: Cast, sentences: Iterable[str]) -> str:
    ability = Question(act.question).ability
    icon = ability.icon if ability and not _is_own(act, cast) else cast.then.roles[act.actor].spec.icon
    return " ".join([cast.say.icon(icon), *sentences])


def _several(seats: Iterable[Seat], cast: Cast) -> str:
    return cast.say.listing(map(cast.marked, seats))


def _answer(report: Report, reached: tuple[Seat, ...], cast: Cast) -> str:
    say = cast.say
    if report.side:
        return say("story-answer-side", side=report.side)
    if report.role:
        return say("story-answer", answer=say(f"role-{report.role}", holder=cast.name(reached[0])))
    if report.number is not None:
        kind = "alike" if does(report.question, Effect.COMPARE) else "count"
        return say(f"story-answer-{kind}", number=report.number)
    names = [cast.marked(seat) for seat in report.seats]
    return say("story-answer", answer=shortened(say, names, VISITORS_NAMED) or say("story-answer-nobody"))


def _deceits(finding: f.Finding, cast: Cast) -> Iterator[str]:
    if finding.random:
        yield cast.say("story-random")
    yield from (cast.say("story-framed", name=cast.name(seat)) for seat in finding.framed)
    yield from (cast.say("story-misled", name=cast.with_role(seat)) for seat in finding.disguised)

"""The cells of what abilities did, read from the story's facts."""

from collections import defaultdict
from collections.abc import Iterator

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.roles.spec import Effect, When
from bot.games.mafiani.state import NOBODY, Question, Side, State
from bot.games.mafiani.story import facts as f
from bot.pictures.signs import OF_EFFECT, Cell, Sign, choice, together


def sign_of(act: f.Acted) -> Sign:
    """That of the ability's first effect, or the answer that it got."""
    ability = act.question.ability
    assert ability is not None
    if act.finding and act.finding.report.side:
        return Sign.FOUND if act.finding.report.side is Side.MAFIA else Sign.CLEARED
    if ability.when is When.DAY:
        return Sign.DUEL
    if Effect.DOUSE in ability.effects and act.chosen in ((), (act.actor,)):
        return Sign.BURNT
    return OF_EFFECT[next(effect for effect in Effect if effect in ability.effects)]


def of_night(night: f.Chapter, end: State) -> dict[Seat, Cell]:
    moves = defaultdict[Seat, list[Cell]](list)
    for fact in night.facts:
        for seat, cell in _cells(fact, night, end):
            moves[seat].append(cell)
    for hit in night.resolved.hits if night.resolved else ():
        # In the row of the attacked only if it is empty. On their own move it would seem that target's.
        if hit.fate is not e.Fate.DIED and hit.target not in moves:
            moves[hit.target].append(Cell(None, (Sign.SURVIVED,)))
    return {seat: together(parts) for seat, parts in moves.items()}


def mafias_outcome(night: f.Chapter, settled: Cell) -> Cell:
    """`settled` is what their ballot came to."""
    if night.resolved is None:
        return settled
    parts = [
        Cell(
            deed.reached[0],
            (
                *(settled.signs if (settled.target,) == deed.chosen else ()),
                *_hindrances(deed),
                *_shield(night, e.Harm.MAFIA, deed.reached[0]),
            ),
        )
        for deed in night.resolved.deeds
        if deed.question is Question.KILL
    ]
    return together(parts) if parts else choice(NOBODY) if settled == Cell() else settled


def _cells(fact: f.Fact, night: f.Chapter, end: State) -> Iterator[tuple[Seat, Cell]]:
    match fact:
        case f.Poll(Question.KILL, camps):
            for target, voters, _ in camps:
                cell = choice(target)
                cell = cell._replace(signs=cell.signs + _shield(night, e.Harm.MAFIA, target))
                yield from ((voter, cell) for voter in voters)
        case f.Idled(_, actor, declined=True):
            yield actor, choice(NOBODY)
        case f.Acted(question, actor) if question is not Question.KILL:
            sign = sign_of(fact)
            signs = (sign, *_hindrances(fact))
            # A single couple is told by the hearts that it wears.
            if not fact.reached or (sign is Sign.LOVE and len(end.lovers) <= 2 and not fact.blocked):
                yield actor, Cell(None, signs)
                return
            for seat in fact.reached:
                shield = _shield(night, e.Harm.SHOT, seat, actor) if sign is Sign.SHOT else ()
                yield actor, Cell(seat, signs + shield)
        case f.Revived(seat):
            yield seat, Cell(None, (Sign.RETURNED,))


def _hindrances(action: e.Deed | f.Acted) -> tuple[Sign, ...]:
    if action.blocked:
        return (Sign.STOPPED,)
    return (Sign.DIVERTED,) * (set(action.reached) != set(action.chosen))


def _shield(night: f.Chapter, harm: e.Harm, target: Seat, by: Seat | None = None) -> tuple[Sign, ...]:
    hits = night.resolved.hits if night.resolved else ()
    struck = (hit for hit in hits if (hit.harm, hit.target) == (harm, target) and by in (None, hit.by))
    return (Sign.SURVIVED,) * any(hit.fate is not e.Fate.DIED for hit in struck)

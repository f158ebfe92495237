"""What each command leads to."""

from itertools import islice

from bot.core.commands import Command, GiveBack, Interruption, Leave, Refusal, Stop, Tick
from bot.core.events import EVERYONE, only
from bot.core.play import Play
from bot.games.ostrov import commands as c
from bot.games.ostrov import deck, island, scoring, sketch
from bot.games.ostrov import events as e
from bot.games.ostrov.settings import WEEK
from bot.games.ostrov.sketch import Sketch, Stroke
from bot.games.ostrov.state import State

CHANGES_A_STEP = 200


def obey(play: Play[State], command: Command) -> Refusal | None:
    state = play.state
    match command:
        case c.Move(seat, step):
            if seat not in state.playing or state.on_paper:
                return Refusal("not-seated")
            return Refusal("step-closed") if step != state.number else _move(play, command)
        case c.DrawOn(step):
            if not state.on_paper or step != state.number:
                return Refusal("step-closed")
            next_step(play)
        case Tick() if play.now >= state.deadline:
            if state.timed:
                _close_step(play)
            else:
                _end(play, Interruption.ABANDONED)
        case Tick():
            pass
        case Leave(seat):
            play.emit(e.SeatLeft(EVERYONE, seat))
            if not play.state.playing:
                _end(play, Interruption.ABANDONED)
            elif not play.state.drawing:
                _close_step(play)
        case GiveBack(seconds, outage):
            play.emit(e.TimeGivenBack(EVERYONE, seconds, outage))
        case Stop(reason):
            _end(play, reason)
        case _:
            return Refusal("not-an-option")
    return None


def next_step(play: Play[State]) -> None:
    state = play.state
    steps = deck.steps(state.deck, quick_bonus=state.rules.variant == "quick_bonus")
    step = next(islice(steps, state.number, None), None)
    if step is None:
        _end(play, None)
        return
    timed = len(state.playing) > 1 and not state.on_paper
    rounds = max(1, sum(not piece.bonus for piece in step.pieces))
    seconds = rounds * state.rules.round_seconds if timed else WEEK
    play.emit(e.StepBegan(EVERYONE, state.number + 1, step, play.now + seconds, timed))


def _move(play: Play[State], move: c.Move) -> Refusal | None:
    state, seat = play.state, move.seat
    if isinstance(move, c.Done):
        return _finish(play, move)
    changed = _changed(state, move)
    if isinstance(changed, Refusal):
        return changed
    if changed == state.sketch(seat):
        return None
    # A tap only ever adds a card, so it is allowed past the limit and nobody is left unable to finish.
    if state.changes.get(seat, 0) >= CHANGES_A_STEP and not isinstance(move, c.Put):
        return Refusal("too-many-changes", {"limit": CHANGES_A_STEP})
    play.emit(e.Sketched(only(seat), seat, changed))
    if seat in state.done:
        play.emit(e.Readied(EVERYONE, seat, done=False))
    return None


def _changed(state: State, move: c.Move) -> Sketch | Refusal:
    own, pieces, before = state.island(move.seat), state.step.pieces, state.sketch(move.seat)
    match move:
        case c.Put(stroke=stroke):
            free = 0 <= stroke.piece < len(pieces) and 0 <= stroke.card < len(pieces[stroke.piece].cards)
            if not free or any(other[:2] == stroke[:2] for other in before):
                return Refusal("card-placed")
            return sketch.flaw(own, (*before, stroke)) or (*before, stroke)
        case c.Place(piece=piece, cells=cells):
            if not 0 <= piece < len(pieces):
                return Refusal("not-an-option")
            if len(cells) > len(pieces[piece].cards):
                return Refusal("too-many-cells", {"count": len(pieces[piece].cards)})
            strokes = (Stroke(piece, card, cell) for card, cell in enumerate(cells) if cell is not None)
            after = (*(stroke for stroke in before if stroke.piece != piece), *strokes)
            return (
                sketch.flaw(own, after)
                or sketch.shortfall(own, pieces, after, piece)
                or sketch.joined_order(after)
            )
        case c.Undo():
            return before[:-1]
    return ()


def _finish(play: Play[State], move: c.Done) -> Refusal | None:
    state, seat = play.state, move.seat
    for piece in range(len(state.step.pieces)):
        if refusal := sketch.shortfall(state.island(seat), state.step.pieces, state.sketch(seat), piece):
            return refusal
    if seat not in state.done:
        play.emit(e.Readied(EVERYONE, seat, done=True))
    if not play.state.drawing:
        _close_step(play)
    return None


def _close_step(play: Play[State]) -> None:
    state, pieces = play.state, play.state.step.pieces
    for seat in state.playing:
        own = state.island(seat)
        kept = sketch.legal_part(own, pieces, state.sketch(seat))
        forfeited = any(sketch.shortfall(own, pieces, kept, piece) for piece in range(len(pieces)))
        play.emit(e.Placed(only(seat), seat, island.write(sketch.drawn(own, pieces, kept)), forfeited))
    next_step(play)


def _end(play: Play[State], interruption: Interruption | None) -> None:
    state = play.state
    if not state.on_paper and not any(any(state.island(seat).values()) for seat in state.playing):
        interruption = interruption or Interruption.ABANDONED
    scored = () if interruption or state.on_paper else state.playing
    islands = {seat: island.write(state.island(seat)) for seat in scored}
    totals = {seat: scoring.total(state.island(seat), state.rules.points) for seat in scored}
    play.emit(e.GameEnded(EVERYONE, interruption, islands, totals))

"""A dying player's last shot, and what the town can still count."""

from bot.core.events import EVERYONE, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import aftermath, pool
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import When
from bot.games.mafiani.state import NOBODY, Ballot, Cause, Phase, Question, Side, State
from bot.games.mafiani.turns import victory


def owes_a_shot(state: State) -> bool:
    """A hunter shoots before any victory is declared, unless the town has no enemy left to aim at."""
    return bool(state.avengers) and victory.winner(state) not in (Side.TOWN, Side.NEITHER)


def call_hunter(play: Play) -> bool:
    state = play.state
    if not owes_a_shot(state):
        return False
    seat = state.avengers[0]
    ability = next(each for each in state.roles[seat].spec.abilities if each.when is When.DEATH)
    play.begin_turn(Phase.HUNTER, state.rules.cattani_seconds)
    play.open_ballot(only(seat), Question(ability.name), (seat,), (*state.alive, NOBODY))
    return True


def avenge(play: Play, ballot: Ballot) -> None:
    target = next((seat for seat in ballot.votes.values() if seat != NOBODY), None)
    play.emit(e.HunterDone(EVERYONE, ballot.voters[0], shot=target is not None))
    if target is not None:
        play.emit(e.Died(EVERYONE, target, Cause.HUNTER, play.shown_role(target)))
        aftermath.follow(play, [target])


def mafia_left(view: State) -> int | None:
    """As anyone at the table can count it. None once a death may have been a mafioso's unseen."""
    if not pool.mafia_are_counted(view):
        return None
    for death in view.deaths:
        if death.seat not in view.revealed and (
            death.cause is not Cause.NIGHT or pool.may_kill_mafia_unseen(view, death.round)
        ):
            return None
    return view.mafia_count - sum(view.revealed.get(death.seat) is Side.MAFIA for death in view.deaths)


def standoff(view: State) -> bool:
    """With a third side about, the mafia's half of the table decides nothing yet."""
    left = mafia_left(view)
    return left is not None and 2 * left >= len(view.alive) and not pool.has_third_sides(view)

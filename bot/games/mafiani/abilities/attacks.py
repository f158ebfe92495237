"""Who dies in a night. A killed player's own action still counts, so no death here undoes another."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.events import Fate, Harm, Hit
from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.shared import MAFIAS_KILL
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.state import State, Status

# These come to the target's house. The rest meet it wherever it has gone.
_AT_HOME = (Harm.MAFIA, Harm.SHOT, Harm.FIRE)
_OF_LODGING = (Harm.WITH_HOST, Harm.AT_KILLERS)


class _Attack(NamedTuple):
    harm: Harm
    by: Seat
    target: Seat
    # It was meant for somebody whom the target guards.
    taken_over: bool = False


def visitors(actions: Sequence[Action], seat: Seat) -> tuple[Seat, ...]:
    return tuple(
        sorted({a.actor for a in actions if seat in a.targets and not a.blocked and a.actor != seat})
    )


def hits(state: State, actions: Sequence[Action]) -> list[Hit]:
    """The mafia's attack comes first, then the others by their maker's seat, then what deaths bring."""
    defences, waiting = _Defences(state, actions), deque(_attacks(state, actions))
    struck: list[Hit] = []
    dead: set[Seat] = set()
    while waiting:
        attack = waiting.popleft()
        if attack.target not in state.alive:
            continue
        fate, saviour = defences.meet(attack)
        struck.append(Hit(attack.harm, attack.by, attack.target, fate, saviour))
        if fate is Fate.GUARDED and saviour:
            waiting.appendleft(attack._replace(target=saviour, taken_over=True))
        if fate is not Fate.DIED:
            continue
        if state.has(attack.target, Trait.EXPLODES) and attack.harm not in (Harm.BLAST, *_OF_LODGING):
            waiting.append(_Attack(Harm.BLAST, attack.target, attack.by))
        if attack.target not in dead:
            dead.add(attack.target)
            guests = (guest for guest, host in defences.hosts.items() if host == attack.target)
            waiting += (_Attack(Harm.WITH_HOST, attack.target, guest) for guest in guests)
    return struck


def _attacks(state: State, actions: Sequence[Action]) -> Iterator[_Attack]:
    for action in actions:
        actor = action.actor
        if action.does(Effect.KILL):
            harm = Harm.MAFIA if action.ability is MAFIAS_KILL else Harm.SHOT
            yield from (_Attack(harm, actor, target) for target in action.targets)
        if action.does(Effect.DOUSE) and not action.targets:
            doused = (seat for seat in state.alive if actor in state.ties(seat, Status.DOUSED))
            yield from (_Attack(Harm.FIRE, actor, seat) for seat in doused)
        if action.does(Effect.AMBUSH):
            yield from (_Attack(Harm.AMBUSH, actor, visitor) for visitor in visitors(actions, actor))
        if action.does(Effect.HIDE):
            killers = (host for host in action.targets if host != actor and _is_killer(state, host))
            yield from (_Attack(Harm.AT_KILLERS, host, actor) for host in killers)


def _is_killer(state: State, seat: Seat) -> bool:
    return seat in state.gang if state.roles[seat].is_mafia else state.faction(seat).murderous


class _Defences:
    def __init__(self, state: State, actions: Sequence[Action]) -> None:
        self._state, self._actions = state, actions
        self.hosts = {
            a.actor: a.targets[0] for a in actions if a.does(Effect.HIDE) and a.actor not in a.targets
        }
        self._fallen_guards: set[Seat] = set()
        self._lives_lost = Counter(state.bearers(Status.SURVIVED))

    def meet(self, attack: _Attack) -> tuple[Fate, Seat | None]:
        """Each defence is tried in turn, and one that is not needed is not used up."""
        state, target = self._state, attack.target
        by_mafia = attack.harm is Harm.MAFIA
        stoppable = attack.harm not in _OF_LODGING and not (
            by_mafia and state.has(attack.by, Trait.UNSTOPPABLE)
        )
        if stoppable and (stopped := self._stopped(attack)):
            return stopped
        if by_mafia and state.has(target, Trait.TURNS) and state.faction(target) is TOWN:
            return Fate.TURNED, target
        lives = state.has(target, Trait.SPARE_LIFE) + state.bearers(Status.VEST).count(target)
        if stoppable and self._lives_lost[target] < lives:
            self._lives_lost[target] += 1
            return Fate.SURVIVED, target
        return Fate.DIED, None

    def _stopped(self, attack: _Attack) -> tuple[Fate, Seat] | None:
        target = attack.target
        if target in self.hosts and attack.harm in _AT_HOME and not attack.taken_over:
            return Fate.AWAY, target
        if any(action.actor == target and action.does(Effect.AMBUSH) for action in self._actions):
            return Fate.PROTECTED, target
        if protectors := self._at(target, Effect.PROTECT):
            return Fate.PROTECTED, protectors[0]
        if attack.harm is Harm.MAFIA and (healers := self._at(target, Effect.ANTIDOTE)):
            return Fate.CURED, healers[0]
        guards = [s for s in self._at(target, Effect.GUARD) if s not in self._fallen_guards and s != target]
        if guards and not attack.taken_over:
            self._fallen_guards.add(guards[0])
            return Fate.GUARDED, guards[0]
        return None

    def _at(self, target: Seat, effect: Effect) -> list[Seat]:
        return [action.actor for action in self._actions if target in action.targets and action.does(effect)]

"""A second resolver, which shares no code with the real one. It tries every order that the rules allow.

It goes by the roles' keys and descriptions. Where the rules leave a choice, it returns every result.
"""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

GANG = {"mafioso", "godfather", "hitman", "seductress", "framer", "consigliere"}
SEEN_AS = dict.fromkeys(GANG | {"miller"}, "mafia") | {
    "godfather": "town",
    "arsonist": "arsonist",
    "preacher": "sect",
}
BLOCKS = ("block", "jail")


class Move(NamedTuple):
    actor: int
    name: str
    # In seat order.
    targets: tuple
    blocked: bool = False


class Night(NamedTuple):
    roles: dict
    moves: tuple
    doused: frozenset = frozenset()
    lovers: frozenset = frozenset()


class Morning(NamedTuple):
    # The night's moves, each with whom it reached and whether it was blocked.
    moves: frozenset
    dead: frozenset
    turned: frozenset
    converted: frozenset
    # Pairs of an inspector and what they were told.
    reports: frozenset


def mornings(night):
    return {
        _morning(night, moves, killed, turned)
        for moves in settlements(night.moves)
        for killed, turned in _fights(night, moves)
    }


def settlements(moves):
    """What the moves can come to once every swap and block has been applied."""
    return _settle(moves, frozenset(at for at, move in enumerate(moves) if move.name in ("swap", *BLOCKS)))


@lru_cache(maxsize=4096)
def _settle(moves, left, done=frozenset()):
    left = frozenset(at for at in left if not moves[at].blocked)
    if not left:
        return {moves}
    return {
        end
        for at in _may_come_next(moves, left, done)
        for end in _settle(_apply(moves, at, done), left - {at}, done | {at})
    }


def _apply(moves, at, done):
    def hit(move):
        if moves[at].name in BLOCKS:
            return move._replace(blocked=True) if move.actor == moves[at].targets[0] else move
        pair = moves[at].targets
        reached = (sum(pair) - seat if seat in pair else seat for seat in move.targets)
        return move._replace(targets=tuple(sorted(reached)))

    if moves[at].blocked:
        return moves
    return tuple(move if other == at or other in done else hit(move) for other, move in enumerate(moves))


def _may_come_next(moves, left, done):
    changes = {(a, b) for a, b in permutations(left, 2) if _could_change(moves, a, b, left - {a, b}, done)}
    if untouchable := left - {b for _, b in changes}:
        return untouchable
    while longer := {(a, d) for a, b in changes for c, d in changes if b == c} - changes:
        changes |= longer
    # A loop that something outside it could still undo is not yet a loop to break.
    looped = {at for at in left if all((at, a) in changes for a, b in changes if b == at)}
    return {at for at in looped if moves[at].name == "swap"} or looped


def _could_change(moves, a, b, others, done):
    """Now, or after any of the others in any order."""
    if _apply(moves, a, done)[b] != moves[b]:
        return True
    return any(_could_change(_apply(moves, c, done), a, b, others - {c}, done | {c}) for c in others)


def _aimed(moves, names, seat):
    return {m.actor for m in moves if m.name in names and seat in m.targets and not m.blocked}


def _visits(moves):
    return {(m.actor, seat) for m in moves if not m.blocked for seat in m.targets if seat != m.actor}


def _fights(night, moves):
    """Who is killed and who is turned, for each order in which the blows could fall."""
    roles, made = night.roles, [move for move in moves if not move.blocked]
    on_alert = {m.actor for m in made if m.name == "alert"}
    lodgers = {(m.actor, m.targets[0]) for m in made if m.name == "stay" and m.actor != m.targets[0]}
    killers = GANG | {"serial_killer", "arsonist"}
    first = {(m.name, m.actor, m.targets[0]) for m in made if m.name in ("kill", "shoot", "slay")}
    first |= {("fire", m.actor, s) for m in made if m.name == "douse" and not m.targets for s in night.doused}
    first |= {("ambush", host, guest) for guest, host in _visits(moves) if host in on_alert}
    first |= {("lodging", host, guest) for guest, host in lodgers if roles[host] in killers}

    def falls(blow, spent, guard=None):
        """Yields whom it kills, whom it turns, and what is then used up."""
        kind, by, victim = blow[0], blow[1], guard or blow[2]
        sure = kind == "lodging" or (kind == "kill" and roles[by] == "hitman")
        out = not guard and kind not in ("ambush", "blast") and victim in dict(lodgers)
        cures = ("protect", "jail", "save") if kind == "kill" else ("protect", "jail")
        guards = {g for g in _aimed(moves, ["guard"], victim) if g != victim and g not in spent and not guard}
        if not sure and (out or victim in on_alert or _aimed(moves, cures, victim)):
            yield None, None, spent
        elif not sure and guards:
            for each in guards:
                yield from falls(blow, spent | {each}, each)
        elif kind == "kill" and roles[victim] == "turncoat":
            yield None, victim, spent
        elif not sure and roles[victim] == "survivor" and victim not in spent:
            yield None, None, spent | {victim}
        else:
            yield (kind, by, victim), None, spent

    @cache
    def finish(fallen, fatal, turned, spent):
        dead = frozenset(victim for _, _, victim in fatal)
        blows = first | {("lodging", host, guest) for guest, host in lodgers if host in dead}
        blows |= {("blast", v, by) for kind, by, v in fatal if roles[v] == "bomb" and kind != "blast"}
        if blows <= fallen:
            return {(dead, turned - dead)}
        return {
            end
            for blow in blows - fallen
            for death, turn, used in falls(blow, spent)
            for end in finish(fallen | {blow}, fatal | {death} - {None}, turned | {turn} - {None}, used)
        }

    return finish(*[frozenset()] * 4)


def _morning(night, moves, killed, turned):
    roles = night.roles | dict.fromkeys(turned, "mafioso")
    living = [seat for seat in roles if seat not in killed]
    honest = [seat for seat in living if roles[seat] not in GANG | {"serial_killer", "arsonist", "preacher"}]
    converted = frozenset(seat for seat in honest if _aimed(moves, ["convert"], seat))

    def seen(seat):
        if _aimed(moves, ["frame"], seat) or roles[seat] == "miller":
            return "mafia"
        return "sect" if seat in converted else SEEN_AS.get(roles[seat], "town")

    def beside(seat):
        others = sorted(set(living) - {seat}, key=lambda other: (other - seat) % len(roles))
        return {others[0], others[-1]} if others else set()

    answers = {
        "ask": lambda m: "mafia" if seen(m.targets[0]) == "mafia" else "town",
        "identify": lambda m: roles[m.targets[0]],
        "compare": lambda m: int(seen(m.targets[0]) == seen(m.targets[1])),
        "track": lambda m: frozenset(to for by, to in _visits(moves) if by == m.targets[0]),
        "watch": lambda m: frozenset(by for by, to in _visits(moves) if to == m.targets[0]) - {m.actor},
        "listen": lambda m: sum(seen(seat) == "mafia" for seat in beside(m.actor)),
    }
    reports = {
        (m.actor, "no result" if m.blocked else answers[m.name](m)) for m in moves if m.name in answers
    }
    dead = killed | night.lovers if killed & night.lovers else killed
    return Morning(frozenset(moves), dead, turned, converted, frozenset(reports))

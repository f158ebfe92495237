"""Whom the mafia kill: Cattani if they can find him, and otherwise somebody whom the town would not."""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.computer import belief, towns
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.computer.temperament import is_expert
from bot.games.mafiani.roles.spec import Effect, When
from bot.games.mafiani.state import NOBODY, Assertion, Ballot, Side, State

# Signs of Cattani: claiming to be him, and each vote or word against a mafioso.
CLAIMED = 30
ON_THE_SCENT = 1.6
# The power to which an expert raises such a sign, since a victim's last vote points at the murderer.
COVERS_TRACKS = 0.3
# Somebody who is known to have a move at night, or has rightly named a mafioso.
UNMASKED = 10
# With a doctor about, the obvious victim is the likeliest to be protected.
DODGES_DOCTOR = 0.5
# If Cattani always died for coming out, whoever lived to report again would be a liar. The chance that he is
# left alive: while his murder would expose a partner who claims his name, and for one night, to make the town
# doubt a claim that nobody disputes.
SPARES_RIVAL = 0.8
SPARES_TO_DISCREDIT = 0.4


def victim(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    """Follow the person who chose last, or else whoever chose first."""
    by_people = [target for voter, target in ballot.votes.items() if voter not in view.computers]
    if by_people:
        return by_people[-1]
    first = next(iter(ballot.votes.values()), None)
    # On a second kill, somebody else than on the first.
    taken = {
        t for b in view.ballots if b.question is ballot.question and b is not ballot for t in b.votes.values()
    }
    if first is not None and first not in view.lovers:
        return first
    options = [option for option in ballot.options if option != NOBODY]
    options = [option for option in options if option not in (*view.lovers, *taken)] or options
    # Someone playing alone would have no game at all if killed on the first night. With more people at the
    # table, sparing them would show that whoever did kill one is a person.
    if view.round == 1 and len(view.seats) - len(view.computers) == 1:
        options = [option for option in options if option in view.computers] or options

    signs, suspicion = threats(view), belief.public(view).mafia
    if not is_expert(view):
        return rng.choices(options, [signs[option] for option in options])[0]

    def threat(option: Seat) -> float:
        return (
            (signs[option] if signs[option] >= UNMASKED else signs[option] ** COVERS_TRACKS)
            * (1.05 - suspicion[option]) ** 2
            * (1 + (option in view.doubled))
            * rng.uniform(1, 1.3)
        )

    ranked = sorted(options, key=threat, reverse=True)
    spares = signs[ranked[0]] >= CLAIMED and rng.random() < _chance_to_spare(view, ranked[0])
    return ranked[:2][-1] if spares else ranked[0]


def _chance_to_spare(view: State, cattani: Seat) -> float:
    facts = history(view)
    claimants = facts.claimants()
    # Only a town that thinks about a claim can be made to doubt one.
    thinks = 1 - towns.aimless(view)
    if any(claimant in view.living_mafia for claimant in claimants):
        return SPARES_RIVAL * thinks
    if not pool.powers(view.pool).isdisjoint((Effect.PROTECT, Effect.GUARD, Effect.WATCH, Effect.SWAP)):
        return DODGES_DOCTOR
    return SPARES_TO_DISCREDIT * thinks**2 if claimants == {cattani: facts.day} else 0


def likeliest_cattani(view: State) -> Seat | None:
    """None while nobody stands out."""
    signs = _signs(view)
    return max((seat for seat in signs if signs[seat] > 1), key=signs.__getitem__, default=None)


def threats(view: State) -> dict[Seat, float]:
    """How dangerous each living player is to the mafia: 1 for most, and next to nothing for their own."""
    signs = dict.fromkeys(view.alive, 0.001) | _signs(view)
    known = {report.about[0]: report.role for report in view.reports if report.role} | dict(view.roles)
    for seat, role in known.items():
        if seat in signs and role.is_mafia:
            signs[seat] = 0.001
        elif (
            seat in signs
            and seat not in view.revealed
            and any(a.when is When.NIGHT for a in role.spec.abilities)
        ):
            signs[seat] = max(signs[seat], UNMASKED)
    for claim in view.claims if history(view).informers else ():
        if (
            claim.assertion is Assertion.MAFIA
            and claim.about in view.roles
            and view.roles[claim.about].is_mafia
        ):
            signs |= {claim.by: UNMASKED} if 1 <= signs.get(claim.by, 0) < UNMASKED else {}
    return signs


def _signs(view: State) -> dict[Seat, float]:
    facts = history(view)
    gang = {seat for seat, role in view.roles.items() if role.is_mafia}
    signs = {seat: 1.0 for seat in view.alive if seat not in gang}
    claimants = facts.claimants()
    words = {seat: facts.word_of(seat) for seat in {claim.by for claim in facts.claims}}
    # The mafia know every side, so they see through a false finding at once.
    disguised = {seat for seat in gang if view.roles[seat].spec.looks_like is Side.TOWN}
    genuine = [
        seat
        for seat in claimants
        if seat not in gang
        and all(said == (about in gang - disguised) for about, said in words[seat].items())
    ]
    if genuine or facts.dead_cattani is not None:
        return signs | {seat: CLAIMED for seat in genuine if seat in signs}
    attacks = [vote for ballot in facts.ballots for vote in ballot.votes]
    attacks += [(seat, about) for seat, word in words.items() for about, said in word.items() if said]
    for attacker, target in attacks:
        if attacker in signs and target in gang:
            signs[attacker] *= ON_THE_SCENT
    return signs

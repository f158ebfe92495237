"""What the dead who watch learn at dawn: where a night did not go as it was chosen."""

from bot.games.mafiani import events as e
from bot.narration.lines import Line, Player
from bot.narration.terms import named_ability


def upsets(night: e.Resolved) -> list[Line]:
    lines = []
    for deed in night.deeds:
        actor, ability = Player(deed.actor), named_ability(deed.question)
        if deed.blocked:
            lines.append(Line("seen-blocked", actor=actor, **ability))
            continue
        lines += (
            Line("seen-swapped", actor=actor, chosen=Player(chosen), reached=Player(reached), **ability)
            for chosen, reached in zip(deed.chosen, deed.reached, strict=True)
            if chosen != reached
        )
    return lines + [_stopped(hit) for hit in night.hits if hit.fate is not e.Fate.DIED]


def _stopped(hit: e.Hit) -> Line:
    helper = hit.saviour or hit.target
    fate = "alone" if hit.fate is e.Fate.PROTECTED and helper == hit.target else hit.fate
    return Line("seen-stopped", name=Player(hit.target), fate=fate, saviour=Player(helper))

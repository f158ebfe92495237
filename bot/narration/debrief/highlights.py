"""Each highlight as a title and a sentence or two."""

from bot.games.mafiani.story import highlights as h
from bot.narration.debrief.cast import Cast
from bot.narration.debrief.chapters import quote


def worded(highlight: h.Highlight, cast: Cast) -> tuple[str, str]:
    key, facts = _parts(highlight, cast)
    return cast.line(f"highlight-{key}"), cast.say(f"highlight-{key}-text", **facts)


def _parts(highlight: h.Highlight, cast: Cast) -> tuple[str, dict[str, int | str]]:
    say, stressed, unmasked = cast.say, cast.stressed, cast.unmasked
    match highlight:
        case h.DecidingVote(round_, voter, executed, votes, runner_up, poll):
            unmasked = cast.at(poll.then).unmasked
            people = {"voter": unmasked(voter), "executed": unmasked(executed)}
            return "vote", {"round": round_, "score": f"{votes}:{runner_up}", **people}
        case h.BoldestLie(round_, claim, fatal):
            then = cast.at(claim.then)
            words = {"name": then.unmasked(claim.by), "quote": quote(claim, then)}
            return "lie", {"round": round_, "fatal": str(fatal), **words}
        case h.SharpestVoters(seats, hits, votes):
            names = say.listing(stressed(seat) for seat in seats)
            return "sharpest", {"names": names, "hits": hits, "votes": votes}
        case h.BestHunch(seats, hits, nights):
            names = say.listing(stressed(seat) for seat in seats)
            return "hunch", {"names": names, "hits": hits, "nights": nights}
        case h.DeadCattani(seat, round_, by_day, calls, last_find):
            grave = (
                f" {say('highlight-grave', name=stressed(last_find), holder=stressed(seat))}"
                if last_find
                else ""
            )
            death = {"when": "day" if by_day else "night", "grave": grave}
            return "dead-cattani", {"name": stressed(seat), "round": round_, "calls": calls, **death}
        case h.LivingCattani(seat, questions, found):
            return "cattani", {"name": stressed(seat), "questions": questions, "found": found}
        case h.Betrayal(round_, traitor, executed):
            people = {"traitor": stressed(traitor), "executed": stressed(executed)}
            return "betrayal", {"round": round_, **people}
        case h.Unsuspected(seat, days):
            return "disguise", {"name": unmasked(seat), "days": days}
        case h.Weathervane(seat, changes):
            return "weathervane", {"name": stressed(seat), "changes": changes}

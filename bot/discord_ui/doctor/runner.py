"""Takes the steps one by one, against the clock, and has their changes undone."""

import asyncio
import contextlib
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.discord_ui.api.dms import DmsUnavailableError
from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.doctor import causes
from bot.discord_ui.doctor.limits import Limits, measured
from bot.discord_ui.doctor.run import KnownFaultError, NoEffectError, Run, SkippedError
from bot.discord_ui.doctor.steps import STEPS, Step
from bot.discord_ui.silence.two_factor import wants_two_factor
from bot.runtime.store import StorageError

# These two leave five of the promised 30 seconds for the report.
ALL_STEPS_SECONDS = 20
UNDO_SECONDS = 5
POLL_SECONDS = 0.1


class Outcome(NamedTuple):
    step: Step
    # At most one of these two is set, and neither if the step worked.
    skipped: str | None = None
    error: BaseException | None = None
    missing: tuple[str, ...] = ()
    rate_limited: bool = False


@dataclass(slots=True)
class Results:
    outcomes: list[Outcome] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)
    undone: bool = False


async def rehearse(run: Run) -> Results:
    results, loop = Results(), asyncio.get_running_loop()
    deadline = loop.time() + ALL_STEPS_SECONDS
    try:
        for step in STEPS:
            if any(live.table.channel == run.channel for live in run.games):
                outcome = Outcome(step, "game-began")
            elif (seconds := min(step.seconds, deadline - loop.time())) <= 0:
                outcome = Outcome(step, "no-time")
            else:
                outcome = await _take(run, step, results.limits, seconds)
            results.outcomes.append(outcome)
    finally:
        run.end()
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(UNDO_SECONDS):
            while any(map(run.silencer.holds, run.changes)):  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
        results.undone = True
    return results


async def _take(run: Run, step: Step, limits: Limits, seconds: float) -> Outcome:
    """A slow step is left to finish, not cancelled: its call may still land, and must then be undone."""
    ended: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
    turned_away = limits.turned_away

    async def take() -> None:
        measured.set(limits)
        ended.set_result(await _attempt(run, step))

    run.api.tasks.spawn(take())
    await asyncio.wait([ended], timeout=seconds)
    outcome = ended.result() if ended.done() else Outcome(step, error=TimeoutError())
    return outcome._replace(rate_limited=limits.turned_away > turned_away)


async def _attempt(run: Run, step: Step) -> Outcome:
    try:
        await step.action(run)
    except SkippedError as skipped:
        return Outcome(step, str(skipped))
    except (*FAILURES, DmsUnavailableError, StorageError, NoEffectError, KnownFaultError) as error:
        if wants_two_factor(error):
            run.silencer.two_factor.refused(run.guild.id)
        return Outcome(step, error=error, missing=tuple(causes.missing(run, step, error)))
    return Outcome(step)

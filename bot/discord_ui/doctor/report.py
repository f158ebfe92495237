"""The report. It is plain text, which a phone can copy and an embed is not, and it names nothing by id."""

from collections.abc import Iterator
from importlib import metadata

import discord
from babel.numbers import format_decimal

from bot.discord_ui.api import permissions
from bot.discord_ui.doctor import causes
from bot.discord_ui.doctor.limits import ROUTES, Limit
from bot.discord_ui.doctor.run import Run
from bot.discord_ui.doctor.runner import Outcome, Results
from bot.discord_ui.views.cards import lines
from bot.text.catalogue import Translator

WORKED, FAILED, SKIPPED, VERDICT = "✅", "❌", "⏭️", "🩺"
# Under Discord's 2,000 characters, with room for the form's line to grow.
MESSAGE_LIMIT = 1800


def messages(run: Run, results: Results) -> list[str]:
    """One, unless very much went wrong."""
    packed = [""]
    for paragraph in _paragraphs(run, results):
        if len(packed[-1]) + len(paragraph) > MESSAGE_LIMIT:
            packed.append("")
        packed[-1] = lines(packed[-1], "", paragraph)
    return packed


def with_form(say: Translator, report: str, *, worked: bool) -> str:
    """The same report, once the form has been tried."""
    name = say("rehearsal-step-form")
    tried = f"{WORKED} {name}" if worked else f"{FAILED} {name}: {say('rehearsal-form-failed')}"
    rows = [tried if name in line else line for line in report.split("\n")]
    verdict = _verdict(say, sum(line.startswith(FAILED) for line in rows))
    return "\n".join(verdict if line.startswith(VERDICT) else line for line in rows)


def _verdict(say: Translator, failed: int) -> str:
    return f"{VERDICT} **{say('rehearsal-verdict', failed=failed)}**"


def _paragraphs(run: Run, results: Results) -> Iterator[str]:
    say = run.say
    failed = [outcome for outcome in results.outcomes if outcome.error]
    yield lines(
        f"🎭 **{say('rehearsal-title')}**",
        *(_line(say, outcome) for outcome in results.outcomes),
        f"{WORKED if results.undone else FAILED} {say('rehearsal-step-undo')}",
        f"👇 {say('rehearsal-step-form')}: {say('rehearsal-form-untried')}",
    )
    yield _limits(run, results)
    place = run.place
    versions = {"bot": metadata.version("mafiani"), "library": discord.__version__}
    yield lines(
        f"-# {say('rehearsal-thread-stays')}" if _thread_stays(run) else None,
        f"-# {say('rehearsal-footer', place=place.type.name if place else 'unknown', **versions)}",
    )
    # Last, since a phone shows the end of a long message.
    yield _verdict(say, len(failed) + (not results.undone))
    cures = [*_permissions(say, failed)]
    cures += (
        say(causes.cure(run, outcome.error, rate_limited=outcome.rate_limited))
        for outcome in failed
        if outcome.error and not outcome.missing
    )
    if not results.undone:
        cures.append(say("rehearsal-cure-undo"))
    yield from (f"🔧 {cure}" for cure in dict.fromkeys(cures))


def _line(say: Translator, outcome: Outcome) -> str:
    name = say(f"rehearsal-step-{outcome.step.name}")
    if outcome.skipped:
        return f"{SKIPPED} {name}: {say(f'rehearsal-skipped-{outcome.skipped}')}"
    if outcome.error is None:
        return f"{WORKED} {name}"
    code = causes.code(outcome.error)
    return f"{FAILED} {name} ({code})" if code else f"{FAILED} {name}"


def _permissions(say: Translator, failed: list[Outcome]) -> Iterator[str]:
    for in_voice, key in ((False, "rehearsal-cure-permissions"), (True, "rehearsal-cure-voice-permissions")):
        missing = [
            name for outcome in failed if outcome.step.in_voice == in_voice for name in outcome.missing
        ]
        if missing:
            yield say(key, permissions=permissions.named(say, dict.fromkeys(missing)))


def _limits(run: Run, results: Results) -> str:
    say, limits = run.say, results.limits

    def row(name: str, seen: Limit | None, assumed: Limit) -> str:
        return f"-# {say(f'rehearsal-limit-{name}')}: {rate(seen) if seen else '?'} ({rate(assumed)})"

    def rate(limit: Limit) -> str:
        seconds = format_decimal(limit.seconds, "0.##", locale=say.locale)
        return say("rehearsal-rate", calls=limit.calls, seconds=seconds if limit.whole else f"≥ {seconds}")

    return lines(
        f"-# {say('rehearsal-limits')}",
        *(row(route.name, limits.seen.get(route), route.assumed) for route in ROUTES),
        # No header shows it.
        row("all", None, Limit(run.api.limiter.limit, 1)),
        f"-# {say('rehearsal-turned-away', count=limits.turned_away)}",
    )


def _thread_stays(run: Run) -> bool:
    deletable = run.leftovers.may_delete_threads(run.guild.id, run.channel)
    return run.opened_thread and (not deletable or run.silencer.two_factor.blocks(run.guild))

"""The rules as a record states them, and what a rule that it leaves out means."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator, model_validator

from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import line

MAX_SETUP = 5000

# Never change one. A new rule gets the value that plays as the game did without it.
LEFT_OUT: dict[str, object] = {
    "lobby_seconds": 1800,
    "deal_seconds": 15,
    "cattani_seconds": 30,
    "mafia_seconds": 90,
    "day_seconds": 300,
    "debate_seconds": 60,
    "runoff_seconds": 45,
    "grace_seconds": 10,
    "last_call_seconds": 30,
    "standoff_seconds": 60,
    "graveyard": "sees_all",
    "quiet_nights": False,
    "fixed_nights": False,
    "night_cover": False,
    "computer_skill": "expert",
    "mafia": "quarter",
    "ending": "extinction",
    "first_phase": "night",
    "first_night_kill": True,
    "tie": "runoff",
    "mafia_must_agree": False,
    "may_spare": False,
    "reveal": "side",
    "trial": False,
    "last_words_seconds": 0,
    "ballot": "reactions",
    "secret_votes": False,
    "roles": (),
    "day_ends_at": None,
    "night_ends_at": None,
    "time_zone": "Europe/Prague",
    "shared_night": False,
    "mafia_talk_by_day": False,
    "tone": "noir",
    "last_wills": False,
    "setup": None,
}

# A line that was sound when it was written can have these faults once the tags or the limits have changed.
_FAULTS_OF_AGE = ("tag", "modifier", "too-long")


def _once_sound(setup: str) -> str:
    try:
        line.parse(setup)
    except line.LineError as error:
        if error.fault not in _FAULTS_OF_AGE:
            raise
    return setup


class RecordedRules(Rules):
    # It only tells what the town was shown. The record's `public` decides how the game is played.
    setup: Annotated[str, Field(max_length=MAX_SETUP), AfterValidator(_once_sound)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, stated: object) -> object:
        return LEFT_OUT | stated if isinstance(stated, dict) else stated


class Format1Rules(RecordedRules):
    @field_validator("setup", mode="before")
    @classmethod
    def _none(cls, setup: object) -> None:
        if setup is not None:
            raise ValueError("needs format 2; in format 1 the seats are the set-up")

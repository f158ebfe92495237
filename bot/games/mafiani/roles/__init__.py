"""Every role, in the order in which the night resolves."""

from bot.games.mafiani.roles.cattani import Cattani
from bot.games.mafiani.roles.citizen import Citizen
from bot.games.mafiani.roles.cupid import Cupid
from bot.games.mafiani.roles.doctor import Doctor
from bot.games.mafiani.roles.godfather import Godfather
from bot.games.mafiani.roles.gunman import Gunman
from bot.games.mafiani.roles.hunter import Hunter
from bot.games.mafiani.roles.jester import Jester
from bot.games.mafiani.roles.mafioso import Mafioso
from bot.games.mafiani.roles.mayor import Mayor
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.roles.seeress import Seeress
from bot.games.mafiani.roles.survivor import Survivor
from bot.games.mafiani.roles.witch import Witch
from bot.games.mafiani.state import Role, State

# A player who is attacked tonight still acts tonight.
NIGHT_ORDER: tuple[Part, ...] = (
    Cattani(),  # was answered at once
    Cupid(),  # has bound the lovers, so they can die together on the first night
    Mafioso(),  # attacks the mafia's victim
    Gunman(),  # attacks his target
    Doctor(),  # stops every attack on the patient
    Witch(),  # stops the mafia's attack, and no other
    Survivor(),  # outlives one attack that nobody stopped, once
    Seeress(),  # takes a vote away
)

PARTS: dict[Role, Part] = {
    part.role: part for part in (*NIGHT_ORDER, Citizen(), Godfather(), Hunter(), Jester(), Mayor())
}


def in_play(state: State) -> list[Part]:
    """Public knowledge, in the night's order."""
    return [part for role, part in PARTS.items() if not role.is_extra or role in state.rules.roles]

"""The set-ups that come with the bot, by name. `make bench-set-ups` measures how even they are."""

from random import Random
from typing import NamedTuple

from bot.games.mafiani.setups.line import SetUp, parse

SURPRISE = "surprise"


class Shipped(NamedTuple):
    # The sizes of table at which it is even.
    fewest: int
    most: int
    line: str

    @property
    def sizes(self) -> range:
        return range(self.fewest, self.most + 1)


SET_UPS = {
    "first-steps": Shipped(6, 8, "cattani, doctor"),
    "lodge": Shipped(7, 9, "2 mason, bodyguard"),
    "rumours": Shipped(6, 8, "gossip, neighbour"),
    "palace": Shipped(7, 9, "cattani, prince, mayor, blackmailer, jester/executioner"),
    "lucky-dip": Shipped(7, 9, "semi-open: cattani/informer, any protector, any support, any mafia"),
    "fog": Shipped(
        6, 8, "closed: cattani/informer/tracker, doctor/bodyguard/jailer/citizen, mafioso/godfather/framer"
    ),
    "night-watch": Shipped(8, 10, "tracker, watcher, bodyguard, hitman"),
    "wild-west": Shipped(8, 10, "cattani, duelist, veteran, vigilante, nephew"),
    "mirrors": Shipped(8, 10, "cattani, fool, miller, framer"),
    "fairy-tale": Shipped(8, 10, "cattani, witch, cupid, mage, seeress"),
    "nightlife": Shipped(9, 11, "cattani, courtesan, jailer, wanderer, seductress"),
    "sparks": Shipped(9, 11, "cattani, doctor, bomb, arsonist, mafioso"),
    "lone-wolf": Shipped(10, 12, "cattani, informer, doctor, survivor, serial_killer, mafioso"),
    "prophets": Shipped(10, 12, "cattani, doctor, saint, preacher/piper, 2 mafioso"),
    "double-agents": Shipped(12, 14, "cattani, informer, doctor, turncoat, mole, consigliere, janitor"),
}
SIZES = sorted({players for each in SET_UPS.values() for players in each.sizes})


def named(setting: str) -> SetUp:
    """The set-up of this name, or the one that the line describes."""
    return parse(SET_UPS[setting].line if setting in SET_UPS else setting)


def made_for(players: int) -> list[str]:
    return [name for name, each in SET_UPS.items() if players in each.sizes]


def surprise(players: int, rng: Random) -> str:
    """Where none is made for so many, it stays undrawn, which `deck.obstacle` refuses."""
    return rng.choice(made_for(players) or [SURPRISE])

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
    "first-steps": Shipped(6, 8, "cattani, doctor, godfather, miller @6, mayor @7, hunter @8+"),
    "fog": Shipped(
        7,
        8,
        "closed: cattani/informer/tracker, doctor/bodyguard/jailer/citizen, mafioso/godfather/framer, "
        "mayor/prince/saint, hunter/bomb/survivor @7",
    ),
    "lucky-dip": Shipped(
        7, 9, "semi-open: cattani/informer, any protector, any support, any mafia, any harmless @8+"
    ),
    "lodge": Shipped(8, 10, "2 mason, mason @9, bodyguard, mayor"),
    "rumours": Shipped(
        8, 10, "gossip, neighbour, peeker, undertaker, framer @8, framer @10, miller @10, informer @10"
    ),
    "palace": Shipped(8, 10, "cattani, prince, mayor, blackmailer, jester/executioner, bodyguard @8-9"),
    "night-watch": Shipped(8, 10, "tracker, watcher, bodyguard, hitman"),
    "wild-west": Shipped(8, 10, "duelist, veteran, vigilante, gunman, hunter, nephew, drifter, doctor @9+"),
    "mirrors": Shipped(8, 10, "cattani, fool, miller, deputy, framer, doctor @9"),
    "fairy-tale": Shipped(8, 9, "witch, cupid, mage, angel, pedlar, heir, jester @9"),
    "nightlife": Shipped(9, 11, "cattani, courtesan, jailer, wanderer, seductress, drifter @10, miller @10"),
    "sparks": Shipped(9, 10, "cattani, bomb, arsonist, 2 mafioso, miller @10"),
    "lone-wolf": Shipped(
        10,
        11,
        "cattani, informer, doctor, survivor, miller, serial_killer, mafioso, mafioso @4-10, godfather @11+",
    ),
    "prophets": Shipped(11, 12, "cattani, doctor, saint, preacher/piper, 2 mafioso, miller, heir"),
    "double-agents": Shipped(
        12, 13, "cattani, informer, doctor, turncoat, mole, consigliere, janitor, heir @13"
    ),
}
SIZES = sorted({players for each in SET_UPS.values() for players in each.sizes})


def named(setting: str) -> SetUp:
    """The set-up of this name, or the one that the line describes."""
    return parse(SET_UPS[setting].line if setting in SET_UPS else setting)


def made_for(players: int) -> list[str]:
    return [name for name, each in SET_UPS.items() if players in each.sizes]


def surprise(players: int, rng: Random) -> str:
    """`deck.obstacle` refuses a size for which none is made."""
    return rng.choice(made_for(players))

"""The kinds of mafiosi that an expert reckons with, and what each sign is worth against each.

A weight is the logarithm of a factor on the odds that a gang of that kind sits at the table and has the player,
or both players, who showed the sign. `python -m benchmarks.computers.tuning` learns the table from self-play.
"""

from bot.games.mafiani.computer.signs import Sign

# They vote and kill at random; vote as one; vote like anybody, but never against each other; or pass for
# honest, give a partner up and bluff.
KINDS = ("careless", "bloc", "loyal", "cunning")

WEIGHTS = {
    Sign.TABLE: (-0.45, -0.35, 0.23, 0.56),
    Sign.ANY_LONE_VOTE: (-0.17, 0.12, -0.09, 0.13),
    Sign.ANY_CLAIMANT: (0.22, -0.03, -0.02, -0.16),
    Sign.ANY_UNHARMED: (1.23, -1.6, 0.32, 0.06),
    Sign.ANY_SILENCED: (-1.29, 0.22, 0.57, 0.49),
    Sign.VOTED: (1.04, 0.58, -0.09, -0.12),
    Sign.VOTED_SELF: (3.12, -0.16, -1.33, -0.17),
    Sign.VOTED_ALONE: (0.31, -1.31, 0.01, -0.05),
    Sign.VOTED_WITH_MOST: (-1.86, -2.07, -0.01, 0.34),
    Sign.LED_THE_VOTE: (0.59, 1.04, 0.09, 0.36),
    Sign.VOTED_HONEST: (-0.51, 0.13, 0.22, 0.07),
    Sign.SPARED_MAFIOSO: (0.42, 0.5, 2.14, 0.94),
    Sign.VICTIMS_SUSPECT: (-0.35, -0.04, 0.64, 1.17),
    Sign.DEFIED: (1.81, 2.36, 0.73, 1.35),
    Sign.CLAIMED: (-2.27, -2.32, -3.05, 0.46),
    Sign.CLAIMED_SECOND: (-0.34, -0.42, -0.68, 0.42),
    Sign.CLAIMED_CORNERED: (-0.21, -0.24, -0.35, 1.29),
    Sign.UNHARMED: (-0.39, -0.02, -0.5, 0.6),
    Sign.SILENCED: (0.0, 0.0, 0.0, 0.0),
    Sign.BETRAYED: (0.03, -1.53, -3.0, -0.82),
    Sign.BETRAYED_LATE: (-1.01, -0.52, -2.01, -0.2),
    Sign.BETRAYED_NAMED: (-0.18, -1.32, -3.59, -0.7),
    Sign.ALIKE_WITH_MOST: (-0.4, 1.19, 0.19, 0.05),
    Sign.ALIKE_AGAINST_MOST: (0.02, 1.53, 0.86, 0.95),
    Sign.APART: (0.49, -2.26, 0.66, 0.12),
    Sign.BETRAYED_AT_THE_END: (-0.09, -0.77, -0.97, -1.97),
    Sign.ALIKE_AT_THE_END: (-0.29, 1.14, 1.37, 1.56),
    Sign.APART_AT_THE_END: (0.83, -0.37, -0.77, -0.39),
}

EXPERTS_OPPONENTS = {
    kind: {sign: weights[column] for sign, weights in WEIGHTS.items()} for column, kind in enumerate(KINDS)
}

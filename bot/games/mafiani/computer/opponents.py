"""The kinds of mafiosi that an expert reckons with, and what each sign is worth against each.

A weight is the logarithm of a factor on the odds that a gang of that kind sits at the table and has the
player, or both players, who showed the sign. `python -m benchmarks.computers.tuning` learns the table from
self-play.
"""

from bot.games.mafiani.computer.signs import Sign

# They vote and kill at random; vote as one; vote like anybody, but never against each other; or pass for
# honest, give a partner up and bluff.
KINDS = ("careless", "bloc", "loyal", "cunning")

WEIGHTS = {
    Sign.TABLE: (-0.42, -0.37, 0.16, 0.62),
    Sign.ANY_LONE_VOTE: (-0.02, -0.09, 0.03, 0.08),
    Sign.ANY_CLAIMANT: (0.14, -0.02, -0.01, -0.11),
    Sign.ANY_UNHARMED: (1.26, -1.86, 0.05, 0.55),
    Sign.ANY_SILENCED: (-1.31, 0.39, 0.34, 0.57),
    Sign.VOTED: (0.62, 0.38, -0.1, -0.49),
    Sign.VOTED_SELF: (3.71, -0.18, -1.23, 0.98),
    Sign.VOTED_ALONE: (0.3, -2.02, 0.41, 0.13),
    Sign.VOTED_WITH_MOST: (-1.66, -1.66, 0.06, 0.29),
    Sign.LED_THE_VOTE: (0.45, 1.59, 0.07, 0.37),
    Sign.VOTED_HONEST: (-0.44, -0.12, 0.0, 0.03),
    Sign.SPARED_MAFIOSO: (0.5, 0.27, 1.47, 0.72),
    Sign.VICTIMS_SUSPECT: (-0.24, 0.34, 0.55, 1.12),
    Sign.DEFIED: (1.48, 1.56, 0.78, 1.05),
    Sign.CLAIMED: (-3.12, -2.82, -3.56, 0.56),
    Sign.CLAIMED_SECOND: (-0.44, -0.35, -0.48, -0.52),
    Sign.CLAIMED_CORNERED: (-0.33, -0.43, -0.22, 0.65),
    Sign.UNHARMED: (-0.72, -0.03, -0.49, -0.13),
    Sign.SILENCED: (0.0, 0.0, 0.0, 0.0),
    Sign.BETRAYED: (0.06, -2.63, -4.1, 0.69),
    Sign.BETRAYED_LATE: (-0.58, -0.75, -2.35, 0.51),
    Sign.BETRAYED_NAMED: (0.12, -1.44, -3.22, -0.23),
    Sign.ALIKE_WITH_MOST: (-0.11, 1.01, 0.04, 0.03),
    Sign.ALIKE_AGAINST_MOST: (-0.3, 1.36, 0.73, 0.53),
    Sign.APART: (0.19, -2.88, 0.16, 0.01),
    Sign.BETRAYED_AT_THE_END: (0.92, -1.52, -1.59, -2.36),
    Sign.ALIKE_AT_THE_END: (0.36, 2.24, 2.01, 2.39),
    Sign.APART_AT_THE_END: (1.24, -0.63, -0.78, -0.32),
}

EXPERTS_OPPONENTS = {
    kind: {sign: weights[column] for sign, weights in WEIGHTS.items()} for column, kind in enumerate(KINDS)
}

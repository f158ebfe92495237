"""The kinds of mafiosi that an expert reckons with, and what each sign is worth against each.

A weight is the logarithm of a factor on the odds that a gang of that kind sits at the table and has the player,
or both players, who showed the sign. `python -m benchmarks.computers.tuning` learns the table from self-play.
"""

from bot.games.mafiani.computer.signs import Sign

# They vote and kill at random; vote as one; vote like anybody, but never against each other; or pass for
# honest, give a partner up and bluff.
KINDS = ("careless", "bloc", "loyal", "cunning")

WEIGHTS = {
    Sign.TABLE: (-0.43, -0.35, 0.18, 0.6),
    Sign.ANY_LONE_VOTE: (-0.03, -0.04, 0.0, 0.06),
    Sign.ANY_CLAIMANT: (0.1, -0.02, -0.07, -0.01),
    Sign.ANY_UNHARMED: (1.34, -2.26, 0.27, 0.65),
    Sign.ANY_SILENCED: (-1.24, 0.3, 0.56, 0.38),
    Sign.VOTED: (0.52, 0.46, -0.13, -0.29),
    Sign.VOTED_SELF: (3.78, -0.49, -1.02, 0.19),
    Sign.VOTED_ALONE: (0.43, -1.91, 0.24, -0.06),
    Sign.VOTED_WITH_MOST: (-1.97, -1.55, 0.13, 0.27),
    Sign.LED_THE_VOTE: (0.05, 1.42, -0.14, 0.0),
    Sign.VOTED_HONEST: (-0.31, -0.14, -0.13, 0.03),
    Sign.SPARED_MAFIOSO: (0.12, 0.04, 1.11, 0.59),
    Sign.VICTIMS_SUSPECT: (-0.08, -0.01, 0.7, 0.79),
    Sign.DEFIED: (1.1, 1.18, 0.35, 0.79),
    Sign.CLAIMED: (-2.86, -2.62, -3.37, 0.38),
    Sign.CLAIMED_SECOND: (-0.26, -0.33, -0.61, -0.58),
    Sign.CLAIMED_CORNERED: (-0.29, -0.32, -0.25, 0.05),
    Sign.UNHARMED: (-0.49, -0.01, -0.4, -0.15),
    Sign.SILENCED: (0.0, 0.0, 0.0, 0.0),
    Sign.BETRAYED: (0.14, -2.78, -3.96, 0.04),
    Sign.BETRAYED_LATE: (-1.86, -0.99, -2.75, -0.02),
    Sign.BETRAYED_NAMED: (0.14, -1.8, -3.53, -0.79),
    Sign.ALIKE_WITH_MOST: (0.35, 0.96, 0.28, 0.12),
    Sign.ALIKE_AGAINST_MOST: (-0.35, 1.32, 0.67, 0.47),
    Sign.APART: (0.31, -2.91, 0.4, 0.07),
    Sign.BETRAYED_AT_THE_END: (0.45, -1.5, -1.78, -2.13),
    Sign.ALIKE_AT_THE_END: (0.87, 2.53, 2.21, 2.44),
    Sign.APART_AT_THE_END: (1.44, -0.72, 0.08, 0.19),
}

EXPERTS_OPPONENTS = {
    kind: {sign: weights[column] for sign, weights in WEIGHTS.items()} for column, kind in enumerate(KINDS)
}

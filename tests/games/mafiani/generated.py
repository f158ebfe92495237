"""Generated games: random set-ups, played by random moves, legal and not."""

from random import Random

from hypothesis import strategies as st

from bot.core.commands import Choose, GiveBack, Leave, Substitute
from bot.games.mafiani.commands import Back, MakeClaim, Order, Propose, Reveal, Watch
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Assertion, Motion
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.first_roles import FIRST_ROLES

RULES = st.fixed_dictionaries(
    {},
    optional={
        "deal_seconds": st.sampled_from([0, 15]),
        "day_seconds": st.sampled_from([1, 45, 100, 300]),
        "debate_seconds": st.sampled_from([0, 60, 1000]),
        "fixed_nights": st.booleans(),
        "night_cover": st.booleans(),
        "mafia": st.sampled_from(["balanced", 1]),
        "ending": st.just("parity"),
        "first_phase": st.just("day"),
        "first_night_kill": st.booleans(),
        "tie": st.sampled_from(["lot", "nobody", "last_victim"]),
        "mafia_must_agree": st.booleans(),
        "may_spare": st.booleans(),
        "reveal": st.sampled_from(["role", "nothing"]),
        "trial": st.booleans(),
        "last_words_seconds": st.just(5),
        "shared_night": st.booleans(),
        "mafia_talk_by_day": st.booleans(),
        "secret_votes": st.booleans(),
        "grace_seconds": st.sampled_from([0, 2.5, 10]),
    },
)
MOVES_LIMIT = 20_000


@st.composite
def set_ups(draw, most_players=12):
    """A number of players, and a random mix of rules and roles that can be dealt to them."""
    players, rules = draw(st.integers(4, most_players)), draw(RULES)
    rules["roles"] = list(draw(st.permutations(FIRST_ROLES)))[: draw(st.integers(0, len(FIRST_ROLES)))]
    while deck.obstacle(players, Rules(**rules)):
        rules["roles"].pop()
    return players, rules


@st.composite
def games(draw, most_players=12):
    """A finished game, with `moves`: each command with the state that it met and what came of it."""
    rng = Random(draw(st.integers(0, 2**32)))
    players, rules = draw(set_ups(most_players))
    game = Game(deck.draw(players, Rules(**rules), rng), seed=rng.random(), **rules)
    game.moves = []
    for _ in range(MOVES_LIMIT):
        if game.state.over:
            break
        if rng.random() < 0.15:
            game.tick()
        elif not game.wait(rng.uniform(0, 3)).state.over:
            command, before = random_command(game, rng), game.state
            game.moves.append((command, before, game.do(command)))
    return game


def random_command(game, rng):
    state = game.state
    seat = rng.choice(state.seats)
    choices = MAFIANI.choices(game.view(seat), seat)
    luck = rng.random()
    if luck < 0.01:
        return Leave(seat)
    if luck < 0.02:
        return GiveBack(rng.uniform(0, 100))
    if luck < 0.06:
        motion = rng.choice([motion for motion in Motion if motion is not Motion.STOP])
        target = rng.choice(state.seats) if motion is Motion.UNSEAT else None
        return rng.choice(
            [
                Order(motion, target),
                Propose(seat, motion, target),
                Back(seat, state.proposals_made),
                Watch(seat),
                Substitute(seat),
            ]
        )
    if luck < 0.1:
        return rng.choice(
            [Reveal(seat), MakeClaim(seat, rng.choice(list(Assertion)), rng.choice([seat, *state.seats]))]
        )
    if choices and luck < 0.9:
        choice = rng.choice(choices)
        return Choose(seat, choice.ballot, rng.choice([None, *choice.options, *choice.options[:1] * 3]))
    ballots = [ballot.id for ballot in state.ballots + state.closed_ballots[-2:]]
    return Choose(seat, rng.choice(ballots or ["none"]), rng.randint(-1, len(state.seats) + 1))

"""The database's tables. A change here needs a migration; a test compares the two.

Stored names stay as they are, so five tables go by another name in SQL than in Python.
"""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[int]:
    return sa.Column(
        "table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("channel", sa.BigInteger, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("host", sa.BigInteger),
    sa.Column("opened_at", sa.Double, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("interruption", sa.Text),
    sa.Column("cut_off_at", sa.Double),
    sa.Column("ended_at", sa.Double),
    sa.Column("voice", sa.BigInteger),
    sa.Column("found_voice", sa.BigInteger),
    sa.Column("unspoken", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("ready_by", sa.Double),
    sa.Column("narrator", sa.BigInteger, index=True),
    sa.Column("narrator_name", sa.Text, nullable=False, server_default=""),
    sa.Column("narrator_left", sa.Boolean, nullable=False, server_default=sa.false()),
    # How the evening's games have ended so far, by outcome.
    sa.Column("outcomes", sa.JSON, nullable=False),
    # What keeps the evening's scenes from repeating: the id that orders them, and a count for each occasion.
    sa.Column("first_table", sa.BigInteger),
    sa.Column("occasions", sa.JSON, nullable=False, server_default="{}"),
    # True until the table has ended and sent its last message.
    sa.Column("active", sa.Boolean, nullable=False, index=True),
    sa.Index("ix_tables_guild", "guild", "active", "id"),
)

occupants = sa.Table(
    "sitters",
    metadata,
    _table_id(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("has_left", sa.Boolean, nullable=False),
    sa.Column("taken_over", sa.Boolean, nullable=False),
    sa.Column("username", sa.Text, nullable=False, server_default=""),
    sa.Column("gender", sa.Text, nullable=False, server_default="neither"),
    sa.Column("tapped_at", sa.Double, server_default="0"),
    sa.Column("asked", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("organiser", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_sitters_user", "user_id", "table_id"),
)

# Only while the table is open.
votes = sa.Table(
    "votes",
    metadata,
    _table_id(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("proposal", sa.Text, nullable=False),
    sa.Column("target", sa.BigInteger),
)

# Only until the table has sent its last message.
guesses = sa.Table(
    "guesses",
    metadata,
    _table_id(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("named", sa.JSON, nullable=False),
    sa.Column("among", sa.JSON, nullable=False),
)

scores = sa.Table(
    "scores",
    metadata,
    _table_id(),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("expected", sa.Boolean, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Index("ix_scores_user", "user_id", "table_id"),
)

events = sa.Table(
    "events",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)

outbox = sa.Table(
    "posts",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("nonce", sa.Text, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("topic", sa.Text, nullable=False),
    sa.Column("part", sa.Integer, nullable=False),
    sa.Column("ballot", sa.Text),
    sa.Column("live", sa.Boolean, nullable=False),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("entry", sa.Integer),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("channel", sa.BigInteger),
    sa.Column("message", sa.BigInteger),
)

reactions = sa.Table(
    "marks",
    metadata,
    _table_id(),
    sa.Column("ballot", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("standing", sa.JSON, nullable=False),
)

dm_channels = sa.Table(
    "dm_channels",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("channel", sa.BigInteger, nullable=False),
)

people = sa.Table(
    "people",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("gender", sa.Text, nullable=False, server_default="neither"),
    # The names of the first-time hints that they have had, each followed by a space.
    sa.Column("hints", sa.Text, nullable=False, server_default=""),
)

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    sa.Column("shard_count", sa.Integer, primary_key=True),
    sa.Column("shard", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
)

server_setups = sa.Table(
    "server_setups",
    metadata,
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("language", sa.Text),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("voice", sa.BigInteger),
)

# Not tied to a table: a mute can outlast its game by weeks.
restraints = sa.Table(
    "restraints",
    metadata,
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("channel", sa.BigInteger, primary_key=True),
    sa.Column("target", sa.BigInteger, primary_key=True),
    sa.Column("allowed_before", sa.BigInteger, nullable=False),
    sa.Column("denied_before", sa.BigInteger, nullable=False),
)

presets = sa.Table(
    "presets",
    metadata,
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("settings", sa.JSON, nullable=False),
)

# One for each dealt table that has ended.
results = sa.Table(
    "results",
    metadata,
    _table_id(),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    # Null for a game that was not played to its end.
    sa.Column("outcome", sa.Text),
    sa.Index("ix_results_history", "guild", "game", "ended_at"),
)

performances = sa.Table(
    "performances",
    metadata,
    _table_id(),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("votes", sa.Integer, nullable=False),
    sa.Column("hits", sa.Integer, nullable=False),
    # Null if the game was not rated for this person.
    sa.Column("mu_change", sa.Double),
    # Null unless the game is played for points.
    sa.Column("points", sa.Integer),
    sa.Index("ix_performances_points", "guild", "game", "role", "user_id", "points"),
    # Wide enough for a person's totals to be read from it alone.
    sa.Index(
        "ix_performances_record", "user_id", "guild", "game", "ended_at", "role", "won", "votes", "hits"
    ),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    # As in their last rated game.
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Index("ix_ratings_leaderboard", "guild", "game", "mu"),
)

# Only until the table has sent its last message.
wills = sa.Table(
    "wills",
    metadata,
    _table_id(),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)

latecomers = sa.Table(
    "latecomers",
    metadata,
    _table_id(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("username", sa.Text, nullable=False),
    sa.Column("tapped_at", sa.Double),
    sa.Index("ix_latecomers_user", "user_id", "table_id"),
)

plans = sa.Table(
    "plans",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("channel", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("organiser", sa.BigInteger),
    sa.Column("time_zone", sa.Text, nullable=False),
    sa.Column("local_time", sa.Text, nullable=False),
    sa.Column("starts_at", sa.Double, nullable=False),
    sa.Column("weekly", sa.Boolean, nullable=False),
    sa.Column("announce_at", sa.Double, nullable=False),
    sa.Column("told", sa.Double, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("message", sa.BigInteger),
    sa.Column("event", sa.BigInteger),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("shown", sa.Integer, nullable=False),
    sa.Index("ix_plans_guild", "guild"),
)

sign_ups = sa.Table(
    "sign_ups",
    metadata,
    sa.Column("plan_id", sa.BigInteger, sa.ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("username", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

# Evenings whose podium has yet to be posted.
podiums = sa.Table(
    "podiums",
    metadata,
    sa.Column("channel", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    sa.Column("due", sa.Double, nullable=False),
)

subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("channel", sa.BigInteger, nullable=False),
    sa.Column("pinged_at", sa.Double, nullable=False),
    sa.Index("ix_subscriptions_user", "user_id"),
)

seasons = sa.Table(
    "seasons",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("began_at", sa.Double, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Index("ix_seasons_guild", "guild", "game", "began_at"),
)

season_scores = sa.Table(
    "season_scores",
    metadata,
    sa.Column("season_id", sa.BigInteger, sa.ForeignKey("seasons.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("username", sa.Text, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Index("ix_season_scores_user", "user_id"),
)

achievements = sa.Table(
    "achievements",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("guild", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("times", sa.Integer, nullable=False),
    sa.Index("ix_achievements_guild", "guild"),
)

# Each person's last game in one room.
rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("names", sa.JSON, nullable=False),
    sa.Column("events", sa.JSON, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("touched_at", sa.Double, nullable=False),
)

# Tables that a person has yet to be erased from. With no foreign key, a row outlives a lobby that is
# deleted, and the erasure still gets its last step.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("table_id", sa.BigInteger, primary_key=True),
)

# Servers that have data here and no longer have the bot.
departures = sa.Table(
    "departures",
    metadata,
    sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("since", sa.Double, nullable=False),
)

# Who is alive at which table, for other processes to see. Empty on SQLite, where there are none.
reservations = sa.Table(
    "claims",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column(
        "table_id", sa.BigInteger, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True
    ),
)

# Gateway events on their way from one process to another. Each is deleted as it is delivered.
forwarded_events = sa.Table(
    "parcels",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("guild", sa.BigInteger, nullable=False),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("event", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

"""The ten extra roles that one table can hold together, and that the first release had."""

FIRST_ROLES = (
    "doctor",
    "witch",
    "cupid",
    "seeress",
    "survivor",
    "gunman",
    "hunter",
    "mayor",
    "godfather",
    "jester",
)

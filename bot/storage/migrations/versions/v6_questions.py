"""No table changes. Games now hold questions to computers, which an older release would take for damage."""

revision = "6"
down_revision = "5"


def upgrade() -> None:
    pass

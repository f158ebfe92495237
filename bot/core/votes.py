"""What the people at a table decide together, so that nothing waits for a host who has gone."""

from dataclasses import replace

from bot.core.commands import Refusal
from bot.core.table import Table, TableProposal, TableVote


def needed(table: Table) -> int:
    """Held seats count, or the first few to come could start without the rest. A ready check frees them."""
    return len(table.people) // 2 + 1


def cast(table: Table, vote: TableVote) -> Table | Refusal:
    """A person has one vote of each kind, so a vote to remove somebody replaces their last."""
    if vote.user not in table.people:
        return Refusal("seated-only")
    if vote.proposal is TableProposal.REMOVE and vote.target not in table.people:
        return Refusal("already-gone")
    if vote in table.votes:
        return table
    return replace(table, votes=(*withdraw(table, vote.user, vote.proposal).votes, vote))


def withdraw(table: Table, user: int, proposal: TableProposal) -> Table:
    return replace(table, votes=tuple(v for v in table.votes if (v.user, v.proposal) != (user, proposal)))


def lapse(table: Table, proposal: TableProposal) -> Table:
    return replace(table, votes=tuple(vote for vote in table.votes if vote.proposal is not proposal))


def without_leavers(table: Table) -> Table:
    people = {None, *table.people}
    return replace(table, votes=tuple(v for v in table.votes if v.user in people and v.target in people))


def tally(table: Table) -> dict[tuple[TableProposal, int | None], list[int]]:
    """The voters for each proposal and its target, the oldest proposal first."""
    voters: dict[tuple[TableProposal, int | None], list[int]] = {}
    for vote in table.votes:
        voters.setdefault((vote.proposal, vote.target), []).append(vote.user)
    return voters


def carried(table: Table) -> tuple[TableProposal, int | None] | None:
    return next((wish for wish, voters in tally(table).items() if len(voters) >= needed(table)), None)

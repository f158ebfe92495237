"""The way in by reaction: counting, putting the emoji up, and reading ballots after downtime."""

"""PostgreSQL, which several processes can share."""

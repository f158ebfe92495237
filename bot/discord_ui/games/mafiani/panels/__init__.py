"""What a player opens with a button or a command, and nobody else sees."""

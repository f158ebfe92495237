"""What any game is: seats, events with audiences, commands, refusals and the table they happen at."""

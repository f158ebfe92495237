"""Work that nobody awaits: tasks, alarms, and the table that their log lines name."""
